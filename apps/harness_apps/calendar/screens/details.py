"""One event."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.calendar import commands
from harness_apps.calendar.catalogue import COLORS, ONCE
from harness_apps.calendar.screens import editor, grids
from harness_apps.calendar.state import EVENTS, Event
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class EventPage(ui.Screen):
    event_id: str
    day: date
    """Which of a repeating event's days was tapped."""

    def render(self, world: World) -> ui.Node:
        event = world[EVENTS][self.event_id]
        color, repeats = COLORS[event.color], event.repeat != ONCE
        day = self.day if repeats else event.start.date()
        header = ui.Column(
            ui.Heading(event.title, size=25, weight=600),
            ui.Text(f"{ui.day_name(day)}, {day.year}", weight=500),
            ui.Text(
                event.hours + f" · {ui.duration(event.minutes)}" * (not event.is_banner), size=14
            ),
            bg=color,
            color="#ffffff",
            pad=(8, 20, 22, 20),
            radius=(0, 0, 26, 26),
            gap=5,
        )
        spot = next((s for s in city.LANDMARKS if s.name in event.place), None)
        guests = [
            ui.ListRow(
                name,
                lead=ui.Avatar(name, 32),
                trail=ui.Chevron(),
                on_tap=ui.Launch("contacts", name),
                pad=(6, 0),
            )
            for name in event.guests
        ]
        rows = ui.Column(
            ui.ListRow(event.reminder, "Reminder", lead="bell"),
            ui.ListRow(
                event.color, "Color", lead=ui.Column(width=22, height=22, radius=7, bg=color)
            ),
            repeats and ui.ListRow(event.repeat, "Repeat", lead="repeat"),
            ui.ListRow(event.place, "Location", lead="map-pin") if event.place else None,
            spot is not None and CityMap([spot], height=110, radius=14, label="Map"),
            (ui.ListRow(ui.plural(len(guests), "guest"), lead="users"), guests) if guests else None,
            ui.Row(
                ui.Icon("text-align-start", color=ui.MUTED),
                ui.Text(event.notes, grow=True),
                gap=14,
                pad=(11, 0),
                align="start",
            )
            if event.notes
            else None,
            ui.ListRow(
                "Added from a booking", "Changes here do not change the booking.", lead="link"
            )
            if event.ref
            else None,
            pad=(8, 20),
        )
        return ui.Column(self._actions(event, day), ui.List(header, rows), shows=event)

    def _actions(self, event: Event, day: date) -> ui.Node:
        body = "Guests will be told." if event.guests else "It will leave your calendar."
        body += " Every repeat is deleted too." * (event.repeat != ONCE)
        delete = (ui.Do(commands.delete_event, event.id), ui.Back(), ui.Toast("Event deleted"))
        return ui.Row(
            ui.BackButton(),
            ui.Spacer(),
            ui.IconButton("calendar-days", "Show the day", ui.Go(grids.DayView(day))),
            ui.IconButton("pencil", "Edit", ui.Go(editor.Editor(event))),
            ui.IconButton(
                "copy", "Duplicate", ui.Swap(editor.Editor(replace(event, id="", ref="")))
            ),
            ui.IconButton(
                "trash",
                "Delete event",
                ui.Go(ui.Confirm("Delete this event?", body, "Delete", delete)),
            ),
            bg=COLORS[event.color],
            color="#ffffff",
            height=56,
            pad=(0, 6),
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
        on_tap=ui.Go(EventPage(event.id, day)),
    )
