"""`harness eval --agent openai:MODEL`, as a user runs it."""

import asyncio
import json
import sys

from .server import in_turn, refusal, serving

KEY = "sk-test-0123456789abcdef"
DONE = 'Action: {"action_type": "status", "goal_status": "complete"}'


async def evaluate(server, out, *more):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "harness", "eval", "--out", out),
        *("--agent", "openai:org/model:8b", "--base-url", server.url, "--device", "text"),
        *("--tasks", "food.usual_dinner", "--matcher", "keywords", "--workers", "1", *more),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    printed, _ = await process.communicate()
    return process.returncode, printed.decode()


async def test_a_cost_limit_stops_the_run_and_a_higher_one_resumes_it(tmp_path):
    options = "--trials", "3", "--prices", "1000,0", "--max-cost"  # A dollar a request.
    async with serving(lambda body: DONE) as server:
        for limit, status, scored in (("1.5", 1, 2), ("9", 0, 3)):
            returned, printed = await evaluate(server, tmp_path, *options, limit)
            summary = json.loads((tmp_path / "summary.json").read_text())
            assert (returned, summary["scored"], summary["errors"]) == (status, scored, 0), printed
    assert {request["model"] for request in server.requests} == {"org/model:8b"}
    recorded = (tmp_path / "run.json").read_text()
    assert all(f'"{name}"' in recorded for name in ("format", "prompt", "sampling", "coordinates"))


async def test_an_echoed_key_is_in_no_file_and_no_output(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    script = in_turn(DONE, f"I see {KEY}", *[refusal(401, f"Bad key {KEY}")] * 20)
    async with serving(script) as server:
        status, printed = await evaluate(server, tmp_path)
    written = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert status == 1 and b"Bad key [key]" in written
    assert KEY not in printed and KEY.encode() not in written
