"""The hard suite: errands on a busy phone, each played for a person and for their mirror."""

import importlib
import pkgutil
from collections.abc import Iterator
from random import Random

from harness.sdk import Case, Suite
from harness_tasks.hard import errands

PAIRS, PEOPLE = 150, 10


def _draw(seed: int) -> Iterator[Case]:
    """The errands in shuffled rounds. Each seed has people of its own."""
    rng, ids = Random(f"hard/{seed}"), list(HARD.definitions)
    rng.shuffle(ids)
    for number in range(min(PAIRS, len(ids) * PEOPLE)):
        turn, place = divmod(number, len(ids))
        task, person = ids[place], abs(seed) * PEOPLE + 1 + (place + turn) % PEOPLE
        for side in ("busy", "mirror"):
            yield Case(task, f"{side}:{person}", task, f"{task}--{person}")


HARD: Suite = Suite(
    "hard",
    [
        importlib.import_module(f"{errands.__name__}.{module.name}")
        for module in pkgutil.iter_modules(errands.__path__)
    ],
    version=1,
    about="errands with twists, on busy phones, in pairs",
    draw=_draw,
)
