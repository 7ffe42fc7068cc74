"""Spreads a run's workers over a Ray cluster. Only the caller's machine writes the run folder."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import ray
from ray.exceptions import ActorUnavailableError, ObjectLostError, RayActorError, RayError

from harness.agents.base import ATTEMPTS
from harness.agents.reference import REFERENCE_AGENTS
from harness.errors import HarnessError, InfrastructureError, UsageError
from harness.run.node import ClusterNode, Played, Ready
from harness.run.recorder import Append
from harness.run.records import Job, Plan, Result, StudyRecord, Usage
from harness.run.request import Request
from harness.run.secrets import Secrets
from harness.run.shipping import pack, shipped_packs
from harness.run.versions import versions
from harness.run.workers import WorkerPool

_PLACEMENT_PATIENCE = 300
_PARTING = 60
CPU_SHARE = 0.1
"""Enough to keep off a head node without CPUs, and little enough to fit in after a node is lost."""
_LOST = (RayActorError, ActorUnavailableError, ObjectLostError)


class NodeLost(InfrastructureError):
    """A node of the cluster went away, or none had room."""


@dataclass(frozen=True)
class Cluster:
    cpus: int

    @asynccontextmanager
    async def open_pool(
        self, request: Request, plan: Plan, secrets: Secrets
    ) -> AsyncIterator[WorkerPool]:
        """Starts one process a CPU at most; further workers share those and their browsers."""
        request = replace(request, packs=shipped_packs(Path.cwd()))
        has_files = request.packs or any(Path(persona.spec).exists() for persona in plan.personas)
        plain = request.agent in REFERENCE_AGENTS and request.device in ("text", "virtual")
        packed = None if plain and not has_files else ray.put(pack(Path.cwd()))
        number = min(request.workers, self.cpus)
        slots = (len(range(first, request.workers, number)) for first in range(number))
        agreed: list[Ready] = []
        hosts = [_Host(replace(request, workers=share), plan, packed, agreed) for share in slots]
        try:
            ready = await hosts[0].first_start()
            yield WorkerPool(
                ready.settings,
                f"{ready.device}, on a Ray cluster of {self.cpus} CPUs",
                lambda slot: nullcontext(_RemoteWorker(hosts[slot % number], slot // number)),
            )
        finally:
            await asyncio.gather(*(host.close() for host in hosts))


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    """Joins a cluster that is already running. It never starts one."""
    _check_reachable(address)
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, RuntimeError, ValueError, RayError) as error:
        raise UsageError(f"Cannot join the Ray cluster at {address}: {error}") from error
    try:
        if (cpus := int(ray.cluster_resources().get("CPU", 0))) < 1:
            raise UsageError(f"The Ray cluster at {address} has no CPUs. Start a worker node.")
        yield Cluster(cpus)
    finally:
        ray.shutdown()


def _check_reachable(address: str) -> None:
    """Ray itself would go on trying for minutes."""
    if address == "auto":
        return
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if not (host and port.isdecimal() and int(port) < 65536):
        raise UsageError(
            f"--ray takes HOST:PORT, as `ray start` prints it, or auto; not {address!r}."
        )
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except OSError as error:
        raise UsageError(
            f"No Ray cluster answers at {address}: {error}. Start one with `ray start --head`."
        ) from error


class _Host:
    """One Node, placed anew when its machine is lost."""

    def __init__(self, request: Request, plan: Plan, packed: Any, agreed: list[Ready]) -> None:
        self._request, self._plan, self._packed, self._agreed = request, plan, packed, agreed
        self._actor: Any = None
        self._is_open = False
        self._starting = asyncio.Lock()

    async def first_start(self) -> Ready:
        for _ in range(ATTEMPTS - 1):
            with suppress(NodeLost):
                await self._opened()
        await self._opened()
        return self._agreed[0]

    async def attempt(self, slot: int, job: Job) -> Played:
        actor = await self._opened()
        try:
            played: Played = await actor.attempt.remote(slot, job)
        except _LOST as error:
            if self._actor is actor:
                self._discard()
            raise NodeLost("The cluster lost the process that was playing this episode.") from error
        return played

    async def close(self) -> None:
        try:
            if self._actor is not None:
                with suppress(RayError, TimeoutError):
                    await asyncio.wait_for(self._actor.close.remote(), _PARTING)
        finally:
            self._discard()

    async def _opened(self) -> Any:
        async with self._starting:
            if not self._is_open:
                self._discard()
                self._check(await self._start())
                self._is_open = True
            return self._actor

    async def _start(self) -> Ready:
        actor: Any = (
            ray.remote(ClusterNode)
            .options(
                num_cpus=CPU_SHARE,
                scheduling_strategy="SPREAD",
                max_concurrency=self._request.workers + 1,
            )
            .remote()
        )
        self._actor = actor
        try:
            await asyncio.wait_for(actor.__ray_ready__.remote(), _PLACEMENT_PATIENCE)
            ready: Ready | HarnessError = await actor.open.remote(
                self._request, self._plan, self._packed
            )
        except TimeoutError:
            self._discard()
            raise NodeLost(f"No node had room within {_PLACEMENT_PATIENCE} s.") from None
        except _LOST as error:
            raise NodeLost(
                f"A node failed to start. Is usual-harness installed there? {error}"
            ) from error
        if isinstance(ready, HarnessError):
            ready.args = (f"On a node of the cluster: {ready}",)
            raise ready
        return ready

    def _check(self, ready: Ready) -> None:
        if not self._agreed:
            self._agreed.append(ready)
        if differing := [
            key for key, here in versions().items() if ready.versions.get(key) != here
        ]:
            raise UsageError(
                f"A node has other sources than this machine ({', '.join(differing)}). "
                "Install the same usual-harness and plug-ins on every node."
            )
        if ready.settings != self._agreed[0].settings:
            raise UsageError(
                f"Two nodes disagree on the run's settings:\n{self._agreed[0].settings}\n{ready.settings}"
            )

    def _discard(self) -> None:
        actor, self._actor, self._is_open = self._actor, None, False
        if actor is not None:
            ray.kill(actor)


@dataclass
class _RemoteWorker:
    host: _Host
    slot: int
    usage: Usage = Usage()

    async def attempt(self, job: Job, append: Append) -> Result | StudyRecord:
        self.usage = Usage()
        played = await self.host.attempt(self.slot, job)
        self.usage = played.usage
        if isinstance(played.outcome, HarnessError):
            raise played.outcome
        for name, data in played.files:
            append(name, data)
        return played.outcome
