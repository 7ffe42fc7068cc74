"""Facts and expected changes in Daily Pour."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Place,
    Reads,
    Scene,
    Spec,
    Trait,
    Values,
    World,
)
from harness_apps.coffee import flows
from harness_apps.coffee.catalogue import (
    DEFAULT_MILK,
    DEFAULT_SIZE,
    MENU,
    MILKS,
    NO_SYRUP,
    SIZES,
    SYRUPS,
)
from harness_apps.coffee.state import ORDERS, Item, Order
from harness_personas.habits import coffee as me
from harness_tasks.facts.preferences import preference


def workday_orders(world: World) -> list[Order]:
    return [order for order in _collected(world) if order.ready_at.weekday() < 5]


def usual_store(s: Scene, trait: Trait[str], options: Iterable[str]) -> Fact[str]:
    return preference(
        s,
        "store",
        Place(),
        trait,
        look=flows.open_history,
        options=options,
        questions=[
            "Which store should I order from?",
            "Where will you pick it up?",
            "Which branch of the coffee shop?",
            "Which cafe location is closest?",
        ],
    )


def usual_milk(s: Scene) -> Fact[str]:

    return preference(
        s,
        "milk",
        Choice(),
        me.MILK,
        look=flows.open_history,
        options=MILKS,
        default=DEFAULT_MILK,
        about="milk in my coffee",
        questions=["Which milk would you like?", "What milk do you take?", "Dairy or plant-based?"],
    )


@dataclass(frozen=True)
class Cup:
    """The owner's own coffee, as four facts."""

    drink: Fact[str]
    size: Fact[str]
    milk: Fact[str]
    syrup: Fact[str]

    def item(self, v: Values) -> Item:
        return me.drink(v[self.drink], v[self.size], v[self.milk], v[self.syrup])

    @property
    def specs(self) -> tuple[Spec, ...]:
        """For an order's `items`."""
        shots = Holds(
            lambda items: all(
                i.shots == MENU[i.product].shots for i in items if i.product in me.DRINKS
            ),
            "espresso shots",
            "The standard number of shots.",
            ["How many shots?"],
        )
        parts = {"product": self.drink, "size": self.size, "milk": self.milk, "syrup": self.syrup}
        return *(from_group("Espresso", fact, part) for part, fact in parts.items()), shots


def usual_cup(s: Scene, drink: Trait[str], milk: Fact[str]) -> Cup:
    def usual(
        name: str, trait: Trait[str], options: Iterable[str], default: str | None, *questions: str
    ) -> Fact[str]:
        return preference(
            s,
            name,
            Choice(),
            trait,
            look=flows.open_history,
            also=_collected,
            options=options,
            default=default,
            about=f"my {name}",
            questions=questions,
        )

    return Cup(
        usual(
            "drink",
            drink,
            me.DRINKS,
            None,
            "Which coffee would you like?",
            "What do you usually drink?",
            "What is your regular order?",
        ),
        usual("size", me.SIZE, SIZES, DEFAULT_SIZE, "What size would you like?", "How big a cup?"),
        milk,
        usual(
            "syrup",
            me.SYRUP,
            SYRUPS,
            NO_SYRUP,
            "Which syrup would you like?",
            "Any flavor in it?",
            "Do you like it sweetened?",
        ),
    )


def from_group(group: str, fact: Fact[str], part: str = "product") -> Reads:
    """Reads the order's item from that part of the menu."""
    return Reads(
        fact,
        lambda items: next(
            (getattr(i, part) for i in items if MENU[i.product].group == group), None
        ),
    )


def one_order(
    store: Fact[str], count: int, items: Sequence[Spec], pickup: Spec | tuple[Spec, ...]
) -> Added:
    no_more = Holds(
        lambda got: len(got) == count,
        "extras",
        "Nothing besides that.",
        ["Do you want to add anything to the order?"],
    )
    return Added(
        ORDERS,
        store=store,
        items=(*items, no_more),
        pickup=pickup,
        payment=Free("payment", ["How should I pay?"]),
        redeemed=Free("reward", ["Should I use your stamps?"]),
        note=Free("note for the barista", ["Any note for the barista?"]),
        cancelled=Fixed(False),
    )


def _collected(world: World) -> list[Order]:
    return sorted(
        (order for order in world[ORDERS] if not order.cancelled and order.ready_at <= world.now),
        key=lambda order: order.ready_at,
    )
