"""Creating and editing an event."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any, Unpack

from harness.sdk import World, ui
from harness_apps.calendar import commands
from harness_apps.calendar.catalogue import (
    COLORS,
    DAY,
    DEFAULT_LENGTH,
    LENGTHS,
    REMINDERS,
    REPEATS,
    ROOMS,
)
from harness_apps.calendar.state import Event
from harness_apps.shared import city
from harness_apps.shared.people import everyone


class Editor(ui.Screen):
    draft: Event

    def render(self, world: World) -> ui.Node:
        draft = self.draft
        save = ui.Do(commands.save_event, draft).then(
            lambda event: (
                ui.Back(),
                ui.Toast(f"Saved for {ui.day_name(event.start)}, {event.hours}"),
            )
        )
        guests = GuestPicker(draft.guests, lambda names: self._with(guests=names))
        places = PlacePicker(draft.start.date(), lambda place: self._with(place=place), draft.place)
        swatch = ui.Column(width=22, height=22, radius=7, bg=COLORS[draft.color])
        return ui.Column(
            ui.Row(
                ui.IconButton("x", "Close", ui.Back()),
                ui.Heading("Edit event" if draft.id else "New event", weight=600, grow=True),
                ui.Button("Save", save, height=38),
                height=56,
                pad=(0, 14, 0, 6),
                gap=4,
            ),
            ui.List(
                ui.Field(
                    "Title",
                    draft.title,
                    lambda text: self._with(title=text),
                    hint="Add title",
                    size=22,
                    pad=(10, 0),
                ),
                ui.Divider(),
                self._when(),
                ui.Divider(),
                _setting("users", "Guests", ", ".join(draft.guests), ui.Go(guests)),
                _setting("map-pin", "Location", draft.place, ui.Go(places)),
                _setting("bell", "Reminder", draft.reminder, self._choose("reminder", REMINDERS)),
                _setting("repeat", "Repeat", draft.repeat, self._choose("repeat", REPEATS)),
                _setting(swatch, "Color", draft.color, self._choose("color", tuple(COLORS))),
                ui.Row(
                    ui.Icon("text-align-start", color=ui.MUTED),
                    ui.Field(
                        "Notes",
                        draft.notes,
                        lambda text: self._with(notes=text),
                        hint="Add notes",
                        multiline=True,
                        grow=True,
                        pad=(12, 0),
                    ),
                    gap=14,
                ),
                pad=(0, 18, 12, 18),
            ),
        )

    def _when(self) -> ui.Node:
        draft, start = self.draft, self.draft.start
        day = ui.DatePicker(
            start.date(), lambda d: self._with(start=datetime.combine(d, start.time()))
        )
        boxes = [_box("Date", ui.day_name(start), day, width=122)]
        if draft.all_day:
            last = ui.DatePicker(
                draft.last_day if draft.minutes > DAY else start.date(),
                self._through,
                earliest=start.date(),
            )
            boxes.append(_box("Last day", ui.day_name(last.value), last, width=122))
        else:
            begins = ui.TimePicker(
                start.time(), lambda t: self._with(start=datetime.combine(start, t))
            )
            boxes.append(_box("Start time", ui.clock_time(start), begins, grow=True))
            boxes.append(
                _box(
                    "End time",
                    ui.clock_time(draft.end),
                    ui.TimePicker(draft.end.time(), self._until),
                    grow=True,
                )
            )
        lengths = (
            ui.Chip(
                ui.duration(n),
                self._with(minutes=n),
                role="radio",
                selected=n == draft.minutes,
                pad=(0, 4),
                radius=10,
                height=32,
                size=13,
            )
            for n in LENGTHS
        )
        if draft.all_day:
            toggle = self._with(all_day=False, minutes=DEFAULT_LENGTH)
        else:
            toggle = self._with(all_day=True)
        return ui.Column(
            ui.Option("All day", toggle, draft.all_day, role="switch", pad=(8, 0, 0, 0)),
            ui.Row(boxes, gap=6),
            not draft.all_day and ui.Grid(3, lengths, gap=6),
            gap=8,
            pad=(0, 0, 12, 0),
        )

    def _with(self, **changes: Any) -> ui.Effect:
        return ui.Set(draft=replace(self.draft, **changes))

    def _through(self, last: date) -> ui.Effect:
        first = self.draft.start.date()
        return self._with(
            start=datetime.combine(first, time.min), minutes=((last - first).days + 1) * DAY
        )

    def _until(self, end: time) -> ui.Effect:
        """An end before the start is on the next day."""
        gap = datetime.combine(self.draft.start, end) - self.draft.start
        return self._with(minutes=gap // timedelta(minutes=1) % DAY)

    def _choose(self, field: str, options: Sequence[str]) -> ui.Effect:
        chosen: str = getattr(self.draft, field)
        return ui.Go(
            ui.Choose(
                field.capitalize(), options, chosen, lambda value: self._with(**{field: value})
            )
        )


class GuestPicker(ui.Screen):
    guests: tuple[str, ...]
    on_pick: Callable[[tuple[str, ...]], ui.Effect]
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                person.name,
                person.email or person.phone,
                lead=ui.Avatar(person.name, 38),
                trail=ui.Mark(person.name in self.guests, round=False),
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
            ui.List(rows or ui.Empty("user-x", "No one found"), key=self.query, pad=(0, 16)),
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


def _box(name: str, value: str, picker: ui.Screen, **props: Unpack[ui.Props]) -> ui.Node:
    style: ui.Props = {
        "bg": ui.SURFACE,
        "radius": 10,
        "pad": (8, 10),
        "gap": 2,
        "on_tap": ui.Go(picker),
    }
    return ui.Column(
        ui.Note(name, size=11.5), ui.Text(value, size=14.5, weight=600), **style | props
    )


def _setting(lead: ui.Node | str, name: str, value: str, action: ui.Effect) -> ui.Node:
    return ui.ListRow(
        value or f"Add {name.lower()}",
        lead=lead,
        trail=ui.Chevron(),
        on_tap=action,
        label=name,
        pad=(12, 0),
        color=ui.INK if value else ui.MUTED,
    )
