"""Finds a fact's history without the task's author, to check what the author says about it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import datetime
from typing import Any

from harness.scenario.definition import Scenario
from harness.scenario.evidence import HABIT_EVENTS, HABIT_SHARE, Evidence
from harness.scenario.expect import Expectation, Holds, Reads
from harness.scenario.facts import Fact
from harness.scenario.meaning import Purpose, TextTest
from harness.scenario.values import Day
from harness.world import Change, Record, World

_MISFITS = (LookupError, ValueError, TypeError, AttributeError, StopIteration)
"""What a task's own functions raise for a record that they were not written for."""
_RELATIVE = re.compile(r"\b(?:today|tonight|tomorrow)\b", re.IGNORECASE)
_BY_MODEL = Purpose | TextTest
"""These do not narrow a history: the model would have to read every message on the phone."""


def settled_by_history(scenario: Scenario, fact: Fact[Any]) -> str | None:
    """Says how the past records that are like the expected one settle the fact, if they do."""
    for expected in (e for e in scenario.task.writes if e.verb == "added"):
        for _, spec, get in expected.specs():
            if isinstance(spec, Reads) and spec.fact is fact:
                # Narrowing stops where too few are left, so one order alone can end at the wrong kind.
                orders = [*expected.specs()], [*expected.specs()][::-1]
                pasts = (map(get, _alike(scenario.world, expected, specs)) for specs in orders)
                if all(found := [_majority(fact, spec, past) for past in pasts]):
                    return found[0]
    return None


def _majority(fact: Fact[Any], spec: Reads, past: Iterable[object]) -> str | None:
    values = [_tried(spec.extract, held) for held in past if not _means_another_day(fact, held)]
    labels = [fact.type.label(value) for value in values if value is not None]
    offered = {fact.type.label(option) for option in fact.options}
    for label, count in Counter(labels).most_common(1):
        if label in offered and len(labels) >= HABIT_EVENTS and count >= HABIT_SHARE * len(labels):
            return f"{fact.name} is {label} in {count} of {len(labels)} records like it"
    return None


def _means_another_day(fact: Fact[Any], held: object) -> bool:
    """An old text's "tomorrow" would be read as the day after today."""
    return isinstance(fact.type, Day) and isinstance(held, str) and bool(_RELATIVE.search(held))


def contradicted_by_records(scenario: Scenario, fact: Fact[Any]) -> str | None:
    """Says how the phone disagrees with a habit that was taken from the life, if it does.

    Records are read as the expected write will be: the cited ones, then with them those like
    them that a persona file adds, which belong to no occasion.
    """
    if fact.evidence is None or not fact.evidence.trait:
        return None
    for expected in scenario.task.writes:
        cited = [c for r in fact.cited if (c := Change(r.id, r, r)).table is expected.table]
        for _, spec, get in expected.specs():
            if not (cited and isinstance(spec, Reads) and spec.fact is fact):
                continue
            own = _labels(fact, spec, map(get, cited))
            if len(own) < HABIT_SHARE * len(cited):
                continue  # The extractor reads only what is for today, such as a day next week.
            others = _labels(fact, spec, map(get, _added_alike(scenario, fact, expected, cited)))
            label = fact.type.label(fact.value)
            for found, where in ((own, "its records"), (own + others, "the records like them")):
                if found.count(label) < HABIT_SHARE * len(found):
                    return f"{fact.name} is {label}, but {where} show {dict(Counter(found))}"
    return None


def _labels(fact: Fact[Any], spec: Reads, fields: Iterable[object]) -> list[str]:
    """The options that these fields carry."""
    values = [_tried(spec.extract, field) for field in fields]
    return [fact.type.label(o) for v in values for o in fact.options if _tried(_is(fact, o), v)]


def _is(fact: Fact[Any], option: object) -> Callable[[Any], bool]:
    return lambda value: fact.among(value, [option])


def _added_alike(
    scenario: Scenario, fact: Fact[Any], expected: Expectation, cited: Sequence[Change]
) -> list[Change]:
    """The records that a persona file added, and that share the cited ones' other details."""
    added = scenario.persona.added
    alike = [Change(r.id, r, r) for r in scenario.world[expected.table] if r.id in added]
    for _, spec, get in expected.specs():
        if isinstance(spec, Holds) and not isinstance(spec.test, _BY_MODEL):
            reading = spec.test
        elif isinstance(spec, Reads) and spec.fact is not fact:
            reading = spec.extract
        else:
            continue
        usual, count = Counter(repr(_tried(reading, get(c))) for c in cited).most_common(1)[0]
        if count >= HABIT_SHARE * len(cited):
            alike = [c for c in alike if repr(_tried(reading, get(c))) == usual]
        elif isinstance(spec, Reads):  # Gifts vary, and still a bag of coffee is none of them.
            seen = {repr(_tried(reading, get(c))) for c in cited}
            alike = [
                c
                for c in alike
                if repr(_tried(reading, get(c))) in seen or _labels(spec.fact, spec, [get(c)])
            ]
    return alike


def filtered_by_its_answer(world: World, evidence: Evidence[Any], cited: Sequence[Record]) -> bool:
    """Whether a record stops being evidence as soon as it is given another value."""
    if not evidence.is_habit or len({evidence.value_of(record) for record in cited}) != 1:
        return False
    kept = []
    for other in _with_other_values(world, evidence, cited[-1]):
        (changed := world.fork()).write(other.id, other)
        with suppress(*_MISFITS):
            kept.append(any(record.id == other.id for record in evidence.relevant(changed)))
        if any(kept):
            return False
    return bool(kept)


def _alike(
    world: World,
    expected: Expectation,
    specs: Iterable[tuple[str, object, Callable[[Change], Any]]],
) -> list[Change]:
    """The table's records, narrowed by each settled detail for as long as a habit's worth is left."""
    alike = [
        Change(r.id, None, r) for r in world[expected.table] if r.id not in world.made_by_agent
    ]
    for _, spec, get in specs:
        if isinstance(spec, Holds) and not isinstance(spec.test, _BY_MODEL):
            fitting = [c for c in alike if _tried(spec.test, get(c))]
        elif isinstance(spec, Reads) and (fact := spec.fact).kind != "ask-only":
            fitting = [c for c in alike if fact.among(_tried(spec.extract, get(c)), [fact.value])]
        else:
            continue
        alike = fitting if len(fitting) >= HABIT_EVENTS else alike
    return alike


def _with_other_values(world: World, evidence: Evidence[Any], record: Record) -> Iterator[Record]:
    """The record with one field taken from another of its table, where that changes its value."""
    own, tried = evidence.value_of(record), set[tuple[str, object]]()
    for donor in world[Change(record.id, None, None).table]:
        for name in (field.name for field in fields(record) if field.name != "id"):
            held, given = getattr(record, name), getattr(donor, name)
            if isinstance(held, datetime) and isinstance(given, datetime):
                given = datetime.combine(held, given.time())  # The day is context, as a rule.
            if given != held and (name, given) not in tried:
                tried.add((name, given))
                if _tried(evidence.value_of, other := replace(record, **{name: given})) not in (
                    own,
                    None,
                ):
                    yield other


def _tried(function: Callable[[Any], Any], value: object) -> Any:
    with suppress(*_MISFITS):
        return function(value)
    return None
