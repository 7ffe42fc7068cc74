"""Choosing the nights of a stay."""

from collections.abc import Callable
from datetime import date

from harness.sdk import World, ui


class Nights(ui.Screen):
    """A range: the first tap is the check-in, the second the check-out."""

    on_pick: Callable[[date, date], ui.Effect]
    start: date | None = None
    end: date | None = None
    month: date | None = None

    def render(self, world: World) -> ui.Node:
        start, end = self.start, self.end
        month = self.month or start or world.today

        def cell(day: date) -> ui.Node:
            closes = start is not None and end is None and day > start
            on, off = day in (start, end), day < world.today and day != start
            style: ui.Props = {
                "height": 46,
                "label": ui.day_name(day),
                "selected": on,
                "disabled": off,
            }
            style["on_tap"] = ui.Set(end=day) if closes else ui.Set(start=day, end=None)
            if on:
                style |= {"bg": ui.ACCENT, "color": ui.ON_ACCENT, "radius": 14}
            elif start and end and start < day < end:
                style["bg"] = ui.TINT
            elif off:
                style["css"] = "opacity:.35"
            return ui.Center(ui.Text(str(day.day), size=14), **style)

        ends = (
            ui.Column(
                ui.Note(name),
                ui.Text(ui.day_name(day) if day else "Tap a day", weight=600),
                pad=12,
                radius=14,
                bg=ui.SURFACE,
            )
            for name, day in (("Check-in", start), ("Check-out", end))
        )
        save = (
            ui.Button(
                "Save dates",
                (ui.Back(), self.on_pick(start, end)),
                detail=ui.plural((end - start).days, "night"),
            )
            if start and end
            else ui.Button("Save dates", (), disabled=True)
        )
        return ui.Column(
            ui.TopBar("Your dates"),
            ui.List(
                ui.Grid(2, ends, gap=10),
                ui.MonthSwitcher(month, "month"),
                ui.MonthGrid(month, cell),
                ui.Note("Tap the check-in day, then the check-out day.", center=True),
                pad=(0, 16),
                gap=6,
            ),
            ui.BottomBar(save),
        )
