"""The real clients of OpenEnv and verifiers. Neither can be installed beside the dev extra."""

import asyncio
import json
import os
from pathlib import Path

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from harness.actions import action_from_json
from harness.phone.server import serve
from tests.serve.conftest import DINNER

TOKEN = "a-token-for-this-test"
VF_EVAL = os.environ.get("VF_EVAL")


async def test_openenv(start, solution, monkeypatch):
    monkeypatch.setenv("GRADIO_ANALYTICS_ENABLED", "False")
    openenv = pytest.importorskip("openenv")
    from harness.serve.openenv import openenv_routes

    server = await start(token=TOKEN, routes=lambda episodes: [openenv_routes(episodes)])
    url, headers = f"{server.url}/openenv", {"Authorization": f"Bearer {TOKEN}"}
    with pytest.raises(ConnectionError, match="401"):
        await openenv.GenericEnvClient(base_url=url).connect()
    schema = (await server.http.get("openenv/schema", headers=headers)).json()
    assert "action" in schema["action"]["properties"]
    stateless = {"json": {"action": {"action": solution[0]}}, "headers": headers}
    assert (await server.http.post("openenv/step", **stateless)).status_code == 400
    async with (
        openenv.GenericEnvClient(base_url=url, headers=headers) as env,
        openenv.GenericEnvClient(base_url=url, headers=headers) as other,
    ):
        with pytest.raises(RuntimeError, match="Call reset first"):
            await env.step({"action": solution[0]})
        first = await env.reset(options=DINNER)
        assert "usual dinner" in first.observation["instruction"]
        assert DINNER["task"] not in json.dumps(first.observation)
        for action in solution[:-1]:
            assert not (await env.step({"action": action})).done
        await other.reset(fork=(await env.state())["episode_id"])
        for own in (other, env):
            last = await own.step({"action": solution[-1]})
            assert (last.reward, last.done) == (1, True)
            assert last.observation["metadata"]["clean_success"]
        for _ in range(2):
            prompted = await env.reset(seed=5, format="general")
        assert prompted.observation["messages"] and server.episodes.status()["open"] == 1
        assert (await env.step({"text": "Hmm."})).observation["error"]
    while server.episodes.status()["open"]:  # A session that ends closes its episode.
        await asyncio.sleep(0.01)


@pytest.mark.skipif(not VF_EVAL, reason="needs the path of verifiers' vf-eval in VF_EVAL")
@pytest.mark.parametrize(("turns", "reward"), [(100, 1), (2, 0)])
async def test_verifiers(start, solution, tmp_path, turns, reward):
    server, replies = await start(token=TOKEN), await in_general_format(await start(), solution)

    async def complete(request):
        # A scripted model that knows only the very prompts which evaluation would send it.
        reply = replies[json.dumps((await request.json())["messages"], sort_keys=True)]
        choice = {"index": 0, "finish_reason": "stop"}
        choice["message"] = {"role": "assistant", "content": reply}
        head = {"id": "1", "object": "chat.completion", "created": 0, "model": "scripted"}
        return JSONResponse({**head, "choices": [choice]})

    routes = [Route("/v1/chat/completions", complete, methods=["POST"])]
    async with serve(Starlette(routes=routes)) as model:
        process = await asyncio.create_subprocess_exec(
            *(VF_EVAL, "usual-phone", "--no-push", "--no-rich", "-n", "1", "-r", "2"),
            *("--env.taskset.url", server.url, "--env.taskset.options", json.dumps(DINNER)),
            *("--env.agent.max-turns", str(turns), "--model", "scripted"),
            *("--client.base-url", f"{model}/v1", "--client.api-key-var", "NO_KEY"),
            cwd=tmp_path,
            env={"HOME": str(tmp_path), "PATH": os.defpath, "HARNESS_SERVE_TOKEN": TOKEN},
            stdout=asyncio.subprocess.DEVNULL,
        )
        assert await process.wait() == 0
    (written,) = (path.read_text() for path in Path(tmp_path).rglob("traces.jsonl"))
    traces = [trace for line in written.splitlines() for trace in json.loads(line)["traces"]]
    assert [trace["rewards"]["usual"]["score"] for trace in traces] == [reward] * 2
    assert TOKEN not in written and server.episodes.status()["open"] == 0


async def in_general_format(server, actions):
    """The reply that carries out each action, by the messages that it answers."""
    state, replies = await server.post("reset", options=DINNER, format="general"), {}
    for action in actions:
        opened = server.links[0].host._open[state["episode"]]
        reply = opened.prompter.reply(action_from_json(action))
        replies[json.dumps(state["messages"], sort_keys=True)] = reply
        state = await server.post("step", episode=state["episode"], text=reply)
    return replies
