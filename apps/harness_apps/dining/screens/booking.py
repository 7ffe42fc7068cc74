"""Booking a table, or changing a booking, in three steps."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from harness.sdk import World, ui
from harness_apps.dining import commands
from harness_apps.dining.catalogue import LARGEST_PARTY, OCCASIONS, RESTAURANTS, SEATING
from harness_apps.dining.screens import parts, reservations
from harness_apps.dining.state import Reservation
from harness_apps.shared.account import owner

# Top, left, width and height on the floor plan, and the columns and rows of its tables.
_AREAS = {
    "Window": (8, 8, 308, 76, 5, 1),
    "Booth": (92, 8, 92, 196, 1, 3),
    "Dining room": (92, 108, 124, 196, 2, 3),
    "Bar": (92, 240, 76, 196, 1, 5),
    "Patio": (304, 8, 308, 84, 4, 1),
}


class FindTable(ui.Screen):
    restaurant: str
    party: int = 0
    day: date | None = None
    slot: time | None = None
    changing: Reservation | None = None

    def render(self, world: World) -> ui.Node:
        day = self.day or world.today
        services = commands.slots(world, self.restaurant, day)
        sizes = (
            ui.Chip(
                str(n),
                ui.Set(party=n),
                label=ui.plural(n, "guest"),
                role="radio",
                selected=n == self.party,
                radius=6,
                height=40,
            )
            for n in range(1, LARGEST_PARTY + 1)
        )
        calendar = ui.DatePicker(day, "day", world.today, world.today + commands.BOOKS_AHEAD)
        first = world.today if (day - world.today).days < 14 else day
        days = (self._day(first + timedelta(n), day) for n in range(14))
        times = [
            ui.Column(
                parts.kicker(service),
                ui.Grid(
                    3,
                    ui.Chips(
                        [s.time() for s in starts],
                        self.slot,
                        "slot",
                        ui.clock_time,
                        radius=6,
                        pad=0,
                    ),
                    gap=8,
                ),
                gap=8,
                pad=(0, 18),
            )
            for service, starts in services.items()
        ]
        start = next(
            (s for starts in services.values() for s in starts if s.time() == self.slot), None
        )
        return ui.Column(
            ui.TopBar(self.restaurant),
            ui.List(
                ui.Column(
                    parts.kicker("Party size"), ui.Grid(5, sizes, gap=8), gap=8, pad=(4, 18, 0, 18)
                ),
                ui.Column(
                    ui.Row(
                        parts.kicker(f"{day:%B %Y}"),
                        ui.Spacer(),
                        ui.IconButton(
                            "calendar", "Pick another date", ui.Go(calendar), color=ui.ACCENT
                        ),
                        pad=(0, 8, 0, 18),
                    ),
                    ui.Carousel(
                        days,
                        key="Dates",
                        start=max(0, (day - first).days - 4) * 62,
                        gap=8,
                        pad=(0, 18),
                    ),
                ),
                times or ui.Empty("calendar-x", "No tables that day", "Try another date."),
                gap=16,
                pad=(0, 0, 16, 0),
            ),
            ui.BottomBar(ui.Button("Choose seating", self._next(start))),
        )

    def _day(self, day: date, chosen: date) -> ui.Node:
        style: ui.Props = (
            {"bg": ui.ACCENT, "color": ui.ON_ACCENT} if day == chosen else {"bg": ui.SURFACE}
        )
        style |= {"label": ui.day_name(day), "role": "radio", "selected": day == chosen}
        style |= {"on_tap": ui.Set(day=day), "width": 54, "height": 62, "radius": 6}
        return ui.Center(
            ui.Text(f"{day:%a}", size=12), ui.Text(str(day.day), size=20, weight=700), **style
        )

    def _next(self, start: datetime | None) -> ui.Effect:
        if not self.party:
            return ui.Toast("Choose a party size.")
        if start is None:
            return ui.Toast("Choose a time.")
        blank = Reservation(restaurant=self.restaurant, start=start, party=self.party, seating="")
        draft = replace(self.changing or blank, start=start, party=self.party)
        return ui.Go(FloorPlan(draft, draft.seating))


class FloorPlan(ui.Screen):
    draft: Reservation
    seating: str = ""

    def render(self, world: World) -> ui.Node:
        plan = ui.Column(
            ui.Column(at=(0, 0, 102, 0), radius=4, css=f"border:2px solid {ui.INK}"),
            (self._area(world, name) for name in SEATING),
            width=324,
            height=398,
        )
        onward = ui.Go(
            Details(replace(self.draft, seating=self.seating), self.draft.occasion, self.draft.note)
        )
        return ui.Column(
            ui.TopBar("Where would you like to sit?"),
            ui.List(
                ui.Note(_when(self.draft), center=True, size=14),
                plan,
                ui.Text(SEATING.get(self.seating, "Tap an area of the floor plan."), center=True),
                pad=(4, 18),
                gap=14,
            ),
            ui.BottomBar(
                ui.Button(
                    "Continue", onward if self.seating else ui.Toast("Choose a seating area.")
                )
            ),
        )

    def _area(self, world: World, name: str) -> ui.Node:
        top, left, width, height, columns, rows = _AREAS[name]
        draft, on = self.draft, name == self.seating
        reason = commands.obstacle(world, draft.restaurant, draft.start.date(), draft.party, name)
        size = (width, height - (44 if reason else 28))
        return ui.Center(
            ui.Drawing(
                size,
                lambda: _tables(name, size, columns, rows),
                width=size[0],
                height=size[1],
                css="opacity:.55",
            ),
            ui.Text(name, size=13, weight=600),
            ui.Text(reason, size=11, color=ui.DANGER) if reason else None,
            at=(top, None, None, left),
            width=width,
            height=height,
            radius=4,
            bg=ui.ACCENT if on else "#e4ecd9" if name == "Patio" else ui.SURFACE,
            color=ui.ON_ACCENT if on else ui.MUTED if reason else ui.INK,
            role="radio",
            selected=on,
            disabled=bool(reason),
            on_tap=ui.Set(seating=name),
        )


class Details(ui.Screen):
    kept = ("occasion", "note")
    draft: Reservation
    occasion: str = ""
    note: str = ""

    def render(self, world: World) -> ui.Node:
        draft, me = self.draft, owner(world)
        occasions = (
            ui.Chip(
                name,
                ui.Set(occasion="" if name == self.occasion else name),
                selected=name == self.occasion,
                radius=6,
            )
            for name in OCCASIONS
        )
        confirm = ui.Do(
            commands.reserve, replace(draft, occasion=self.occasion, note=self.note)
        ).then(
            lambda made: ui.Restart(
                reservations.Reservations(), reservations.ReservationPage(made.id)
            )
        )
        return ui.Column(
            ui.TopBar("Almost done"),
            ui.List(
                ui.Row(
                    parts.still_life(RESTAURANTS[draft.restaurant], 74, width=74),
                    ui.Column(
                        ui.Heading(draft.restaurant),
                        ui.Note(_when(draft)),
                        ui.Note(draft.seating),
                        grow=True,
                        gap=2,
                    ),
                    gap=12,
                ),
                ui.Divider(),
                ui.ListRow(me.name, me.phone, lead="user", pad=0),
                parts.kicker("Occasion (optional)"),
                ui.Grid(2, occasions, gap=8),
                ui.Input(
                    "Note for the restaurant", self.note, "note", hint="Optional", multiline=True
                ),
                ui.Note("Tables are held for 15 minutes. Changes and cancellations are free."),
                pad=(4, 18, 18, 18),
                gap=14,
            ),
            ui.BottomBar(
                ui.Obstacle(world, confirm),
                ui.Button("Save changes" if draft.id else "Confirm reservation", confirm),
            ),
        )


def _when(draft: Reservation) -> str:
    return f"{ui.day_name(draft.start)} · {ui.clock_time(draft.start)} · {ui.plural(draft.party, 'guest')}"


def _tables(area: str, size: tuple[int, int], columns: int, rows: int) -> str:
    shape = {
        "Booth": '<path d="M-14 -9h28v18h-28zM-20 -12v-7h40v7M-20 12v7h40v-7"/>',
        "Bar": '<circle cx="-13" r="6"/><path d="M2 -17v34M18 -17v34"/>',
        "Patio": '<circle r="17"/><path d="M-17 0h34M0 -17v34M-12 -12l24 24M12 -12l-24 24"/>',
    }.get(area, '<circle r="11"/><circle cx="-18" r="4"/><circle cx="18" r="4"/>')
    tables = "".join(
        f'<g transform="translate({(x + 0.5) * size[0] / columns:g} '
        f'{(y + 0.5) * size[1] / rows:g})">{shape}</g>'
        for x in range(columns)
        for y in range(rows)
    )
    return f'<g fill="none" stroke="currentColor" stroke-width="1.5">{tables}</g>'
