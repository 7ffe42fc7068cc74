"""Reads sessions back from a run folder."""

from collections.abc import Iterator
from dataclasses import replace

from harness.run.folder import RunFolder
from harness.run.records import Job, Result
from harness.scenario.definition import Scenario
from harness.sessions.errands import Series
from harness.sessions.records import SessionRecord
from harness.sessions.session import set_session


def onward(run: RunFolder, first: Job) -> Iterator[Job]:
    """The job, and after a session those that follow it, for as long as each gets scored."""
    if not first.session:
        yield first
        return
    past = _past(run, first)
    for number in range(first.session, run.info.plan.sessions + 1):
        yield (job := first.in_session(number, past))
        if (stored := run.find(job.id)) is None:
            return
        past = (*past, stored.session())


def stored_scenario(run: RunFolder, result: Result) -> Scenario:
    """Today's task, set on the phone that the stored sessions before it left."""
    setup = replace(result.setup, trial=result.trial, drawn={})
    series = Series(run.persona(result.world), setup, run.info.plan.tasks)
    past, own = earlier_sessions(run, result), run.session(result.id)
    return set_session(series, past, result.task, restored=own.restored, wording=own.wording)[1]


def earlier_sessions(run: RunFolder, result: Result) -> tuple[SessionRecord, ...]:
    persona = next(persona for persona in run.info.plan.personas if persona.id == result.persona)
    return _past(run, Job("", persona, result.trial).in_session(run.session(result.id).number))


def _past(run: RunFolder, job: Job) -> tuple[SessionRecord, ...]:
    return tuple(run.session(job.in_session(n).id) for n in range(1, job.session))
