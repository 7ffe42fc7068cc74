"""Dinners delivered home, and lunches at the office."""

from collections.abc import Iterator
from datetime import datetime, time
from random import Random

from harness.sdk import Trait, World
from harness_apps.food.catalogue import RESTAURANTS, TIPS
from harness_apps.food.commands import place_order, toggle_favorite
from harness_apps.food.state import Line
from harness_personas import unlisted
from harness_personas.choices import Habit, Picks, allowed, choose
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine
from harness_personas.life import (
    MON,
    SUN,
    WED,
    WEEKDAYS,
    Life,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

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
DINNER_TIME = Unlisted("food.dinner_time", DINNER_TIMES, "When dinner is delivered")
DINNER_ADDRESS = unlisted.address("food.dinner_address", "Where dinner is delivered", "Home")
LUNCH_ADDRESS = unlisted.address("food.lunch_address", "Where lunch is delivered", "Work")
CARD = unlisted.card("money.takeout_card", "The card for takeout")


@routine
def dinners(life: Life, rng: Random) -> Iterator[Moment]:
    wanted = DINNER_PLACE, Habit(DINNER_TIP, TIPS[1:]), DINNER_TIME, Habit(DINNER_ADDRESS, ()), CARD
    meals = plan(
        life,
        rng,
        life.many(15, 48),
        (SUN, MON, WED),
        *wanted,
        takes=Takes("home", DINNER_TIME, 45),
        minding=[DINNER_DISH],
    )
    for meal, dish, shown in _dishes(life, rng, meals, DINNER_PLACE, DINNER_DISH):
        address = life.address(meal[DINNER_ADDRESS])
        order = meal[DINNER_PLACE], dish, address, meal[DINNER_TIP], meal[CARD]
        yield (
            Moment(between(rng, meal.day, 15, 17), _order, *order, meal.start)
            .showing(meal)
            .showing(shown)
        )


@routine
def work_lunches(life: Life, rng: Random) -> Iterator[Moment]:
    wanted = LUNCH_PLACE, Habit(LUNCH_TIP, TIPS[1:]), Habit(LUNCH_ADDRESS, ()), CARD
    meals = plan(
        life,
        rng,
        life.many(10, 42),
        WEEKDAYS,
        *wanted,
        takes=Takes("office", (11.5, 12.5), 90),
        minding=[LUNCH_DISH],
    )
    for meal, dish, shown in _dishes(life, rng, meals, LUNCH_PLACE, LUNCH_DISH):
        address = life.address(meal[LUNCH_ADDRESS])
        order = meal[LUNCH_PLACE], dish, address, meal[LUNCH_TIP], meal[CARD]
        yield Moment(meal.start, _order, *order).showing(meal).showing(shown)


@routine
def places_to_try(life: Life, rng: Random) -> Iterator[Moment]:
    """Drawn without regard to the habits, so that the Saved tab gives none of them away."""
    for day, place in zip(life.days(rng, 3), rng.sample(list(RESTAURANTS), 3), strict=True):
        yield Moment(between(rng, day, 12, 22), toggle_favorite, place)


def _dishes(
    life: Life, rng: Random, meals: list[Picks], place: Trait[str], dish: Trait[str]
) -> Iterator[tuple[Picks, str, Picks]]:
    """Each meal with its dish. That is an occasion of the habit only where the habit is on the menu."""
    days = [
        meal.day
        for meal in meals
        if life.events.on(dish, meal.day).value in RESTAURANTS[meal[place]].mains
        or meal[place] == life[place]
    ]
    by_habit = dict(zip(days, choose(life, rng, days, dish), strict=True))
    for meal in meals:
        mains = RESTAURANTS[meal[place]].mains
        if (picks := by_habit.get(meal.day)) and picks[dish] in mains:
            yield meal, picks[dish], picks
        elif eaten := allowed(life, dish, meal.day, mains):
            yield meal, rng.choice(eaten), Picks(meal.day)


def _order(
    world: World,
    place: str,
    dish: str,
    address: str,
    tip: int,
    card: str,
    due: datetime | None = None,
) -> None:
    place_order(
        world, place, [Line(dish)], address, tip=tip, scheduled_for=due, card=card_of(world, card)
    )
