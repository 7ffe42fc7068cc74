"""Grocery deliveries: a big one on weekends, and top-ups during the week."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.groceries.catalogue import (
    BREADS,
    EGGS,
    HANDOFFS,
    ITEMS,
    MILKS,
    PRODUCE,
    RANGES,
    SUBSTITUTIONS,
    WINDOWS,
)
from harness_apps.groceries.commands import create_list, place_order
from harness_apps.groceries.state import Line
from harness_personas import unlisted
from harness_personas.choices import Change, Habit, Picks, choose
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine
from harness_personas.life import START, WEEKDAYS, WEEKEND, Life, between
from harness_personas.planner import Takes, plan

DAIRY_MILKS, PLANT_MILKS = MILKS[:3], MILKS[3:]

MILK = Trait("food.milk", PLANT_MILKS, "The milk bought since giving up dairy milk")
BREAD = Trait("food.bread", BREADS, "The usual loaf")
EGG = Trait("food.eggs", EGGS, "The usual eggs")
PRODUCE_RANGE = Trait("food.produce_range", tuple(RANGES), "The range of all fruit and vegetables")
WEEKEND_WINDOW = Trait(
    "routine.weekend_grocery_window", WINDOWS[:4], "When groceries come on weekends"
)
WEEKDAY_WINDOW = Trait(
    "routine.weekday_grocery_window", (WINDOWS[0], *WINDOWS[5:]), "When groceries come on weekdays"
)
SUBSTITUTION = Trait("shopping.substitutions", tuple(SUBSTITUTIONS), "If a grocery is unavailable")
HANDOFF = Trait("shopping.grocery_handoff", HANDOFFS[:3], "How groceries are handed over")
ADDRESS = unlisted.address("shopping.grocery_address", "Where groceries are delivered", "Home")
CARD = unlisted.card("money.grocery_card", "The card for groceries")

MILK_NOTE = "I've given up dairy milk for good, so please don't swap it back in."
USUAL_PRODUCE = PRODUCE[:6]
_RECIPES = {
    "Taco night": ("Corn Tortillas", "Ground Beef", "Black Beans", "Sharp Cheddar"),
    "Carbonara": ("Spaghetti", "Smoked Bacon", "Parmesan"),
    "Thai curry": ("Curry Paste", "Chicken Thighs", "Jasmine Rice"),
    "Glazed salmon": ("Salmon Fillets", "Honey", "Jasmine Rice"),
}
_EXTRAS = [name for name, item in ITEMS.items() if item.aisle in ("Meat & Fish", "Household")]
_BUSY_EXTRAS = [name for name, item in ITEMS.items() if item.aisle in ("Pantry", "Household")]
"""Nothing that a change of diet would rule out."""
_WITH_NEW_MILK = 7


@routine
def deliveries(life: Life, rng: Random) -> Iterator[Moment]:
    minding = MILK, BREAD, EGG, PRODUCE_RANGE, SUBSTITUTION, HANDOFF, ADDRESS, CARD
    since, slots = START + timedelta(3), list[Picks]()
    for window, windows, weekdays, count in (
        (WEEKEND_WINDOW, WINDOWS[:5], WEEKEND, life.many(10, 22)),
        (WEEKDAY_WINDOW, None, WEEKDAYS, life.many(8, 32)),
    ):
        slots += plan(
            life,
            rng,
            count,
            weekdays,
            Habit(window, windows),
            takes=Takes("home", window, 60),
            since=since,
            minding=minding,
        )
    slots.sort(key=lambda slot: slot.day)
    if life.busy:
        # Nobody has a delivery two days running. A circumstance's day is the one that stays.
        kept = {slot.day for slot in slots if slot.day in life.cue_days}
        for slot in slots:
            if kept.isdisjoint((slot.day - timedelta(1), slot.day + timedelta(1))):
                kept.add(slot.day)
        slots = [slot for slot in slots if slot.day in kept]
    milk = Habit(MILK, change=Change(rng.choice(DAIRY_MILKS), len(slots) - _WITH_NEW_MILK))
    wanted = (
        milk,
        BREAD,
        EGG,
        PRODUCE_RANGE,
        SUBSTITUTION,
        Habit(HANDOFF, HANDOFFS),
        Habit(ADDRESS, ()),
        CARD,
    )
    days = [slot.day for slot in slots]
    for slot, picks in zip(slots, choose(life, rng, days, *wanted), strict=True):
        weekend = slot.day.weekday() in WEEKEND
        extras = rng.sample(
            _BUSY_EXTRAS if life.busy else _EXTRAS, life.many(2 * weekend, 2 + 3 * weekend)
        )
        produce = rng.sample(USUAL_PRODUCE, life.many(1, 2) + weekend)
        items = [picks[MILK], picks[BREAD], picks[EGG], *extras]
        items += [f"{picks[PRODUCE_RANGE]} {kind}" for kind in produce]
        when = between(rng, slot.day - timedelta(1), 20.5, 22.5)
        yield (
            Moment(when, _order, items, slot.start, life.address(picks[ADDRESS]), picks)
            .showing(slot)
            .showing(picks)
        )


@routine
def recipe_lists(life: Life, rng: Random) -> Iterator[Moment]:
    for day, name in zip(
        life.days(rng, len(_RECIPES)), rng.sample(list(_RECIPES), len(_RECIPES)), strict=True
    ):
        yield Moment(between(rng, day, 20, 22), create_list, name, _RECIPES[name])


def _order(world: World, items: list[str], slot: datetime, address: str, picks: Picks) -> None:
    place_order(
        world,
        [Line(item) for item in items],
        slot,
        address,
        substitutions=picks[SUBSTITUTION],
        handoff=picks[HANDOFF],
        note=MILK_NOTE * picks.first_of_new,
        card=card_of(world, picks[CARD]),
    )
