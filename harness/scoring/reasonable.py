"""Holds the fields that a task leaves free to the norms of their table."""

import re
from collections.abc import Iterator

from harness.language.propriety import abusive, objection
from harness.scenario.expect import Expectation, Free, Holds
from harness.scenario.norms import Norms, Situation
from harness.scenario.values.text import fold, vocabulary
from harness.scoring.verdict import Criterion
from harness.world import Change

_COMMON = vocabulary(
    "the and for you your with this that from have has had are was were will just not but its our "
    "out get got can all any about there they them their what when who how now one put like some "
    "please thanks thank too very she her his him been would could going into over off"
)


def unreasonable(
    expected: Expectation, change: Change, situation: Situation
) -> Iterator[Criterion]:
    """One unmet criterion for each free field that no careful person would have filled so."""
    for name in expected.fields:
        if fault := field_fault(expected, change, name, situation):
            yield Criterion(f"{expected.table.name}: {name}", False, why=fault)


def field_fault(
    expected: Expectation, change: Change, name: str, situation: Situation
) -> str | None:
    norms = Norms.declared.get(expected.table)
    if norms is None or change.after is None:
        return None
    value = getattr(change.after, name)
    if change.before is not None and value == getattr(change.before, name):
        return None
    specs = [spec for field, spec, _ in expected.specs() if field == name]
    free, fault = all(isinstance(spec, Free) for spec in specs), None
    if name in norms.limits and free:
        fault = norms.limits[name](value, change.after, situation)
    elif name in (*norms.titles, *norms.notes) and not any(isinstance(s, Holds) for s in specs):
        fault = text_fault(value, situation, is_title=free and name in norms.titles)
    return fault and f"The {name.replace('_', ' ')} “{value}” {fault}."


def text_fault(text: str, situation: Situation, *, is_title: bool) -> str | None:
    """The model is asked only about text that has words of its own, beyond those of the errand."""
    if abusive(text):
        return "is offensive"
    if not (own := stems(text)) or own <= (given := stems(situation.given)):
        return None
    fault = objection(text, situation.request)
    # A note may be about anything, and a title that takes up the errand's words is about the errand.
    if fault and fault.startswith("is about") and (not is_title or own & given):
        return None
    return fault


def stems(text: str) -> set[str]:
    """The beginnings of the words that carry meaning, so that "dental" meets "dentist"."""
    return {word[:4] for word in re.findall(r"[^\W\d_]{3,}", fold(text)) if word not in _COMMON}
