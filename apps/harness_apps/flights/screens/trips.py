"""Tickets, and changing them."""

from datetime import date, timedelta
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.flights import commands
from harness_apps.flights.catalogue import BAG_CENTS, MAX_BAGS
from harness_apps.flights.screens import boarding, booking, parts, results, search, seats
from harness_apps.flights.state import TICKETS, Ticket


class Trips(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        tickets = sorted(world[TICKETS], key=lambda ticket: ticket.flight.departs)
        sections = {
            "Upcoming": [_card(t) for t in tickets if commands.is_coming(world, t)],
            "Past and canceled": ui.Paged(
                [t for t in tickets[::-1] if not commands.is_coming(world, t)], _card, self.shown
            ),
        }
        content = ui.Sections(sections)
        return ui.Column(
            ui.TopBar("Trips", back=False),
            ui.List(content or ui.Empty("luggage", "No trips yet"), bg=ui.SURFACE, pad=12, gap=8),
        )


class TripPage(ui.Screen):
    ticket_id: str

    def render(self, world: World) -> ui.Node:
        ticket = world[TICKETS][self.ticket_id]
        flight, coming = ticket.flight, commands.is_coming(world, ticket)
        facts = {
            "Confirmation": ticket.code,
            "Fare": ticket.fare,
            "Seat": commands.seat_text(ticket.seat),
            "Bags": commands.bags_text(ticket.bags),
            "Paid": f"{ui.money(ticket.paid)} · {ticket.card}",
        }
        status = "Checked in" if ticket.checked_in else "Confirmed"
        status = "Canceled" if ticket.cancelled else status if coming else "Flown"
        return ui.Column(
            ui.TopBar(" to ".join(flight.ends)),
            ui.List(
                ui.Row(
                    ui.Badge(status),
                    ui.Badge(flight.highlight, **parts.GREEN) if flight.highlight else None,
                    gap=6,
                ),
                parts.summary(flight, ui.Divider(), (ui.Pair(*fact) for fact in facts.items())),
                ui.Column(self._actions(world, ticket)) if coming else None,
                pad=(0, 16),
                gap=8,
            ),
            ui.BottomBar(self._main_button(world, ticket)),
            shows=ticket,
        )

    def _actions(self, world: World, ticket: Ticket) -> list[ui.Node]:
        def find(day: date) -> ui.Effect:
            plan = booking.Plan(
                ticket.city, ticket.inbound, (day,), fare=ticket.fare, replaces=ticket.id
            )
            return ui.Go(results.Results(plan, day))

        back = commands.refund(ticket)
        cancel = ui.Confirm(
            "Cancel this flight?",
            (f"{ui.money(back)} goes back to your card." if back else "This fare is not refunded.")
            + " Other flights on the booking stay as they are.",
            "Yes, cancel",
            ui.Do(commands.cancel, ticket.id),
            dismiss="Keep flight",
        )
        actions = (
            ("armchair", "Change seat" if ticket.seat else "Choose seat", seat_map(world, ticket)),
            ("luggage", "Change bags", Bags(ticket.id, ticket.bags)),
            (
                "calendar",
                "Change flight",
                search.FareCalendar(
                    "New date", ticket.city, ticket.inbound, ticket.day, world.today, find
                ),
            ),
            ("circle-x", "Cancel flight", cancel),
        )
        return [ui.LinkRow(name, lead=icon, to=to) for icon, name, to in actions]

    def _main_button(self, world: World, ticket: Ticket) -> ui.Node:
        if not commands.is_coming(world, ticket):
            return ui.Button(
                "Search this route",
                (ui.Restart(search.Home()), ui.Set(city=ticket.city, inbound=ticket.inbound)),
                look="tonal",
            )
        if ticket.checked_in:
            return ui.Button(
                "Boarding pass", ui.Go(boarding.BoardingPass(ticket.id)), icon="qr-code"
            )
        if not commands.check_in_is_open(world, ticket):
            return ui.Note(
                f"Check-in opens {ui.day_name(ticket.day - timedelta(1))}", center=True, pad=(8, 0)
            )
        return ui.Button("Check in", ui.Go(boarding.CheckIn(ticket.id)))


class Bags(ui.Screen):
    overlay = True
    ticket_id: str
    bags: int

    def render(self, world: World) -> ui.Node:
        stepper = ui.Stepper("checked bags", self.bags, "bags", 0, MAX_BAGS)
        row = ui.ListRow(
            "Up to 50 lb each",
            f"{ui.short_money(BAG_CENTS)} a bag",
            lead=ui.Emoji("🧳", size=38),
            trail=stepper,
        )
        return ui.Sheet(
            "Checked bags",
            row,
            footer=ui.Button(
                "Save bags", (ui.Do(commands.change_bags, self.ticket_id, self.bags), ui.Back())
            ),
        )


def seat_map(world: World, ticket: Ticket) -> ui.Screen:
    return seats.SeatMap(
        ticket.flight,
        lambda seat: (ui.Do(commands.change_seat, ticket.id, seat), ui.Back()),
        ticket.seat,
        commands.seat_fee(world, ticket),
    )


@lru_cache(maxsize=1024)
def _card(ticket: Ticket) -> ui.Node:
    flight = ticket.flight
    kind = "Canceled" if ticket.cancelled else "Business" if ticket.for_work else "Personal"
    return ui.Card(
        ui.Row(
            parts.tail(flight.airline, 22),
            ui.Text(" to ".join(flight.ends), weight=600, grow=True),
            ui.Badge(
                kind,
                **ui.Props()
                if kind == "Business"
                else ui.Props(bg=ui.SURFACE, color=ui.DANGER if ticket.cancelled else ui.MUTED),
            ),
            gap=8,
        ),
        ui.Text(
            f"{ui.day_name(ticket.day)} · {ui.clock_time(flight.departs)} · {flight.airline}",
            size=14,
        ),
        ui.Note(f"{ticket.fare} fare · {commands.bags_text(ticket.bags)} · {flight.stops}"),
        ui.Row(
            ui.Note(f"Seat {commands.seat_text(ticket.seat)}", grow=True),
            ui.Badge(flight.highlight, **parts.GREEN) if flight.highlight else None,
        ),
        label=f"{' to '.join(flight.ends)}, {ui.day_name(ticket.day)}",
        shows=ticket,
        on_tap=ui.Go(TripPage(ticket.id)),
        bg=ui.BACKGROUND,
        pad=(10, 12),
        gap=2,
    )
