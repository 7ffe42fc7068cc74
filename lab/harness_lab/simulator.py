"""What a simulator sees and answers, and the loop that plays one visit."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from inspect import isawaitable
from math import exp, inf
from numbers import Real
from random import Random
from typing import Any, Protocol, TypeAlias

from harness.errors import InvalidAction
from harness_lab.memory import LongTerm, ShortTerm
from harness_lab.steps import Attributes, Move, Step, Tags

MAX_STEPS = 200
_INVALID_IN_A_ROW = 3


@dataclass
class View:
    """One moment of a visit. Read it, and change nothing."""

    person: str
    app: str
    tags: Tags
    past: LongTerm
    seed: int
    """Drawn afresh for each visit, for whatever stays the same throughout one."""
    visit: ShortTerm = field(default_factory=ShortTerm)
    actions: tuple[str, ...] = ()
    """Those that are valid now."""
    shown: tuple[str, ...] = ()
    """On the feed, the items that can be clicked."""
    attributes: Attributes = field(default_factory=dict)
    item: str = ""
    """The item whose page is open."""
    screenshot: bytes | None = None
    """A PNG, on the virtual phone."""
    error: str = ""
    """Why the last move was refused."""


Odds: TypeAlias = Mapping[Move, float]
Simulator: TypeAlias = Callable[[View], Move | Odds | Awaitable[Move | Odds]]


class Stage(Protocol):
    """Where a visit takes place: an app on a phone, or the feeds of a log."""

    def show(self, view: View) -> None:
        """Fills in the view's actions, items and screenshot."""

    async def perform(self, move: Move, view: View) -> Step: ...


def softmax(utilities: Mapping[Move, float]) -> dict[Move, float]:
    top = max(utilities.values())
    weights = {move: exp(utility - top) for move, utility in utilities.items()}
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}


async def odds_of(simulator: Simulator, view: View) -> Odds:
    """Raises InvalidAction where the simulator has no readable answer."""
    answer: Any = simulator(view)
    if isawaitable(answer):
        answer = await answer
    return {answer: 1.0} if isinstance(answer, Move) else answer


def check(move: Move, view: View) -> None:
    if move.action not in view.actions:
        raise InvalidAction(
            f"{move.action!r:.40} is not possible now. Choose from {', '.join(view.actions)}."
        )
    if move.action == "click" and move.item not in view.shown:
        raise InvalidAction(f"{move.item!r:.60} is not in view. Click one of {list(view.shown)}.")
    stars: object = move.stars
    if move.action == "rate" and not (isinstance(stars, Real) and -inf < float(stars) < inf):
        raise InvalidAction("A rating needs a number of stars.")


def step_of(move: Move, view: View) -> Step:
    item = move.item if move.action == "click" else view.item
    stars = float(move.stars or 0) if move.action == "rate" else None
    return Step(move.action, item, stars, view.shown, view.attributes)


async def play(
    simulator: Simulator, stage: Stage, view: View, rng: Random, max_steps: int = MAX_STEPS
) -> int:
    """Plays until the visit ends, and counts the invalid moves. The steps are in `view.visit`."""
    invalid = in_a_row = 0
    for _ in range(max_steps):
        stage.show(view)
        try:
            odds = await odds_of(simulator, view)
            (move,) = rng.choices(list(odds), list(odds.values()))
            check(move, view)
            view.visit.note(await stage.perform(move, view))
        except InvalidAction as refusal:
            invalid, in_a_row, view.error = invalid + 1, in_a_row + 1, str(refusal)
            if in_a_row == _INVALID_IN_A_ROW:
                break
        else:
            in_a_row, view.error = 0, ""
            if move.action == "end":
                break
    return invalid
