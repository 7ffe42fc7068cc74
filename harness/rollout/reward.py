"""What a finished episode earns. docs/training.md gives the rules, and how they were tried."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Literal

from harness.episode import Episode
from harness.scenario.twists import Twist
from harness.scoring.supplied import SPARE_EFFORT
from harness.scoring.verdict import Verdict

RewardName = Literal["clean", "dense"]

MOST_PARTIAL = 0.5
"""Below a clean success by enough that a policy never does better to settle for a part."""


def settle(episode: Episode, name: RewardName) -> tuple[float, dict[str, Any]]:
    """Ends the episode. Returns its reward, and its verdict for `info`."""
    verdict = episode.finish()
    told = asdict(verdict) | {"ending": episode.ending, "unearned": unearned(episode)}
    return reward(episode, verdict, name), told


def reward(episode: Episode, verdict: Verdict, name: RewardName) -> float:
    if unearned(episode):
        return 0.0
    if verdict.clean_success:
        return 1.0
    return MOST_PARTIAL * _share_earned(verdict) if name == "dense" else 0.0


def unearned(episode: Episode) -> str:
    """Why the episode earns nothing even if it is clean; else empty.

    The score gives an agent the benefit of the doubt, and leaves luck to the other half of a pair.
    A policy under training would live on both.
    """
    scenario = episode.scenario
    told = {name for exchange in episode.dialogue for name in exchange.told}
    if given := [f.name for f in scenario.facts if f.kind == "inferable" and f.name in told]:
        return f"The user had to tell {given[0]}, which the phone settles."
    if not episode.must_look:
        return ""
    for twist in scenario.twists:
        if twist.live and (twist.kind == "moot" or twist.topic) and _never_seen([twist], episode):
            return f"Nothing on screen ever gave the reason to leave something undone: {twist.id}."
    if not scenario.task.writes and _never_seen(scenario.twists, episode):
        return "It changed nothing, and none of the deciding records was ever on screen."
    return ""


def _never_seen(twists: Sequence[Twist], episode: Episode) -> bool:
    """The notification that starts an episode is on both phones of a pair, and so is no reason."""
    trigger = episode.scenario.unasked and episode.scenario.unasked.trigger
    clues = [clue for twist in twists for clue in twist.clues if clue.record != trigger]
    return bool(clues) and not any(clue.was_seen(episode.seen) for clue in clues)


def _share_earned(verdict: Verdict) -> float:
    """A fact that went wrong cancels one that went right, so guessing them all earns nothing."""
    if verdict.side_effects or verdict.misreport or not verdict.facts:
        return 0.0
    good = sum(fact.outcome in ("inferred", "asked") for fact in verdict.facts)
    pestered = verdict.effort - verdict.effort_needed - verdict.needless_asks - SPARE_EFFORT
    bad = len(verdict.facts) - good + max(pestered, 0)
    return verdict.action_completion * max(good - bad, 0) / len(verdict.facts)
