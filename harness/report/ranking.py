"""Sorts bundles into boards, and ranks those that played the same episodes alike."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from harness.bundle.checking import on_trust
from harness.bundle.reading import Bundle
from harness.report.columns import TableRow, headlines
from harness.report.comparison import headline_gap
from harness.report.protocol import protocol
from harness.report.wording import suite_line


@dataclass(frozen=True)
class Entry:
    bundle: Bundle
    row: TableRow
    rank: int | None
    """One more than the number of rivals that are ahead by more than noise. None if partial."""
    marks: list[str]


@dataclass(frozen=True)
class Group:
    """Runs whose scores may stand side by side, the best first."""

    departures: tuple[str, ...]
    headline: str
    entries: list[Entry]


@dataclass(frozen=True)
class Board:
    suite: str
    version: int
    groups: list[Group]
    """The standard runs first."""


def boards(bundles: Sequence[Bundle]) -> list[Board]:
    sorted_in: dict[tuple[str, int], dict[str, list[Bundle]]] = {}
    for bundle in bundles:
        if (suite := bundle.info.suite) is None:
            raise bundle.refusal(f"its suite is {suite_line(suite)}.")
        groups = sorted_in.setdefault((suite.name, suite.version), {})
        groups.setdefault(_conditions(bundle), []).append(bundle)
    found = []
    for (name, version), groups in sorted(sorted_in.items(), key=lambda e: (e[0][0], -e[0][1])):
        ranked = [_group(own) for own in groups.values()]
        ranked.sort(key=lambda group: (bool(group.departures), -len(group.entries)))
        found.append(Board(name, version, ranked))
    return found


def _conditions(bundle: Bundle) -> str:
    """A standard run may use any device, and all else is its suite's."""
    info, suite = bundle.info, bundle.info.suite
    people = sorted((persona.id, persona.profile or "") for persona in info.plan.personas)
    own = None if suite and suite.standard else (protocol(info), people)
    episodes = sorted(job.id for job in info.plan)
    return json.dumps([suite, own, episodes, sorted(info.plan.tasks)], default=repr, sort_keys=True)


def _group(bundles: Sequence[Bundle]) -> Group:
    rows = {bundle: TableRow.of(bundle, bundle.summary, bundle) for bundle in bundles}
    key = headlines([*rows.values()])[0]
    scores = {bundle: row.metrics[key].value or 0 for bundle, row in rows.items()}
    complete = [bundle for bundle in bundles if bundle.summary.complete]
    entries = []
    for bundle in sorted(bundles, key=lambda b: (b not in complete, -scores[b], b.info.label)):
        # A scripted agent takes no place from a real one.
        rivals = (b for b in complete if bundle.summary.privileged or not b.summary.privileged)
        better = (b for b in rivals if scores[b] > scores[bundle])
        ahead = (not headline_gap(bundle, rival, key).is_noise for rival in better)
        rank = 1 + sum(ahead) if bundle in complete else None
        entries.append(Entry(bundle, rows[bundle], rank, _marks(bundle, rows[bundle])))
    suite = bundles[0].info.suite
    return Group(suite.departures if suite else (), key, entries)


def _marks(bundle: Bundle, row: TableRow) -> list[str]:
    marks = {
        "privileged": row.privileged,
        "partial": row.scored < row.planned,
        "not standard": not row.standard,
        "partly on trust": any(on_trust(bundle.info)),
    }
    return [mark for mark, holds in marks.items() if holds]
