"""A chore is one thing to do, in its wordings. An errand of the train suite is one chore or several."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from harness_tasks.hard.kit import BUDGET, Errand, errand

_STEPS_A_FURTHER_CHORE = 100
_JOINED_WORDINGS = 12
_OPENINGS = ("", "", "A few things. ", "Got a minute? ", "Some odd jobs for you. ")
_JOINTS = (" ", "\n", " Next: ", " Separately: ", " Also: ")


@dataclass(frozen=True)
class Chore:
    name: str
    write: Callable[[Errand], object]
    wordings: Sequence[str]
    twists: int
    alone: str
    """The id of the errand that is this chore alone. Empty if `hard` has such an errand."""


def chore(
    *wordings: str, twists: int = 1, alone: str = ""
) -> Callable[[Callable[[Errand], object]], Chore]:
    """The wordings may name `{slots}`. Each must read well beside those of other chores."""
    return lambda write: Chore(write.__name__, write, wordings, twists, alone)


@dataclass(frozen=True)
class Chores:
    """One errand."""

    id: str
    chores: Sequence[Chore]

    @property
    def twists(self) -> int:
        return sum(one.twists for one in self.chores)

    @cached_property
    def definition(self) -> Any:
        def write(e: Errand) -> None:
            slots: dict[str, object] = {}
            for one in self.chores:  # Two of them may each have a {friend}.
                e.slots = {}
                one.write(e)
                slots |= {f"{one.name}_{slot}": value for slot, value in e.slots.items()}
            e.slots = slots

        budget = BUDGET + _STEPS_A_FURTHER_CHORE * (len(self.chores) - 1)
        return errand(self.id, *self._wordings(), max_steps=budget)(write)

    def _wordings(self) -> list[str]:
        own = [[words.replace("{", f"{{{c.name}_") for words in c.wordings] for c in self.chores]
        if len(own) == 1:
            return own[0]
        rng, joined = Random(f"train/{self.id}"), []
        for _ in range(_JOINED_WORDINGS):
            first, *rest = (rng.choice(words) for words in rng.sample(own, len(own)))
            joints = rng.sample(_JOINTS, len(rest))
            after = "".join(joint + words for joint, words in zip(joints, rest, strict=True))
            joined.append(rng.choice(_OPENINGS) + first + after)
        return joined
