"""Date and time pickers, drawn by the page so that they are the same on every device."""

import calendar
import math
from collections.abc import Callable
from datetime import date, time, timedelta

from harness.ui.blocks import Note
from harness.ui.controls import IconButton
from harness.ui.effects import Back, Into, Set, put
from harness.ui.nodes import Center, Column, Drawing, Grid, Node, Props, Row, Text
from harness.ui.overlays import Dialog
from harness.ui.screen import ACCENT, LINE, MUTED, ON_ACCENT, SURFACE, TINT, Screen
from harness.ui.wording import day_name
from harness.world import World

_DIAL, _KNOB = 232, 40


def MonthGrid(month: date, cell: Callable[[date], Node]) -> Node:
    """Weekday initials over one `cell` for each day of the month, weeks starting on Sunday."""
    days = calendar.Calendar(calendar.SUNDAY).itermonthdates(month.year, month.month)
    return Grid(
        7,
        (Note(initial, center=True, pad=(6, 0)) for initial in "SMTWTFS"),
        (cell(day) if day.month == month.month else Column() for day in days),
    )


def MonthSwitcher(month: date, into: str) -> Node:
    first = month.replace(day=1)
    earlier, later = first - timedelta(days=1), first + timedelta(days=31)
    return Row(
        Row(Text(f"{month:%B %Y}", weight=600), label="Month", grow=True, pad=(0, 6)),
        IconButton("chevron-left", "Previous month", Set(**{into: earlier.replace(day=1)})),
        IconButton("chevron-right", "Next month", Set(**{into: later.replace(day=1)})),
    )


class DatePicker(Screen):
    """Days are labelled "Tue, May 19". The choice goes `into` the screen that opened it."""

    overlay = True
    value: date
    into: Into[date]
    earliest: date = date.min
    latest: date = date.max
    month: date | None = None

    def render(self, world: World) -> Node:
        def cell(day: date) -> Node:
            on, off = day == self.value, not self.earliest <= day <= self.latest
            style: Props = {"height": 40, "radius": 20, "selected": on, "disabled": off}
            style |= {"label": day_name(day), "on_tap": Set(value=day)}
            if on:
                style |= {"bg": ACCENT, "color": ON_ACCENT}
            elif off:
                style["css"] = "opacity:.35"
            elif day == world.today:
                style["border"] = ACCENT
            return Center(Text(str(day.day), size=14), **style)

        month = self.month or self.value
        grid = Column(MonthSwitcher(month, "month"), MonthGrid(month, cell))
        return Dialog(
            day_name(self.value), grid, verb="OK", then=(Back(), put(self.into, self.value))
        )


class TimePicker(Screen):
    """A dial: the hour first, then the minute in fives."""

    overlay = True
    value: time
    into: Into[time]
    part: str = "Hour"

    def render(self, world: World) -> Node:
        hour = self.value.hour
        readout = Row(
            self._part("Hour", f"{hour % 12 or 12}"),
            Text(":", size=40),
            self._part("Minute", f"{self.value.minute:02}"),
            Column(self._half("AM", hour % 12), self._half("PM", hour % 12 + 12), gap=4),
            gap=8,
            justify="center",
        )
        dial = Row(self._dial(), justify="center")
        return Dialog(
            "Select time", readout, dial, verb="OK", then=(Back(), put(self.into, self.value))
        )

    def _part(self, part: str, digits: str) -> Node:
        on = part == self.part
        style: Props = {"bg": TINT, "color": ACCENT} if on else {"bg": SURFACE}
        style |= {"label": part, "selected": on, "on_tap": Set(part=part)}
        return Center(Text(digits, size=42), **style | Props(width=84, height=68, radius=10))

    def _half(self, name: str, hour: int) -> Node:
        on = hour == self.value.hour
        style: Props = {"bg": TINT, "color": ACCENT} if on else {"color": MUTED, "border": LINE}
        style |= {
            "role": "radio",
            "selected": on,
            "on_tap": Set(value=self.value.replace(hour=hour)),
        }
        return Center(Text(name, weight=600), **style | Props(width=50, height=32, radius=8))

    def _dial(self) -> Node:
        hours = self.part == "Hour"
        x, y = _on_dial(self.value.hour % 12 if hours else self.value.minute / 5)
        hand = (
            f'<g stroke="{ACCENT}" stroke-width="2" fill="{ACCENT}"><circle cx="116" cy="116" r="3"/>'
            f'<path d="M116 116L{x} {y}"/><circle cx="{x}" cy="{y}" r="19"/></g>'
        )
        face = Drawing((_DIAL, _DIAL), lambda: hand, width=_DIAL, height=_DIAL)
        marks = (self._mark(step, hours) for step in range(12))
        return Column(face, marks, width=_DIAL, height=_DIAL, radius=_DIAL, bg=SURFACE)

    def _mark(self, step: int, hours: bool) -> Node:
        value, (x, y) = self.value, _on_dial(step)
        if hours:
            to, text, name = (
                value.replace(hour=step + value.hour // 12 * 12),
                f"{step or 12}",
                "o'clock",
            )
        else:
            to, text, name = value.replace(minute=step * 5), f"{step * 5:02}", "minutes"
        return Center(
            Text(text, color=ON_ACCENT if to == value else ""),
            at=(y - _KNOB / 2, None, None, x - _KNOB / 2),
            width=_KNOB,
            height=_KNOB,
            label=f"{text} {name}",
            selected=to == value,
            on_tap=Set(value=to, part="Minute"),
        )


def _on_dial(step: float) -> tuple[int, int]:
    angle, reach = step * math.tau / 12, _DIAL / 2 - 24
    return round(_DIAL / 2 + reach * math.sin(angle)), round(_DIAL / 2 - reach * math.cos(angle))
