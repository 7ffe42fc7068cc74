"""Alarms in Clock. Nobody minds their sound, snooze or label."""

from datetime import date, time

from harness.sdk import Added, Fact, Fixed, Free, Holds, Operator, Reads, Time, Values
from harness_apps.clock import flows
from harness_apps.clock.state import ALARMS
from harness_personas.habits import clock as me
from harness_personas.life import WEEKEND
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand

_QUARTERS = [time(hour, minute) for hour in range(5, 10) for minute in (0, 15, 30, 45)]


def wake_up(e: Errand, day: date) -> Fact[time]:
    """An alarm at the hour when they get up on such a day."""
    name = f"{day:%A}"
    when = preference(
        e.s,
        f"{name.lower()}_alarm",
        Time(),
        me.WEEKEND_ALARM if day.weekday() in WEEKEND else me.WORK_ALARM,
        look=flows.past_alarms,
        day=e.day(day),
        options=_QUARTERS,
        about=f"time of {name}'s alarm",
        questions=[f"What time should the alarm ring on {name}?", f"When do you get up on {name}?"],
    )
    alarm(e, day, when)
    return when


def alarm(e: Errand, day: date, when: Fact[time] | time, *, minutes_before: int = 0) -> None:
    """One alarm on that day: at a time, or so long before it. The request must give the gap."""

    async def set_it(phone: Operator, v: Values) -> None:
        at = when if isinstance(when, time) else v[when]
        await flows.set_alarm(phone, me.minutes_before(at, minutes_before), day=day)

    if isinstance(when, time):
        rings = me.minutes_before(when, minutes_before)
        at: Reads | Holds = Fixed(rings, "alarm time", f"At {Time().label(rings)}.")
    else:
        at = Reads(when, lambda rings: me.minutes_before(rings, -minutes_before))
    e.does(
        set_it,
        Added(
            ALARMS,
            at=at,
            day=Fixed(day, f"day of the {day:%A} alarm", f"{day:%A, %B} {day.day}."),
            repeat=Fixed(frozenset(), "whether the alarm repeats", "Just the once."),
            label=Free("alarm label"),
            sound=Free("alarm sound"),
            snooze=Free("snooze length"),
            enabled=Fixed(True),
        ),
    )
