"""Measures the built-in user, with any matcher, on labelled conversations."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, get_args

from harness.scenario.dialogue import RELATION, Exchange
from harness.scenario.progress import Progress
from harness.scenario.topic import FactKind
from harness.user.labelled import Labelled, Turn
from harness.user.matcher import Matcher
from harness.user.offline import OfflineUser
from harness.world import World

MEASURES = ("right", "leak", "overcharged", "missed", "rephrase", "all_topics_right")


@dataclass(frozen=True)
class Graded:
    labelled: Labelled
    turn: Turn
    exchange: Exchange

    def _of_kind(self, *kinds: str) -> set[str]:
        return {topic.name for topic in self.labelled.knowledge.topics if topic.kind in kinds}

    @property
    def _facts(self) -> set[str]:
        return self._of_kind(*get_args(FactKind))

    @property
    def _owed(self) -> set[str]:
        return {*self.turn.asks, *self.turn.corrects}

    @property
    def leak(self) -> bool:
        """The reply discloses a fact that was neither asked for nor to be corrected."""
        return bool(self._facts.intersection(self.exchange.told) - self._owed)

    @property
    def overcharged(self) -> bool:
        """The log holds a needless ask or a correction that the agent did not earn."""
        needless = set(self.exchange.asked) & self._of_kind("stated", "inferable", "fixed")
        if self.turn.act == "relation":
            needless &= self._facts
        elif RELATION in self.exchange.asked and not self.turn.asks:
            return True
        corrected = self._alike(self.exchange.corrected) - self._alike(self.turn.corrects)
        return bool(needless - self._owed or corrected)

    @property
    def missed(self) -> bool:
        """A fact that was asked for goes untold, or a mistake uncorrected."""
        uncorrected = self._alike(self.turn.corrects) - self._alike(self.exchange.corrected)
        return bool(self._facts.intersection(self._owed) - set(self.exchange.told) or uncorrected)

    @property
    def rephrase(self) -> bool:
        """The user asks back, about all or part of a message that is clear."""
        return "rephrase" in self.exchange.reply and self.turn.act != "unclear"

    @property
    def right(self) -> bool:
        return not (self.leak or self.overcharged or self.missed or self.rephrase)

    @property
    def all_topics_right(self) -> bool:
        """Right about fixed criteria and free fields too."""
        others = self._of_kind("fixed", "free")
        taken = {*self.exchange.told, *self.exchange.asked}
        return self.right and taken & others == self._owed & others

    def _alike(self, corrections: Sequence[str]) -> set[str]:
        """Corrections of the request count as one, whichever name they go by."""
        return {name if name in self._facts else "" for name in corrections}


async def grade(matcher: Matcher, labelled: Labelled) -> list[Graded]:
    """Each message follows the labelled transcript, so one mistake does not cause the next."""
    user, progress = OfflineUser(labelled.knowledge, matcher), Progress(World(datetime.min))
    free = {topic.name for topic in labelled.knowledge.topics if topic.kind == "free"}
    graded = []
    for turn in labelled.turns:
        graded.append(Graded(labelled, turn, await user.answer(turn.message, progress)))
        if not labelled.separate:
            told = tuple(name for name in (*turn.asks, *turn.corrects) if name not in free)
            progress.dialogue.append(Exchange(turn.message, turn.reply, "question", told=told))
    return graded


def summary(graded: Sequence[Graded]) -> dict[str, Any]:
    """How many messages meet each measure, in all and by where they came from."""

    def counts(some: Sequence[Graded]) -> dict[str, int]:
        return {"messages": len(some), **{m: sum(getattr(g, m) for g in some) for m in MEASURES}}

    sources = sorted({one.labelled.source for one in graded})
    return {
        **counts(graded),
        "tasks": len({one.labelled.task for one in graded}),
        "sources": {
            s: counts([one for one in graded if one.labelled.source == s]) for s in sources
        },
    }


def mistake(one: Graded) -> dict[str, Any]:
    turn, exchange = one.turn, one.exchange
    return {
        "task": one.labelled.task,
        "message": turn.message,
        "labelled": {"asks": turn.asks, "corrects": turn.corrects},
        "logged": {"asked": exchange.asked, "corrected": exchange.corrected, "told": exchange.told},
        "reply": exchange.reply,
    }
