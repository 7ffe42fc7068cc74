"""Creating and editing an event."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any, Unpack

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    INK,
    MUTED,
    SURFACE,
    Avatar,
    Back,
    Badge,
    Button,
    Carousel,
    Chevron,
    Chip,
    Choose,
    Column,
    DatePicker,
    Divider,
    Do,
    Effect,
    Empty,
    Field,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Mark,
    Node,
    Note,
    Option,
    Props,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    TimePicker,
    Toast,
    TopBar,
    clock_time,
    day_name,
    duration,
    found,
    short_date,
)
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


class Editor(Screen):
    draft: Event

    def render(self, world: World) -> Node:
        draft = self.draft
        save = Do(commands.save_event, draft).then(
            lambda event: (Back(), Toast(f"Saved for {day_name(event.start)}, {event.hours}"))
        )
        guests = GuestPicker(draft.guests, lambda names: self._with(guests=names))
        places = PlacePicker(draft.start.date(), lambda place: self._with(place=place), draft.place)
        swatch = Column(width=22, height=22, radius=7, bg=COLORS[draft.color])
        return Column(
            Row(
                IconButton("x", "Close", Back()),
                Heading("Edit event" if draft.id else "New event", weight=600, grow=True),
                Button("Save", save, height=38),
                height=56,
                pad=(0, 14, 0, 6),
                gap=4,
            ),
            List(
                Field(
                    "Title",
                    draft.title,
                    lambda text: self._with(title=text),
                    hint="Add title",
                    size=22,
                    pad=(10, 0),
                ),
                Divider(),
                self._when(),
                Divider(),
                _setting("users", "Guests", ", ".join(draft.guests), Go(guests)),
                _setting("map-pin", "Location", draft.place, Go(places)),
                _setting("bell", "Reminder", draft.reminder, self._choose("reminder", REMINDERS)),
                _setting("repeat", "Repeat", draft.repeat, self._choose("repeat", REPEATS)),
                _setting(swatch, "Color", draft.color, self._choose("color", tuple(COLORS))),
                Row(
                    Icon("text-align-start", color=MUTED),
                    Field(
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

    def _when(self) -> Node:
        draft, start = self.draft, self.draft.start
        day = DatePicker(
            start.date(), lambda d: self._with(start=datetime.combine(d, start.time()))
        )
        boxes = [_box("Date", day_name(start), day, width=122)]
        if draft.all_day:
            last = DatePicker(
                draft.last_day if draft.minutes > DAY else start.date(),
                self._through,
                earliest=start.date(),
            )
            boxes.append(_box("Last day", day_name(last.value), last, width=122))
        else:
            begins = TimePicker(
                start.time(), lambda t: self._with(start=datetime.combine(start, t))
            )
            boxes.append(_box("Start time", clock_time(start), begins, grow=True))
            boxes.append(
                _box(
                    "End time",
                    clock_time(draft.end),
                    TimePicker(draft.end.time(), self._until),
                    grow=True,
                )
            )
        lengths = (
            Chip(
                duration(n),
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
        return Column(
            Option("All day", toggle, draft.all_day, role="switch", pad=(8, 0, 0, 0)),
            Row(boxes, gap=6),
            not draft.all_day and Grid(3, lengths, gap=6),
            gap=8,
            pad=(0, 0, 12, 0),
        )

    def _with(self, **changes: Any) -> Effect:
        return Set(draft=replace(self.draft, **changes))

    def _through(self, last: date) -> Effect:
        first = self.draft.start.date()
        return self._with(
            start=datetime.combine(first, time.min), minutes=((last - first).days + 1) * DAY
        )

    def _until(self, end: time) -> Effect:
        """An end before the start is on the next day."""
        gap = datetime.combine(self.draft.start, end) - self.draft.start
        return self._with(minutes=gap // timedelta(minutes=1) % DAY)

    def _choose(self, field: str, options: Sequence[str]) -> Effect:
        chosen: str = getattr(self.draft, field)
        return Go(
            Choose(field.capitalize(), options, chosen, lambda value: self._with(**{field: value}))
        )


class GuestPicker(Screen):
    guests: tuple[str, ...]
    on_pick: Callable[[tuple[str, ...]], Effect]
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                person.name,
                person.email or person.phone,
                lead=Avatar(person.name, 38),
                trail=Mark(person.name in self.guests, round=False),
                role="checkbox",
                selected=person.name in self.guests,
                on_tap=self._toggle(person.name),
                pad=(8, 0),
            )
            for person in everyone(world)
            if found(self.query, person.name, person.email)
        ]
        chosen = (
            Chip(name, self._toggle(name), icon="x", label=f"Remove {name}") for name in self.guests
        )
        return Column(
            TopBar(
                "Guests",
                Button("Done", (Back(), self.on_pick(self.guests)), height=38, margin=(0, 8)),
            ),
            SearchField("Search contacts", self.query, margin=(0, 16, 8, 16), radius=12),
            Carousel(chosen, key="Invited", gap=6, pad=(0, 16, 6, 16)) if self.guests else None,
            List(rows or Empty("user-x", "No one found"), key=self.query, pad=(0, 16)),
        )

    def _toggle(self, name: str) -> Effect:
        return Set(guests=tuple(sorted({*self.guests} ^ {name})), query="")


class PlacePicker(Screen):
    day: date
    on_pick: Callable[[str], Effect]
    current: str = ""
    query: str = ""

    def render(self, world: World) -> Node:
        typed = self.query.strip()
        rows = [self._room(world, room) for room in ROOMS if found(typed, room)]
        if typed:
            homes = [p for p in everyone(world) if p.address and found(typed, p.name, p.address)]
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
        submit = (Back(), self.on_pick(typed)) if typed else None
        return Column(
            TopBar("Location"),
            SearchField(
                "Room, place or address",
                self.query,
                on_submit=submit,
                margin=(0, 16, 8, 16),
                radius=12,
            ),
            List(rows, key=self.query, pad=(0, 16)),
        )

    def _room(self, world: World, room: str) -> Node:
        if closed := commands.closure(world, room, self.day):
            note = f"Closed through {short_date(closed.until)}: {closed.reason}"
            return ListRow(
                room,
                note,
                lead="door-closed",
                trail=Badge("Unavailable", bg=SURFACE, color=DANGER),
                shows=closed,
            )
        return self._row("door-open", room, f"Meeting room · {ROOMS[room]} seats", room)

    def _row(self, icon: str, title: str, note: str, place: str) -> Node:
        return ListRow(title, note, lead=icon, on_tap=(Back(), self.on_pick(place)))


def _box(name: str, value: str, picker: Screen, **props: Unpack[Props]) -> Node:
    style: Props = {"bg": SURFACE, "radius": 10, "pad": (8, 10), "gap": 2, "on_tap": Go(picker)}
    return Column(Note(name, size=11.5), Text(value, size=14.5, weight=600), **style | props)


def _setting(lead: Node | str, name: str, value: str, action: Effect) -> Node:
    return ListRow(
        value or f"Add {name.lower()}",
        lead=lead,
        trail=Chevron(),
        on_tap=action,
        label=name,
        pad=(12, 0),
        color=INK if value else MUTED,
    )
