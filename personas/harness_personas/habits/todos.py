"""Chores, errands and deadlines."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from random import Random
from typing import Any

from harness.sdk import Trait, World
from harness_apps.todos.catalogue import DELAYS, PRIORITIES
from harness_apps.todos.commands import postpone, save_todo, toggle_done
from harness_apps.todos.state import Todo
from harness_personas.kit import Moment, mostly, routine
from harness_personas.life import NOW, START, WEEKDAYS, Life, at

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
    usual = DAYS.index(life[RECYCLING_DAY])
    former = rng.choice([day for day in WEEKDAYS if day != usual])
    days = life.days(rng, 7, [former], since=START + timedelta(7), until=NEW_ROUND - timedelta(7))
    weekdays = mostly(rng, usual, [day for day in WEEKDAYS if day != former], 5)
    if weekdays[0] != usual:  # The first announces the new day, so it is never the exception.
        weekdays[:2] = usual, weekdays[0]
    days += [NEW_ROUND + timedelta(weeks=2 * n + 1, days=day) for n, day in enumerate(weekdays)]
    times, lists = (
        mostly(rng, life[RECYCLING_TIME], EVENINGS, 12),
        mostly(rng, life[CHORE_LIST], HOME_LISTS, 12),
    )
    for number, (day, reminder, name) in enumerate(zip(days, times, lists, strict=True)):
        title = RECYCLING + " (new collection day)" * (number == 7)
        shown: dict[Trait[Any], object] = {
            RECYCLING_DAY: DAYS[day.weekday()],
            RECYCLING_TIME: reminder,
            CHORE_LIST: name,
        }
        yield _finished(Todo(title=title, due=day, reminder=reminder, list=name)).showing(shown)


@routine
def dry_cleaning(life: Life, rng: Random) -> Iterator[Moment]:
    days = sorted(life.days(rng, 1, [day], since=START + timedelta(7))[0] for day in WEEKDAYS)
    times, lists = (
        mostly(rng, life[ERRAND_TIME], ERRAND_TIMES, 5),
        mostly(rng, life[ERRAND_LIST], HOME_LISTS, 5),
    )
    for day, reminder, name in zip(days, times, lists, strict=True):
        todo = Todo(title=CLEANING, due=day, reminder=reminder, list=name)
        yield _finished(todo).showing({ERRAND_TIME: reminder, ERRAND_LIST: name})


@routine
def requests(life: Life, rng: Random) -> Iterator[Moment]:
    manager = life.named("Manager")[0].split()[0]
    lists, flags = (
        mostly(rng, life[WORK_LIST], WORK_LISTS, 6),
        mostly(rng, life[WORK_PRIORITY], PRIORITIES, 6),
    )
    days = life.days(rng, 6, WEEKDAYS, since=START + timedelta(7))
    for day, what, name, priority in zip(days, rng.sample(_REQUESTS, 6), lists, flags, strict=True):
        todo = Todo(title=f"{ASKED_BY} {manager}: {what}", due=day, list=name, priority=priority)
        yield _finished(todo).showing({WORK_LIST: name, WORK_PRIORITY: priority})


@routine
def putting_things_off(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 6, since=START + timedelta(7), until=NOW.date() - timedelta(15))
    for day, title, delay in zip(
        days, rng.sample(_PUT_OFF, 6), mostly(rng, life[DELAY], DELAYS, 6), strict=True
    ):
        yield _finished(Todo(title=title, due=day, list=life[CHORE_LIST]), delay).showing(
            {DELAY: delay}
        )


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
