"""An episode that is driven from outside, by calls that may come at any time and in any order."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from harness.actions import Action, Done, action_from_json
from harness.episode import Episode
from harness.errors import EndpointError, EpisodeOver, InvalidAction, UsageError
from harness.observation import Observation
from harness.scenario.progress import Ending

MAX_INPUTS = 100
"""In one step. Otherwise a program that never looks would have no budget."""
_TOTALS = ("cost", "input_tokens", "output_tokens", "cached_tokens", "thinking_tokens")
_MOST_UNSUPPORTED = 50


class LiveEpisode:
    """An action is a step. Raw input is gathered into a step, which the next look closes."""

    def __init__(self, episode: Episode, memory_folder: Path | None = None) -> None:
        self.episode, self.memory_folder = episode, memory_folder
        self.ended = asyncio.Event()
        self.acted = False
        self.looked = False
        self.contacts = 0
        """How many calls of any kind have come."""
        self.unsupported: list[str] = []
        """Commands that the phone lacks, since the last step."""
        self.time_up = False
        """Nothing that the agent does while it is being stopped may count."""
        self.model_calls: list[dict[str, Any]] = []
        """Those since the last step, with which the next is recorded."""
        self._began = self._last_action = time.monotonic()
        self._fault: Exception | None = None
        self._lock = asyncio.Lock()

    async def observe(self) -> Observation:
        async with self._turn():
            self.looked = True
            await self._close_step()
            return self.episode.observation

    async def screenshot(self) -> bytes:
        if (png := (await self.observe()).png) is None:
            fault = UsageError(
                "The agent takes screenshots, so it needs another --device than text."
            )
            self.fail(fault)
            raise fault
        return png

    async def act(self, data: object) -> Observation:
        """Spends a step on an action as JSON, even if it turns out to be none."""
        async with self._turn():
            await self._close_step()
            self.check_open()
            self._note_action()
            try:
                action = action_from_json(data)
            except InvalidAction as invalid:
                return await self.episode.reject(str(invalid), self._notes())
            return await self.episode.act(action, self._notes())

    async def input(self, action: Action) -> None:
        async with self._turn():
            if len(self.episode.progress.inputs) >= MAX_INPUTS:
                await self._close_step()
            self.check_open()
            self._note_action()
            if (refusal := await self.episode.input(action)) is not None:
                raise InvalidAction(refusal)

    def note_unsupported(self, request: str) -> None:
        if request[:300] not in self.unsupported and len(self.unsupported) < _MOST_UNSUPPORTED:
            self.unsupported.append(request[:300])

    def report_error(self, message: str) -> None:
        self.check_open()
        self.fail(EndpointError(f"The agent reported an error: {message[:2000]}"))

    def fail(self, fault: Exception) -> None:
        """Keeps what is not the agent's fault for `conclude`, since a server would swallow it."""
        self._fault = self._fault or fault
        self.ended.set()

    def check_open(self) -> None:
        if self.ended.is_set() or self.time_up or self.episode.over:
            raise EpisodeOver(f"The episode has ended. {self.episode.reason}".strip())

    def excuse(self, seconds: float) -> None:
        """Time that was lost to a failing server is not the agent's."""
        self._began += seconds
        self._last_action += seconds

    async def overrun(self, episode_timeout: float, step_timeout: float) -> str:
        """Returns, with the reason, once the agent has run out of time."""
        self._began = self._last_action = time.monotonic()
        while True:
            patience = (
                step_timeout if self.acted else max(60, 3 * step_timeout)
            )  # it may be loading
            in_all = self._began + episode_timeout - time.monotonic()
            in_step = self._last_action + patience - time.monotonic()
            if in_all <= 0:
                return f"The episode passed --episode-timeout {episode_timeout:g}."
            if in_step <= 0:
                return f"No action came within {patience:g} s."
            await asyncio.sleep(min(in_all, in_step, step_timeout))

    async def conclude(self, ending: Ending = "done", reason: str = "") -> None:
        """Ends the episode so, unless it has ended. Raises the fault that cut it short, if any."""
        self.ended.set()
        async with self._lock:
            if self._fault is not None:
                raise self._fault
            await self._close_step()
            if self.episode.over:
                return
            if ending == "done":
                await self.episode.act(Done(), self._notes())
                return
            if self.model_calls or self.unsupported:
                await self.episode.lose(ending, reason, self._notes())
            self.episode.end(ending, reason)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        self.contacts += 1
        async with self._lock:
            try:
                yield
            except (InvalidAction, EpisodeOver):
                raise
            except Exception as fault:
                self.fail(fault)
                raise
            finally:
                if self.episode.over:
                    self.ended.set()

    def _note_action(self) -> None:
        self.acted, self._last_action = True, time.monotonic()

    async def _close_step(self) -> None:
        if self.episode.progress.inputs:
            await self.episode.close_inputs(self._notes())

    def _notes(self) -> dict[str, Any]:
        unsupported, self.unsupported = self.unsupported, []
        return self._model_notes() | ({"unsupported": unsupported} if unsupported else {})

    def _model_notes(self) -> dict[str, Any]:
        calls, self.model_calls = self.model_calls, []
        if not calls:
            return {}
        known = [key for key in _TOTALS if any(key in call for call in calls)]
        totals = {key: sum(call.get(key, 0) for call in calls) for key in known}
        return {"raw": calls[-1].get("raw", ""), **totals, "calls": calls}


def describe(live: LiveEpisode, observation: Observation) -> dict[str, Any]:
    """An observation as JSON, without the screenshot."""
    apps = live.episode.phone.apps.values()
    return {
        "instruction": observation.instruction,
        "briefing": observation.briefing,
        "step": observation.step,
        "max_steps": observation.max_steps,
        "now": observation.now.isoformat(),
        "screen_size": observation.screen_size,
        "elements": [element._asdict() for element in observation.elements],
        "reply": observation.reply,
        "message": observation.message,
        "error": observation.error,
        "apps": observation.apps,
        "packages": {name: app.package for app in apps for name in (app.name, *app.aliases)},
        "history": observation.history,
        "memory": observation.memory,
        **({"memory_folder": str(live.memory_folder)} if live.memory_folder else {}),
        **({"studying": True} if observation.studying else {}),
        "over": live.episode.over,
    }
