"""What runs on a node of a cluster: a worker pool of its own, whose records go back as bytes."""

import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import plugins
from harness.errors import HarnessError
from harness.run.background import Background
from harness.run.folder import decode
from harness.run.records import Job, Plan, Result, Settings, StudyRecord, Usage, encode
from harness.run.request import Request
from harness.run.secrets import Secrets
from harness.run.shipping import unpack
from harness.run.versions import versions
from harness.run.workers import Worker, open_pool


@dataclass(frozen=True)
class Ready:
    settings: Settings
    device: str
    versions: dict[str, str]


@dataclass(frozen=True)
class Played:
    outcome: Result | StudyRecord | HarnessError
    files: list[tuple[str, bytes]]
    usage: Usage


class ClusterNode:
    """Our errors are returned, not raised, so that they arrive as their own classes."""

    def __init__(self) -> None:
        self._background, self._secrets = Background(), Secrets()
        self._folder = TemporaryDirectory(prefix="usual-")
        self._workers: dict[int, Worker] = {}

    def open(self, request: Request, plan: Plan, packed: bytes | None) -> Ready | HarnessError:
        if packed is not None:
            unpack(packed, Path(self._folder.name))
        os.chdir(self._folder.name)
        try:
            plugins.use_packs(request.packs)
            self._pool = self._background.enter(open_pool(request, plan, self._secrets))
        except HarnessError as error:
            return self._secrets.scrub_error(error)
        settings = self._secrets.scrub_file("settings.json", encode(self._pool.settings))
        return Ready(decode(settings, Settings, Path("settings")), self._pool.device, versions())

    def attempt(self, slot: int, job: Job) -> Played:
        files: list[tuple[str, bytes]] = []

        def append(name: str, data: bytes) -> None:
            is_text = not name.endswith((".png", ".gz"))
            files.append((name, self._secrets.scrub_file(name, data) if is_text else data))

        outcome: Result | StudyRecord | HarnessError
        try:
            if slot not in self._workers:
                self._workers[slot] = self._background.enter(self._pool.worker(slot))
            outcome = self._background.run(self._workers[slot].attempt(job, append))
        except HarnessError as error:
            outcome, files = self._secrets.scrub_error(error), []
        return Played(
            outcome, files, self._workers[slot].usage if slot in self._workers else Usage()
        )

    def close(self) -> None:
        with self._folder:
            self._background.close()
