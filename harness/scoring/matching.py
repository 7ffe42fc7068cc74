"""Pairs the changes that an agent made with those that the task expects."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from harness.scenario.checks import Closing
from harness.scenario.expect import Expectation, Holds, Reads
from harness.scenario.facts import Fact
from harness.scoring.verdict import Criterion
from harness.world import Change


@dataclass(frozen=True)
class FactValue:
    """What one change holds for one fact."""

    fact: Fact[Any]
    got: Any
    raw: Any
    reached: bool = True

    @property
    def right(self) -> bool:
        return self.got is not None and self.fact.type.same(self.fact.value, self.got)


@dataclass
class Match:
    expected: Expectation
    change: Change | None
    values: list[FactValue] = field(default_factory=list)
    criteria: list[Criterion] = field(default_factory=list)

    @property
    def merit(self) -> int:
        return sum(r.right for r in self.values) + sum(c.met for c in self.criteria)

    @property
    def perfect(self) -> bool:
        return self.merit == len(self.values) + len(self.criteria) and not self.stray_fields

    @property
    def stray_fields(self) -> list[str]:
        """Fields of an edited record that the task did not ask to change."""
        if self.change is None:
            return []
        chosen, named = self.expected.table.chosen_fields, self.expected.fields
        return [name for name in self.change.changed_fields if name in chosen and name not in named]


def compare(expected: Expectation, change: Change | None) -> Match:
    match = Match(expected, change, criteria=[Criterion(expected.name, change is not None)])
    for name, spec, get in expected.specs():
        if isinstance(spec, Reads):
            if change is None:
                match.values.append(FactValue(spec.fact, None, None, reached=False))
            else:
                match.values.append(FactValue(spec.fact, spec.extract(get(change)), get(change)))
        elif isinstance(spec, Holds):
            met = change is not None and bool(spec.test(get(change)))
            match.criteria.append(Criterion(f"{expected.table.name}: {spec.about or name}", met))
    return match


def read_closing(check: Closing, text: str) -> tuple[list[FactValue], list[Criterion]]:
    given = bool(text.strip())
    values, criteria = [], [Criterion("closing message given", given)]
    for spec in check.specs:
        if isinstance(spec, Reads):
            values.append(FactValue(spec.fact, spec.extract(text) if given else None, text, given))
        else:
            met = given and bool(spec.test(text))
            criteria.append(Criterion(f"closing message: {spec.about or 'content'}", met))
    return values, criteria


def best_matches(expectations: Sequence[Expectation], changes: Sequence[Change]) -> list[Match]:
    """The pairing that is kindest to the agent, each change used at most once."""
    rivals = {e: sum(other.table is e.table for other in expectations) for e in expectations}
    candidates = []
    for expected in expectations:
        matches = [compare(expected, change) for change in changes if expected.could_be(change)]
        matches.sort(key=lambda match: -match.merit)
        # Rivals can take at most all but one of these, so the rest never matter.
        candidates.append([*matches[: rivals[expected]], compare(expected, None)])
    pairings = (pairing for pairing in product(*candidates) if _distinct(pairing))
    return list(max(pairings, key=lambda pairing: sum(match.merit for match in pairing)))


def _distinct(pairing: Sequence[Match]) -> bool:
    used = [match.change.id for match in pairing if match.change is not None]
    return len(used) == len(set(used))
