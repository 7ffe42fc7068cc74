"""The rules that each API sets for answering calls, on the text phone."""

from itertools import pairwise

import pytest
from starlette.responses import JSONResponse

from harness import Done, Key, OpenApp
from harness.agents.base import RunContext
from harness.agents.model.agent import open_anthropic, open_gemini
from harness.agents.model.flags import ModelFlags
from harness.agents.model.settings import ModelSettings
from harness.errors import UsageError
from harness.llm.request_log import restore

from .calls import chat_call, function_call, gemini_call, tool_use
from .server import chat, interaction, message, refusal, text_in
from .test_player import play

THINKING = {"type": "thinking", "thinking": "Hm.", "signature": "s1"}
QUESTION = "What time should it arrive?"


async def test_claude_gets_a_result_for_each_call_and_an_unchanged_past():
    batch = [
        THINKING,
        {"type": "text", "text": ""},
        tool_use("key", keycode="home"),
        tool_use("open_app", name="Nope"),
        tool_use("finish", message="Too soon"),
    ]
    cut = message([tool_use("finish")], stop_reason="max_tokens")
    _, steps, requests = await play(
        batch, cut, [], [tool_use("finish", message="Bye")], maker="anthropic", prices="1,10,0.1,2"
    )
    actions = [Key("home", thought="Hm."), OpenApp("Nope"), None, None, Done("Bye")]
    assert [step.action for step in steps] == actions
    _, said, answered = requests[1]["messages"]
    assert said["content"] == [THINKING, *batch[2:]]
    results = [(b["tool_use_id"], b["is_error"]) for b in answered["content"][:3]]
    assert results == [("toolu_key", False), ("toolu_open_app", True), ("toolu_finish", True)]
    assert [m["role"] for m in requests[3]["messages"]].count("assistant") == 1
    for before, after in pairwise(requests):
        assert after | {"messages": after["messages"][: len(before["messages"])]} == before
    assert requests[0]["cache_control"] == requests[0]["system"][0]["cache_control"]
    notes = steps[0].notes
    assert (notes["input_tokens"], notes["cached_tokens"], notes["thinking_tokens"]) == (
        1000,
        700,
        60,
    )
    assert notes["cost"] == pytest.approx((100 + 70 + 400 + 1000) / 1e6)


async def test_gemini_is_answered_after_its_last_whole_reply():
    risky = gemini_call("key", keycode="home", safety_decision={"decision": "require_confirmation"})
    malformed = JSONResponse({"error": {"code": "malformed_function_call"}}, 400)
    cut, done = interaction([], status="incomplete", id="cut"), [gemini_call("finish")]
    _, steps, requests = await play(
        [risky], malformed, cut, done, maker="gemini", extra_body='{"thinking_level": "low"}'
    )
    assert [step.action for step in steps] == [Key("home"), None, None, Done()]
    assert [request.get("previous_interaction_id") for request in requests] == [None, *["r1"] * 3]
    assert all(request["input"][0]["call_id"] == "g_key" for request in requests[1:])
    assert '"safety_acknowledgement": true' in text_in(requests[1])
    assert requests[0]["generation_config"] == {"thinking_level": "low"}
    assert (steps[0].notes["output_tokens"], steps[0].notes["thinking_tokens"]) == (100, 60)


async def test_a_broken_call_is_not_sent_back_broken():
    broken = {"function": {"name": "click", "arguments": '{"x": 5, "y'}, "extra_content": {"s": 1}}
    reply = chat(content=None, tool_calls=[broken], reasoning_content="Hm.")
    _, steps, requests = await play(reply, [chat_call("finish")], format="tools")
    assert [step.action for step in steps] == [None, Done()]
    _, _, said, result, _ = requests[1]["messages"]
    [call] = said["tool_calls"]
    assert (call["function"]["arguments"], call["id"]) == ("{}", result["tool_call_id"])
    assert (call["extra_content"], said["reasoning_content"]) == ({"s": 1}, "Hm.")
    assert "cannot be read" in result["content"]


@pytest.mark.parametrize(
    ("call", "options"),
    [
        (tool_use, {"maker": "anthropic"}),
        (gemini_call, {"maker": "gemini"}),
        (function_call, {"format": "responses-tools"}),
    ],
)
async def test_a_full_conversation_begins_afresh_with_what_was_learnt(call, options):
    full = refusal(400, "prompt is too long")
    episode, steps, requests = await play(
        [call("ask_user", question=QUESTION)],
        [call("wait")],
        full,
        full,
        [call("finish")],
        **options,
    )
    assert episode.ending == "done" and "too long" in steps[-1].notes["trimmed"]
    for fresh in requests[3:]:
        assert len(fresh.get("input") or fresh["messages"]) == 1
        assert not any(key.startswith("previous_") for key in fresh)
        assert all(
            s in text_in(fresh) for s in (episode.scenario.request, episode.dialogue[0].reply)
        )
    assert "Step 1:" in text_in(requests[3]) and "Step 1:" not in text_in(requests[4])


@pytest.mark.parametrize("name", ["general", "qwen3-vl"])
async def test_requests_are_recorded_once_and_can_be_restored(name):
    home = '{"action_type": "navigate_home", "action": "system_button", "button": "Home"}'
    _, steps, requests = await play(home, home, *[""] * 5, format=name, history="log")
    restored = None
    for step, sent in zip(steps, requests, strict=True):
        assert (restored := restore(*step.notes["requests"], restored)) == sent
    assert sum(len(str(step.notes)) for step in steps) < 1.2 * len(str(requests[0]))


@pytest.mark.parametrize(
    ("maker", "flags", "problem"),
    [
        ("anthropic", {"format": "ui-tars"}, "goes with --agent openai:MODEL"),
        ("openai", {"format": "gemini-computer"}, "goes with --agent gemini:MODEL"),
        ("anthropic", {"prices": "3,15"}, "CACHE_WRITE"),
        ("gemini", {"format": "gemini-computer", "images": 0}, "--format tools"),
        ("gemini", {"extra_body": '{"store": false}'}, "keeps the conversation"),
    ],
)
def test_settings_that_an_api_cannot_honour_are_refused(maker, flags, problem):
    given = ModelFlags(base_url="http://127.0.0.1/v1", **flags)
    with pytest.raises(UsageError, match=problem):
        ModelSettings.of("m", given, RunContext(pixels=True), maker)


@pytest.mark.parametrize(
    ("opener", "variable"), [(open_anthropic, "ANTHROPIC_API_KEY"), (open_gemini, "GEMINI_API_KEY")]
)
async def test_without_a_key_no_client_is_made(opener, variable, monkeypatch):
    monkeypatch.setattr("harness.agents.model.agent.Endpoint", None)
    with pytest.raises(UsageError, match=variable):
        async with opener("m", ModelFlags(), RunContext()):
            pass
