"""Pieces that several of Clock's screens show."""

from datetime import datetime, time

from harness.sdk.ui import (
    BottomNav,
    Chevron,
    Choose,
    Go,
    ListRow,
    Node,
    Row,
    Screen,
    Set,
    Text,
    clock_time,
)
from harness_apps.clock.catalogue import SOUNDS
from harness_apps.clock.screens import alarms, cities, history, timers


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("alarm-clock", "Alarms", alarms.Alarms()),
        ("globe", "World", cities.WorldClock()),
        ("hourglass", "Timers", timers.Timers()),
        ("rotate-ccw-clock", "History", history.History()),
        pill=True,
    )


def big_time(moment: time | datetime, size: int) -> Node:
    digits, half = clock_time(moment).split()
    return Row(
        Text(digits, size=size, weight=300), Text(half, size=size * 0.38), align="baseline", gap=5
    )


def sound_row(sound: str) -> Node:
    sheet = Choose("Sound", SOUNDS, sound, lambda chosen: Set(sound=chosen))
    return ListRow("Sound", sound, lead="bell-ring", trail=Chevron(), on_tap=Go(sheet))
