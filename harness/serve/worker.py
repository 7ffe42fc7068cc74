"""One worker as the server sees it: started again whenever it dies or falls silent."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

from harness.errors import HarnessError, UsageError
from harness.rollout.settings import Settings
from harness.run.versions import versions
from harness.serve.process import Link, WorkerLost

SILENCE = 300.0
"""Seconds for which a worker that has work may answer nothing at all."""


class Worker:
    def __init__(self, start: Callable[[], Awaitable[Link]], settings: Settings) -> None:
        self._start, self._settings = start, settings
        self.link: Link | None = None
        self.episodes = 0
        self.losses = 0
        self._heard = 0.0
        self._starting = asyncio.Lock()

    async def running(self) -> Link:
        async with self._starting:
            if self.link is None:
                link = await self._start()
                try:
                    _check_sources(await self.call(link, "start", self._settings))
                except BaseException:
                    await link.end(gently=False)
                    raise
                self.link = link
            return self.link

    async def call(self, link: Link, method: str, *arguments: Any) -> Any:
        try:
            answer = await self._unless_silent(link.call(method, *arguments))
        except WorkerLost:
            if self.link is link:
                self.link, self.losses = None, self.losses + 1
                await link.end(gently=False)
            raise
        if isinstance(answer, HarnessError):
            raise answer
        return answer

    async def stop(self) -> None:
        link, self.link = self.link, None
        if link is not None:
            await link.end(gently=True)

    async def _unless_silent(self, call: Awaitable[Any]) -> Any:
        """A call may queue for long behind others, so any answer is a sign of life."""
        answer, began = asyncio.ensure_future(call), monotonic()
        try:
            while not answer.done():
                if (left := max(began, self._heard) + SILENCE - monotonic()) <= 0:
                    raise WorkerLost(f"A worker answered nothing for {SILENCE:g} s.")
                await asyncio.wait([answer], timeout=left)
        finally:
            answer.cancel()
        self._heard = monotonic()
        return answer.result()


def _check_sources(theirs: dict[str, str]) -> None:
    if differing := [key for key, ours in versions().items() if theirs.get(key) != ours]:
        raise UsageError(
            f"A worker has other sources than the server ({', '.join(differing)}). Install the "
            "same usual-harness and plug-ins on every node, and start the server again."
        )
