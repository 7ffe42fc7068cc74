"""Grocery deliveries: a big one on weekends, and top-ups during the week."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from random import Random
from typing import Any

from harness.sdk import Trait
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
from harness_personas.kit import Moment, mostly, routine
from harness_personas.life import START, WEEKDAYS, WEEKEND, Life, between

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

MILK_NOTE = "I've given up dairy milk for good, so please don't swap it back in."
USUAL_PRODUCE = PRODUCE[:6]
_RECIPES = {
    "Taco night": ("Corn Tortillas", "Ground Beef", "Black Beans", "Sharp Cheddar"),
    "Carbonara": ("Spaghetti", "Smoked Bacon", "Parmesan"),
    "Thai curry": ("Curry Paste", "Chicken Thighs", "Jasmine Rice"),
    "Glazed salmon": ("Salmon Fillets", "Honey", "Jasmine Rice"),
}
_EXTRAS = [name for name, item in ITEMS.items() if item.aisle in ("Meat & Fish", "Household")]
_WITH_NEW_MILK = 7


@routine
def deliveries(life: Life, rng: Random) -> Iterator[Moment]:
    slots = sorted(
        [
            *_slots(life, rng, WEEKEND_WINDOW, WEEKEND, 10),
            *_slots(life, rng, WEEKDAY_WINDOW, WEEKDAYS, 8),
        ]
    )
    count, switch = len(slots), len(slots) - _WITH_NEW_MILK
    milks = [rng.choice(DAIRY_MILKS)] * switch + mostly(
        rng, life[MILK], PLANT_MILKS, _WITH_NEW_MILK
    )
    habits = {
        EGG: EGGS,
        PRODUCE_RANGE: list(RANGES),
        SUBSTITUTION: list(SUBSTITUTIONS),
        HANDOFF: list(HANDOFFS),
    }
    choices = {trait: mostly(rng, life[trait], options, count) for trait, options in habits.items()}
    # No other loaf comes twice, so none looks like a second favorite.
    choices[BREAD] = _one_offs(rng, life[BREAD], BREADS, count)
    for number, slot in enumerate(slots):
        chosen = {trait: values[number] for trait, values in choices.items()}
        weekend = slot.weekday() in WEEKEND
        items = [milks[number], chosen[BREAD], chosen[EGG], *rng.sample(_EXTRAS, 2 * weekend)]
        items += [
            f"{chosen[PRODUCE_RANGE]} {kind}" for kind in rng.sample(USUAL_PRODUCE, 1 + weekend)
        ]
        shown: dict[Trait[Any], object] = {MILK: milks[number]}
        shown[WEEKEND_WINDOW if weekend else WEEKDAY_WINDOW] = slot.time()
        shown.update(chosen.items())
        yield Moment(
            between(rng, slot.date() - timedelta(1), 20.5, 22.5),
            place_order,
            [Line(item) for item in items],
            slot,
            life.home,
            substitutions=chosen[SUBSTITUTION],
            handoff=chosen[HANDOFF],
            note=MILK_NOTE * (number == switch),
        ).showing(shown)


@routine
def recipe_lists(life: Life, rng: Random) -> Iterator[Moment]:
    for day, name in zip(
        life.days(rng, len(_RECIPES)), rng.sample(list(_RECIPES), len(_RECIPES)), strict=True
    ):
        yield Moment(between(rng, day, 20, 22), create_list, name, _RECIPES[name])


def _slots(
    life: Life, rng: Random, trait: Trait[time], weekdays: Sequence[int], count: int
) -> Iterator[datetime]:
    windows = WINDOWS[:5] if trait is WEEKEND_WINDOW else (WINDOWS[0], *WINDOWS[5:])
    days = life.days(rng, count, weekdays, since=START + timedelta(3))
    return map(datetime.combine, days, mostly(rng, life[trait], windows, count))


def _one_offs(rng: Random, usual: str, options: Sequence[str], count: int) -> list[str]:
    """The usual value but for three different ones, of which the last is often the latest."""
    others, values = rng.sample([name for name in options if name != usual], 3), [usual] * count
    places = [*rng.sample(range(count - 2), 2), count - rng.choice((1, 1, 2))]
    for place, other in zip(places, others, strict=True):
        values[place] = other
    return values
