"""Booking a table, or changing a booking, in three steps."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    INK,
    MUTED,
    ON_ACCENT,
    SURFACE,
    BottomBar,
    Button,
    Carousel,
    Center,
    Chip,
    Chips,
    Column,
    DatePicker,
    Divider,
    Do,
    Drawing,
    Effect,
    Empty,
    Go,
    Grid,
    Heading,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Props,
    Restart,
    Row,
    Screen,
    Set,
    Spacer,
    Text,
    Toast,
    TopBar,
    clock_time,
    day_name,
    plural,
)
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


class FindTable(Screen):
    restaurant: str
    party: int = 0
    day: date | None = None
    slot: time | None = None
    changing: Reservation | None = None

    def render(self, world: World) -> Node:
        day = self.day or world.today
        services = commands.slots(world, self.restaurant, day)
        sizes = (
            Chip(
                str(n),
                Set(party=n),
                label=plural(n, "guest"),
                role="radio",
                selected=n == self.party,
                radius=6,
                height=40,
            )
            for n in range(1, LARGEST_PARTY + 1)
        )
        calendar = DatePicker(
            day, lambda picked: Set(day=picked), world.today, world.today + commands.BOOKS_AHEAD
        )
        first = world.today if (day - world.today).days < 14 else day
        days = (self._day(first + timedelta(n), day) for n in range(14))
        times = [
            Column(
                parts.kicker(service),
                Grid(
                    3,
                    Chips(
                        [s.time() for s in starts], self.slot, "slot", clock_time, radius=6, pad=0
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
        return Column(
            TopBar(self.restaurant),
            List(
                Column(
                    parts.kicker("Party size"), Grid(5, sizes, gap=8), gap=8, pad=(4, 18, 0, 18)
                ),
                Column(
                    Row(
                        parts.kicker(f"{day:%B %Y}"),
                        Spacer(),
                        IconButton("calendar", "Pick another date", Go(calendar), color=ACCENT),
                        pad=(0, 8, 0, 18),
                    ),
                    Carousel(
                        days,
                        key="Dates",
                        start=max(0, (day - first).days - 4) * 62,
                        gap=8,
                        pad=(0, 18),
                    ),
                ),
                times or Empty("calendar-x", "No tables that day", "Try another date."),
                gap=16,
                pad=(0, 0, 16, 0),
            ),
            BottomBar(Button("Choose seating", self._next(start))),
        )

    def _day(self, day: date, chosen: date) -> Node:
        style: Props = {"bg": ACCENT, "color": ON_ACCENT} if day == chosen else {"bg": SURFACE}
        style |= {"label": day_name(day), "role": "radio", "selected": day == chosen}
        style |= {"on_tap": Set(day=day), "width": 54, "height": 62, "radius": 6}
        return Center(Text(f"{day:%a}", size=12), Heading(str(day.day), size=20), **style)

    def _next(self, start: datetime | None) -> Effect:
        if not self.party:
            return Toast("Choose a party size.")
        if start is None:
            return Toast("Choose a time.")
        blank = Reservation(restaurant=self.restaurant, start=start, party=self.party, seating="")
        draft = replace(self.changing or blank, start=start, party=self.party)
        return Go(FloorPlan(draft, draft.seating))


class FloorPlan(Screen):
    draft: Reservation
    seating: str = ""

    def render(self, world: World) -> Node:
        plan = Column(
            Column(at=(0, 0, 102, 0), radius=4, css=f"border:2px solid {INK}"),
            (self._area(world, name) for name in SEATING),
            width=324,
            height=398,
        )
        onward = Go(
            Details(replace(self.draft, seating=self.seating), self.draft.occasion, self.draft.note)
        )
        return Column(
            TopBar("Where would you like to sit?"),
            List(
                Note(_when(self.draft), center=True, size=14),
                plan,
                Text(SEATING.get(self.seating, "Tap an area of the floor plan."), center=True),
                pad=(4, 18),
                gap=14,
            ),
            BottomBar(
                Button("Continue", onward if self.seating else Toast("Choose a seating area."))
            ),
        )

    def _area(self, world: World, name: str) -> Node:
        top, left, width, height, columns, rows = _AREAS[name]
        draft, on = self.draft, name == self.seating
        reason = commands.obstacle(world, draft.restaurant, draft.start.date(), draft.party, name)
        size = (width, height - (44 if reason else 28))
        return Center(
            Drawing(
                size,
                lambda: _tables(name, size, columns, rows),
                width=size[0],
                height=size[1],
                css="opacity:.55",
            ),
            Text(name, size=13, weight=600),
            Text(reason, size=11, color=DANGER) if reason else None,
            at=(top, None, None, left),
            width=width,
            height=height,
            radius=4,
            bg=ACCENT if on else "#e4ecd9" if name == "Patio" else SURFACE,
            color=ON_ACCENT if on else MUTED if reason else INK,
            role="radio",
            selected=on,
            disabled=bool(reason),
            on_tap=Set(seating=name),
        )


class Details(Screen):
    draft: Reservation
    occasion: str = ""
    note: str = ""

    def render(self, world: World) -> Node:
        draft, me = self.draft, owner(world)
        occasions = (
            Chip(
                name,
                Set(occasion="" if name == self.occasion else name),
                selected=name == self.occasion,
                radius=6,
            )
            for name in OCCASIONS
        )
        confirm = Do(commands.reserve, replace(draft, occasion=self.occasion, note=self.note)).then(
            lambda made: Restart(reservations.Reservations(), reservations.ReservationPage(made.id))
        )
        return Column(
            TopBar("Almost done"),
            List(
                Row(
                    parts.still_life(RESTAURANTS[draft.restaurant], 74, width=74),
                    Column(
                        Heading(draft.restaurant),
                        Note(_when(draft)),
                        Note(draft.seating),
                        grow=True,
                        gap=2,
                    ),
                    gap=12,
                ),
                Divider(),
                ListRow(me.name, me.phone, lead="user", pad=0),
                parts.kicker("Occasion (optional)"),
                Grid(2, occasions, gap=8),
                Input(
                    "Note for the restaurant", self.note, "note", hint="Optional", multiline=True
                ),
                Note("Tables are held for 15 minutes. Changes and cancellations are free."),
                pad=(4, 18, 18, 18),
                gap=14,
            ),
            BottomBar(Button("Save changes" if draft.id else "Confirm reservation", confirm)),
        )


def _when(draft: Reservation) -> str:
    return f"{day_name(draft.start)} · {clock_time(draft.start)} · {plural(draft.party, 'guest')}"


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
