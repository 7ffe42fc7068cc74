"""One event."""

from dataclasses import replace
from datetime import date

from harness.sdk import World
from harness.sdk.ui import (
    MUTED,
    Avatar,
    Back,
    Chevron,
    Column,
    Confirm,
    Do,
    Go,
    Heading,
    Icon,
    IconButton,
    Launch,
    List,
    ListRow,
    Node,
    Row,
    Screen,
    Spacer,
    Swap,
    Text,
    Toast,
    day_name,
    duration,
    plural,
)
from harness_apps.calendar import commands
from harness_apps.calendar.catalogue import COLORS, ONCE
from harness_apps.calendar.screens import editor
from harness_apps.calendar.state import EVENTS, Event
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class EventPage(Screen):
    event_id: str
    day: date
    """Which of a repeating event's days was tapped."""

    def render(self, world: World) -> Node:
        event = world[EVENTS][self.event_id]
        color, repeats = COLORS[event.color], event.repeat != ONCE
        day = self.day if repeats else event.start.date()
        header = Column(
            Heading(event.title, size=25, weight=600),
            Text(f"{day_name(day)}, {day.year}", weight=500),
            Text(event.hours + f" · {duration(event.minutes)}" * (not event.is_banner), size=14),
            bg=color,
            color="#ffffff",
            pad=(8, 20, 22, 20),
            radius=(0, 0, 26, 26),
            gap=5,
        )
        spot = next((s for s in city.LANDMARKS if s.name in event.place), None)
        guests = [
            ListRow(
                name,
                lead=Avatar(name, 32),
                trail=Chevron(),
                on_tap=Launch("contacts", name),
                pad=(6, 0),
            )
            for name in event.guests
        ]
        rows = Column(
            ListRow(event.reminder, "Reminder", lead="bell"),
            ListRow(event.color, "Color", lead=Column(width=22, height=22, radius=7, bg=color)),
            repeats and ListRow(event.repeat, "Repeat", lead="repeat"),
            ListRow(event.place, "Location", lead="map-pin") if event.place else None,
            spot is not None and CityMap([spot], height=110, radius=14, label="Map"),
            (ListRow(plural(len(guests), "guest"), lead="users"), guests) if guests else None,
            Row(
                Icon("text-align-start", color=MUTED),
                Text(event.notes, grow=True),
                gap=14,
                pad=(11, 0),
                align="start",
            )
            if event.notes
            else None,
            ListRow("Added from a booking", "Changes here do not change the booking.", lead="link")
            if event.ref
            else None,
            pad=(8, 20),
        )
        return Column(self._actions(event), List(header, rows), shows=event)

    def _actions(self, event: Event) -> Node:
        body = "Guests will be told." if event.guests else "It will leave your calendar."
        body += " Every repeat is deleted too." * (event.repeat != ONCE)
        delete = (Do(commands.delete_event, event.id), Back(), Toast("Event deleted"))
        return Row(
            IconButton("arrow-left", "Back", Back()),
            Spacer(),
            IconButton("pencil", "Edit", Go(editor.Editor(event))),
            IconButton("copy", "Duplicate", Swap(editor.Editor(replace(event, id="", ref="")))),
            IconButton(
                "trash", "Delete event", Go(Confirm("Delete this event?", body, "Delete", delete))
            ),
            bg=COLORS[event.color],
            color="#ffffff",
            height=56,
            pad=(0, 6),
        )
