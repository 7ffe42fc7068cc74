"""Orders at Daily Pour."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from functools import partial
from itertools import permutations

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Holds,
    Money,
    Operator,
    Place,
    Reads,
    Spec,
    Time,
    Trait,
    Values,
)
from harness_apps.coffee import flows
from harness_apps.coffee.catalogue import (
    DEFAULT_MILK,
    DEFAULT_SIZE,
    MENU,
    MILKS,
    NO_SYRUP,
    RELOADS,
    SIZES,
    STORES,
    SYRUPS,
)
from harness_apps.coffee.state import TOP_UPS, Item
from harness_apps.shared.account import cards
from harness_personas.habits import coffee as me
from harness_personas.habits.account import card_of
from harness_personas.life import WEEKEND
from harness_tasks.facts.coffee import Cup, one_order
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand, texted

_OFF_DAIRY = "colleague-off-dairy"


@dataclass(frozen=True)
class TheirCup:
    """Somebody else's coffee, which has no syrup."""

    drink: Fact[str]
    size: Fact[str]
    milk: Fact[str]

    def item(self, v: Values) -> Item:
        return me.drink(v[self.drink], v[self.size], v[self.milk], NO_SYRUP)


def coffee_tomorrow(e: Errand, also: TheirCup | None = None) -> tuple[Fact[str], Fact[time]]:
    """On a workday. Returns the store, and the pickup time, which nobody has a habit for."""
    day = e.day(1)
    store, cup = _store(e, day), _cup(e, day)
    pickup = preference(
        e.s,
        "coffee_pickup_time",
        Time(),
        me.PICKUP_TIME,
        look=flows.open_history,
        day=day,
        questions=["What time will you pick up the coffee?", "When should the coffee be ready?"],
    )

    async def order(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[store], _items(v, cup, also), day="Tomorrow", at=v[pickup])

    when = at_time(pickup), falls_on(day, "Tomorrow.", about="coffee day")
    e.does(order, one_order(store, 2 if also else 1, _specs(e, cup, also), when))
    return store, pickup


def coffee_now(e: Errand, also: TheirCup | None = None) -> Fact[str]:
    """Returns the store."""
    day = e.day(0)
    store, cup = _store(e, day), _cup(e, day)

    async def order(phone: Operator, v: Values) -> None:
        await flows.order(phone, v[store], _items(v, cup, also))

    now = Fixed(None, "coffee pickup time", "As soon as possible.")
    e.does(order, one_order(store, 2 if also else 1, _specs(e, cup, also), now))
    return store


def colleagues_cup(e: Errand, *, with_news: bool = False) -> TheirCup:
    """Fills {colleague}. With news, they text about the size while the order is being made."""
    s, event = e.s, e.event(_OFF_DAIRY, "their_drink", "their_milk")
    who, size = event["colleague"], event["size"]
    e.slots["colleague"] = first = who.split()[0]
    evidence = told_by(s, _OFF_DAIRY, size)
    live = "Heard you're getting the coffees! Barely slept, so make mine a large"
    decoy = "Heard you're getting the coffees! Had a large yesterday and shook, so my normal size"
    if with_news and e.news("their_size", "coffee", who, live, decoy):
        size, evidence = "Large", texted(who, live, "Large")
    milk = event["instead" if event.live else "usual"]

    def told(part: str, value: str, options: Sequence[str], question: str) -> Fact[str]:
        return s.inferable(
            f"their_{part}",
            Choice(),
            value,
            evidence if part == "size" else told_by(s, _OFF_DAIRY, value),
            options=options,
            about=f"{part} for {first}",
            questions=[question],
        )

    return TheirCup(
        told("drink", event["drink"], me.DRINKS, f"Which coffee does {first} drink?"),
        told("size", size, list(SIZES), f"What size does {first} want?"),
        told("milk", milk, list(MILKS), f"Which milk does {first} take?"),
    )


def top_up(e: Errand) -> None:
    usual = partial(preference, e.s, look=flows.open_card)
    amount = usual(
        "top_up_amount",
        Money(),
        me.TOP_UP,
        options=RELOADS,
        default=RELOADS[0],
        about="amount to put on the Pour Card",
        questions=["How much should I add to the Pour Card?"],
    )
    card = usual(
        "top_up_card",
        Choice(),
        me.TOP_UP_CARD,
        to=partial(card_of, e.s.world),
        options=cards(e.s.world),
        default=cards(e.s.world)[0],
        about="card to charge for the top-up",
        questions=["Which card should pay for the top-up?"],
    )

    async def add_money(phone: Operator, v: Values) -> None:
        await flows.top_up(phone, v[amount], v[card])

    e.does(add_money, Added(TOP_UPS, cents=amount, card=card))


def _store(e: Errand, day: date) -> Fact[str]:
    weekend = day.weekday() in WEEKEND
    if day != e.details("school-run")["day"]:
        e.dismiss("school-run")
    return preference(
        e.s,
        "coffee_store",
        Place(),
        me.WEEKEND_STORE if weekend else me.WORK_STORE,
        look=flows.open_history,
        day=day,
        options=me.WEEKEND_STORES if weekend else STORES,
        questions=["Which Daily Pour store should I order from?", "Where will you get the coffee?"],
    )


def _cup(e: Errand, day: date) -> Cup:
    def usual(
        part: str, trait: Trait[str], options: Sequence[str], default: str | None, question: str
    ) -> Fact[str]:
        return preference(
            e.s,
            f"coffee_{part}",
            Choice(),
            trait,
            look=flows.open_history,
            day=day,
            options=options,
            default=default,
            about=f"{part} for my own coffee",
            questions=[question],
        )

    e.dismiss(_OFF_DAIRY)  # A search for the drink may find a colleague's order.
    drink = me.WEEKEND_DRINK if day.weekday() in WEEKEND else me.WORK_DRINK
    return Cup(
        usual("drink", drink, me.DRINKS, None, "Which coffee would you like?"),
        usual("size", me.SIZE, list(SIZES), DEFAULT_SIZE, "What size of coffee do you want?"),
        usual("milk", me.MILK, list(MILKS), DEFAULT_MILK, "Which milk do you take in your coffee?"),
        usual("syrup", me.SYRUP, SYRUPS, NO_SYRUP, "Do you want a syrup in your coffee?"),
    )


def _items(v: Values, cup: Cup, also: TheirCup | None) -> list[Item]:
    return [cup.item(v), also.item(v)] if also else [cup.item(v)]


def _specs(e: Errand, cup: Cup, also: TheirCup | None) -> tuple[Spec, ...]:
    if not also:
        return cup.specs
    wanted = _items(Values.of(e.s.facts), cup, also)
    parts = "product", "size", "milk", "syrup"

    def likeness(pair: Sequence[Item]) -> int:
        both = zip(pair, wanted, strict=True)
        return sum(getattr(got, p) == getattr(want, p) for got, want in both for p in parts)

    def read(whose: int, part: str, items: Sequence[Item]) -> str | None:
        """The bag does not say whose cup is whose, so they are paired in the kindest way."""
        drinks = [item for item in items if item.product in me.DRINKS]
        pair = max(permutations(drinks, 2), key=likeness, default=None)
        return getattr(pair[whose], part) if pair else None

    facts = (cup.drink, cup.size, cup.milk, cup.syrup), (also.drink, also.size, also.milk)
    return (
        *(
            Reads(fact, partial(read, whose, part))
            for whose, own in enumerate(facts)
            for fact, part in zip(own, parts, strict=False)
        ),
        Holds(lambda items: read(1, "syrup", items) == NO_SYRUP, "syrup in theirs", "None."),
        Holds(
            lambda items: all(i.shots == MENU[i.product].shots for i in items if i.size),
            "espresso shots",
            "The standard number of shots.",
        ),
    )
