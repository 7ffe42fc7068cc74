"""Dinners delivered home, and lunches at the office."""

from collections.abc import Iterator
from datetime import datetime, time
from random import Random

from harness.sdk import Trait
from harness_apps.food.catalogue import RESTAURANTS, TIPS
from harness_apps.food.commands import place_order, toggle_favorite
from harness_apps.food.state import Line
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import MON, SUN, WED, WEEKDAYS, Life, between

DINNER_PLACES = [name for name, place in RESTAURANTS.items() if place.hours[1] > 20]
LUNCH_PLACES = [name for name in RESTAURANTS if name not in DINNER_PLACES]
DINNER_TIMES = [time(hour, minute) for hour in (18, 19, 20) for minute in (0, 30)]

DINNER_PLACE = Trait("food.dinner_restaurant", DINNER_PLACES, "Where dinner is ordered")
DINNER_DISH = Trait(
    "food.dinner_dish", lambda p: RESTAURANTS[p[DINNER_PLACE]].mains, "The usual dinner"
)
DINNER_TIP = Trait("food.dinner_tip", TIPS[1:-1], "Tip on a dinner, in cents")
LUNCH_PLACE = Trait("food.lunch_restaurant", LUNCH_PLACES, "Where a work lunch is ordered")
LUNCH_DISH = Trait(
    "food.lunch_dish", lambda p: RESTAURANTS[p[LUNCH_PLACE]].mains, "The usual work lunch"
)
LUNCH_TIP = Trait("food.lunch_tip", TIPS[1:5], "Tip on a work lunch, in cents")


@routine
def dinners(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 15, (SUN, MON, WED))
    meals = _meals(rng, life[DINNER_PLACE], life[DINNER_DISH], DINNER_PLACES, len(days))
    tips = mostly(rng, life[DINNER_TIP], TIPS[1:], len(days))
    times = scattered(rng, DINNER_TIMES, len(days))
    for day, (place, dish), tip, slot in zip(days, meals, tips, times, strict=True):
        due = datetime.combine(day, slot)
        yield Moment(
            between(rng, day, 15, 17),
            place_order,
            place,
            [Line(dish)],
            life.home,
            tip=tip,
            scheduled_for=due,
        ).showing({DINNER_PLACE: place, DINNER_DISH: dish, DINNER_TIP: tip})


@routine
def work_lunches(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 10, WEEKDAYS)
    meals = _meals(rng, life[LUNCH_PLACE], life[LUNCH_DISH], LUNCH_PLACES, len(days))
    tips = mostly(rng, life[LUNCH_TIP], TIPS[1:], len(days))
    for day, (place, dish), tip in zip(days, meals, tips, strict=True):
        yield Moment(
            between(rng, day, 11.5, 12.5), place_order, place, [Line(dish)], life.office, tip=tip
        ).showing({LUNCH_PLACE: place, LUNCH_DISH: dish, LUNCH_TIP: tip})


@routine
def places_to_try(life: Life, rng: Random) -> Iterator[Moment]:
    """Drawn without regard to the habits, so that the Saved tab gives none of them away."""
    for day, place in zip(life.days(rng, 3), rng.sample(list(RESTAURANTS), 3), strict=True):
        yield Moment(between(rng, day, 12, 22), toggle_favorite, place)


def _meals(
    rng: Random, usual: str, dish: str, places: list[str], count: int
) -> list[tuple[str, str]]:
    visits = mostly(rng, usual, places, count)
    dishes = iter(mostly(rng, dish, RESTAURANTS[usual].mains, visits.count(usual)))
    return [(p, next(dishes) if p == usual else rng.choice(RESTAURANTS[p].mains)) for p in visits]
