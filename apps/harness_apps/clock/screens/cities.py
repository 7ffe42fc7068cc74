"""The time here and elsewhere."""

from datetime import datetime, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    MUTED,
    SURFACE,
    Back,
    Center,
    Column,
    Do,
    Drawing,
    Empty,
    Fab,
    Go,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Text,
    TopBar,
    clock_time,
    day_name,
    duration,
    found,
    relative_day,
)
from harness_apps.clock import commands
from harness_apps.clock.catalogue import CITIES
from harness_apps.clock.screens import parts
from harness_apps.clock.state import WORLD_CLOCKS, City
from harness_apps.shared import city


class WorldClock(Screen):
    def render(self, world: World) -> Node:
        here = Center(
            Drawing(
                (200, 200),
                lambda: _face(world.now),
                width=210,
                height=210,
                label=clock_time(world.now),
            ),
            Text(f"{city.NAME} · {day_name(world.today)}"),
            gap=12,
            pad=(0, 0, 10, 0),
        )
        clocks = sorted(world[WORLD_CLOCKS], key=lambda saved: CITIES[saved.name])
        return Column(
            TopBar("World clock", back=False),
            Column(
                List(here, (_row(world, saved) for saved in clocks), gap=8, pad=(4, 14, 88, 14)),
                Fab("plus", "Add city", Go(AddCity())),
                grow=True,
            ),
            parts.tabs(self),
        )


class AddCity(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                name,
                trail=Note(clock_time(world.now + timedelta(minutes=ahead))),
                on_tap=(Do(commands.add_city, name), Back()),
            )
            for name, ahead in CITIES.items()
            if found(self.query, name)
        ]
        return Column(
            TopBar("Add a city"),
            SearchField("Search cities", self.query, margin=(0, 14, 6, 14)),
            List(rows or Empty("globe", "No such city"), key=self.query, pad=(0, 20)),
        )


def _row(world: World, saved: City) -> Node:
    ahead = CITIES[saved.name]
    there = world.now + timedelta(minutes=ahead)
    gap = f"{relative_day(there, world.today)}, {'+' if ahead > 0 else '−'}{duration(abs(ahead))}"
    return Row(
        Column(Text(saved.name, size=17), Note(gap), grow=True),
        parts.big_time(there, 30),
        IconButton(
            "x", f"Remove {saved.name}", Do(commands.remove_city, saved.id), size=18, color=MUTED
        ),
        shows=saved,
        pad=(14, 4, 14, 18),
        radius=22,
        bg=SURFACE,
    )


def _face(now: datetime) -> str:
    def hand(degrees: float, start: int, end: int, width: float, color: str) -> str:
        turn = f'transform="rotate({degrees:g} 100 100)"'
        return f'<path d="M100 {start}V{end}" stroke="{color}" stroke-width="{width}" {turn}/>'

    ticks = "".join(hand(hour * 30, 10, 14 if hour % 3 else 20, 2.5, MUTED) for hour in range(12))
    hands = hand(now.hour * 30 + now.minute / 2, 100, 54, 9, INK) + hand(
        now.minute * 6, 100, 30, 6, ACCENT
    )
    return f'<circle cx="100" cy="100" r="100" fill="{SURFACE}"/><g stroke-linecap="round">{ticks}{hands}</g>'
