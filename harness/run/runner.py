"""Plays a plan into a run folder: resumes, retries errors, and stops cleanly."""

import asyncio
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Protocol

from harness.agents.base import ATTEMPTS, StopRun
from harness.errors import HarnessError, InfrastructureError, TaskError
from harness.run.damage import Inspection
from harness.run.estimate import sample
from harness.run.folder import RunFolder, decode
from harness.run.kinds import changed_flags
from harness.run.planning import check_covered, check_resumable
from harness.run.records import FORMAT, ErrorRecord, Failure, Job, Plan, Result, RunInfo, encode
from harness.run.request import Request
from harness.run.secrets import Secrets
from harness.run.standard import stamp
from harness.run.stored_sessions import onward
from harness.run.studies import Studies, lost_studies, spent_on_studies
from harness.run.summary import Summary, summarize
from harness.run.versions import environment, versions
from harness.run.workers import Worker, WorkerPool, open_pool
from harness.run.writer import CannotWrite, RunWriter, open_for_writing
from harness.selection import load_persona

ERRORS_IN_A_ROW = 20
"""After this many episodes in a row are lost to faults, the rest would be too."""
RETRY_PAUSE = 0.5
_WANTED, _FOLLOWS = 1, 2

PoolOpener = Callable[[Request, Plan, Secrets], AbstractAsyncContextManager[WorkerPool]]


@dataclass
class RunTotals:
    """The run so far, earlier sittings included."""

    planned: int
    resumed: int = 0
    scored: int = 0
    errors: int = 0
    successes: int = 0
    clean_successes: int = 0
    cost: float = 0
    """Failed attempts included."""
    damaged: dict[str, str] = field(default_factory=dict)
    """The episodes of earlier sittings that are played again, each with what it has lost."""

    def add(self, result: Result) -> None:
        self.scored += 1
        self.successes += result.success
        self.clean_successes += result.clean_success
        self.cost += result.usage.cost


class Watcher(Protocol):
    def began(self, run: RunFolder, totals: RunTotals) -> None: ...

    def scored(self, result: Result) -> None: ...

    def failed(self, job: Job, failure: Failure, *, again: bool) -> None: ...


@dataclass(frozen=True)
class Conclusion:
    run: RunFolder
    summary: Summary
    totals: RunTotals
    stopped: str | None
    """Why the run ended before its plan did."""
    seconds: list[float]
    """How long each episode of an estimate took."""


async def evaluate(
    request: Request,
    plan: Plan,
    out: Path,
    watcher: Watcher,
    opener: PoolOpener = open_pool,
    *,
    name: str | None = None,
    estimate: bool = False,
) -> Conclusion:
    """Cancelling it once the run has begun stops the run, which still concludes.

    With `estimate`, it plays only a sample of the episodes that are left.
    """
    secrets = Secrets()
    try:
        with open_for_writing(out, secrets) as writer:
            earlier = RunFolder(out) if (out / "run.json").exists() else None
            if earlier:
                check_covered(earlier, plan)
            at_once = len(plan) // (plan.sessions or 1)
            request = replace(request, workers=min(request.workers, at_once))
            async with opener(request, plan, secrets) as pool:
                _write_info(writer, request, pool, plan, earlier, name)
                return await _Run(request, writer, pool, watcher, estimate).play()
    except HarnessError as error:
        secrets.scrub_error(error)
        raise


def _write_info(
    writer: RunWriter,
    request: Request,
    pool: WorkerPool,
    plan: Plan,
    earlier: RunFolder | None,
    name: str | None,
) -> None:
    created = earlier.info.created if earlier else datetime.now(UTC).isoformat(timespec="seconds")
    suite, around = stamp(request, plan, pool.settings), environment(pool.device)
    info = RunInfo(FORMAT, created, pool.settings, plan, versions(), around, suite)
    flags = writer.secrets.public(changed_flags(request.agent, request.user, request.flags))
    info = replace(info, name=name or (earlier.info.name if earlier else ""), flags=flags)
    if earlier:
        as_stored = writer.secrets.scrub_file("run.json", encode(info))
        check_resumable(earlier, decode(as_stored, RunInfo, writer.path))
    writer.write_json("run.json", info)
    writer.mark_as_played_here()


class _Run:
    def __init__(
        self,
        request: Request,
        writer: RunWriter,
        pool: WorkerPool,
        watcher: Watcher,
        estimate: bool,
    ) -> None:
        self._request, self._writer, self._pool, self._watcher = request, writer, pool, watcher
        self._folder = RunFolder(writer.path)
        self._totals = RunTotals(len(self._folder.info.plan))
        self._stopped: str | None = None
        self._lost_in_a_row = 0
        self._estimate, self._sample, self._seconds = estimate, set[str](), list[float]()
        self._studies: Studies | None = None

    async def play(self) -> Conclusion:
        jobs, totals = self._unplayed(), self._totals
        self._writer.write_json("summary.json", summarize(self._folder))
        self._watcher.began(self._folder, totals)
        slots = range(min(self._request.workers, totals.planned - totals.scored))
        workers = [asyncio.create_task(self._work(slot, jobs)) for slot in slots]
        try:
            await _all_or_none(workers)
        except asyncio.CancelledError:
            self._stopped = "Interrupted."
            if task := asyncio.current_task():
                task.uncancel()
        except CannotWrite as error:
            self._stopped = str(error)
        finally:
            summary = summarize(self._folder)
            try:
                self._writer.write_json("summary.json", summary)
            except CannotWrite as error:
                self._stopped = str(error)
        stopped = self._stopped and self._writer.secrets.scrub_text(self._stopped)
        return Conclusion(self._folder, summary, totals, stopped, self._seconds)

    def _unplayed(self) -> Iterator[Job]:
        plan, totals = self._folder.info.plan, self._totals
        wanted, inspection = bytearray(len(plan)), Inspection(self._folder, self._writer)
        forgotten = lost_studies(self._folder)
        for number, job in enumerate(plan):
            # A session stands on those before it, and is reached by whoever plays them.
            follows = job.session > 1 and wanted[number - 1]
            stored = self._folder.find(job.id)
            lost = None if follows else inspection.lost(job, stored)
            if stale := stored and job.persona.id in forgotten:
                lost = "the memory of its study is missing or damaged."
            if stored and not follows and not lost:
                totals.add(stored.result)
            else:
                wanted[number] = _FOLLOWS if follows else _WANTED
                totals.damaged |= {job.id: lost} if lost else {}
                # A score that lacks only pictures stands until its replacement is whole.
                if stored and (job.session or stale or not stored.is_whole()):
                    with self._writer.writing():
                        (stored.path / "result.json").unlink()
            if record := self._folder.error(job.id):
                totals.cost += sum(attempt.usage.cost for attempt in record.attempts)
        totals.resumed = totals.scored
        if self._estimate:
            self._sample = sample([job for job, state in zip(plan, wanted, strict=True) if state])
        if self._request.study:
            due = (job.persona for job, state in zip(plan, wanted, strict=True) if state)
            self._studies = Studies(self._folder, due)
            totals.cost += spent_on_studies(self._folder)
        return (job for job, state in zip(plan, wanted, strict=True) if state == _WANTED)

    async def _work(self, slot: int, jobs: Iterator[Job]) -> None:
        async with self._pool.worker(slot) as worker:
            for job in (job for first in jobs for job in onward(self._folder, first)):
                if self._estimate and job.id not in self._sample:
                    continue
                if self._must_stop():
                    return
                play = self._play_after_study if self._studies else self._play
                await (self._time if self._estimate else play)(worker, job)
                await asyncio.sleep(0)  # the text phone never waits, so Ctrl-C would go unheard

    async def _time(self, worker: Worker, job: Job) -> None:
        # A whole run makes each person once, and a sample would make one for every episode.
        load_persona(job.persona.spec)
        began = time.monotonic()
        await self._play(worker, job)
        if self._folder.find(job.id):
            self._seconds.append(time.monotonic() - began)

    def _must_stop(self) -> bool:
        limit = self._request.max_cost
        if limit is not None and self._totals.cost >= limit:
            # Episodes in hand finish: dropping them would favour the short ones.
            self._stopped = f"The spend has reached --max-cost {limit:g}."
        return bool(self._stopped)

    async def _play_after_study(self, worker: Worker, job: Job) -> None:
        assert self._studies is not None
        if memory := await self._studies.memory(job.persona, partial(self._play, worker)):
            await self._play(worker, replace(job, memory=memory))
        elif not self._stopped:
            # Played without its memory, it would score as an agent that did not study.
            why = f"Its study could not be played: see errors/{Job.study_of(job.persona).id}.json."
            self._fail(job, Failure("NoStudy", why), again=False)

    async def _play(self, worker: Worker, job: Job) -> None:
        if self._must_stop():
            return
        for attempt in range(1, ATTEMPTS + 1):
            try:
                with self._writer.draft(job) as draft:
                    result = await worker.attempt(job, draft.append)
            except StopRun as stop:
                self._stopped = str(stop)
                self._totals.cost += worker.usage.cost
                return
            except InfrastructureError as fault:
                again = attempt < ATTEMPTS
                self._fail(job, Failure(type(fault).__name__, str(fault), worker.usage), again)
                self._lost_in_a_row += not again
                if self._lost_in_a_row >= ERRORS_IN_A_ROW:
                    self._stopped = f"{ERRORS_IN_A_ROW} episodes in a row were lost to faults."
                await asyncio.sleep(RETRY_PAUSE * attempt * again)
            except TaskError as error:
                self._fail(job, Failure("TaskError", str(error), worker.usage), again=False)
                return
            except HarnessError:
                raise
            except Exception as bug:  # noqa: BLE001
                # A bug in one task or app must cost neither the agent its score nor the run its rest.
                trace = "".join(traceback.format_exception(bug))
                self._fail(job, Failure(type(bug).__name__, f"{bug}\n{trace}", worker.usage), False)
                return
            else:
                self._lost_in_a_row = 0
                if isinstance(result, Result):
                    self._totals.add(result)
                    self._watcher.scored(result)
                else:
                    self._totals.cost += result.usage.cost
                return

    def _fail(self, job: Job, failure: Failure, again: bool) -> None:
        failure = replace(failure, message=self._writer.secrets.scrub_text(failure.message))
        earlier = self._folder.error(job.id)
        attempts = (*(earlier.attempts if earlier else ()), failure)
        record = ErrorRecord(job.id, job.task, job.persona.id, job.trial, attempts)
        self._writer.write_json(f"errors/{job.id}.json", record)
        self._totals.cost += failure.usage.cost
        self._totals.errors += not (again or job.studying)
        self._watcher.failed(job, failure, again=again)


async def _all_or_none(workers: list[asyncio.Task[None]]) -> None:
    """Like a TaskGroup, but it raises the first error as it is."""
    try:
        if workers:
            done, _ = await asyncio.wait(workers, return_when=asyncio.FIRST_EXCEPTION)
            for worker in done:
                worker.result()
    finally:
        for worker in workers:
            worker.cancel()
        with suppress(asyncio.CancelledError):
            await asyncio.gather(*workers, return_exceptions=True)
