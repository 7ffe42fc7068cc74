"""Pieces that several of Clock's screens show."""

from datetime import datetime, time

from harness.sdk import ui
from harness_apps.clock.catalogue import SOUNDS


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
