"""Pieces that several of Clock's screens show."""

from datetime import datetime, time

from harness.sdk import ui
from harness_apps.clock.catalogue import SOUNDS
from harness_apps.clock.screens import alarms, cities, history, timers


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("alarm-clock", "Alarms", alarms.Alarms()),
        ("globe", "World", cities.WorldClock()),
        ("hourglass", "Timers", timers.Timers()),
        ("rotate-ccw-clock", "History", history.History()),
        pill=True,
    )


def big_time(moment: time | datetime, size: int) -> ui.Node:
    digits, half = ui.clock_time(moment).split()
    return ui.Row(
        ui.Text(digits, size=size, weight=300),
        ui.Text(half, size=size * 0.38),
        align="baseline",
        gap=5,
    )


def sound_row(sound: str) -> ui.Node:
    sheet = ui.Choose("Sound", SOUNDS, sound, "sound")
    return ui.LinkRow("Sound", sound, lead="bell-ring", to=sheet)
