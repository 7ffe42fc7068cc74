"""From a show to its tickets: the time, the seats and paying."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from harness.sdk import World, ui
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


class Showtimes(ui.Screen):
    title: str
    cinema: str = CINEMAS[0]
    day: date | None = None

    def render(self, world: World) -> ui.Node:
        day, days = self.day or world.today, [world.today + timedelta(ahead) for ahead in range(10)]
        cinemas = ui.Choose("Theater", CINEMAS, self.cinema, "cinema")
        return ui.Column(
            ui.TopBar("Showtimes"),
            ui.List(
                parts.billing(FILMS[self.title]),
                ui.LinkRow("Theater", self.cinema, lead="map-pin", to=cinemas),
                ui.Carousel(
                    ui.Chips(days, day, "day", partial(ui.relative_day, today=world.today)),
                    key="Days",
                    gap=6,
                ),
                (self._format(world, day, name) for name in FORMATS),
                gap=8,
                pad=(0, 16, 16, 16),
            ),
        )

    def _format(self, world: World, day: date, name: str) -> ui.Node:
        def chip(start: datetime) -> ui.Node:
            wanted = Tickets(
                title=self.title,
                venue=self.cinema,
                start=start,
                format=name,
                section="",
                seats=(),
                snack=NO_SNACK,
            )
            text = ui.clock_time(start)
            return ui.Chip(
                text,
                ui.Go(SeatMap(wanted)),
                label=f"{name} at {text}",
                disabled=start <= world.now,
                radius=8,
                pad=(0, 10),
            )

        chips = (chip(datetime.combine(day, at)) for at in SHOWTIMES[name])
        about = ui.Column(
            ui.Text(name, weight=700), ui.Note(ui.short_money(FORMATS[name])), grow=True
        )
        return ui.Row(about, chips, gap=6, pad=12, radius=12, bg=ui.SURFACE)


class SeatMap(ui.Screen):
    wanted: Tickets

    def render(self, world: World) -> ui.Node:
        wanted = self.wanted
        arc = f'<path d="M10 26Q150 -8 290 26" fill="none" stroke="{ui.ACCENT}" stroke-width="4"/>'
        chosen = commands.describe(wanted) if wanted.seats else "Tap seats in one row"
        return ui.Column(
            ui.TopBar(wanted.title),
            ui.List(
                ui.Note(
                    f"{wanted.venue} · {ui.day_and_time(wanted.start, world.today)}", center=True
                ),
                ui.Drawing((300, 32), lambda: arc, height=36, margin=(14, 0, 0, 0)),
                ui.Note("SCREEN", size=11, center=True, pad=(0, 0, 14, 0)),
                (self._row(world, row) for row in ROWS),
                ui.Note("Filled gray seats are taken.", center=True, pad=12),
                pad=(0, 10),
            ),
            ui.BottomBar(
                ui.Text(chosen, weight=600, center=True),
                ui.Button("Continue", ui.Go(Checkout(wanted)), disabled=not wanted.seats),
            ),
        )

    def _row(self, world: World, row: str) -> ui.Node:
        free = commands.free_seats(world, self.wanted, row)
        mine = set(self.wanted.seats if self.wanted.section == row else ())

        def seat(number: int) -> ui.Node:
            on, taken = number in mine, number not in free
            return ui.Center(
                ui.Text(str(number), size=12, color=ui.ON_ACCENT if on else ui.MUTED),
                label=f"{row}, seat {number}",
                role="checkbox",
                selected=on,
                disabled=taken,
                on_tap=ui.Set(
                    wanted=replace(self.wanted, section=row, seats=tuple(sorted(mine ^ {number})))
                ),
                width=32,
                height=34,
                radius=(10, 10, 4, 4),
                bg=ui.ACCENT if on else ui.LINE if taken else "",
                border="" if on or taken else ui.MUTED,
            )

        letter = ui.Text(row[-1], weight=700, color=ui.MUTED, width=18, center=True)
        return ui.Row(
            letter, map(seat, range(1, SEATS_IN_A_ROW + 1)), justify="between", pad=(6, 4)
        )


class EventPage(ui.Screen):
    title: str
    section: str = ""
    quantity: int = 2

    def render(self, world: World) -> ui.Node:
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
        stage = ui.Center(
            ui.Text("STAGE", size=11, weight=700),
            height=26,
            margin=(0, 90),
            radius=(0, 0, 30, 30),
            bg=ui.LINE,
        )
        return ui.Column(
            ui.TopBar(event.venue),
            ui.List(
                parts.billing(event),
                ui.ListRow(ui.day_and_time(start, world.today), lead="calendar", pad=(4, 0, 10, 0)),
                ui.Column(
                    stage,
                    (self._section(name, 54 - 18 * n) for n, name in enumerate(SECTIONS)),
                    gap=6,
                    pad=(0, 10, 12, 10),
                    radius=14,
                    bg=ui.SURFACE,
                ),
                ui.ListRow(
                    "Tickets",
                    trail=ui.Stepper("tickets", self.quantity, "quantity", 1, MOST_TICKETS),
                ),
                pad=(0, 16),
            ),
            ui.BottomBar(ui.Button("Continue", ui.Go(Checkout(wanted)), disabled=not self.section)),
        )

    def _section(self, name: str, inset: int) -> ui.Node:
        on = name == self.section
        return ui.Row(
            ui.Text(name, weight=600),
            ui.Text(ui.short_money(SECTIONS[name]), size=13),
            role="radio",
            selected=on,
            on_tap=ui.Set(section=name),
            justify="center",
            gap=8,
            height=44,
            margin=(0, inset),
            radius=(6, 6, 22, 22),
            bg=ui.ACCENT if on else "",
            border=ui.ACCENT if on else ui.MUTED,
        )


class Checkout(ui.Screen):
    wanted: Tickets

    def render(self, world: World) -> ui.Node:
        wanted = self.wanted
        snacks = (
            ui.Option(
                name,
                ui.Set(wanted=replace(wanted, snack=name)),
                name == wanted.snack,
                detail=ui.money(cents) if cents else "",
                pad=(9, 0),
            )
            for name, cents in SNACKS.items()
        )
        pay = ui.Do(commands.buy, wanted).then(
            lambda held: ui.Restart(wallet.Wallet(), wallet.TicketPage(held.id))
        )
        return ui.Column(
            ui.TopBar("Checkout"),
            ui.List(
                parts.billing(SHOWS[wanted.title]),
                ui.Pair(wanted.venue, ui.day_and_time(wanted.start, world.today), pad=(4, 0)),
                ui.Pair(commands.describe(wanted), wanted.format, pad=(4, 0)),
                ui.Pair("Paying with", cards(world)[0], pad=(4, 0)),
                wanted.format != LIVE
                and [
                    ui.Divider(margin=(10, 0)),
                    ui.Heading("Something to share?", size=17),
                    *snacks,
                ],
                pad=(0, 16),
            ),
            ui.BottomBar(
                ui.Obstacle(world, pay),
                ui.Button("Buy tickets", pay, detail=ui.money(commands.price(wanted))),
            ),
        )
