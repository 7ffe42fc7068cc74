"""Waking up, and kitchen timers."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from harness.sdk import Trait
from harness.sdk.ui import clock_time
from harness_apps.clock.catalogue import SNOOZES, SOUNDS
from harness_apps.clock.commands import add_city, save_alarm, start_timer
from harness_apps.clock.state import Alarm
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import FRI, SAT, THU, TUE, WED, WEEKEND, Life, between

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
    mornings: list[tuple[date, time, str, Trait[time] | Trait[int], object]] = []
    for trait, label, options, days in (
        (
            OLD_WORK_ALARM,
            OLD_WORK,
            WORK_TIMES,
            life.days(rng, 10, (TUE, THU, FRI), until=NEW_COMMUTE),
        ),
        (WORK_ALARM, NEW_WORK, WORK_TIMES, life.days(rng, 6, (TUE, THU, FRI), since=NEW_COMMUTE)),
        (WEEKEND_ALARM, LIE_IN, WEEKEND_TIMES, life.days(rng, 6, WEEKEND)),
    ):
        for day, at in zip(days, mostly(rng, life[trait], options, len(days)), strict=True):
            mornings.append((day, at, label, trait, at))
    leads = mostly(rng, life[EARLY_LEAD], LEADS, 6)
    starts = scattered(rng, (time(7), time(7, 30), time(7, 45), time(8)), 6)
    for day, name, lead, start in zip(
        life.days(rng, 6, [WED]), rng.sample(_EARLY, 6), leads, starts, strict=True
    ):
        mornings.append(
            (day, minutes_before(start, lead), f"{name} at {clock_time(start)}", EARLY_LEAD, lead)
        )
    mornings.sort(key=lambda morning: morning[0])
    sounds = mostly(rng, life[ALARM_SOUND], SOUNDS, len(mornings))
    snoozes = mostly(rng, life[SNOOZE], SNOOZES, len(mornings))
    for (day, at, label, shown, value), sound, snooze in zip(
        mornings, sounds, snoozes, strict=True
    ):
        alarm = Alarm(at=at, day=day, repeat=frozenset(), label=label, sound=sound, snooze=snooze)
        yield Moment(between(rng, day - timedelta(1), 22, 23.8), save_alarm, alarm).showing(
            {shown: value, ALARM_SOUND: sound, SNOOZE: snooze}
        )


@routine
def kitchen_timers(life: Life, rng: Random) -> Iterator[Moment]:
    dishes = rng.sample(
        ("Lasagna", "Banana bread", "Roast veg", "Chicken", "Brownies", "Potatoes", "Pie"), 7
    )
    sounds = mostly(rng, life[TIMER_SOUND], SOUNDS, 7)
    for day, dish, minutes, sound in zip(
        life.days(rng, 7, [SAT]), dishes, scattered(rng, BAKES, 7), sounds, strict=True
    ):
        yield Moment(between(rng, day, 11, 13), start_timer, minutes * 60, dish, sound).showing(
            {TIMER_SOUND: sound}
        )


@routine
def fixtures(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 4)
    for day, name in zip(
        days, rng.sample(("London", "Tokyo", "New York", "Berlin", "Mumbai"), 2), strict=False
    ):
        yield Moment(between(rng, day, 9, 21), add_city, name)
    standing = (("Wind down", time(22, 15), (0, 1, 2, 3, 6)), ("Stretch", time(15, 0), range(5)))
    for day, (label, at, repeat) in zip(days[2:], standing, strict=True):
        alarm = Alarm(
            at=at,
            day=None,
            repeat=frozenset(repeat),
            label=label,
            sound=life[ALARM_SOUND],
            snooze=life[SNOOZE],
            enabled=rng.random() < 0.6,
        )
        yield Moment(between(rng, day, 9, 21), save_alarm, alarm)
