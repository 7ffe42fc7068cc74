"""Pieces that several of Daybook's screens share."""

from collections.abc import Callable
from datetime import date, datetime, time
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.calendar.catalogue import COLORS
from harness_apps.calendar.screens import agenda, details, editor, grids
from harness_apps.calendar.state import Event


def frame(current: ui.Screen, world: World, day: date, *content: ui.Child) -> ui.Node:
    """A main view: its content, the button for a new event on `day`, and the tabs."""
    start = datetime.combine(day, time(min(world.now.hour + 1, 23)))
    return ui.Column(
        ui.Column(
            content,
            ui.Fab("plus", "New event", ui.Go(editor.Editor(Event(title="", start=start)))),
            grow=True,
            height=1,
        ),
        ui.BottomNav(
            current,
            ("list", "Schedule", agenda.Schedule()),
            ("rows-3", "Day", grids.DayView()),
            ("calendar-days", "Month", grids.MonthView()),
            pill=True,
        ),
    )


def top_bar(day: date, on_pick: Callable[[date], ui.Effect], *actions: ui.Child) -> ui.Node:
    return ui.Row(
        ui.Row(
            ui.Heading(f"{day:%B %Y}", size=22, weight=600, lines=1),
            ui.Icon("chevron-down", size=18),
            label="Go to date",
            on_tap=ui.Go(ui.DatePicker(day, on_pick)),
            height=44,
            gap=4,
        ),
        ui.Spacer(),
        actions,
        ui.IconButton("search", "Search", ui.Go(agenda.Search())),
        height=56,
        pad=(0, 6, 0, 16),
    )


@lru_cache(maxsize=1024)
def day_badge(day: date, today: date, *, on: bool) -> ui.Node:
    return ui.Column(
        ui.Text(f"{day:%a}", size=11.5, weight=600, color=ui.ACCENT if day == today else ui.MUTED),
        ui.Center(
            ui.Text(str(day.day), size=17, weight=500),
            width=34,
            height=34,
            radius=17,
            bg=ui.ACCENT if on else "",
            color=ui.ON_ACCENT if on else ui.INK,
        ),
        align="center",
        width=42,
        gap=2,
    )


@lru_cache(maxsize=1024)
def event_card(event: Event, day: date) -> ui.Node:
    color = COLORS[event.color]
    lines = (event.hours, event.place, event.guests and f"With {', '.join(event.guests)}")
    return ui.Column(
        ui.Text(event.title, size=14.5, weight=600, color=color, lines=3),
        (ui.Text(line, size=12.5) for line in lines if isinstance(line, str) and line),
        bg=f"{color}1c",
        radius=10,
        pad=(8, 10),
        gap=1,
        css=f"border-left:4px solid {color}",
        shows=event,
        on_tap=ui.Go(details.EventPage(event.id, day)),
    )
