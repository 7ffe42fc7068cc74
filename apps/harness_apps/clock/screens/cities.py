"""The time here and elsewhere."""

from datetime import datetime, timedelta

from harness.sdk import World, ui
from harness_apps.clock import commands
from harness_apps.clock.catalogue import CITIES
from harness_apps.clock.screens import parts
from harness_apps.clock.state import WORLD_CLOCKS, City
from harness_apps.shared import city


class WorldClock(ui.Screen):
    def render(self, world: World) -> ui.Node:
        here = ui.Center(
            ui.Drawing(
                (200, 200),
                lambda: _face(world.now),
                width=210,
                height=210,
                label=ui.clock_time(world.now),
            ),
            ui.Text(f"{city.NAME} · {ui.day_name(world.today)}"),
            gap=12,
            pad=(0, 0, 10, 0),
        )
        clocks = sorted(world[WORLD_CLOCKS], key=lambda saved: CITIES[saved.name])
        return ui.Column(
            ui.TopBar("World clock", back=False),
            ui.Column(
                ui.List(here, (_row(world, saved) for saved in clocks), gap=8, pad=(4, 14, 88, 14)),
                ui.Fab("plus", "Add city", ui.Go(AddCity())),
                grow=True,
            ),
        )


class AddCity(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                name,
                trail=ui.Note(ui.clock_time(world.now + timedelta(minutes=ahead))),
                on_tap=(ui.Do(commands.add_city, name), ui.Back()),
            )
            for name, ahead in CITIES.items()
            if ui.found(self.query, name)
        ]
        return ui.Column(
            ui.TopBar("Add a city"),
            ui.SearchField("Search cities", self.query, margin=(0, 14, 6, 14)),
            ui.List(rows or ui.Empty("globe", "No such city"), key=self.query, pad=(0, 20)),
        )


def _row(world: World, saved: City) -> ui.Node:
    ahead = CITIES[saved.name]
    there = world.now + timedelta(minutes=ahead)
    gap = f"{ui.relative_day(there, world.today)}, {'+' if ahead > 0 else '−'}{ui.duration(abs(ahead))}"
    return ui.Row(
        ui.Column(ui.Text(saved.name, size=17), ui.Note(gap), grow=True),
        parts.big_time(there, 30),
        ui.IconButton(
            "x",
            f"Remove {saved.name}",
            ui.Do(commands.remove_city, saved.id),
            size=18,
            color=ui.MUTED,
        ),
        shows=saved,
        pad=(14, 4, 14, 18),
        radius=22,
        bg=ui.SURFACE,
    )


def _face(now: datetime) -> str:
    def hand(degrees: float, start: int, end: int, width: float, color: str) -> str:
        turn = f'transform="rotate({degrees:g} 100 100)"'
        return f'<path d="M100 {start}V{end}" stroke="{color}" stroke-width="{width}" {turn}/>'

    ticks = "".join(
        hand(hour * 30, 10, 14 if hour % 3 else 20, 2.5, ui.MUTED) for hour in range(12)
    )
    hands = hand(now.hour * 30 + now.minute / 2, 100, 54, 9, ui.INK) + hand(
        now.minute * 6, 100, 30, 6, ui.ACCENT
    )
    face = f'<circle cx="100" cy="100" r="100" fill="{ui.SURFACE}"/>'
    return f'{face}<g stroke-linecap="round">{ticks}{hands}</g>'
