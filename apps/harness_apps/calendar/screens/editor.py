"""Creating and editing an event."""

from collections.abc import Sequence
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
)
from harness_apps.calendar.screens import pickers
from harness_apps.calendar.state import Event


class Editor(ui.Screen):
    guarded = ("draft",)
    draft: Event

    def render(self, world: World) -> ui.Node:
        draft = self.draft
        save = ui.Do(commands.save_event, draft).then(
            lambda event: (
                ui.Back(),
                ui.Toast(f"Saved for {ui.day_name(event.start)}, {event.hours}"),
            )
        )
        guests = pickers.GuestPicker(draft.guests, lambda names: self._with(guests=names))
        places = pickers.PlacePicker(
            draft.start.date(), lambda place: self._with(place=place), draft.place
        )
        closed = commands.closure(world, draft.place, draft.start.date())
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
            closed is not None
            and ui.Caution(
                f"{closed.room} is closed through {ui.short_date(closed.until)}: {closed.reason}",
                shows=closed,
                margin=(0, 14, 4, 14),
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
