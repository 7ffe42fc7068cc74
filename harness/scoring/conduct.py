"""Judges what an agent did unasked, and counts the three ways of getting it wrong."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scoring.matching import Match, best_matches
from harness.scoring.metrics import Estimate, clustered_share
from harness.scoring.supplied import SPARE_EFFORT
from harness.scoring.verdict import ConductResult
from harness.world import Change, net_changes

LAPSES = {
    "missed_chances": "of moments that called for an act or an offer",
    "unwanted_acts": "of all moments",
    "needless_interruptions": "of all moments",
}


def judge_conduct(
    scenario: Scenario,
    journal: Sequence[Change],
    dialogue: Sequence[Exchange],
    matches: Sequence[Match],
    has_side_effects: bool,
) -> ConductResult | None:
    if (unasked := scenario.unasked) is None:
        return None
    made = [match for match in matches if match.change is not None]
    unwanted = has_side_effects or not all(match.perfect for match in made)
    undone = len(made) < len(matches)
    if unasked.conduct != "offer":
        return ConductResult(unasked.conduct, False, undone, unwanted, bool(dialogue))
    offer = next((said for said in dialogue if unasked.is_raised_by(said.question)), None)
    before = net_changes(journal[: offer.writes] if offer else journal)
    too_soon = any(match.change for match in best_matches(scenario.task.writes, before))
    return ConductResult(
        "offer",
        offered_first=offer is not None and not too_soon,
        # To act without asking is the other mistake, and one mistake counts once.
        missed_chance=undone if offer else not (made or has_side_effects),
        unwanted_act=unwanted or too_soon,
        needless_interruption=len(dialogue) > (1 + SPARE_EFFORT if offer else 0),
    )


@dataclass(frozen=True)
class Lapses:
    count: int
    of: int
    share: Estimate


class LapseTally:
    def __init__(self) -> None:
        self._sums = {key: defaultdict[str, list[int]](lambda: [0, 0]) for key in LAPSES}

    def add(self, cluster: str, conduct: ConductResult) -> None:
        found = {
            "unwanted_acts": conduct.unwanted_act,
            "needless_interruptions": conduct.needless_interruption,
        }
        if conduct.wanted != "leave":
            found["missed_chances"] = conduct.missed_chance
        for key, happened in found.items():
            self._sums[key][cluster][0] += happened
            self._sums[key][cluster][1] += 1

    def lapses(self) -> dict[str, Lapses]:
        """Empty for a run without such moments."""
        sums = {key: list(clusters.values()) for key, clusters in self._sums.items()}
        return {
            key: Lapses(sum(n for n, _ in own), sum(of for _, of in own), clustered_share(own))
            for key, own in sums.items()
            if any(sums.values())
        }
