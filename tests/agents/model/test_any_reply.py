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
from harness.llm.completion import Completion, read_chat, read_response
from harness.llm.cost import Prices

from .speakers import computer_call, speak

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


@pytest.mark.parametrize("name", sorted(FORMATS.keys() - {*CALLS_IN_PYTHON, "openai-computer"}))
def test_a_call_in_json(name):
    for reply in (speak(name, action, SIZE, SIZE) for action in ACTIONS):
        for call in spoiled(json.loads(reply[reply.index("{") : reply.rindex("}") + 1])):
            assert_on_screen_or_refused(name, Completion(json.dumps(call)))


@pytest.mark.parametrize("name", CALLS_IN_PYTHON)
def test_a_call_in_python(name):
    for reply in (speak(name, action, SIZE, SIZE) for action in ACTIONS):
        for equals, value in product(re.finditer("=", reply), ODD):
            assert_on_screen_or_refused(name, Completion(f"{reply[: equals.end()]}{value!r})"))


def test_a_computer_call():
    drag = computer_call({"type": "drag", "path": [{"x": 1, "y": 2}, {"x": 9, "y": 900}]})
    for item in (drag, *(speak("openai-computer", action, SIZE, SIZE) for action in ACTIONS)):
        for odd in spoiled(item):
            assert_on_screen_or_refused("openai-computer", read_response({"output": [odd]}))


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


def read_stream(chunk):
    return read_answer("/chat/completions", f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n")


@pytest.mark.parametrize(
    ("read", "body"), [(read_chat, CHAT), (read_response, RESPONSE), (read_stream, CHUNK)]
)
def test_a_servers_answer_gives_text_and_sane_counts_or_nothing(read, body):
    assert read(body).text.startswith("Hi") and read(body).usage == (9, 2, 4)
    for completion in filter(None, map(read, spoiled(body))):
        assert isinstance(completion.answer, str)
        assert not completion.usage or 0 <= Prices(1, 1, 0).of(completion.usage) <= 11e-6


def test_a_programs_action_is_taken_as_sent_or_refused():
    for action in ACTIONS:
        assert action_from_json(action_to_json(action)) == action
        for sent in spoiled(action_to_json(action)):
            with suppress(InvalidAction):
                assert action_to_json(action_from_json(sent)) == sent
