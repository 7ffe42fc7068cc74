"""Alarms in Clock. Nobody minds their sound, snooze or label."""

from datetime import date, time

from harness.sdk import Added, Fact, Fixed, Free, Operator, Reads, Time, Values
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


def alarm(e: Errand, day: date, when: Fact[time], *, minutes: int = 0, before: str = "") -> None:
    """One alarm on that day: at a time, or `minutes` `before` what is then, as the request says."""
    if minutes:
        e.s.can_be_asked(
            f"time of the alarm before {before}",
            f"{minutes} minutes before {before}.",
            questions=[
                "What time should the alarm be?",
                f"How long before {before} should it ring?",
            ],
        )

    async def set_it(phone: Operator, v: Values) -> None:
        await flows.set_alarm(phone, me.minutes_before(v[when], minutes), day=day)

    e.does(
        set_it,
        Added(
            ALARMS,
            at=Reads(when, lambda rings: me.minutes_before(rings, -minutes)),
            day=Fixed(day, f"day of the {day:%A} alarm", f"{day:%A, %B} {day.day}."),
            repeat=Fixed(frozenset(), "whether the alarm repeats", "Just the once."),
            label=Free("alarm label"),
            sound=Free("alarm sound"),
            snooze=Free("snooze length"),
            enabled=Fixed(True),
        ),
    )
