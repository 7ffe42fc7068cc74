"""Evening classes, runs, and a goal that creeps up."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random

from harness.sdk import Trait
from harness_apps.fitness.catalogue import CLASS_TIMES, CLASSES, ROUTES, ROWS, SHOES, STUDIOS
from harness_apps.fitness.commands import change_goal, log_workout, reserve
from harness_apps.fitness.state import Workout
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import MON, SAT, SUN, THU, TUE, WEEKDAYS, Life, between

EVENING_TIMES = CLASS_TIMES[4:]
RUN_MINUTES = (26, 29, 32, 35, 38, 41)
RAISES = (5, 10, 15, 20, 25)
SWITCHED = date(2026, 2, 1)

CLASS = Trait("health.class", list(CLASSES), "The usual class, since February")
FORMER_CLASS = Trait(
    "health.former_class", lambda p: [c for c in CLASSES if c != p[CLASS]], "The class before that"
)
STUDIO = Trait("health.studio", STUDIOS, "Where classes are taken")
CLASS_TIME = Trait("health.class_time", EVENING_TIMES, "When they start")
ROW = Trait("health.class_row", ROWS, "Where in the room")
WEEKDAY_ROUTE = Trait("health.weekday_route", list(ROUTES), "Route of a run before work")
WEEKEND_ROUTE = Trait(
    "health.weekend_route",
    lambda p: [r for r in ROUTES if r != p[WEEKDAY_ROUTE]],
    "Route of a weekend run",
)
RUNNING_SHOES = Trait("health.running_shoes", SHOES[1:], "Running shoes")
GOAL_RAISE = Trait("health.goal_raise", RAISES, "Minutes by which the weekly goal goes up")


@routine
def classes(life: Life, rng: Random) -> Iterator[Moment]:
    days = sorted(
        day
        for weekday in (TUE, THU)
        for day in (
            *life.days(rng, 3, [weekday], until=SWITCHED),
            *life.days(rng, 3, [weekday], since=SWITCHED),
        )
    )
    others = [kind for kind in CLASSES if kind != life[FORMER_CLASS]]
    kinds = [life[FORMER_CLASS]] * 6 + mostly(rng, life[CLASS], others, 6)
    studios, rows = mostly(rng, life[STUDIO], STUDIOS, 12), mostly(rng, life[ROW], ROWS, 12)
    times = mostly(rng, life[CLASS_TIME], EVENING_TIMES, 12)
    for day, kind, studio, at, row in zip(days, kinds, studios, times, rows, strict=True):
        yield Moment(
            between(rng, day, 7.5, 9), reserve, kind, studio, datetime.combine(day, at), row
        ).showing({CLASS: kind, FORMER_CLASS: kind, STUDIO: studio, CLASS_TIME: at, ROW: row})


@routine
def runs(life: Life, rng: Random) -> Iterator[Moment]:
    outings: list[tuple[date, Trait[str], str, int]] = []
    for trait, weekdays, extra in ((WEEKDAY_ROUTE, WEEKDAYS, 0), (WEEKEND_ROUTE, (SAT, SUN), 17)):
        routes, lengths = mostly(rng, life[trait], ROUTES, 12), scattered(rng, RUN_MINUTES, 12)
        for day, route, minutes in zip(life.days(rng, 12, weekdays), routes, lengths, strict=True):
            outings.append((day, trait, route, minutes + extra))
    outings.sort(key=lambda outing: outing[0])
    for (day, trait, route, minutes), shoes in zip(
        outings, mostly(rng, life[RUNNING_SHOES], SHOES[1:], 24), strict=True
    ):
        run = Workout(activity="Run", day=day, minutes=minutes, route=route, shoes=shoes)
        yield Moment(between(rng, day, 10.5, 11), log_workout, run).showing(
            {trait: route, RUNNING_SHOES: shoes}
        )


@routine
def goals(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 6, [MON], until=life.home_days[-1] - timedelta(14))
    for day, step in zip(days, mostly(rng, life[GOAL_RAISE], RAISES, 6), strict=True):
        yield Moment(between(rng, day, 20, 22), change_goal, step).showing({GOAL_RAISE: step})
