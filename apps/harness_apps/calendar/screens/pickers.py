"""Choosing an event's guests and place."""

from collections.abc import Callable
from datetime import date

from harness.sdk import World, ui
from harness_apps.calendar import commands
from harness_apps.calendar.catalogue import (
    ROOMS,
)
from harness_apps.shared import city
from harness_apps.shared.people import PEOPLE_PAGE, everyone


class GuestPicker(ui.Screen):
    guarded = ("guests",)
    guests: tuple[str, ...]
    on_pick: Callable[[tuple[str, ...]], ui.Effect]
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                person.name,
                person.email or person.phone,
                lead=ui.Avatar(person.name, 38),
                trail=ui.Checkbox(person.name in self.guests),
                role="checkbox",
                selected=person.name in self.guests,
                on_tap=self._toggle(person.name),
                pad=(8, 0),
            )
            for person in everyone(world)
            if ui.found(self.query, person.name, person.email)
        ]
        chosen = (
            ui.Chip(name, self._toggle(name), icon="x", label=f"Remove {name}")
            for name in self.guests
        )
        return ui.Column(
            ui.TopBar(
                "Guests",
                ui.Button("Done", (ui.Back(), self.on_pick(self.guests)), height=38, margin=(0, 8)),
            ),
            ui.SearchField("Search contacts", self.query, margin=(0, 16, 8, 16), radius=12),
            ui.Carousel(chosen, key="Invited", gap=6, pad=(0, 16, 6, 16)) if self.guests else None,
            ui.List(
                rows[: self.shown] or ui.Empty("user-x", "No one found"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )

    def _toggle(self, name: str) -> ui.Effect:
        return ui.Set(guests=tuple(sorted({*self.guests} ^ {name})), query="")


class PlacePicker(ui.Screen):
    day: date
    on_pick: Callable[[str], ui.Effect]
    current: str = ""
    query: str = ""

    def render(self, world: World) -> ui.Node:
        typed = self.query.strip()
        rows = [self._room(world, room) for room in ROOMS if ui.found(typed, room)]
        if typed:
            homes = [p for p in everyone(world) if p.address and ui.found(typed, p.name, p.address)]
            rows += [self._row("house", p.address, p.name, p.address) for p in homes[:8]]
            rows += [
                self._row("map-pin", spot.name, spot.address, commands.place_text(spot.name))
                for spot in city.search(typed)[:8]
            ]
            rows.append(self._row("pencil", f"Use “{typed}”", "", typed))
        else:
            rows.append(self._row("video", "Video call", "", "Video call"))
            if self.current:
                rows.append(self._row("map-pin-off", "No location", "", ""))
        submit = (ui.Back(), self.on_pick(typed)) if typed else None
        return ui.Column(
            ui.TopBar("Location"),
            ui.SearchField(
                "Room, place or address",
                self.query,
                on_submit=submit,
                margin=(0, 16, 8, 16),
                radius=12,
            ),
            ui.List(rows, key=self.query, pad=(0, 16)),
        )

    def _room(self, world: World, room: str) -> ui.Node:
        if closed := commands.closure(world, room, self.day):
            note = f"Closed through {ui.short_date(closed.until)}: {closed.reason}"
            return ui.ListRow(
                room,
                note,
                lead="door-closed",
                trail=ui.Badge("Unavailable", bg=ui.SURFACE, color=ui.DANGER),
                shows=closed,
            )
        return self._row("door-open", room, f"Meeting room · {ROOMS[room]} seats", room)

    def _row(self, icon: str, title: str, note: str, place: str) -> ui.Node:
        return ui.ListRow(title, note, lead=icon, on_tap=(ui.Back(), self.on_pick(place)))
