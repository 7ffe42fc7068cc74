"""From a show to its tickets: the time, the seats and paying."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    MUTED,
    ON_ACCENT,
    SURFACE,
    BottomBar,
    Button,
    Carousel,
    Center,
    Chevron,
    Chip,
    Chips,
    Choose,
    Column,
    Divider,
    Do,
    Drawing,
    Go,
    Heading,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Pair,
    Restart,
    Row,
    Screen,
    Set,
    Stepper,
    Text,
    TopBar,
    clock_time,
    day_and_time,
    money,
    relative_day,
    short_money,
)
from harness_apps.shared.account import cards
from harness_apps.tickets import commands
from harness_apps.tickets.catalogue import (
    CINEMAS,
    DOORS,
    EVENTS,
    FILMS,
    FORMATS,
    LIVE,
    MOST_TICKETS,
    NO_SNACK,
    ROWS,
    SEATS_IN_A_ROW,
    SECTIONS,
    SHOWS,
    SHOWTIMES,
    SNACKS,
)
from harness_apps.tickets.screens import parts, wallet
from harness_apps.tickets.state import Tickets


class Showtimes(Screen):
    title: str
    cinema: str = CINEMAS[0]
    day: date | None = None

    def render(self, world: World) -> Node:
        day, days = self.day or world.today, [world.today + timedelta(ahead) for ahead in range(10)]
        cinemas = Choose("Theater", CINEMAS, self.cinema, lambda name: Set(cinema=name))
        return Column(
            TopBar("Showtimes"),
            List(
                parts.billing(FILMS[self.title]),
                ListRow(
                    "Theater", self.cinema, lead="map-pin", trail=Chevron(), on_tap=Go(cinemas)
                ),
                Carousel(
                    Chips(days, day, "day", partial(relative_day, today=world.today)),
                    key="Days",
                    gap=6,
                ),
                (self._format(world, day, name) for name in FORMATS),
                gap=8,
                pad=(0, 16, 16, 16),
            ),
        )

    def _format(self, world: World, day: date, name: str) -> Node:
        def chip(start: datetime) -> Node:
            wanted = Tickets(
                title=self.title,
                venue=self.cinema,
                start=start,
                format=name,
                section="",
                seats=(),
                snack=NO_SNACK,
            )
            text = clock_time(start)
            return Chip(
                text,
                Go(SeatMap(wanted)),
                label=f"{name} at {text}",
                disabled=start <= world.now,
                radius=8,
                pad=(0, 10),
            )

        chips = (chip(datetime.combine(day, at)) for at in SHOWTIMES[name])
        about = Column(Text(name, weight=700), Note(short_money(FORMATS[name])), grow=True)
        return Row(about, chips, gap=6, pad=12, radius=12, bg=SURFACE)


class SeatMap(Screen):
    wanted: Tickets

    def render(self, world: World) -> Node:
        wanted = self.wanted
        arc = f'<path d="M10 26Q150 -8 290 26" fill="none" stroke="{ACCENT}" stroke-width="4"/>'
        chosen = commands.describe(wanted) if wanted.seats else "Tap seats in one row"
        return Column(
            TopBar(wanted.title),
            List(
                Note(f"{wanted.venue} · {day_and_time(wanted.start, world.today)}", center=True),
                Drawing((300, 32), lambda: arc, height=36, margin=(14, 0, 0, 0)),
                Note("SCREEN", size=11, center=True, pad=(0, 0, 14, 0)),
                (self._row(world, row) for row in ROWS),
                Note("Filled gray seats are taken.", center=True, pad=12),
                pad=(0, 10),
            ),
            BottomBar(
                Text(chosen, weight=600, center=True),
                Button("Continue", Go(Checkout(wanted)), disabled=not wanted.seats),
            ),
        )

    def _row(self, world: World, row: str) -> Node:
        free = commands.free_seats(world, self.wanted, row)
        mine = set(self.wanted.seats if self.wanted.section == row else ())

        def seat(number: int) -> Node:
            on, taken = number in mine, number not in free
            return Center(
                Text(str(number), size=12, color=ON_ACCENT if on else MUTED),
                label=f"{row}, seat {number}",
                role="checkbox",
                selected=on,
                disabled=taken,
                on_tap=Set(
                    wanted=replace(self.wanted, section=row, seats=tuple(sorted(mine ^ {number})))
                ),
                width=32,
                height=34,
                radius=(10, 10, 4, 4),
                bg=ACCENT if on else LINE if taken else "",
                border="" if on or taken else MUTED,
            )

        letter = Text(row[-1], weight=700, color=MUTED, width=18, center=True)
        return Row(letter, map(seat, range(1, SEATS_IN_A_ROW + 1)), justify="between", pad=(6, 4))


class EventPage(Screen):
    title: str
    section: str = ""
    quantity: int = 2

    def render(self, world: World) -> Node:
        event = EVENTS[self.title]
        start = datetime.combine(world.today + timedelta(event.days_ahead), DOORS)
        seats = tuple(range(1, self.quantity + 1))
        wanted = Tickets(
            title=event.title,
            venue=event.venue,
            start=start,
            format=LIVE,
            section=self.section,
            seats=seats,
            snack=NO_SNACK,
        )
        stage = Center(
            Text("STAGE", size=11, weight=700),
            height=26,
            margin=(0, 90),
            radius=(0, 0, 30, 30),
            bg=LINE,
        )
        return Column(
            TopBar(event.venue),
            List(
                parts.billing(event),
                ListRow(day_and_time(start, world.today), lead="calendar", pad=(4, 0, 10, 0)),
                Column(
                    stage,
                    (self._section(name, 54 - 18 * n) for n, name in enumerate(SECTIONS)),
                    gap=6,
                    pad=(0, 10, 12, 10),
                    radius=14,
                    bg=SURFACE,
                ),
                ListRow(
                    "Tickets", trail=Stepper("tickets", self.quantity, "quantity", 1, MOST_TICKETS)
                ),
                pad=(0, 16),
            ),
            BottomBar(Button("Continue", Go(Checkout(wanted)), disabled=not self.section)),
        )

    def _section(self, name: str, inset: int) -> Node:
        on = name == self.section
        return Row(
            Text(name, weight=600),
            Text(short_money(SECTIONS[name]), size=13),
            role="radio",
            selected=on,
            on_tap=Set(section=name),
            justify="center",
            gap=8,
            height=44,
            margin=(0, inset),
            radius=(6, 6, 22, 22),
            bg=ACCENT if on else "",
            border=ACCENT if on else MUTED,
        )


class Checkout(Screen):
    wanted: Tickets

    def render(self, world: World) -> Node:
        wanted = self.wanted
        snacks = (
            Option(
                name,
                Set(wanted=replace(wanted, snack=name)),
                name == wanted.snack,
                detail=money(cents) if cents else "",
                pad=(9, 0),
            )
            for name, cents in SNACKS.items()
        )
        pay = Do(commands.buy, wanted).then(
            lambda held: Restart(wallet.Wallet(), wallet.TicketPage(held.id))
        )
        return Column(
            TopBar("Checkout"),
            List(
                parts.billing(SHOWS[wanted.title]),
                Pair(wanted.venue, day_and_time(wanted.start, world.today), pad=(4, 0)),
                Pair(commands.describe(wanted), wanted.format, pad=(4, 0)),
                Pair("Paying with", cards(world)[0], pad=(4, 0)),
                wanted.format != LIVE
                and [Divider(margin=(10, 0)), Heading("Something to share?", size=17), *snacks],
                pad=(0, 16),
            ),
            BottomBar(Button("Buy tickets", pay, detail=money(commands.price(wanted)))),
        )
