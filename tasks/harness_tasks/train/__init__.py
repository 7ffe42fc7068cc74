"""The train suite: every errand once for a new person, round after round."""

from collections.abc import Iterator
from random import Random

from harness.sdk import Case, Suite
from harness_tasks.hard import BRIEFING
from harness_tasks.train.errands import ERRANDS
from harness_tasks.train.reworded import ON_BUSY_PHONES, REWORDED

FIRST_PERSON = 10**12
"""`hard` and `assist` number their people by the seed, and no seed that they take gets this far."""
_PEOPLE, _ROUNDS_IN_A_SEED = 10**18 - FIRST_PERSON, 10**6


def _round(seed: int, number: int) -> Iterator[Case]:
    person = FIRST_PERSON + (seed * _ROUNDS_IN_A_SEED + number) % _PEOPLE
    busy, mirror = f"busy:{person}", f"mirror:{person}"
    units = [[Case(task.id, f"seed:{person}")] for task in REWORDED]
    units += ([Case(id, busy)] for id in ON_BUSY_PHONES)
    units += ([Case(id, side, pair=f"{id}--{person}") for side in (busy, mirror)] for id in ERRANDS)
    Random(f"train/{person}").shuffle(units)
    return (case for unit in units for case in unit)


TRAIN = Suite(
    "train",
    [*REWORDED, *(errand.definition for errand in ERRANDS.values())],
    version=2,
    fingerprint="cb472a43fa9050ad",
    about="one round of endless episodes to train on, for new people",
    rounds=_round,
    twists={id: errand.twists for id, errand in ERRANDS.items()},
    briefing=BRIEFING,
)
