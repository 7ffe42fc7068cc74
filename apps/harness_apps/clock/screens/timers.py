"""Running timers, and the keypad that starts one."""

import math

from harness.sdk import World, ui
from harness_apps.clock import commands
from harness_apps.clock.catalogue import SOUNDS
from harness_apps.clock.screens import parts
from harness_apps.clock.state import TIMERS, Timer


class Timers(ui.Screen):
    def render(self, world: World) -> ui.Node:
        running = [_ring(world, timer) for timer in world[TIMERS] if timer.ends_at > world.now]
        nothing = ui.Empty("hourglass", "No timers running", "Finished timers are in History.")
        return ui.Column(
            ui.TopBar("Timers", back=False),
            ui.Column(
                ui.List(running or nothing, gap=10, pad=(4, 14, 88, 14)),
                ui.Fab("plus", "New timer", ui.Go(NewTimer()), extended=True),
                grow=True,
            ),
        )


class NewTimer(ui.Screen):
    digits: str = ""
    label: str = ""
    sound: str = SOUNDS[0]

    def render(self, world: World) -> ui.Node:
        padded = self.digits.zfill(6)
        hours, minutes, seconds = (int(padded[at : at + 2]) for at in (0, 2, 4))
        readout = (
            ui.Row(
                ui.Text(f"{number:02}", size=50, weight=300),
                ui.Text(unit, size=18),
                align="baseline",
                gap=2,
            )
            for number, unit in ((hours, "h"), (minutes, "m"), (seconds, "s"))
        )
        start = ui.Do(
            commands.start_timer, hours * 3600 + minutes * 60 + seconds, self.label, self.sound
        )
        keys = [
            self._key(key, self.digits + key, ui.Text(key, size=26))
            for key in (*"123456789", "00", "0")
        ]
        return ui.Column(
            ui.TopBar("New timer"),
            ui.List(
                ui.Row(
                    readout,
                    justify="center",
                    gap=14,
                    pad=(4, 0, 14, 0),
                    color=ui.ACCENT if self.digits else ui.MUTED,
                ),
                ui.Grid(
                    3,
                    keys,
                    self._key("Backspace", self.digits[:-1], ui.Icon("delete")),
                    gap=8,
                    pad=(0, 20, 8, 20),
                ),
                parts.sound_row(self.sound),
                ui.Input("Label", self.label, "label", hint="Optional"),
                pad=(0, 16, 16, 16),
            ),
            ui.BottomBar(ui.Button("Start", (start, ui.Back()), icon="play")),
        )

    def _key(self, name: str, digits: str, face: ui.Node) -> ui.Node:
        digits = digits.lstrip("0")
        idle = digits == self.digits or len(digits) > 6
        return ui.Center(
            face,
            label=name,
            on_tap=ui.Set(digits=digits),
            disabled=idle,
            height=66,
            radius=33,
            bg=ui.SURFACE,
        )


def _ring(world: World, timer: Timer) -> ui.Node:
    left = int((timer.ends_at - world.now).total_seconds())
    arc = math.tau * 90 * left / timer.seconds
    shapes = (
        f'<g fill="none" stroke-width="8"><circle cx="100" cy="100" r="90" stroke="{ui.LINE}"/>'
        f'<circle cx="100" cy="100" r="90" stroke="{ui.ACCENT}" stroke-linecap="round" '
        f'stroke-dasharray="{arc:.1f} 999" transform="rotate(-90 100 100)"/></g>'
    )
    remaining = f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}".removeprefix("0:")
    return ui.Center(
        ui.Text(timer.label or "Timer", size=18, lines=1),
        ui.Center(
            ui.Drawing((200, 200), lambda: shapes, at=(0, 0, 0, 0)),
            ui.Text(remaining, size=38, weight=300),
            ui.Note(f"Ends {ui.clock_time(timer.ends_at)}"),
            width=200,
            height=200,
        ),
        ui.Button("Cancel timer", ui.Do(commands.cancel_timer, timer.id), look="tonal"),
        shows=timer,
        gap=14,
        pad=18,
        radius=26,
        bg=ui.SURFACE,
    )
