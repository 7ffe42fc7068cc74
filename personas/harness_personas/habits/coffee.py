"""Coffee on the way to work and at weekends, the Pour Card, and gift cards."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import (
    DESIGNS,
    GIFT_AMOUNTS,
    MENU,
    MILKS,
    NO_MILK,
    RELOADS,
    SIZES,
    STAMPS_FOR_A_DRINK,
    STORES,
    SYRUPS,
    in_group,
)
from harness_apps.coffee.state import Item
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import NOW, START, WEEKDAYS, WEEKEND, Life, between

DRINKS = [name for name in in_group("Espresso") if MENU[name].milk != NO_MILK]
PASTRIES = in_group("Bakery")
WEEKEND_STORES = [name for name, store in STORES.items() if store.weekends]
COMMUTE_TIMES = (time(7, 30), time(7, 45), time(8), time(8, 15), time(8, 30), time(8, 45))
CARD_KINDS = ("Debit", "Credit")
NEW_MILK = "Changing my milk to this one from now on"

WORK_STORE = Trait("food.workday_cafe", tuple(STORES), "Where coffee is picked up on workdays")
WORK_DRINK = Trait("food.workday_drink", DRINKS, "The workday coffee")
SIZE = Trait("food.coffee_size", tuple(SIZES), "Its size")
MILK = Trait("food.coffee_milk", tuple(MILKS), "The milk in it these days")
SYRUP = Trait("food.coffee_syrup", SYRUPS, "The syrup in it")
WEEKEND_STORE = Trait(
    "food.weekend_cafe",
    lambda p: [name for name in WEEKEND_STORES if name != p[WORK_STORE]],
    "Where coffee is picked up at weekends",
)
WEEKEND_DRINK = Trait(
    "food.weekend_drink",
    lambda p: [name for name in DRINKS if name != p[WORK_DRINK]],
    "The weekend coffee",
)
PASTRY = Trait("food.weekend_pastry", PASTRIES, "The pastry that goes with it")
TOP_UP = Trait("money.coffee_top_up", RELOADS[3:7], "What goes onto the Pour Card, in cents")
TOP_UP_CARD = Trait("money.coffee_top_up_card", CARD_KINDS, "The card that pays for it")
WORK_GIFT = Trait(
    "people.colleague_gift_card", GIFT_AMOUNTS[:4], "A gift card for a colleague, in cents"
)
WORK_DESIGN = Trait("people.colleague_gift_design", tuple(DESIGNS), "Its design")

_THANKS = (
    "Thanks for jumping in!",
    "You saved my afternoon",
    "For the late night on the deck",
    "Couldn’t have shipped without you",
    "Next one’s on me",
    "Thanks for covering",
)
_TREATS = ("Thinking of you", "Good luck this week!", "Treat yourself", "Miss you!", "Just because")


def drink(name: str, size: str, milk: str, syrup: str) -> Item:
    return Item(name, size, milk, MENU[name].shots, syrup)


@routine
def coffees(life: Life, rng: Random) -> Iterator[Moment]:
    """The milk changed ten workday coffees ago."""
    old = rng.choice([milk for milk in MILKS if milk != life[MILK]])
    workdays, weekends = life.days(rng, 22, WEEKDAYS), life.days(rng, 10, WEEKEND)
    milks = (
        [old] * 12
        + [life[MILK]]
        + mostly(rng, life[MILK], [milk for milk in MILKS if milk != old], 9)
    )
    slots = scattered(rng, COMMUTE_TIMES, len(workdays))
    # Four days at four other stores, so that the history suggests no second choice.
    stores = [life[WORK_STORE]] * len(workdays)
    elsewhere = rng.sample([store for store in STORES if store != life[WORK_STORE]], 4)
    for n, store in zip((3, 9, 14, rng.choice((18, 21, 21))), elsewhere, strict=True):
        stores[n] = store
    for n, (name, size, syrup) in enumerate(_choices(life, rng, WORK_DRINK, len(workdays))):
        store = stores[n]
        pickup = datetime.combine(workdays[n], slots[n])
        yield Moment(
            pickup - timedelta(minutes=rng.randint(15, 40)),
            _order,
            store,
            [drink(name, size, milks[n], syrup)],
            pickup,
            NEW_MILK * (n == 12),
        ).showing({WORK_STORE: store, WORK_DRINK: name, SIZE: size, MILK: milks[n], SYRUP: syrup})
    pastries = mostly(rng, life[PASTRY], PASTRIES, len(weekends))
    stores = mostly(rng, life[WEEKEND_STORE], WEEKEND_STORES, len(weekends))
    for day, pastry, store, (name, size, syrup) in zip(
        weekends, pastries, stores, _choices(life, rng, WEEKEND_DRINK, len(weekends)), strict=True
    ):
        items = [drink(name, size, old if day < workdays[12] else life[MILK], syrup), Item(pastry)]
        yield Moment(between(rng, day, 8.2, 9.7), _order, store, items).showing(
            {WEEKEND_STORE: store, WEEKEND_DRINK: name, PASTRY: pastry}
        )


@routine
def top_ups(life: Life, rng: Random) -> Iterator[Moment]:
    amounts, kinds = (
        mostly(rng, life[TOP_UP], RELOADS[2:7], 6),
        mostly(rng, life[TOP_UP_CARD], CARD_KINDS, 6),
    )
    days = [
        START + timedelta(1),
        *life.days(rng, 5, since=START + timedelta(20), until=NOW.date() - timedelta(25)),
    ]
    for day, cents, kind in zip(days, amounts, kinds, strict=True):
        yield Moment(between(rng, day, 6.5, 6.8), _top_up, cents, kind).showing(
            {TOP_UP: cents, TOP_UP_CARD: kind}
        )


@routine
def gift_cards(life: Life, rng: Random) -> Iterator[Moment]:
    """Colleagues get one kind of card; friends get larger ones, in any design."""
    amounts, designs = (
        mostly(rng, life[WORK_GIFT], GIFT_AMOUNTS[:5], 6),
        mostly(rng, life[WORK_DESIGN], DESIGNS, 6),
    )
    for day, name, cents, design, words in zip(
        life.days(rng, 6, WEEKDAYS),
        rng.sample(life.named("Colleague"), 6),
        amounts,
        designs,
        rng.sample(_THANKS, 6),
        strict=True,
    ):
        yield Moment(
            between(rng, day, 10, 17), commands.send_gift, name, cents, design, words
        ).showing({WORK_GIFT: cents, WORK_DESIGN: design})
    for day, name, design, words in zip(
        life.days(rng, 4),
        rng.sample(life.named("Friend"), 4),
        scattered(rng, DESIGNS, 4),
        rng.sample(_TREATS, 4),
        strict=True,
    ):
        yield Moment(between(rng, day, 18, 21), commands.send_gift, name, 2500, design, words)


def _choices(
    life: Life, rng: Random, name: Trait[str], count: int
) -> Iterator[tuple[str, str, str]]:
    return zip(
        mostly(rng, life[name], DRINKS, count),
        mostly(rng, life[SIZE], SIZES, count),
        mostly(rng, life[SYRUP], SYRUPS, count),
        strict=True,
    )


def _order(
    world: World, store: str, items: list[Item], pickup: datetime | None = None, note: str = ""
) -> None:
    commands.place_order(
        world,
        store,
        items,
        pickup=pickup,
        note=note,
        redeemed=commands.stamps(world) >= STAMPS_FOR_A_DRINK,
    )


def _top_up(world: World, cents: int, kind: str) -> None:
    commands.top_up(world, cents, card_of(world, kind))
