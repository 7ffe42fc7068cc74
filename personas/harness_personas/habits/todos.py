"""Chores, errands and deadlines."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.todos.catalogue import DELAYS, PRIORITIES
from harness_apps.todos.commands import postpone, save_todo, toggle_done
from harness_apps.todos.state import Todo
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, routine
from harness_personas.life import (
    ANY_DAY,
    NOW,
    START,
    WEEKDAYS,
    Life,
    at,
)
from harness_personas.planner import plan

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
HOME_LISTS = ("Home", "Errands", "Admin", "Personal", "Weekly")
WORK_LISTS = ("Work", "Deadlines", "Follow-ups")
EVENINGS = [time(hour, minute) for hour in (19, 20, 21) for minute in (0, 30)]
ERRAND_TIMES = [time(8, 15), time(12, 15), time(12, 45), time(17, 15), time(17, 45)]
NEW_ROUND = date(2026, 3, 2)
RECYCLING, CLEANING, ASKED_BY = "Put the recycling out", "Pick up dry cleaning", "For"

RECYCLING_DAY = Trait("routine.recycling_day", DAYS, "When the recycling goes out, since March")
RECYCLING_TIME = Trait("routine.recycling_reminder", EVENINGS, "Reminder for it")
CHORE_LIST = Trait("routine.chore_list", HOME_LISTS, "List for chores")
ERRAND_TIME = Trait("routine.errand_reminder", ERRAND_TIMES, "Reminder for the dry cleaning")
ERRAND_LIST = Trait("routine.errand_list", HOME_LISTS, "List for it")
DELAY = Trait("routine.postpone_days", list(DELAYS)[:5], "How many days a to-do gets pushed back")
WORK_LIST = Trait("work.request_list", WORK_LISTS, "List for what the manager asks for")
WORK_PRIORITY = Trait("work.request_priority", list(PRIORITIES)[1:], "Priority of those")

_REQUESTS = (
    "headcount plan",
    "vendor comparison",
    "Q1 summary",
    "risk register",
    "demo script",
    "budget draft",
)
_PUT_OFF = (
    "Descale the kettle",
    "Sort the photo backup",
    "Renew library card",
    "Fix the wobbly chair",
    "Shred old statements",
    "Clean the oven",
)
OPEN_TODAY = (
    "Return the drill",
    "Back up the laptop",
    "Oil the bike chain",
    "Write a thank-you card",
    "Defrost the freezer",
)


@routine
def recycling(life: Life, rng: Random) -> Iterator[Moment]:
    """Seven weeks before the round changed, and every other week since."""
    former = rng.choice([day for day in DAYS if day != life[RECYCLING_DAY]])
    mondays = [START + timedelta(weeks=week) for week in sorted(rng.sample(range(1, 24), 7))]
    mondays += [NEW_ROUND + timedelta(weeks=week) for week in (0, 1, 3, 5, 7, 9)]
    day = Habit(RECYCLING_DAY, change=Change(former, 7, announced=True))
    for picks in choose(life, rng, mondays, day, RECYCLING_TIME, CHORE_LIST):
        picks.day += timedelta(DAYS.index(picks[RECYCLING_DAY]))
        title = RECYCLING + " (new collection day)" * picks.first_of_new
        todo = Todo(
            title=title, due=picks.day, reminder=picks[RECYCLING_TIME], list=picks[CHORE_LIST]
        )
        yield _finished(todo).showing(picks)


@routine
def dry_cleaning(life: Life, rng: Random) -> Iterator[Moment]:
    for picks in plan(
        life, rng, life.many(5, 12), WEEKDAYS, ERRAND_TIME, ERRAND_LIST, since=START + timedelta(7)
    ):
        todo = Todo(
            title=CLEANING, due=picks.day, reminder=picks[ERRAND_TIME], list=picks[ERRAND_LIST]
        )
        yield _finished(todo).showing(picks)


@routine
def requests(life: Life, rng: Random) -> Iterator[Moment]:
    manager = life.named("Manager")[0].split()[0]
    made = plan(
        life,
        rng,
        6,
        WEEKDAYS,
        WORK_LIST,
        Habit(WORK_PRIORITY, PRIORITIES),
        since=START + timedelta(7),
    )
    for picks, what in zip(made, rng.sample(_REQUESTS, 6), strict=False):
        todo = Todo(
            title=f"{ASKED_BY} {manager}: {what}",
            due=picks.day,
            list=picks[WORK_LIST],
            priority=picks[WORK_PRIORITY],
        )
        yield _finished(todo).showing(picks)


@routine
def putting_things_off(life: Life, rng: Random) -> Iterator[Moment]:
    made = plan(
        life,
        rng,
        6,
        ANY_DAY,
        Habit(DELAY, DELAYS),
        Habit(CHORE_LIST, ()),
        since=START + timedelta(7),
        until=NOW.date() - timedelta(15),
    )
    for picks, title in zip(made, rng.sample(_PUT_OFF, 6), strict=False):
        yield _finished(
            Todo(title=title, due=picks.day, list=picks[CHORE_LIST]), picks[DELAY]
        ).showing(picks)


@routine
def still_open(life: Life, rng: Random) -> Iterator[Moment]:
    today = NOW.date()
    later = ("Renew passport", "Order printer ink", "Wash the windows", "Find a tailor")
    dated = [(title, today) for title in OPEN_TODAY] + [
        (t, today + timedelta(rng.randint(1, 16))) for t in later
    ]
    for minute, (title, due) in enumerate(dated):
        todo = Todo(
            title=title,
            due=due,
            list=rng.choice(HOME_LISTS),
            priority=rng.choice(list(PRIORITIES)[:3]),
        )
        yield Moment(at(today - timedelta(rng.randint(1, 6)), 21, minute), save_todo, todo)


def _finished(todo: Todo, delay: int = 0) -> Moment:
    assert todo.due is not None
    return Moment(at(todo.due - timedelta(3), 21, 5), _see_through, todo, todo.due, delay)


def _see_through(world: World, todo: Todo, due: date, delay: int) -> None:
    todo = save_todo(world, todo)
    if delay:
        with world.at(at(due, 20, 40)):
            postpone(world, todo.id, delay)
    with world.at(at(due + timedelta(delay), 21, 45)):
        toggle_done(world, todo.id)
