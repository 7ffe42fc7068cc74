"""The open episodes of a server: where each lives, and its story, which outlasts its worker."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from time import monotonic
from typing import Any

from harness.agents.base import ATTEMPTS
from harness.errors import HarnessError, InfrastructureError, UsageError
from harness.rollout.drawing import STARTS, Drawer
from harness.rollout.settings import Settings
from harness.serve.host import Answer, Move, Story, check_prompting
from harness.serve.process import Link, ProcessLink
from harness.serve.worker import Worker

_SLACK = 8
"""How many more episodes than the idlest a worker may hold, to keep one person's together."""


class Full(HarnessError):
    """As many episodes are open as the server allows."""


class NoSuchEpisode(HarnessError):
    """It has ended, been closed or expired, or never was."""


@dataclass(frozen=True)
class Limits:
    episodes: int = 512
    idle_seconds: float = 600


@dataclass
class _Entry:
    story: Story
    worker: Worker
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    link: Link | None = None
    """The process that holds it. If that is no longer the worker's, its story is played again."""
    used: float = field(default_factory=monotonic)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Episodes:
    """`reset`, `step` and `fork` return the client's JSON."""

    def __init__(self, drawer: Drawer, workers: list[Worker], limits: Limits) -> None:
        self._drawer, self._workers, self.limits = drawer, workers, limits
        self.suite = drawer.suite.name
        self._entries: dict[str, _Entry] = {}
        self._numbers = count(secrets.randbelow(STARTS))
        self._counts = dict.fromkeys(("steps", "finished", "masked", "expired"), 0)

    async def reset(
        self,
        seed: object = None,
        options: object = None,
        format: object = None,
        format_options: object = None,
    ) -> bytes:
        prompting = check_prompting(format, format_options)
        choice = self._drawer.draw(next(self._numbers) if seed is None else seed, options)
        theirs = (e for e in self._entries.values() if e.story.choice.persona == choice.persona)
        entry = self._admit(Story(choice, prompting), next((e.worker for e in theirs), None))
        return await self._begin(entry)

    async def step(self, id: str, move: Move) -> bytes:
        async with self._turn(id) as entry:
            story = entry.story
            if isinstance(move, str) and story.prompting is None:
                raise UsageError("Only an episode that was reset with a format takes text.")
            try:
                answer = await self._persist(entry, "step", move)
            except HarnessError as fault:
                self._counts["masked"] += 1
                await self._drop(entry)
                info = story.choice.info | {"masked": True, "fault": str(fault)}
                lost = {"observation": None, "reward": None, "done": True, "info": info}
                return json.dumps({"episode": id, **lost}).encode()
            story.moves.append(move)
            story.dialogue, story.mark = answer.dialogue, answer.mark
            self._counts["steps"] += 1
            if answer.over:
                self._counts["finished"] += 1
                self._forget(entry)
            return answer.body

    async def fork(self, id: str) -> bytes:
        async with self._turn(id) as parent:
            entry = self._admit(replace(parent.story, moves=[*parent.story.moves]), parent.worker)
            if entry.worker is parent.worker:
                async with entry.turn:
                    with suppress(HarnessError):  # Then it is made from its story.
                        answer = await self._persist(parent, "fork", entry.id)
                        entry.link, entry.used = parent.link, monotonic()
                        return answer.body
        return await self._begin(entry)

    async def close(self, id: str) -> bool:
        """Whether it was still open."""
        with suppress(NoSuchEpisode):
            async with self._turn(id) as entry:
                await self._drop(entry)
                return True
        return False

    def status(self) -> dict[str, Any]:
        workers = [
            {"pid": worker.link and worker.link.pid, "open": worker.episodes, "lost": worker.losses}
            for worker in self._workers
        ]
        limits = {"max_episodes": self.limits.episodes, "idle_timeout": self.limits.idle_seconds}
        return {"open": len(self._entries), **limits, **self._counts, "workers": workers}

    async def expire(self) -> None:
        """Closes the episodes that nobody has touched for too long."""
        for entry in list(self._entries.values()):
            is_idle = monotonic() - entry.used > self.limits.idle_seconds
            if is_idle and not entry.turn.locked() and await self.close(entry.id):
                self._counts["expired"] += 1

    def _admit(self, story: Story, preferred: Worker | None) -> _Entry:
        if len(self._entries) >= self.limits.episodes:
            raise Full(
                f"{self.limits.episodes} episodes are open, which is this server's --max-episodes. "
                "Finish or close one, and try again."
            )
        worker = min(self._workers, key=lambda worker: worker.episodes)
        if preferred and preferred.episodes < worker.episodes + _SLACK:
            worker = preferred
        entry = _Entry(story, worker)
        self._entries[entry.id] = entry
        worker.episodes += 1
        return entry

    async def _begin(self, entry: _Entry) -> bytes:
        try:
            async with self._turn(entry.id):
                return (await self._persist(entry, "open")).body
        except BaseException:
            self._forget(entry)
            raise

    async def _persist(self, entry: _Entry, method: str, *arguments: object) -> Answer:
        for _ in range(ATTEMPTS - 1):
            with suppress(InfrastructureError):
                return await self._attempt(entry, method, *arguments)
        return await self._attempt(entry, method, *arguments)

    async def _attempt(self, entry: _Entry, method: str, *arguments: object) -> Answer:
        worker = entry.worker
        link, held, entry.link = await worker.running(), entry.link, None
        answer: Answer
        if held is not link:
            answer = await worker.call(link, "open", entry.id, entry.story)
        if method != "open":
            answer = await worker.call(link, method, entry.id, *arguments)
        entry.link = link
        return answer

    @asynccontextmanager
    async def _turn(self, id: str) -> AsyncIterator[_Entry]:
        if entry := self._entries.get(id):
            async with entry.turn:
                if id in self._entries:
                    try:
                        yield entry
                    finally:
                        entry.used = monotonic()
                    return
        raise NoSuchEpisode(
            "No such episode is open: it has ended, been closed, or lain idle for "
            f"{self.limits.idle_seconds:g} s. Call reset."
        )

    async def _drop(self, entry: _Entry) -> None:
        self._forget(entry)
        if (link := entry.worker.link) is not None:
            with suppress(InfrastructureError):
                await entry.worker.call(link, "close", entry.id)

    def _forget(self, entry: _Entry) -> None:
        if self._entries.pop(entry.id, None):
            entry.worker.episodes -= 1


@asynccontextmanager
async def open_episodes(
    settings: Settings,
    workers: int,
    limits: Limits = Limits(),
    start: Callable[[], Awaitable[Link]] = ProcessLink.start,
    on_workers: Mapping[str, Any] = {},
) -> AsyncIterator[Episodes]:
    """`on_workers` holds the settings that differ there, such as the paths of packs."""
    crew = [Worker(start, replace(settings, **on_workers)) for _ in range(workers)]
    episodes = Episodes(Drawer(settings, any_file=False), crew, limits)

    async def sweep() -> None:
        while True:
            await asyncio.sleep(min(limits.idle_seconds / 4, 10))
            await episodes.expire()

    sweeping = asyncio.create_task(sweep())
    try:
        await crew[0].running()  # Alone first, so that a model is fetched, or a fault told, once.
        await asyncio.gather(*(worker.running() for worker in crew))
        yield episodes
    finally:
        sweeping.cancel()
        await asyncio.gather(*(worker.stop() for worker in crew))
