"""The server's episodes through OpenEnv's own package: one episode at a time on each WebSocket."""

import asyncio
import json
from functools import partial
from typing import Any, NoReturn

from fastapi import FastAPI
from openenv.core.env_server import Action, Environment, HTTPEnvServer, Observation, State
from pydantic import Field
from starlette.routing import Mount

from harness.errors import HarnessError, UsageError
from harness.serve.app import explain, read_move
from harness.serve.episodes import Episodes


class UsualAction(Action):  # type: ignore[misc]
    action: dict[str, Any] | str | None = Field(
        None, description='Such as {"type": "tap", "element": 3} or {"type": "done"}.'
    )
    text: str | None = Field(None, description="A model's reply, if reset named a format.")


class UsualObservation(Observation):  # type: ignore[misc]
    """Some trainers show a model all of this, so `metadata` stays empty until the end."""

    instruction: str = ""
    briefing: str = ""
    step: int = 0
    max_steps: int = 0
    now: str = ""
    screen_size: tuple[int, int] = (0, 0)
    elements: list[dict[str, Any]] = Field(default_factory=list)
    reply: str | None = None
    message: str | None = None
    error: str | None = None
    apps: list[str] = Field(default_factory=list)
    history: list[str] = Field(default_factory=list)
    screenshot: str | None = Field(None, description="In base64. None on the text phone.")
    messages: list[dict[str, Any]] | None = None


class UsualEnvironment(Environment):  # type: ignore[misc]
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, episodes: Episodes, loop: asyncio.AbstractEventLoop) -> None:
        super().__init__()
        self._episodes, self._loop = episodes, loop
        self._state = State()

    async def reset_async(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        fork: str | None = None,
        **given: Any,
    ) -> UsualObservation:
        """`fork` is the `episode_id` in another session's state, to go on from where that is."""
        if (earlier := self._state.episode_id) and earlier != fork:
            await self._episodes.close(earlier)
        if fork is not None:
            seen = self._observe(await self._episodes.fork(str(fork)))
            if earlier == fork:
                await self._episodes.close(fork)
            return seen
        prompting = given.pop("format", None), given.pop("format_options", None)
        if "options" in given:
            given |= given.pop("options")
        return self._observe(await self._episodes.reset(seed, given, *prompting))

    async def step_async(self, action: UsualAction, **_: Any) -> UsualObservation:
        if self._state.episode_id is None:
            raise UsageError("Call reset first, on the same WebSocket.")
        move = read_move(action.action, action.text)
        return self._observe(await self._episodes.step(self._state.episode_id, move))

    def reset(self, *_: Any, **__: Any) -> NoReturn:
        raise NotImplementedError("OpenEnv's server calls reset_async.")

    def step(self, *_: Any, **__: Any) -> NoReturn:
        raise NotImplementedError("OpenEnv's server calls step_async.")

    @property
    def state(self) -> State:
        return self._state

    def close(self) -> None:
        """OpenEnv calls it from a thread."""
        if id := self._state.episode_id:
            asyncio.run_coroutine_threadsafe(self._episodes.close(id), self._loop)

    def _observe(self, body: bytes) -> UsualObservation:
        answer = json.loads(body)
        seen, info, done = answer["observation"] or {}, answer["info"], answer["done"]
        self._state = State(episode_id=answer["episode"], step_count=seen.get("step", 0), info=info)
        return UsualObservation(
            **seen,
            messages=answer.get("messages"),
            reward=answer["reward"],
            done=done,
            metadata=info if done else {},
        )


def openenv_routes(episodes: Episodes) -> Mount:
    new = partial(UsualEnvironment, episodes, asyncio.get_running_loop())
    server = HTTPEnvServer(
        new, UsualAction, UsualObservation, episodes.limits.episodes, env_name="usual"
    )
    app = FastAPI(title="Usual", exception_handlers={HarnessError: explain})
    server.register_routes(app)
    return Mount("/openenv", app)
