"""Usual as a verifiers environment. `harness serve` writes the prompts and reads the replies."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import httpx2
import verifiers.v1 as vf

__all__ = ["UsualEnv", "UsualHarness", "UsualTaskset"]

_METRICS = ("success", "clean_success", "action_completion", "needless_asks")


class UsualConfig(vf.TasksetConfig):
    url: str = "http://127.0.0.1:8750"
    """Of `harness serve`. Its token, if it has one, is read from HARNESS_SERVE_TOKEN."""
    first: int = 0
    """The number of the first episode in the server's suite."""
    options: dict[str, Any] = {}  # noqa: RUF012
    """Those of a reset, such as phone_size and twists."""
    format: str = "general"
    format_options: dict[str, Any] = {}  # noqa: RUF012


class UsualData(vf.TaskData):
    url: str
    reset: dict[str, Any]


class UsualTask(vf.Task[UsualData]):
    pass


class UsualTaskset(vf.Taskset[UsualTask, UsualConfig]):
    INFINITE = True

    def load(self) -> Iterator[UsualTask]:
        config = self.config
        alike = config.model_dump(include={"options", "format", "format_options"})
        for number in count(config.first):
            reset, name = {"seed": number, **alike}, f"episode {number}"
            # verifiers wants a prompt to start by. The model's own comes from the server.
            yield UsualTask(
                UsualData(name=name, prompt=name, url=config.url, reset=reset), config.task
            )


class UsualHarness(vf.Harness[vf.HarnessConfig]):
    """Carries messages between the server and the model, inside the trainer's own process."""

    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(self, ctx, trace, runtime, endpoint, secret, mcp_urls, data):
        async with (
            _client(data.url, os.environ.get("HARNESS_SERVE_TOKEN")) as server,
            _client(endpoint, secret) as model,
        ):
            state = await _post(server, "reset", data.reset)
            episode = {"episode": state["episode"]}
            try:
                while not state["done"]:
                    request = {"model": ctx.model, "messages": state["messages"]}
                    answer = await model.post("chat/completions", json=request)
                    if answer.is_error and trace.stop_condition:
                        break  # One of verifiers' own limits, which is a failure like our budget.
                    text = _json(answer)["choices"][0]["message"]["content"] or ""
                    state = await _post(server, "step", episode | {"text": text})
            finally:
                if not state["done"]:
                    with suppress(httpx2.HTTPError):
                        await server.post("close", json=episode)
        if (info := state["info"])["masked"]:
            raise vf.HarnessError(f"Not the model's fault: {info['fault']}")
        trace.info["usual"] = info
        trace.record_reward("usual", state["reward"])
        trace.record_metrics({name: info.get(name, 0) for name in _METRICS})
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


class UsualEnvConfig(vf.EnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())
    """It runs no code, so it needs no sandbox, which verifiers would otherwise rent."""


class UsualEnv(vf.Env[UsualEnvConfig]):
    async def run(self, task, agents):
        await agents.agent.run(task)


def _client(url: str, token: str | None) -> httpx2.AsyncClient:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx2.AsyncClient(base_url=url, headers=headers, timeout=None)


async def _post(server: httpx2.AsyncClient, route: str, body: dict[str, Any]) -> Any:
    try:
        return _json(await server.post(route, json=body))
    except httpx2.TransportError as error:
        raise vf.HarnessError(
            f"Is `harness serve` running at {server.base_url}? {error!r}"
        ) from error


def _json(answer: httpx2.Response) -> Any:
    if answer.is_error:
        raise vf.HarnessError(f"{answer.url.path} answered {answer.status_code}: {answer.text}")
    return answer.json()
