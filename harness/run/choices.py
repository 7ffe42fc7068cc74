"""The step at which an agent chose a value that it later saved, read from the screens' drafts."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass

from harness.scenario.definition import Scenario
from harness.scoring.matching import FactValue, best_matches
from harness.scoring.parts import join_parts
from harness.scoring.verdict import Verdict
from harness.ui.screen import Screen
from harness.world import Change, Record, net_changes

Drafts = Sequence[Screen]
"""The back stack of the app in front."""


def choosing_steps(
    scenario: Scenario,
    verdict: Verdict,
    drafts: Sequence[Drafts],
    changes: Sequence[Sequence[Change]],
) -> dict[str, int]:
    """For facts that were guessed or wrong. `drafts[n]` is what step n began with.

    A fact is left out if its value was never put into a form, as a default that stayed was not.
    """
    wanted = {
        fact.name
        for fact in verdict.facts
        if fact.got is not None and (not fact.right or fact.outcome == "lucky guess")
    }
    if not wanted:
        return {}
    writes, journal = scenario.task.writes, [change for own in changes for change in own]
    matches = best_matches(writes, join_parts(writes, net_changes(journal)))
    values = sorted((v for match in matches for v in match.values), key=lambda v: v.right)
    found: dict[str, int] = {}
    for value in (v for v in values if v.reached and v.fact.name in wanted):
        saves = [n for n, own in enumerate(changes) if any(_writes(c, value) for c in own)]
        steps = (_chosen(value, drafts[: save + 1]) for save in reversed(saves))
        # A value that no form holds may have come by way of a basket, which is saved as it fills.
        step = next((n for n in steps if n is not None), saves[0] if len(saves) > 1 else None)
        if step is not None:
            found.setdefault(value.fact.name, step)
    return found


def _writes(change: Change, value: FactValue) -> bool:
    new = _holds(change.after, value) and not _holds(change.before, value)
    return change.author == "agent" and new


def _chosen(value: FactValue, drafts: Sequence[Drafts]) -> int | None:
    """The last edit that gave an open form the value, else the step that first brought it along."""
    found = None
    while origin := _origin(value, drafts):
        edited, found = origin
        if edited:
            break
        drafts = drafts[: found + 1]  # A screen may have handed the value to the one in its place.
    return found


def _origin(value: FactValue, drafts: Sequence[Drafts]) -> tuple[bool, int] | None:
    """Whether the last screens got the value by an edit or as they opened, and at which step."""
    brought = []
    for depth, screen in enumerate(drafts[-1]):
        for field in fields(screen):
            if not _holds(getattr(screen, field.name), value):
                continue
            for step in reversed(range(len(drafts) - 1)):
                if not drafts[step] or type(drafts[step][0]) is not type(drafts[-1][0]):
                    continue  # The form waits while another app is in front.
                earlier = drafts[step][depth] if depth < len(drafts[step]) else None
                if type(earlier) is not type(screen):
                    given = getattr(screen, field.name) != field.default
                    brought += [(False, -step)] * given
                    break
                if not _holds(getattr(earlier, field.name), value):
                    brought.append((True, step))
                    break
    best = max(brought, default=None)
    return best and (best[0], abs(best[1]))


def _holds(held: object, value: FactValue) -> bool:
    forms = [form for form in (value.got, value.raw) if form not in (None, "", ())]
    forms = [form.id if isinstance(form, Record) else form for form in forms]
    return any(type(part) is type(f) and part == f for part in _parts(held) for f in forms)


def _parts(held: object) -> Iterator[object]:
    yield held
    if is_dataclass(held):
        held = tuple(getattr(held, field.name) for field in fields(held))
    if isinstance(held, tuple | frozenset):
        for item in held:
            yield from _parts(item)
