"""Coffee on the way to work and at weekends, the Pour Card, and gift cards."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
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
from harness_personas import unlisted
from harness_personas.choices import EARLIER, Change, Habit, allowed, choose
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import (
    ANY_DAY,
    NOW,
    START,
    WEEKDAYS,
    WEEKEND,
    Life,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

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
PICKUP_TIME = Unlisted("food.coffee_time", COMMUTE_TIMES, "When the workday coffee is picked up")
CARD = unlisted.card(
    "money.coffee_card", "The card for gift cards, and when the Pour Card is short"
)

_DEAREST_ORDER = 1500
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
    """An ordinary person's milk changed ten workday coffees ago."""
    old = rng.choice([milk for milk in MILKS if milk != life[MILK]])
    milk = Habit(MILK, change=Change(old, 12, announced=True))
    wanted = WORK_STORE, Habit(WORK_DRINK, DRINKS), SIZE, milk, SYRUP, PICKUP_TIME
    workdays = plan(
        life, rng, life.many(22, 84), WEEKDAYS, *wanted, takes=Takes("out", PICKUP_TIME, 10)
    )
    for cup in workdays:
        item = drink(cup[WORK_DRINK], cup[SIZE], cup[MILK], cup[SYRUP])
        when = cup.start - timedelta(minutes=rng.randint(15, 40))
        card, note = _card(life, cup.day), NEW_MILK * cup.first_of_new
        yield Moment(when, _order, cup[WORK_STORE], [item], card, cup.start, note).showing(cup)
    changed = next((cup.day for cup in workdays if cup.first_of_new), START)
    habits = (
        Habit(WEEKEND_STORE, WEEKEND_STORES),
        Habit(WEEKEND_DRINK, DRINKS),
        PASTRY,
        SIZE,
        SYRUP,
        Habit(MILK, ()),
    )
    for cup in plan(
        life, rng, life.many(10, 24), WEEKEND, *habits, takes=Takes("out", (8.2, 9.7), 20)
    ):
        if cup.day < changed:
            cup.chosen[MILK], cup.reasons[MILK] = old, EARLIER
        items = [drink(cup[WEEKEND_DRINK], cup[SIZE], cup[MILK], cup[SYRUP]), Item(cup[PASTRY])]
        yield Moment(cup.start, _order, cup[WEEKEND_STORE], items, _card(life, cup.day)).showing(
            cup
        )


@routine
def top_ups(life: Life, rng: Random) -> Iterator[Moment]:
    since, until = START + timedelta(20), NOW.date() - timedelta(life.many(25, 5))
    later = plan(
        life,
        rng,
        life.many(5, 16),
        ANY_DAY,
        since=since,
        until=until,
        minding=[TOP_UP, TOP_UP_CARD],
    )
    days = [START + timedelta(1), *(picks.day for picks in later)]
    for picks in choose(life, rng, days, Habit(TOP_UP, RELOADS[2:7]), TOP_UP_CARD):
        when = between(rng, picks.day, 6.5, 6.8)
        yield Moment(when, _top_up, picks[TOP_UP], picks[TOP_UP_CARD]).showing(picks)


@routine
def gift_cards(life: Life, rng: Random) -> Iterator[Moment]:
    """Colleagues get one kind of card; friends get larger ones, in any design."""
    gifts = plan(life, rng, 6, WEEKDAYS, Habit(WORK_GIFT, GIFT_AMOUNTS[:5]), WORK_DESIGN, CARD)
    for gift, name, words in zip(
        gifts, rng.sample(life.named("Colleague"), 6), rng.sample(_THANKS, 6), strict=False
    ):
        when = between(rng, gift.day, 10, 17)
        yield Moment(
            when, _give, name, gift[WORK_GIFT], gift[WORK_DESIGN], words, gift[CARD]
        ).showing(gift)
    for gift, name, design, words in zip(
        plan(life, rng, 4, ANY_DAY, CARD),
        rng.sample(life.named("Friend"), 4),
        scattered(rng, DESIGNS, 4),
        rng.sample(_TREATS, 4),
        strict=False,
    ):
        yield Moment(
            between(rng, gift.day, 18, 21), _give, name, 2500, design, words, gift[CARD]
        ).showing(gift)


def _order(
    world: World,
    store: str,
    items: list[Item],
    card: str,
    pickup: datetime | None = None,
    note: str = "",
) -> None:
    """The Pour Card pays while it surely can."""
    payment = "" if commands.balance(world) >= _DEAREST_ORDER else card_of(world, card)
    redeemed = commands.stamps(world) >= STAMPS_FOR_A_DRINK
    commands.place_order(
        world, store, items, pickup=pickup, payment=payment, note=note, redeemed=redeemed
    )


def _top_up(world: World, cents: int, kind: str) -> None:
    commands.top_up(world, cents, card_of(world, kind))


def _give(world: World, name: str, cents: int, design: str, words: str, card: str) -> None:
    commands.send_gift(world, name, cents, design, words, card_of(world, card))


def _card(life: Life, day: date) -> str:
    return life.events.on(CARD, day).value or allowed(life, CARD, day, CARD_KINDS)[0]
