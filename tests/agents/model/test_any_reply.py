"""Good replies with each part in turn replaced by each kind of odd value.

An exception other than InvalidAction would count as our fault, and the model would escape a score.
"""

import json
import re
from contextlib import suppress
from itertools import product

import pytest

from harness import Ask, Done, Key, LongPress, OpenApp, Swipe, Tap, Type
from harness.actions import action_from_json, action_to_json
from harness.agents.model.formats import FORMATS
from harness.agents.model.screen import ModelView
from harness.agents.program.relayed import read_answer
from harness.errors import InvalidAction
from harness.formats import TEXT_FORMATS
from harness.llm import replies
from harness.llm.completion import Completion
from harness.llm.cost import Prices
from harness.llm.faults import cause_of_failure

from .calls import as_completion, computer_call
from .speakers import speak

SIZE = (1080, 2400)
ACTIONS = [
    *(Tap(5, 9), LongPress(5, 9), Swipe(9, 900, 9, 99), Type("hi")),
    *(Key("back"), OpenApp("Notes"), Ask("Who?"), Done()),
]
CALLS_IN_PYTHON = ("ui-tars", "autoglm")

SCALARS = [None, True, 0, -1, 1.5, 10**400, float("nan"), float("inf"), "", "up", "\ud800", "é\n"]
ODD = [*SCALARS, [], {}, *([one, one] for one in SCALARS), *({"text": one} for one in SCALARS)]


def spoiled(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for part in (*ODD, *spoiled(value[key])):
                copy = value.copy()
                copy[key] = part
                yield copy


def assert_on_screen_or_refused(name, completion):
    screen = ModelView(SIZE, SIZE, FORMATS[name].coordinates)
    with suppress(InvalidAction):
        for action in FORMATS[name].read(completion, screen).actions:
            for key, value in action_to_json(action).items():
                assert key[0] not in "xy" or 0 <= value < SIZE[key[0] == "y"]


@pytest.mark.parametrize("name", sorted({*TEXT_FORMATS} - {*CALLS_IN_PYTHON}))
def test_a_call_in_json(name):
    for reply in (speak(name, action, SIZE, SIZE) for action in ACTIONS):
        for call in spoiled(json.loads(reply[reply.index("{") : reply.rindex("}") + 1])):
            assert_on_screen_or_refused(name, Completion(json.dumps(call)))


@pytest.mark.parametrize("name", CALLS_IN_PYTHON)
def test_a_call_in_python(name):
    for reply in (speak(name, action, SIZE, SIZE) for action in ACTIONS):
        for equals, value in product(re.finditer("=", reply), ODD):
            assert_on_screen_or_refused(name, Completion(f"{reply[: equals.end()]}{value!r})"))


@pytest.mark.parametrize("name", sorted(FORMATS.keys() - TEXT_FORMATS))
def test_a_tool_call(name):
    drag = computer_call({"type": "drag", "path": [{"x": 1, "y": 2}, {"x": 9, "y": 900}]})
    for item in (drag, *(speak(name, action, SIZE, SIZE) for action in ACTIONS)):
        for completion in filter(None, (as_completion(name, odd) for odd in spoiled(item))):
            assert_on_screen_or_refused(name, completion)


MESSAGE = {
    "content": [{"text": "Hi"}],
    "reasoning_content": "Hm",
    "tool_calls": [{"function": {"name": "mobile_use", "arguments": "{}"}}],
}
USAGE = {"prompt_tokens": 9, "completion_tokens": 2, "prompt_tokens_details": {"cached_tokens": 4}}
CHAT = {"choices": [{"message": MESSAGE, "finish_reason": "stop"}], "usage": USAGE}
CHUNK = {"choices": [{"delta": {"content": "Hi"}, "finish_reason": "stop"}], "usage": USAGE}
RESPONSE = {
    "output": [{"type": "message", "content": [{"text": "Hi"}]}],
    "usage": {"input_tokens": 9, "output_tokens": 2, "input_tokens_details": {"cached_tokens": 4}},
}


CLAUDE = {
    "content": [{"type": "text", "text": "Hi"}, {"type": "thinking", "thinking": "Hm"}],
    "stop_reason": "end_turn",
    "usage": {"input_tokens": 5, "output_tokens": 2, "cache_read_input_tokens": 4},
}
INTERACTION = {
    "steps": [{"type": "model_output", "content": [{"text": "Hi"}]}],
    "status": "completed",
    "usage": {"total_input_tokens": 9, "total_output_tokens": 2, "total_cached_tokens": 4},
}
GENERATED = {
    "candidates": [{"content": {"parts": [{"text": "Hi"}]}, "finishReason": "STOP"}],
    "usageMetadata": {
        "promptTokenCount": 9,
        "candidatesTokenCount": 2,
        "cachedContentTokenCount": 4,
    },
}
CLAUDE_EVENTS = [
    {"type": "message_start", "message": {"usage": CLAUDE["usage"] | {"output_tokens": 1}}},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    {"type": "content_block_delta", "index": 0, "delta": {"text": "Hi"}},
    {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 2}},
]
INTERACTION_EVENTS = [
    {"event_type": "step.delta", "delta": {"type": "text", "text": "Hi"}},
    {"event_type": "interaction.completed", "interaction": INTERACTION | {"steps": None}},
]


def streamed(path):
    return lambda events: read_answer(path, "".join(f"data: {json.dumps(e)}\n\n" for e in events))


@pytest.mark.parametrize(
    ("read", "body"),
    [
        (replies.read_chat, CHAT),
        (replies.read_response, RESPONSE),
        (replies.read_message, CLAUDE),
        (replies.read_interaction, INTERACTION),
        (streamed("/chat/completions"), [CHUNK]),
        (streamed("/responses"), [{"type": "response.completed", "response": RESPONSE}]),
        (streamed("/v1/messages"), CLAUDE_EVENTS),
        (streamed("/v1beta/interactions"), INTERACTION_EVENTS),
        (streamed("/v1beta/models/m:streamGenerateContent"), [GENERATED]),
    ],
)
def test_a_servers_answer_gives_text_and_sane_counts_or_nothing(read, body):
    assert read(body).text == "Hi" and read(body).usage == (9, 2, 4, 0, 0)
    for odd in spoiled(body):
        if completion := read(odd):
            assert isinstance(completion.answer, str)
            assert not completion.usage or 0 <= Prices(1, 1, 0, 1).of(completion.usage) <= 11e-6
        else:
            assert cause_of_failure(200, json.dumps(odd)) == "outage"


def test_a_stream_that_stops_early_is_no_reply():
    begun = {"type": "response.created", "response": RESPONSE}
    assert streamed("/responses")([begun]) is None
    assert streamed("/v1/messages")(CLAUDE_EVENTS[:-1]) is None
    assert streamed("/v1beta/interactions")(INTERACTION_EVENTS[:-1]) is None


def test_a_programs_action_is_taken_as_sent_or_refused():
    for action in ACTIONS:
        assert action_from_json(action_to_json(action)) == action
        for sent in spoiled(action_to_json(action)):
            with suppress(InvalidAction):
                assert action_to_json(action_from_json(sent)) == sent
