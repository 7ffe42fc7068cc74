"""Everything that changes Clock's state."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, duration
from harness_apps.clock.catalogue import DAY_NAMES
from harness_apps.clock.state import ALARMS, TIMERS, WORLD_CLOCKS, Alarm, City, Timer


def next_day_at(world: World, at: time) -> date:
    return world.today + timedelta(days=datetime.combine(world.today, at) <= world.now)


def schedule_text(alarm: Alarm) -> str:
    if alarm.day is not None:
        return day_name(alarm.day)
    named = {frozenset(range(7)): "Every day", frozenset(range(5)): "Weekdays"}
    return named.get(alarm.repeat) or ", ".join(DAY_NAMES[day][:3] for day in sorted(alarm.repeat))


def length_text(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return " ".join([duration(minutes)] * bool(minutes) + [f"{rest} sec"] * bool(rest))


def save_alarm(world: World, alarm: Alarm) -> Alarm:
    """Adds it, or replaces the one with its id. With no day, it rings at the next such time."""
    day = None if alarm.repeat else alarm.day or next_day_at(world, alarm.at)
    alarm = replace(alarm, day=day, label=alarm.label.strip())
    if alarm.has_rung(world.now):
        raise Refused("That time has already passed. Choose a later one.")
    alarm = world[ALARMS].save(alarm)
    when = f"{clock_time(alarm.at)}, {schedule_text(alarm)}"
    details = f"sound {alarm.sound}, snooze {duration(alarm.snooze)}"
    world.log(
        "clock.alarm_set", f"Set the alarm “{alarm.label or 'Alarm'}” for {when}, {details}", alarm
    )
    return alarm


def toggle_alarm(world: World, alarm_id: str) -> None:
    alarm = world[ALARMS].update(alarm_id, enabled=not world[ALARMS][alarm_id].enabled)
    state = "on" if alarm.enabled else "off"
    world.log("clock.alarm_switched", f"Turned the {clock_time(alarm.at)} alarm {state}", alarm)


def delete_alarm(world: World, alarm_id: str) -> None:
    alarm = world[ALARMS].remove(alarm_id)
    world.log("clock.alarm_deleted", f"Deleted the {clock_time(alarm.at)} alarm", alarm)


def start_timer(world: World, seconds: int, label: str, sound: str) -> Timer:
    if not 0 < seconds <= 24 * 3600:
        raise Refused("A timer runs for between 1 second and 24 hours.")
    timer = world[TIMERS].add(
        Timer(seconds=seconds, label=label.strip(), sound=sound, started_at=world.now)
    )
    name = timer.label or "Timer"
    world.log(
        "clock.timer_started", f"Started “{name}” for {length_text(seconds)}, sound {sound}", timer
    )
    return timer


def cancel_timer(world: World, timer_id: str) -> None:
    world.log("clock.timer_cancelled", "Canceled a timer", world[TIMERS].remove(timer_id))


def add_city(world: World, name: str) -> None:
    if world[WORLD_CLOCKS].first(name=name):
        raise Refused(f"{name} is already on your list.")
    world.log(
        "clock.city_added", f"Added a clock for {name}", world[WORLD_CLOCKS].add(City(name=name))
    )


def remove_city(world: World, city_id: str) -> None:
    city = world[WORLD_CLOCKS].remove(city_id)
    world.log("clock.city_removed", f"Removed the clock for {city.name}", city)
