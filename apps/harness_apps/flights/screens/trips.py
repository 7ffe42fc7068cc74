"""Tickets, check-in and the boarding pass."""

from datetime import date, timedelta
from random import Random

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    DANGER,
    LINE,
    MUTED,
    ON_ACCENT,
    SURFACE,
    Back,
    Badge,
    BottomBar,
    Button,
    Card,
    Center,
    Chevron,
    Column,
    Confirm,
    Divider,
    Do,
    Drawing,
    Effect,
    Emoji,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Props,
    Restart,
    Row,
    Screen,
    Sheet,
    Stepper,
    Swap,
    Text,
    TopBar,
    clock_time,
    day_name,
    money,
    short_date,
    short_money,
)
from harness_apps.flights import commands
from harness_apps.flights.catalogue import BAG_CENTS, CODES, MAX_BAGS
from harness_apps.flights.screens import booking, parts, results, search, seats
from harness_apps.flights.state import TICKETS, Ticket
from harness_apps.shared.account import owner


class Trips(Screen):
    def render(self, world: World) -> Node:
        tickets = sorted(world[TICKETS], key=lambda ticket: ticket.flight.departs)
        sections = {
            "Upcoming": [t for t in tickets if commands.is_coming(world, t)],
            "Past and canceled": [t for t in tickets[::-1] if not commands.is_coming(world, t)],
        }
        content = [
            (Heading(title, size=16), map(_card, listed))
            for title, listed in sections.items()
            if listed
        ]
        return Column(
            TopBar("Trips", back=False),
            List(content or Empty("luggage", "No trips yet"), bg=SURFACE, pad=12, gap=8),
            parts.tabs(self),
        )


class TripPage(Screen):
    ticket_id: str

    def render(self, world: World) -> Node:
        ticket = world[TICKETS][self.ticket_id]
        flight, coming = ticket.flight, commands.is_coming(world, ticket)
        facts = {
            "Confirmation": ticket.code,
            "Fare": ticket.fare,
            "Seat": commands.seat_text(ticket.seat),
            "Bags": commands.bags_text(ticket.bags),
            "Paid": f"{money(ticket.paid)} · {ticket.card}",
        }
        status = "Checked in" if ticket.checked_in else "Confirmed"
        status = "Canceled" if ticket.cancelled else status if coming else "Flown"
        return Column(
            TopBar(" to ".join(flight.ends)),
            List(
                Row(
                    Badge(status),
                    Badge(flight.highlight, **parts.GREEN) if flight.highlight else None,
                    gap=6,
                ),
                parts.summary(flight, Divider(), (Pair(*fact) for fact in facts.items())),
                Column(self._actions(world, ticket)) if coming else None,
                pad=(0, 16),
                gap=8,
            ),
            BottomBar(self._main_button(world, ticket)),
            shows=ticket,
        )

    def _actions(self, world: World, ticket: Ticket) -> list[Node]:
        def find(day: date) -> Effect:
            plan = booking.Plan(
                ticket.city, ticket.inbound, (day,), fare=ticket.fare, replaces=ticket.id
            )
            return Go(results.Results(plan, day))

        back = commands.refund(ticket)
        cancel = Confirm(
            "Cancel this flight?",
            (f"{money(back)} goes back to your card." if back else "This fare is not refunded.")
            + " Other flights on the booking stay as they are.",
            "Yes, cancel",
            Do(commands.cancel, ticket.id),
            refusal="Keep flight",
        )
        actions = (
            ("armchair", "Change seat" if ticket.seat else "Choose seat", _seat_map(ticket)),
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
        return [
            ListRow(name, lead=icon, trail=Chevron(), on_tap=Go(to)) for icon, name, to in actions
        ]

    def _main_button(self, world: World, ticket: Ticket) -> Node:
        if not commands.is_coming(world, ticket):
            return Button(
                "Search this route",
                Restart(search.Home(city=ticket.city, inbound=ticket.inbound)),
                look="tonal",
            )
        if ticket.checked_in:
            return Button("Boarding pass", Go(BoardingPass(ticket.id)), icon="qr-code")
        if not commands.check_in_is_open(world, ticket):
            return Note(
                f"Check-in opens {day_name(ticket.day - timedelta(1))}", center=True, pad=(8, 0)
            )
        return Button("Check in", Go(CheckIn(ticket.id)))


class Bags(Screen):
    overlay = True
    ticket_id: str
    bags: int

    def render(self, world: World) -> Node:
        stepper = Stepper("checked bags", self.bags, "bags", 0, MAX_BAGS)
        row = ListRow(
            "Up to 50 lb each",
            f"{short_money(BAG_CENTS)} a bag",
            lead=Emoji("🧳", size=38),
            trail=stepper,
        )
        return Sheet(
            "Checked bags",
            row,
            footer=Button(
                "Save bags", (Do(commands.change_bags, self.ticket_id, self.bags), Back())
            ),
        )


class CheckIn(Screen):
    ticket_id: str

    def render(self, world: World) -> Node:
        ticket = world[TICKETS][self.ticket_id]
        done = (Do(commands.check_in, ticket.id), Swap(BoardingPass(ticket.id)))
        return Column(
            TopBar("Check-in"),
            List(
                parts.summary(ticket.flight),
                ListRow(owner(world).name, "Passenger", lead="user"),
                ListRow(
                    "Seat",
                    commands.seat_text(ticket.seat),
                    lead="armchair",
                    trail=Chevron(),
                    on_tap=Go(_seat_map(ticket)),
                ),
                Note(
                    "By checking in you confirm that you carry no fuel or fireworks.",
                    pad=12,
                    radius=12,
                    bg=SURFACE,
                ),
                pad=(0, 16),
                shows=ticket,
            ),
            BottomBar(Button("Complete check-in", done)),
        )


class BoardingPass(Screen):
    ticket_id: str

    def render(self, world: World) -> Node:
        ticket = world[TICKETS][self.ticket_id]
        flight, rng = ticket.flight, Random(ticket.code + ticket.number)
        origin, destination = (
            Center(Text(CODES[end], size=36, weight=700), Note(end)) for end in flight.ends
        )
        facts = {
            "Date": short_date(ticket.day),
            "Boards": clock_time(flight.departs - timedelta(minutes=35)),
            "Departs": clock_time(flight.departs),
            "Gate": f"{rng.choice('ABC')}{rng.randint(1, 24)}",
            "Seat": ticket.seat,
            "Fare": ticket.fare,
        }
        bars = "".join(f"M{x} 0h{rng.choice((1, 2, 4))}v70H{x}z" for x in range(0, 270, 5))
        card = Card(
            Row(
                parts.tail(flight.airline),
                Text(flight.airline, weight=600, grow=True),
                Text(flight.number),
                gap=8,
            ),
            Row(origin, Icon("plane", size=26, color=ACCENT), destination, justify="between"),
            Heading(owner(world).name),
            Grid(
                3,
                (
                    Column(Note(name), Text(value, size=18, weight=600))
                    for name, value in facts.items()
                ),
                gap=10,
            ),
            Column(css=f"border-top:2px dashed {LINE}"),
            Drawing((270, 70), lambda: f'<path d="{bars}"/>', height=70, label="Boarding barcode"),
            Note(ticket.code, center=True),
            bg=BACKGROUND,
            pad=18,
            gap=14,
            shows=ticket,
        )
        return Column(TopBar("Boarding pass", color=ON_ACCENT), List(card, pad=16), bg=ACCENT)


def _seat_map(ticket: Ticket) -> Screen:
    return seats.SeatMap(
        ticket.flight, lambda seat: (Do(commands.change_seat, ticket.id, seat), Back()), ticket.seat
    )


def _card(ticket: Ticket) -> Node:
    flight = ticket.flight
    kind = "Canceled" if ticket.cancelled else "Business" if ticket.for_work else "Personal"
    return Card(
        Row(
            parts.tail(flight.airline, 22),
            Text(" to ".join(flight.ends), weight=600, grow=True),
            Badge(
                kind,
                **Props()
                if kind == "Business"
                else Props(bg=SURFACE, color=DANGER if ticket.cancelled else MUTED),
            ),
            gap=8,
        ),
        Text(f"{day_name(ticket.day)} · {clock_time(flight.departs)} · {flight.airline}", size=14),
        Note(f"{ticket.fare} fare · {commands.bags_text(ticket.bags)} · {flight.stops}"),
        Row(
            Note(f"Seat {commands.seat_text(ticket.seat)}", grow=True),
            Badge(flight.highlight, **parts.GREEN) if flight.highlight else None,
        ),
        label=f"{' to '.join(flight.ends)}, {day_name(ticket.day)}",
        shows=ticket,
        on_tap=Go(TripPage(ticket.id)),
        bg=BACKGROUND,
        pad=(10, 12),
        gap=2,
    )
