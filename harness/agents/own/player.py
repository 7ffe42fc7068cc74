"""Plays episodes by passing observations to an agent's process, which restarts after a fault."""

from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.actions import action_from_json
from harness.agents.base import ATTEMPTS, Agent, RunContext, WorkerSlot
from harness.agents.memory import Reflection
from harness.agents.own.process import AgentProcess, Gone
from harness.agents.processes import AgentKilled
from harness.agents.reference import REFERENCE_AGENTS
from harness.episode import Episode
from harness.errors import EndpointError, UsageError, did_you_mean
from harness.scenario.progress import Ending


@asynccontextmanager
async def open_agent(spec: str, context: RunContext) -> AsyncIterator[Agent]:
    first = _OwnPlayer(spec, context.step_timeout)
    try:
        await first.load()

        @asynccontextmanager
        async def in_slot(slot: WorkerSlot) -> AsyncIterator[_OwnPlayer]:
            own = (
                first if slot.number == 0 else _OwnPlayer(spec, context.step_timeout, first.source)
            )
            own.log = slot.log
            try:
                yield own
            finally:
                await own.stop(gently=True)

        yield Agent(in_slot, source=first.source)
    finally:
        await first.stop(gently=True)


class _OwnPlayer:
    log: Callable[[str], None]

    def __init__(self, spec: str, step_timeout: float, source: str | None = None) -> None:
        self.source = source
        self._spec, self._patience = spec, step_timeout
        self._process: AgentProcess | None = None
        self._early_output: deque[str] = deque(maxlen=50)
        self._kills: tuple[object, int] = (None, 0)

    async def load(self) -> None:
        patience = max(60, 3 * self._patience)
        for attempt in range(1, ATTEMPTS + 1):
            await self.stop()
            await (process := AgentProcess(self._early_output.append)).start(self._spec)
            self._process = process
            try:
                return self._check_loaded(await process.answer(patience))
            except TimeoutError:
                problem = f"It was still loading after {patience:g} s; --step-timeout raises that."
                break
            except Gone as gone:
                problem = str(gone)
                if not gone.killed or attempt == ATTEMPTS:
                    break
        output = "".join(self._early_output)[-2000:]
        raise UsageError(f"The agent {self._spec} cannot be imported. {problem}\n{output}".strip())

    async def play(self, episode: Episode) -> None:
        process = await self._ready()
        try:
            await self._converse(episode, process)
        except TimeoutError:
            await self._lose(episode, "timeout", f"No action came within {self._patience:g} s.")
        except Gone as gone:
            if gone.killed and self._count_kill(episode) < ATTEMPTS:
                await self.stop()
                raise AgentKilled(str(gone)) from None
            await self._lose(episode, "crash", str(gone))

    async def reflect(self, transcript: str, memory: str) -> Reflection:
        process, request = await self._ready(), {"transcript": transcript, "memory": memory}
        try:
            answer = await process.call(request, self._patience)
        except TimeoutError:
            answer = {"crash": f"reflect did not return within {self._patience:g} s."}
        except Gone as gone:
            if gone.killed:
                await self.stop()
                raise AgentKilled(str(gone)) from None
            answer = {"crash": str(gone)}
        if "fault" in answer:
            raise EndpointError(answer["fault"])
        if "crash" in answer:
            await self.stop()
            return Reflection(problem=answer["crash"])
        return Reflection(answer["memory"])

    async def forget(self) -> None:
        await self.stop(gently=True)

    async def stop(self, *, gently: bool = False) -> None:
        process, self._process = self._process, None
        if process is not None:
            await process.stop(gently=gently)

    async def _ready(self) -> AgentProcess:
        if self._process is None or not self._process.alive:
            await self.load()
        assert self._process is not None
        self._process.log = self.log
        while self._early_output:
            self.log(self._early_output.popleft())
        return self._process

    async def _converse(self, episode: Episode, process: AgentProcess) -> None:
        answer = await process.call(episode.observation.history, self._patience)
        while True:
            if "fault" in answer:
                raise EndpointError(answer["fault"])
            if "crash" in answer:
                await self._lose(episode, "crash", answer["crash"])
            elif "invalid" in answer:
                await episode.reject(answer["invalid"], {"raw": answer["raw"]})
            elif "action" in answer:
                await episode.act(action_from_json(answer["action"]))
            if episode.over:
                return
            answer = await process.call(replace(episode.observation, history=()), self._patience)

    async def _lose(self, episode: Episode, ending: Ending, reason: str) -> None:
        episode.end(ending, reason)
        await self.stop()

    def _count_kill(self, episode: Episode) -> int:
        """An agent that is killed on every attempt at an episode brought it on itself."""
        key = episode.scenario.id, episode.scenario.persona.id, episode.scenario.setup.trial
        self._kills = key, self._kills[1] + 1 if self._kills[0] == key else 1
        return self._kills[1]

    def _check_loaded(self, answer: dict[str, Any]) -> None:
        if "missing" in answer:
            nearby = [*REFERENCE_AGENTS, *(path.stem for path in Path.cwd().glob("*.py"))]
            raise UsageError(
                f"There is no agent {self._spec!r}.{did_you_mean(self._spec, nearby)} Give a module "
                f"or file in this folder, or a reference agent: {', '.join(REFERENCE_AGENTS)}."
            )
        if "refused" in answer:
            raise UsageError(answer["refused"])
        if self.source not in (None, answer["source"]):
            raise UsageError(
                f"The code of {self._spec} changed during the run, and two agents cannot share a "
                "score. Undo the change and resume, or start again with another --out."
            )
        self.source = answer["source"]
