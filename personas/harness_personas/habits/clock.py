"""Waking up, and kitchen timers."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from harness.sdk import Trait
from harness.sdk.ui import clock_time
from harness_apps.clock.catalogue import SNOOZES, SOUNDS
from harness_apps.clock.commands import add_city, save_alarm, start_timer
from harness_apps.clock.state import Alarm
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import (
    FRI,
    SAT,
    THU,
    TUE,
    WED,
    WEEKEND,
    Life,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

WORK_TIMES = [time(hour, minute) for hour in (6, 7) for minute in (0, 15, 30, 45)]
WEEKEND_TIMES = [time(hour, minute) for hour in (8, 9) for minute in (0, 15, 30, 45)]
LEADS = (45, 60, 75, 90, 120)
BAKES = (20, 25, 35, 40, 50, 55)
NEW_COMMUTE = date(2026, 3, 2)
OLD_WORK, NEW_WORK, LIE_IN = "Work", "Work (new commute)", "Weekend"

WORK_ALARM = Trait("routine.workday_alarm", WORK_TIMES, "Wakes for work, since March")
OLD_WORK_ALARM = Trait(
    "routine.former_workday_alarm",
    lambda p: [at for at in WORK_TIMES if at != p[WORK_ALARM]],
    "Woke for work, before the commute changed",
)
WEEKEND_ALARM = Trait("routine.weekend_alarm", WEEKEND_TIMES, "Wakes on a weekend")
ALARM_SOUND = Trait("routine.alarm_sound", SOUNDS, "Alarm sound")
SNOOZE = Trait("routine.snooze", SNOOZES, "Snooze, in minutes")
EARLY_LEAD = Trait(
    "routine.early_start_lead", LEADS, "Minutes between waking and an early appointment"
)
TIMER_SOUND = Trait("routine.timer_sound", SOUNDS, "Timer sound")
_EARLY_START = Unlisted(
    "routine.early_start",
    (time(7), time(7, 30), time(7, 45), time(8)),
    "When an early appointment is",
)

_EARLY = (
    "Blood test",
    "Car drop-off",
    "Boiler visit",
    "Passport office",
    "Breakfast talk",
    "Eye exam",
)


def early_start(alarm: Alarm) -> time | None:
    """The time of the appointment that an alarm's label names."""
    name, _, at = alarm.label.partition(" at ")
    return datetime.strptime(at, "%I:%M %p").time() if name in _EARLY else None


def minutes_before(at: time, minutes: int) -> time:
    return (datetime.combine(NEW_COMMUTE, at) - timedelta(minutes=minutes)).time()


@routine
def alarms(life: Life, rng: Random) -> Iterator[Moment]:
    work = Habit(WORK_ALARM, change=Change(OLD_WORK_ALARM, 10, NEW_COMMUTE))
    mornings = [
        (picks, picks[WORK_ALARM], OLD_WORK if life.busy or picks.day < NEW_COMMUTE else NEW_WORK)
        for picks in plan(life, rng, life.many(16, 30), (TUE, THU, FRI), work)
    ]
    mornings += [
        (p, p[WEEKEND_ALARM], LIE_IN)
        for p in plan(life, rng, life.many(6, 10), WEEKEND, WEEKEND_ALARM)
    ]
    early = plan(
        life, rng, 6, [WED], EARLY_LEAD, _EARLY_START, takes=Takes("out", _EARLY_START, 45)
    )
    for picks, name in zip(early, rng.sample(_EARLY, 6), strict=False):
        start = picks[_EARLY_START]
        mornings.append(
            (picks, minutes_before(start, picks[EARLY_LEAD]), f"{name} at {clock_time(start)}")
        )
    mornings.sort(key=lambda morning: morning[0].day)
    rings = choose(life, rng, [picks.day for picks, _, _ in mornings], ALARM_SOUND, SNOOZE)
    for (picks, hour, label), ring in zip(mornings, rings, strict=True):
        alarm = Alarm(
            at=hour,
            day=picks.day,
            repeat=frozenset(),
            label=label,
            sound=ring[ALARM_SOUND],
            snooze=ring[SNOOZE],
        )
        yield (
            Moment(between(rng, picks.day - timedelta(1), 22, 23.8), save_alarm, alarm)
            .showing(picks)
            .showing(ring)
        )


@routine
def kitchen_timers(life: Life, rng: Random) -> Iterator[Moment]:
    dishes = ("Lasagna", "Banana bread", "Roast veg", "Chicken", "Brownies", "Potatoes", "Pie")
    bakes = plan(life, rng, 7, [SAT], TIMER_SOUND, takes=Takes("home", (11, 13), 55))
    for bake, dish, minutes in zip(
        bakes, rng.sample(dishes, 7), scattered(rng, BAKES, 7), strict=False
    ):
        yield Moment(bake.start, start_timer, minutes * 60, dish, bake[TIMER_SOUND]).showing(bake)


@routine
def fixtures(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 4)
    for day, name in zip(
        days, rng.sample(("London", "Tokyo", "New York", "Berlin", "Mumbai"), 2), strict=False
    ):
        yield Moment(between(rng, day, 9, 21), add_city, name)
    standing = (("Wind down", time(22, 15), (0, 1, 2, 3, 6)), ("Stretch", time(15, 0), range(5)))
    for day, (label, hour, repeat) in zip(days[2:], standing, strict=True):
        alarm = Alarm(
            at=hour,
            day=None,
            repeat=frozenset(repeat),
            label=label,
            sound=life[ALARM_SOUND],
            snooze=life[SNOOZE],
            enabled=rng.random() < 0.6,
        )
        yield Moment(between(rng, day, 9, 21), save_alarm, alarm)
