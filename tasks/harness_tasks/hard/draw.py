"""Which errands are played for which people. Only their twists decide it, never a model's results."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, cycle, islice
from random import Random

from harness.sdk import Case, Suite
from harness_personas.life import Life
from harness_personas.life_events.build import is_live, kinds
from harness_personas.source import SOURCE
from harness_tasks.hard.kit import news_is_live

PAIRS, PEOPLE = 150, 10
_MANY_TWISTS = 5


def draw_pairs(suite: Suite, seed: int) -> Iterator[Case]:
    """Every errand once, and those with many twists in further rounds. Each seed has its own people.

    An errand goes to the people for whom it is most evenly live and decoy. Otherwise one side of
    a pair would often have nothing to find, and the other nothing to ignore.
    """
    rng, twists = Random(f"hard/{seed}"), _twists(suite)
    first = abs(seed) * PEOPLE + 1
    lives = {number: SOURCE.life(f"busy:{number}") for number in range(first, first + PEOPLE)}
    ids = rng.sample(list(twists), len(twists))
    again = [id for id in ids if len(twists[id]) >= _MANY_TWISTS]
    pairs, load = list[tuple[str, int]](), Counter[int]()
    for id in islice(chain(ids, cycle(again)), PAIRS):
        _, _, person = min(
            (_imbalance(life, id, twists[id]), load[number], number)
            for number, life in lives.items()
            if (id, number) not in pairs
        )
        pairs.append((id, person))
        load[person] += 1
    rng.shuffle(pairs)  # So that `--limit` takes a fair sample.
    for id, person in pairs:
        for side in ("busy", "mirror"):
            yield Case(id, f"{side}:{person}", id, f"{id}--{person}")


@cache
def _twists(suite: Suite) -> dict[str, list[str]]:
    """Those of one person stand for everyone's, which saves living twenty lives."""
    persona = SOURCE.load("busy:1")
    return {
        id: [t.id for t in task.build(persona).twists] for id, task in suite.definitions.items()
    }


def _imbalance(life: Life, errand: str, twists: list[str]) -> int:
    live = sum(
        is_live(life, id) if id in kinds() else news_is_live(life, errand, id) for id in twists
    )
    return abs(2 * live - len(twists))
