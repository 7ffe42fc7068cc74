"""Plays an episode by starting a program, and ends it when the program ends."""

import asyncio
import os
import sysconfig
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    ExitStack,
    asynccontextmanager,
    closing,
)
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from starlette.routing import BaseRoute

from harness.agents.base import ATTEMPTS, StopRun, WorkerSlot
from harness.agents.processes import KILLED, AgentKilled
from harness.agents.program import proxy
from harness.agents.program.api import serve_api
from harness.agents.program.command import Command
from harness.agents.program.live import LiveEpisode
from harness.agents.program.process import end_marked, running
from harness.agents.program.prompts import Prompts
from harness.episode import Episode
from harness.errors import InfrastructureError, UsageError
from harness.installed import entry_points
from harness.llm.cost import Prices
from harness.llm.endpoint import Endpoint
from harness.scenario.progress import Ending

_LINGER = 5
"""Seconds for a program that has said it is done to save its own records."""
_SHOWN = 2000
_NO_PHONE = (
    "It never saw the phone. If it opens adb's default port itself, pass --adb-port 5037; if it "
    "asks with input(), pass --stdio-user."
)

Bridge = Callable[[LiveEpisode, Mapping[str, str]], AbstractAsyncContextManager[dict[str, str]]]
"""Serves an episode in another protocol, and yields the environment that says where."""


class DidNotStart(InfrastructureError):
    """A program never saw the phone, or failed and has never acted. Its set-up is at fault."""


@dataclass
class Program:
    """What the workers of a run share."""

    command: Command
    episode_timeout: float
    step_timeout: float
    prices: Prices | None = None
    endpoint: Endpoint | None = None
    stdio_user: bool = False
    adb_port: int | None = None
    has_acted: bool = False
    idle_exits: int = 0
    """In a row, and before any action."""
    kills: Counter[object] = field(default_factory=Counter)


@asynccontextmanager
async def open_player(program: Program, slot: WorkerSlot) -> AsyncIterator["ProgramPlayer"]:
    """A bridge lasts as long as its worker, so that its address never changes."""
    with ExitStack() as stack:
        openers = (entry.load() for entry in entry_points(group="harness.bridges"))
        bridges = [stack.enter_context(opener(program.adb_port)) for opener in openers]
        yield ProgramPlayer(program, slot.log, bridges)


class ProgramPlayer:
    memory_folder: Path | None = None

    def __init__(
        self, program: Program, log: Callable[[str], None], bridges: Sequence[Bridge] = ()
    ) -> None:
        self._program, self._log, self._bridges, self._tail = program, log, bridges, ""
        self._prompts: Prompts | None = None

    async def play(self, episode: Episode) -> None:
        program, self._tail = self._program, ""
        live = LiveEpisode(episode, self.memory_folder)
        async with AsyncExitStack() as stack:
            routes: list[BaseRoute] = []
            model = program.endpoint and proxy.ModelProxy(live, program.endpoint, program.prices)
            if model:
                routes.append(model.route)
            if program.command.uses("mcp_url"):
                from harness.agents.program.tools import mcp_routes  # an extra, and slow to import

                routes += await stack.enter_async_context(mcp_routes(lambda: live))
            url = await stack.enter_async_context(serve_api(live, routes))
            if model:
                stack.callback(model.cancel)
            variables = episode_variables(episode, url)
            if self.memory_folder:
                variables["HARNESS_MEMORY"] = str(self.memory_folder)
            for bridge in self._bridges:
                variables = await stack.enter_async_context(bridge(live, variables))
            values = {
                "instruction": episode.observation.instruction,
                "now": variables["HARNESS_NOW"],
                "model_url": url + proxy.PATH,
                "mcp_url": f"{url}/mcp",
            }
            outcome = await self._run(live, program.command.filled(values), variables)
            if model:
                await model.settle()
            await live.conclude(*self._ending(live, outcome))

    async def _run(
        self, live: LiveEpisode, words: list[str], variables: Mapping[str, str]
    ) -> int | str | None:
        """The exit status, why time ran out, or None if the episode ended first."""
        program = self._program
        async with AsyncExitStack() as stack:
            # Only this episode's processes have its address, however far they have strayed.
            stack.push_async_callback(end_marked, variables["HARNESS_URL"])
            stdin = None
            if program.stdio_user:
                self._prompts = prompts = stack.enter_context(closing(Prompts(live)))
                stack.callback(asyncio.create_task(prompts.answer()).cancel)
                stdin = prompts.stdin.fileno()
            try:
                starting = running(words, variables, self._keep, stdin)
                process = await stack.enter_async_context(starting)
            except OSError as error:
                raise UsageError(
                    f"Cannot start {words[0]}: {error.strerror}. A script needs a #! line, "
                    "or its interpreter before it."
                ) from error
            exited = asyncio.create_task(process.wait())
            late = asyncio.create_task(live.overrun(program.episode_timeout, program.step_timeout))
            waits: list[asyncio.Task[Any]] = [exited, late, asyncio.create_task(live.ended.wait())]
            for wait in waits:
                stack.callback(wait.cancel)
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            if live.ended.is_set():
                await asyncio.wait([exited], timeout=_LINGER * (live.episode.ending == "done"))
                return None
            if exited.done():
                return exited.result()
            live.time_up = True
            return late.result()

    def _ending(self, live: LiveEpisode, outcome: int | str | None) -> tuple[Ending, str]:
        program, scenario = self._program, live.episode.scenario
        if live.acted:
            program.has_acted, program.idle_exits = True, 0
        if outcome is None or live.ended.is_set():
            return "done", ""
        if isinstance(outcome, str):
            if not (live.acted or live.looked):
                self._count_idle_exit(live, "ran out of time", failed=True)
            return "timeout", outcome
        how = f"was ended by signal {-outcome}" if outcome < 0 else f"exited with status {outcome}"
        if not live.acted:
            self._count_idle_exit(live, how, failed=outcome != 0)
        if outcome in KILLED:
            program.kills[key := (scenario.id, scenario.persona.id, scenario.setup.trial)] += 1
            if program.kills[key] < ATTEMPTS:
                raise AgentKilled(f"The program {how}.")
        return ("crash", f"The program {how}.") if outcome else ("done", "")

    def _count_idle_exit(self, live: LiveEpisode, how: str, *, failed: bool) -> None:
        program = self._program
        program.idle_exits += 1
        # The first line may have been cut, and half a secret would not be recognised.
        tail = self._tail if len(self._tail) < _SHOWN else self._tail.partition("\n")[2]
        output = "".join(c for c in tail if c.isprintable() or c == "\n").rstrip() or "(nothing)"
        output += "" if live.looked else f"\n{_NO_PHONE}"
        if live.unsupported:
            output += f"\nThe phone lacks what it called: {'; '.join(map(repr, live.unsupported))}"
        if program.idle_exits >= ATTEMPTS:
            raise (StopRun if program.has_acted else UsageError)(
                f"The program ended before any action {program.idle_exits} times in a row. "
                f"The last time it {how}, after printing:\n{output}"
            )
        if not live.looked or (failed and not program.has_acted):
            raise DidNotStart(f"The program {how} before any action, after printing:\n{output}")

    def _keep(self, text: str) -> None:
        self._tail = (self._tail + text)[-_SHOWN:]
        self._log(text)
        if self._prompts:
            self._prompts.hear(text)


def episode_variables(episode: Episode, url: str) -> dict[str, str]:
    """Nothing here may lead to the task, the persona or the run's folder."""
    unproxied = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    direct = unproxied if unproxied == "*" else f"{unproxied},127.0.0.1".lstrip(",")
    return {
        "PYTHONUNBUFFERED": "1",
        **os.environ,
        # Last, so that `harness ask` is found and the program keeps its own Python.
        "PATH": os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")]),
        "no_proxy": direct,
        "NO_PROXY": direct,
        "HARNESS_URL": url,
        "HARNESS_BRIEFING": episode.observation.briefing,
        "HARNESS_NOW": episode.observation.now.isoformat(),
        "HARNESS_INSTRUCTION": episode.observation.instruction,
        "HARNESS_STUDYING": "1" * episode.studying,
    }
