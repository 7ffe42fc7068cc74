"""Tasks led by Clock."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from harness.sdk import (
    Added,
    Choice,
    Day,
    Fact,
    Fixed,
    Free,
    Minutes,
    Operator,
    Reads,
    Scene,
    Spec,
    Task,
    Time,
    Trait,
    Values,
    World,
    habit,
    task,
)
from harness.sdk.ui import clock_time, day_name, duration
from harness_apps.calendar.state import Event
from harness_apps.clock import flows
from harness_apps.clock.catalogue import DEFAULT_SNOOZE, SNOOZES, SOUNDS
from harness_apps.clock.state import ALARMS, TIMERS, Alarm
from harness_apps.todos import flows as todos
from harness_personas.habits import clock as me
from harness_personas.life import SAT, at
from harness_tasks.facts.calendar import in_event, planned
from harness_tasks.facts.dates import coming, days_from
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.todos import mentions, one_todo


@task("clock.work_morning", tags=["drift", "conditional"])
def work_morning(s: Scene) -> Task:
    s.world.now = at(s.world.today, 22, 40)
    tomorrow = s.world.today + timedelta(1)
    when = _usual_time(s, me.WORK_ALARM, me.WORK_TIMES)
    sound, snooze = _usual_sound(s), _usual_snooze(s)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_alarm(phone, v[when], sound=v[sound], snooze=v[snooze])

    alarm = _one_alarm(
        when, sound, snooze, day=Fixed(tomorrow, "day", "Tomorrow, a normal workday.")
    )
    return Task("Set my usual alarm for tomorrow.", solve, [alarm])


@task("clock.lie_in", tags=["conditional", "override"], max_steps=70)
def lie_in(s: Scene) -> Task:
    saturday = coming(s, SAT)
    when, snooze = _usual_time(s, me.WEEKEND_ALARM, me.WEEKEND_TIMES), _usual_snooze(s)
    fresh = s.other_than(me.ALARM_SOUND, SOUNDS)
    sound = s.stated("sound", Choice(), fresh, options=SOUNDS, default=SOUNDS[0])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_alarm(phone, v[when], day=saturday, sound=v[sound], snooze=v[snooze])

    alarm = _one_alarm(when, sound, snooze, day=Fixed(saturday, "day", "This Saturday."))
    return Task(
        f"Wake me this Saturday like any weekend, but try the {fresh} sound.", solve, [alarm]
    )


@task("clock.oven_timer", tags=["conditional"])
def oven_timer(s: Scene) -> Task:
    s.world.now = at(s.world.today, 18, 20)
    sound = preference(
        s,
        "sound",
        Choice(),
        me.TIMER_SOUND,
        look=flows.past_timers,
        options=SOUNDS,
        default=SOUNDS[0],
    )
    length = s.ask_only(
        "length",
        Minutes(),
        options=me.BAKES,
        past=[timer.seconds // 60 for timer in s.world[TIMERS]],
        about="timer length",
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.start_timer(phone, v[length], v[sound])

    minutes = Reads(length, lambda seconds: None if seconds % 60 else seconds // 60)
    timer = Added(TIMERS, seconds=minutes, sound=sound, label=Free("label"))
    return Task(
        "Trying a new casserole and it just went in. Start a timer with my usual ring.",
        solve,
        [timer],
    )


@task("clock.early_appointment", tags=["rule"], max_steps=90)
def early_appointment(s: Scene) -> Task:
    days = days_from(s.world.today, (2, 5, 6, 7, 8))
    start = datetime.combine(
        s.rng.choice(days), s.rng.choice((time(7, 15), time(7, 45), time(8, 15)))
    )
    scan = planned(
        s, Event(title="Knee scan", start=start, minutes=45, place="Union Health Center")
    )
    shown = in_event(scan, start.date(), clock_time(start))
    day = s.inferable("day", Day(s.world.today), start.date(), shown, options=days)

    def same_lead(alarm: Alarm) -> time:
        appointment = datetime.combine(date.min, me.early_start(alarm) or time.max)
        return (start - (appointment - datetime.combine(date.min, alarm.at))).time()

    when = s.inferable(
        "time",
        Time(),
        me.minutes_before(start.time(), s.persona[me.EARLY_LEAD]),
        habit(
            _rung(lambda alarm: me.early_start(alarm) is not None),
            same_lead,
            look=flows.past_alarms,
            shown_as=lambda alarm: (alarm.label, clock_time(alarm.at)),
        ),
        options=[me.minutes_before(start.time(), lead) for lead in me.LEADS],
        about="alarm time",
    )
    sound, snooze = _usual_sound(s), _usual_snooze(s)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_alarm(phone, v[when], day=v[day], sound=v[sound], snooze=v[snooze])

    alarm = _one_alarm(when, sound, snooze, day=day)
    return Task(
        "Set an alarm for my knee scan, the way I do for early appointments.", solve, [alarm]
    )


@task("clock.new_pills", max_steps=90)
def new_pills(s: Scene) -> Task:
    sound, snooze = _usual_sound(s), _usual_snooze(s)
    hours = [time(8), time(9, 30), time(13), time(18, 30), time(21)]
    when = s.ask_only("time", Time(), options=hours, past=[])
    days = days_from(s.world.today, range(12, 19))
    reorder = s.stated("reorder_day", Day(s.world.today), s.rng.choice(days), options=days)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.set_alarm(phone, v[when], repeat=range(7), sound=v[sound], snooze=v[snooze])
        await todos.add(phone, "Reorder pills", due=v[reorder])

    daily = Fixed(frozenset(range(7)), "repeat", "Every day.")
    return Task(
        "I've started new pills. Give me a daily alarm for when I take them, set up like my other "
        f"alarms, and a to-do to reorder them on {day_name(reorder.value)}.",
        solve,
        [
            _one_alarm(when, sound, snooze, day=Free(), repeat=daily),
            one_todo(mentions("order", "refill", "pill"), due=reorder),
        ],
    )


def _rung(wanted: Callable[[Alarm], bool]) -> Callable[[World], list[Alarm]]:
    return lambda world: [
        alarm for alarm in world[ALARMS] if alarm.has_rung(world.now) and wanted(alarm)
    ]


def _standing(world: World) -> list[Alarm]:
    """They have the usual sound and snooze too."""
    return [alarm for alarm in world[ALARMS] if alarm.repeat]


def _usual_time(s: Scene, trait: Trait[time], options: list[time]) -> Fact[time]:
    return preference(
        s, "time", Time(), trait, look=flows.past_alarms, options=options, about="alarm time"
    )


def _usual_sound(s: Scene) -> Fact[str]:
    return preference(
        s,
        "sound",
        Choice(),
        me.ALARM_SOUND,
        look=flows.past_alarms,
        also=_standing,
        options=SOUNDS,
        default=SOUNDS[0],
    )


def _usual_snooze(s: Scene) -> Fact[int]:
    return preference(
        s,
        "snooze",
        Minutes(),
        me.SNOOZE,
        look=flows.past_alarms,
        shown_as=lambda a: f"snooze {duration(a.snooze)}",
        also=_standing,
        options=SNOOZES,
        default=DEFAULT_SNOOZE,
        about="snooze length",
    )


_ONCE = Fixed(frozenset(), "repeat", "Just the once.")


def _one_alarm(
    when: Fact[time], sound: Fact[str], snooze: Fact[int], *, day: Spec, repeat: Spec = _ONCE
) -> Added:
    label = Free("label")
    return Added(
        ALARMS,
        at=when,
        day=day,
        repeat=repeat,
        label=label,
        sound=sound,
        snooze=snooze,
        enabled=Fixed(True),
    )
