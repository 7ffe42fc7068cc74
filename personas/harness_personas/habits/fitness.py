"""Evening classes, runs, and a goal that creeps up."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from harness.sdk import Trait
from harness_apps.fitness.catalogue import CLASS_TIMES, CLASSES, ROUTES, ROWS, SHOES, STUDIOS
from harness_apps.fitness.commands import change_goal, log_workout, reserve
from harness_apps.fitness.state import Workout
from harness_personas.choices import Change, Habit, Picks, choose
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import (
    MON,
    THU,
    TUE,
    WEEKDAYS,
    WEEKEND,
    Life,
    between,
)
from harness_personas.planner import Takes, plan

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
    wanted = Habit(CLASS, change=Change(FORMER_CLASS, 6, SWITCHED)), STUDIO, CLASS_TIME, ROW
    for held in plan(
        life, rng, life.many(12, 38), (TUE, THU), *wanted, takes=Takes("out", CLASS_TIME, 60)
    ):
        when = between(rng, held.day, 7.5, 9) - timedelta(hours=11 * (held.start.hour < 12))
        yield Moment(when, reserve, held[CLASS], held[STUDIO], held.start, held[ROW]).showing(held)


@routine
def runs(life: Life, rng: Random) -> Iterator[Moment]:
    outings: list[tuple[Picks, str, int]] = []
    for trait, weekdays, count, extra in (
        (WEEKDAY_ROUTE, WEEKDAYS, life.many(12, 30), 0),
        (WEEKEND_ROUTE, WEEKEND, life.many(12, 20), 17),
    ):
        made = plan(
            life,
            rng,
            count,
            weekdays,
            Habit(trait, ROUTES),
            takes=Takes("out", (6.2, 6.5), 40 + extra),
            minding=[RUNNING_SHOES],
        )
        for picks, minutes in zip(made, scattered(rng, RUN_MINUTES, len(made)), strict=True):
            outings.append((picks, picks[trait], minutes + extra))
    outings.sort(key=lambda outing: outing[0].day)
    worn = choose(life, rng, [picks.day for picks, _, _ in outings], RUNNING_SHOES)
    for (picks, route, minutes), shoes in zip(outings, worn, strict=True):
        run = Workout(
            activity="Run", day=picks.day, minutes=minutes, route=route, shoes=shoes[RUNNING_SHOES]
        )
        yield (
            Moment(between(rng, picks.day, 10.5, 11), log_workout, run)
            .showing(picks)
            .showing(shoes)
        )


@routine
def goals(life: Life, rng: Random) -> Iterator[Moment]:
    for picks in plan(life, rng, 6, [MON], GOAL_RAISE, until=life.home_days[-1] - timedelta(14)):
        yield Moment(between(rng, picks.day, 20, 22), change_goal, picks[GOAL_RAISE]).showing(picks)
