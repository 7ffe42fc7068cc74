"""Chooses each session's task by proving it on the phone as it then stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from harness import plugins
from harness.episode import Episode
from harness.errors import TaskError
from harness.phone.text import text_phone
from harness.proofs.checks import prove_scenario
from harness.scenario.definition import Scenario
from harness.sessions.carrying import carried, person_at
from harness.sessions.errands import Series, recurring_errands, wording_for
from harness.sessions.payments import paid
from harness.sessions.records import SessionRecord
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness.world import net_changes

_CHECKS = ("solvable", "not free", "inferable", "unspoiled")
"""Those that a later date or an earlier session can break."""
_MOST_DRIFT = timedelta(days=5)
_OWN_ERRANDS = 4
_CANDIDATES = 8
"""Each session has its own, so that passing one over moves no other session's task."""


@dataclass(frozen=True)
class ChosenTask:
    task: str
    passed_over: tuple[str, ...]
    restored: bool
    cents: int
    """What the solution pays."""


async def choose(series: Series, past: Sequence[SessionRecord]) -> ChosenTask:
    number, passed_over = len(past) + 1, list[str]()
    for restored in (False, True) if past else (False,):
        kept = () if restored else carried(past)
        person = person_at(series.persona, number, kept)
        # A second staging would leave two of a thing of which the instruction names one.
        spent = {record.task for record in kept} - recurring_errands()
        for task in (t for t in dict.fromkeys(_order(series, number)) if t not in spent):
            try:
                scenario = series.build(
                    plugins.tasks()[task], number, person, wording_for(task, past)
                )
                if abs(scenario.world.now - person.world.now) >= _MOST_DRIFT:
                    raise TaskError("it moves the clock into another session's week")
                solution = await _solved(scenario, later=number > 1)
            except (TaskError, LookupError, StopIteration, ValueError) as error:
                # All but the first come from a task that looks for a record which is gone.
                passed_over.append(f"{task}: {str(error) or 'a record is gone'}"[:200])
            else:
                return ChosenTask(
                    task, tuple(passed_over), restored, sum(paid(scenario.world, solution.world))
                )
    raise TaskError(
        f"None of the tasks holds for {series.persona.id} in session {number}, which is "
        f"{number - 1} weeks on. Give --tasks more to choose from. The last: {passed_over[-1]}"
    )


def _order(series: Series, number: int) -> Iterator[str]:
    """Two errands, then a task that is new. It never depends on the agent."""
    errands = series.errands
    others = sorted(set(series.tasks) - recurring_errands())
    series.rng("tasks").shuffle(others)
    own, fresh = errands[:_OWN_ERRANDS], number // 3
    turn = (number - 1 - fresh) % max(len(own), 1)
    start = fresh * _CANDIDATES % max(len(others), 1)
    if number % 3:
        yield from [*own[turn : turn + 1], *errands[_OWN_ERRANDS:], *own]
    yield from [*others[start:], *others[:start], *errands]


async def _solved(scenario: Scenario, *, later: bool) -> Episode:
    users = Users(load_matcher("keywords"))
    flaws, solution = await prove_scenario(
        scenario, text_phone(plugins.apps()), users.for_scenario, _CHECKS
    )
    if flaws:
        raise TaskError(f"{flaws[0].check}: {flaws[0].detail}")
    if later and _rests_on_old_news(scenario, solution):
        raise TaskError("it rests on a record that was current only in the first week")
    return solution


def _rests_on_old_news(scenario: Scenario, solution: Episode) -> bool:
    """The solution would still find "last night's ride", but nobody else would call it that."""
    staged = {change.id for change in scenario.world.journal}
    stated = (f for f in scenario.facts if f.evidence and not f.evidence.is_habit)
    needed = {fact.cited[-1].id for fact in stated if fact.cited}
    changes = net_changes(solution.world.journal)
    needed |= {c.id for c in changes if c.before and c.table.stakes != "incidental"}
    # A life event's remark holds until its own end, which the task has taken into account.
    needed -= {clue.record for twist in scenario.twists for clue in twist.clues}
    return scenario.id not in recurring_errands() and not needed <= staged
