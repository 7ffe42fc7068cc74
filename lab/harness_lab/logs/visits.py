"""Groups a log's rows into visits, and adds the steps that they imply."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from harness.errors import UsageError
from harness_lab.steps import Step, Visit

_PAUSE = timedelta(minutes=30)
"""Ends a visit, in a log that does not name its visits."""


class Logged(NamedTuple):
    person: str
    visit: str
    app: str
    arm: str
    step: Step
    alone: bool
    """A single decision: a choice, an impression or a rating."""


def assemble(rows: Sequence[Logged]) -> list[Visit]:
    if len({(row.alone, row.step.time is None) for row in rows}) > 1:
        raise UsageError("The logs are of different kinds. All need actions and times, or none.")
    people: dict[str, list[Logged]] = {}
    for row in rows:
        people.setdefault(row.person, []).append(row)
    return [visit for own in people.values() for visit in _visits(own)]


def _visits(rows: list[Logged]) -> Iterator[Visit]:
    """One person's. Rows of one moment, and rows with no time, keep the order of the file."""
    rows.sort(key=lambda row: row.step.time or datetime.min)
    if rows[0].alone:
        yield from (Visit(row.person, "", row.app, row.arm, [row.step]) for row in rows)
        return
    visits: list[Visit] = []
    current: dict[tuple[str, str, str], Visit] = {}
    for person, name, app, arm, step, _ in rows:
        visit = current.get((name, app, arm))
        if visit is None or _is_over(visit.steps[-1], step, named=bool(name)):
            visits.append(visit := Visit(person, name or str(len(visits) + 1), app, arm))
            current[name, app, arm] = visit
        visit.steps.append(step)
    names = Counter[str]()
    for visit in visits:
        names[visit.id] += 1
        visit.id += f".{names[visit.id]}" * (names[visit.id] > 1)
        visit.steps = list(_completed(visit.steps))
        yield visit


def _is_over(last: Step, step: Step, *, named: bool) -> bool:
    paused = bool(last.time and step.time and step.time - last.time > _PAUSE)
    return last.action == "end" or (paused and not named)


def _completed(steps: Iterable[Step]) -> Iterator[Step]:
    """Most logs record neither going back nor leaving, and some not even the opening of an item."""
    page, last = "", Step("")
    for last in steps:
        if page and (last.page == "feed" or last.item not in ("", page)):
            yield Step("back", page, time=last.time)
            page = ""
        if last.page == "item" and not page:
            if last.action == "back":
                continue
            page = last.item or "(unnamed)"
            yield Step("click", page, time=last.time)
        yield last._replace(item=page) if last.page == "item" else last
        page = {"click": last.item, "back": ""}.get(last.action, page)
    if page:
        yield Step("back", page, time=last.time)
    if last.action != "end":
        yield Step("end", time=last.time)
