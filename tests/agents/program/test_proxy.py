import asyncio
import json
import shutil
from itertools import cycle

import pytest
from starlette.responses import JSONResponse, Response

from tests.agents.model.server import chat, in_turn, refusal, serving
from tests.emulator.adb_server.rig import Background

CHAT = """
call("/act", {"type": "wait"})
print(call("/chat/completions", {"model": "m", "messages": []}, url=sys.argv[1]))
"""
CHUNKS = [
    {"choices": [{"delta": {"content": "Hel"}}]},
    {"choices": [{"delta": {"content": "lo"}, "finish_reason": "stop"}]},
    {"choices": [], "usage": {"prompt_tokens": 1000, "completion_tokens": 100}},
]


def stream(chunks):
    text = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)
    return Response(text, media_type="text/event-stream")


@pytest.fixture
def against(workspace, program):
    def run(script, *flags, text=CHAT):
        with Background() as background:
            url = background.enter(serving(script)).url
            return workspace.eval(program(text, "{model_url}"), "--base-url", url, *flags)

    return run


@pytest.mark.parametrize("reply", ["Hello", stream(CHUNKS)], ids=["whole", "streamed"])
def test_calls_are_retried_and_recorded(workspace, against, kept, reply):
    against(in_turn(refusal(429), stream(CHUNKS[:1]), reply), "--prices", "2,10")
    notes = kept("steps.jsonl")[-1]["notes"]
    assert (notes["raw"], notes["calls"][0]["attempts"]) == ("Hello", 3)
    assert workspace.results()[0].usage.cost == 0.003
    assert "Hel" in kept("agent.log")


def test_a_priced_stream_is_counted_without_the_program_noticing(workspace, against, kept):
    streaming = CHAT.replace('"m",', '"m", "stream": True,')
    call = against(lambda body: stream(CHUNKS[:2]), "--prices", "2,10", text=streaming)
    assert call.status == 2 and "no token counts" in call.err

    def counting(body):
        return stream(CHUNKS if body["stream_options"]["include_usage"] else CHUNKS[:2])

    shutil.rmtree("run")  # it names the first server
    against(counting, "--prices", "2,10", text=streaming)
    assert workspace.results()[0].usage.cost == 0.003
    assert kept("agent.log").count("data:") == 2


@pytest.mark.parametrize("status", [503, 401])
def test_an_outage_is_an_error_whatever_the_program_makes_of_it(
    workspace, against, status, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-private")
    call = against(lambda body: refusal(status, "sk-very-private is refused"))
    assert (call.status, workspace.summary()["scored"], workspace.summary()["errors"]) == (1, 0, 1)
    assert "is refused" in call.err + call.out and "very-private" not in call.err + call.out


def test_a_stall_is_an_error_even_if_the_program_gives_up_first(workspace, against):
    impatient = "import socket\nsocket.setdefaulttimeout(0.1)\n" + CHAT.splitlines()[2]
    patient_enough = 'call("/act", {"type": "wait"})\n' + impatient
    against(lambda body: asyncio.sleep(0.3, ""), "--request-timeout", 0.05, text=patient_enough)
    assert (workspace.summary()["scored"], workspace.summary()["errors"]) == (0, 1)


TWICE = CHAT + CHAT.splitlines()[2]


@pytest.mark.parametrize("said", ["Too long.", "This model's maximum context length is 8192."])
def test_a_bad_request_is_the_programs_own(workspace, against, kept, said):
    assert against(in_turn("Hello", refusal(400, said)), text=TWICE).status == 0
    assert kept("agent.log").endswith("400\n")
    first, second = kept("steps.jsonl")[-1]["notes"]["calls"]
    assert said in second["error"] and first["request"] == {"model": "m", "messages": []}


@pytest.mark.parametrize(
    "answers",
    [
        [refusal(400, "Unsupported parameter: temperature")],
        ["Hello", refusal(400, "Your credit balance is too low")],
        ["Hello", chat("content_filter", content="")],
    ],
)
def test_the_providers_refusal_is_an_error_though_the_program_finishes(workspace, against, answers):
    replies = cycle(answers)
    against(lambda body: next(replies), text=TWICE + '\ncall("/done", {})')
    assert (workspace.summary()["scored"], workspace.summary()["errors"]) == (0, 1)


def test_a_missing_model_stops_the_run_with_the_cause(workspace, against):
    missing = JSONResponse({"error": {"message": "No m", "code": "model_not_found"}}, 404)
    call = against(lambda body: missing, "--trials", 2)
    assert (call.status, workspace.summary()["scored"]) == (1, 0)
    assert "model_not_found" in call.err and "--base-url" in call.err


NATIVE = """
call("/act", {"type": "wait"})
for path, headers in [
    ("/v1/messages", {"anthropic-version": "2023-06-01", "anthropic-beta": "b", "x-api-key": "its"}),
    ("/v1beta/models/m:generateContent?key=its&alt=json", {}),
]:
    urllib.request.urlopen(urllib.request.Request(sys.argv[1] + path, b'{"model": "m"}', headers))
"""


def test_other_makers_calls_are_relayed_and_priced(workspace, program, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-very-private")
    counts = {"promptTokenCount": 1000, "thoughtsTokenCount": 50}
    generated = JSONResponse({"candidates": [{"finishReason": "STOP"}], "usageMetadata": counts})
    with Background() as background:
        server = background.enter(serving(in_turn([], generated)))
        flags = "--base-url", server.root, "--api-key-env", "MY_KEY", "--prices", "1,10,0.1,2"
        workspace.eval(program(NATIVE, "{model_url}"), *flags)
    (_, claude), (url, gemini) = server.heads
    assert (claude["anthropic-version"], claude["anthropic-beta"]) == ("2023-06-01", "b")
    assert claude["x-api-key"] == gemini["x-goog-api-key"] == "sk-very-private"
    assert url.query == "alt=json" and "authorization" not in claude
    usage = workspace.results()[0].usage
    assert (usage.input_tokens, usage.cached_tokens, usage.thinking_tokens) == (2000, 700, 110)
    assert usage.cost == pytest.approx((100 + 70 + 400 + 1000 + 1000 + 500) / 1e6)
