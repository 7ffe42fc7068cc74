"""A worker as an actor of a Ray cluster."""

import asyncio
import gc
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ray
from ray.exceptions import RayError

from harness.run.cluster import CPU_SHARE
from harness.run.shipping import unpack
from harness.serve.host import Host
from harness.serve.process import WorkerLost

_PARTING = 10
_MOST_CALLS = 100_000
"""The server limits the episodes. Ray's own limit would make some wait for others' users."""


class _Node:
    def __init__(self, packed: bytes | None) -> None:
        self._host, self._folder = Host(), TemporaryDirectory(prefix="usual-")
        if packed is not None:
            unpack(packed, Path(self._folder.name))
        os.chdir(self._folder.name)
        gc.set_threshold(50_000)

    async def call(self, method: str, *arguments: Any) -> Any:
        return await self._host.call(method, *arguments)

    async def stop(self) -> None:
        with self._folder:
            await self._host.stop()


class ActorLink:
    pid: int | None = None

    def __init__(self, actor: Any) -> None:
        self._actor = actor

    @classmethod
    async def start(cls, packed: Any) -> "ActorLink":
        """`packed` refers to the user's folder in Ray's store, or is None."""
        placed = ray.remote(_Node).options(
            num_cpus=CPU_SHARE, scheduling_strategy="SPREAD", max_concurrency=_MOST_CALLS
        )
        return cls(placed.remote(packed))

    async def call(self, method: str, *arguments: Any) -> Any:
        try:
            return await self._actor.call.remote(method, *arguments)
        except RayError as error:
            raise WorkerLost(
                f"The cluster lost a worker. Is usual-harness installed on its node? {error}"
            ) from error

    async def end(self, *, gently: bool) -> None:
        if gently:
            with suppress(RayError, TimeoutError):
                await asyncio.wait_for(self._actor.stop.remote(), _PARTING)
        ray.kill(self._actor)
