"""What the provider or the set-up does is an error, and what the model does is its own."""

import json

import pytest
from starlette.responses import JSONResponse, PlainTextResponse

from harness import Ask, Done, Key
from harness.errors import EndpointError, UsageError
from harness.llm import connection, endpoint
from harness.llm.cost import Prices
from harness.llm.endpoint import Endpoint, RequestFailed
from harness.llm.faults import cause_of_failure

from .server import chat, in_turn, interaction, message, refusal, response, serving, text_in
from .speakers import speak
from .test_player import DONE, HOME, play, playing

SIZE = (1080, 2400)
TOO_LONG = "This model's maximum context length is 8192 tokens."


@pytest.mark.parametrize(
    ("status", "error", "cause"),
    [
        (429, {"code": "rate_limit_exceeded", "message": "Try another API key."}, "busy"),
        (429, {"code": "insufficient_quota"}, "setup"),
        (429, {"code": "rate_limit_exceeded", "message": "Request too large for m"}, "overflow"),
        (
            429,
            {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}},
            "setup",
        ),
        (529, {"type": "overloaded_error"}, "busy"),
        (200, {"type": "overloaded_error"}, "busy"),
        (500, {"message": "Oops"}, "outage"),
        (400, {"code": "context_length_exceeded"}, "overflow"),
        (400, {"message": "prompt is too long: 201000 tokens > 200000 maximum"}, "overflow"),
        (400, {"message": "The input exceeds the maximum number of tokens allowed"}, "overflow"),
        (413, {"message": "No"}, "overflow"),
        (400, {"message": "Your credit balance is too low"}, "setup"),
        (400, {"status": "INVALID_ARGUMENT", "details": [{"reason": "API_KEY_INVALID"}]}, "setup"),
        (400, {"message": "At most 1 image(s) may be provided in one request."}, "setup"),
        (400, {"code": "content_policy_violation"}, "filter"),
        (400, {"code": "recitation"}, "filter"),
        (400, {"code": "malformed_function_call"}, "model"),
        (500, {"message": "Failed to parse tool call arguments as JSON"}, "model"),
        (400, {"code": "invalid_request", "message": "messages is empty"}, "request"),
    ],
)
def test_each_refusal_has_its_cause(status, error, cause):
    assert cause_of_failure(status, json.dumps({"error": error})) == cause


def test_the_models_own_words_decide_nothing():
    broken_off = 'data: {"choices": [{"delta": {"content": "the prompt is too long"}}]}\n\n'
    assert cause_of_failure(200, broken_off) == "outage"


@pytest.mark.parametrize(
    ("maker", "api", "answer", "cause"),
    [
        ("openai", "chat", chat("content_filter", content=""), "filter"),
        ("openai", "chat", chat("insufficient_system_resource", content="Hm"), "outage"),
        (
            "openai",
            "responses",
            response([], incomplete_details={"reason": "content_filter"}),
            "filter",
        ),
        ("openai", "responses", response([], status="in_progress"), "outage"),
        ("anthropic", "messages", message([], stop_reason="refusal"), "filter"),
        (
            "anthropic",
            "messages",
            message([], stop_reason="model_context_window_exceeded"),
            "overflow",
        ),
        ("anthropic", "messages", refusal(402), "setup"),
        (
            "gemini",
            "interactions",
            interaction([], status="failed", errors=[{"code": "safety"}]),
            "filter",
        ),
        ("gemini", "interactions", refusal(403), "setup"),
        ("gemini", "interactions", refusal(503), "outage"),
        ("gemini", "interactions", PlainTextResponse("<html>"), "outage"),
        ("gemini", "interactions", JSONResponse({"steps": 7}), "outage"),
    ],
)
async def test_each_sdk_reports_a_providers_fault(maker, api, answer, cause):
    async with serving(lambda body: answer) as server:
        url = server.url if maker == "openai" else server.root
        async with Endpoint(url, "k-0123456789", maker=maker) as client:
            with pytest.raises(RequestFailed) as raised:
                await client.complete(api, {"model": "m", "input": "Hi"})
    assert raised.value.cause == cause
    assert len(server.requests) == (5 if cause == "outage" else 1)
    assert all(key.endswith("k-0123456789") for key in server.keys)


@pytest.mark.parametrize(
    ("headers", "first"),
    [
        ({}, 1),
        ({"retry-after": "2.5"}, 2.5),
        ({"retry-after-ms": "7000"}, 7),
        ({"retry-after": "nan"}, 1),
    ],
)
async def test_a_rate_limit_of_one_minute_is_outlasted(headers, first, monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 1)
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    async with (
        serving(lambda body: "Hi" if sum(pauses) > 61 else refusal(429, **headers)) as server,
        Endpoint(server.url) as client,
    ):
        client.sleep = sleep
        assert (await client.chat("m", [])).text == "Hi"
    assert first <= pauses[0] <= first * 1.1


async def test_a_proxy_in_the_environment_does_not_come_between_us_and_loopback(monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    async with serving(lambda body: "Hi") as server:
        monkeypatch.setenv("ALL_PROXY", server.root.replace("http", "socks5"))
        async with Endpoint(server.url) as client:
            assert (await client.chat("m", [])).text == "Hi"
        monkeypatch.setenv("ALL_PROXY", server.root.replace("http", "gopher"))
        with pytest.raises(UsageError, match="ALL_PROXY"):
            Endpoint("https://models.invalid/v1")  # Nothing is sent.


async def test_an_endless_answer_is_refused(monkeypatch):
    monkeypatch.setattr(connection, "MAX_REPLY", 2**20)
    async with serving(lambda body: "x" * 2**21) as server, Endpoint(server.url) as client:
        with pytest.raises(EndpointError, match="longer than 1 MB"):
            await client.trying(1).chat("m", [])


async def test_thinking_that_shows_only_in_the_total_is_priced():
    usage = {"prompt_tokens": 1000, "completion_tokens": 20, "total_tokens": 9020}
    answer = JSONResponse({"choices": [{"message": {"content": "Hi"}}], "usage": usage})
    async with serving(lambda body: answer) as server, Endpoint(server.url) as client:
        counts = (await client.chat("m", [])).usage
    assert counts.thinking_tokens == 8000
    assert Prices.parse("1,10").of(counts) == pytest.approx(0.0812)


async def test_a_call_that_the_server_could_not_parse_is_the_models_invalid_step():
    failed = JSONResponse({"error": {"code": "tool_use_failed"}}, 400)
    _, steps, _ = await play(failed, DONE)
    assert [step.action for step in steps] == [None, Done("complete")]
    assert "tool_use_failed" in steps[0].notes["server_said"]


@pytest.mark.parametrize("name", ["qwen3-vl", "tools"])
async def test_a_looping_model_that_fills_its_context_is_scored(name):
    sizes = []

    def script(body):
        sizes.append(len(str(body)))
        if sizes[-1] > sizes[0] + 600:
            return refusal(400, TOO_LONG)
        action = Key("home") if sizes[1:] else Ask("What time should it arrive?")
        said = speak(name, action, SIZE, SIZE)
        return said if isinstance(said, str) else [said]

    async with playing(script, format=name) as (player, episode, steps, requests):
        episode.max_steps = 25
        await player.play(episode)
    assert episode.ending == "budget" and any("trimmed" in step.notes for step in steps)
    kept = episode.observation.instruction, episode.dialogue[0].reply
    assert all(words in text_in(requests[-1]) for words in kept)


async def test_a_context_too_small_for_one_screen_is_an_error():
    script = in_turn(HOME, *[refusal(400, TOO_LONG)] * 2)
    async with playing(script) as (player, episode, _, _):
        with pytest.raises(EndpointError, match="maximum context"):
            await player.play(episode)
    assert not episode.over
