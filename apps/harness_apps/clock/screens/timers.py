"""Running timers, and the keypad that starts one."""

import math

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    MUTED,
    SURFACE,
    Back,
    BottomBar,
    Button,
    Center,
    Column,
    Do,
    Drawing,
    Empty,
    Fab,
    Go,
    Grid,
    Icon,
    Input,
    List,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Text,
    TopBar,
    clock_time,
)
from harness_apps.clock import commands
from harness_apps.clock.catalogue import SOUNDS
from harness_apps.clock.screens import parts
from harness_apps.clock.state import TIMERS, Timer


class Timers(Screen):
    def render(self, world: World) -> Node:
        running = [_ring(world, timer) for timer in world[TIMERS] if timer.ends_at > world.now]
        nothing = Empty("hourglass", "No timers running", "Finished timers are in History.")
        return Column(
            TopBar("Timers", back=False),
            Column(
                List(running or nothing, gap=10, pad=(4, 14, 88, 14)),
                Fab("plus", "New timer", Go(NewTimer()), extended=True),
                grow=True,
            ),
            parts.tabs(self),
        )


class NewTimer(Screen):
    digits: str = ""
    label: str = ""
    sound: str = SOUNDS[0]

    def render(self, world: World) -> Node:
        padded = self.digits.zfill(6)
        hours, minutes, seconds = (int(padded[at : at + 2]) for at in (0, 2, 4))
        readout = (
            Row(
                Text(f"{number:02}", size=50, weight=300),
                Text(unit, size=18),
                align="baseline",
                gap=2,
            )
            for number, unit in ((hours, "h"), (minutes, "m"), (seconds, "s"))
        )
        start = Do(
            commands.start_timer, hours * 3600 + minutes * 60 + seconds, self.label, self.sound
        )
        keys = [
            self._key(key, self.digits + key, Text(key, size=26))
            for key in (*"123456789", "00", "0")
        ]
        return Column(
            TopBar("New timer"),
            List(
                Row(
                    readout,
                    justify="center",
                    gap=14,
                    pad=(4, 0, 14, 0),
                    color=ACCENT if self.digits else MUTED,
                ),
                Grid(
                    3,
                    keys,
                    self._key("Backspace", self.digits[:-1], Icon("delete")),
                    gap=8,
                    pad=(0, 20, 8, 20),
                ),
                parts.sound_row(self.sound),
                Input("Label", self.label, "label", hint="Optional"),
                pad=(0, 16, 16, 16),
            ),
            BottomBar(Button("Start", (start, Back()), icon="play")),
        )

    def _key(self, name: str, digits: str, face: Node) -> Node:
        digits = digits.lstrip("0")
        idle = digits == self.digits or len(digits) > 6
        return Center(
            face,
            label=name,
            on_tap=Set(digits=digits),
            disabled=idle,
            height=66,
            radius=33,
            bg=SURFACE,
        )


def _ring(world: World, timer: Timer) -> Node:
    left = int((timer.ends_at - world.now).total_seconds())
    arc = math.tau * 90 * left / timer.seconds
    shapes = (
        f'<g fill="none" stroke-width="8"><circle cx="100" cy="100" r="90" stroke="{LINE}"/>'
        f'<circle cx="100" cy="100" r="90" stroke="{ACCENT}" stroke-linecap="round" '
        f'stroke-dasharray="{arc:.1f} 999" transform="rotate(-90 100 100)"/></g>'
    )
    remaining = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}".removeprefix("0:")
    return Center(
        Text(timer.label or "Timer", size=18, lines=1),
        Center(
            Drawing((200, 200), lambda: shapes, at=(0, 0, 0, 0)),
            Text(remaining, size=38, weight=300),
            Note(f"Ends {clock_time(timer.ends_at)}"),
            width=200,
            height=200,
        ),
        Button("Cancel timer", Do(commands.cancel_timer, timer.id), look="tonal"),
        shows=timer,
        gap=14,
        pad=18,
        radius=26,
        bg=SURFACE,
    )
