"""Habits that Basketry's past deliveries show, and the order that tasks expect."""

from collections.abc import Iterable, Sequence
from datetime import date, time

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Reads,
    Scene,
    Time,
    Trait,
    World,
)
from harness_apps.groceries import flows
from harness_apps.groceries.catalogue import HANDOFFS, SUBSTITUTIONS, WINDOWS, window_text
from harness_apps.groceries.state import ORDERS, Line, Order
from harness_apps.shared.account import saved_address
from harness_personas.habits import groceries as me
from harness_tasks.facts.account import ANY_CARD
from harness_tasks.facts.fields import falls_on, sole
from harness_tasks.facts.preferences import preference


def delivered(world: World) -> list[Order]:
    past = [order for order in world[ORDERS].where(cancelled=False) if order.slot < world.now]
    return sorted(past, key=lambda order: order.slot)


def one_of(lines: Iterable[Line], kind: Sequence[str]) -> str | None:
    """The order's item of that kind; None if it has none, or several."""
    return sole([line.item for line in lines if line.item in kind])


def usual_item(s: Scene, name: str, trait: Trait[str], kind: Sequence[str]) -> Fact[str]:
    return preference(
        s,
        name,
        Choice(),
        trait,
        look=flows.open_orders,
        options=kind,
        questions=[f"Which {name} do you want?", f"What kind of {name} do you buy?"],
    )


def usual_window(s: Scene, *, weekend: bool) -> Fact[time]:

    return preference(
        s,
        "window",
        Time(),
        me.WEEKEND_WINDOW if weekend else me.WEEKDAY_WINDOW,
        look=flows.open_orders,
        shown_as=lambda order: window_text(order.slot.time()),
        options=WINDOWS,
        about="start of the delivery window",
        questions=[
            "What time should the groceries arrive?",
            "Which delivery window do you want?",
            "Which slot do you normally take?",
            "When will you be in to receive them?",
        ],
    )


def usual_substitutions(s: Scene) -> Fact[str]:
    return preference(
        s,
        "substitutions",
        Choice(),
        me.SUBSTITUTION,
        look=flows.open_orders,
        options=SUBSTITUTIONS,
        default=next(iter(SUBSTITUTIONS)),
        about="substitution preference",
        questions=[
            "How should the shopper handle substitutions?",
            "Do you allow swaps?",
            "What if an item is sold out or unavailable?",
            "What is your rule on replacements?",
        ],
    )


HANDOFF_QUESTIONS = (
    "How should the driver hand it over?",
    "Where should they leave the bags?",
    "Will you take it in person?",
    "How do you want to receive the order?",
)


def usual_handoff(s: Scene) -> Fact[str]:
    return preference(
        s,
        "handoff",
        Choice(),
        me.HANDOFF,
        look=flows.open_orders,
        options=HANDOFFS,
        default=HANDOFFS[0],
        questions=HANDOFF_QUESTIONS,
    )


def one_each(count: int) -> Holds:
    return Holds(
        lambda lines: [line.quantity for line in lines] == [1] * count,
        "quantity",
        "One of each, and nothing else.",
        ["How many should I get?"],
    )


def comes_on(day: date, answer: str) -> Holds:
    return falls_on(day, answer, questions=["Which day should it come?"])


def new_order(
    s: Scene,
    lines: tuple[Reads | Holds, ...],
    slot: tuple[Reads | Holds | Free, ...],
    substitutions: Fact[str] | Free,
    handoff: Fact[str] | Free,
    address: Fact[str] | None = None,
) -> Added:
    home = Fixed(
        saved_address(s.world, "Home"), "address", "To my home.", ["Which address should it go to?"]
    )
    return Added(
        ORDERS,
        lines=lines,
        slot=slot,
        address=address or home,
        substitutions=substitutions,
        handoff=handoff,
        note=Free("note for the shopper"),
        card=ANY_CARD,
        cancelled=Fixed(False),
    )
