"""Check-in and the boarding pass."""

from datetime import timedelta
from random import Random

from harness.sdk import World, ui
from harness_apps.flights import commands
from harness_apps.flights.catalogue import CODES
from harness_apps.flights.screens import parts, trips
from harness_apps.flights.state import TICKETS
from harness_apps.shared.account import owner


class CheckIn(ui.Screen):
    ticket_id: str

    def render(self, world: World) -> ui.Node:
        ticket = world[TICKETS][self.ticket_id]
        done = (ui.Do(commands.check_in, ticket.id), ui.Swap(BoardingPass(ticket.id)))
        return ui.Column(
            ui.TopBar("Check-in"),
            ui.List(
                parts.summary(ticket.flight),
                ui.ListRow(owner(world).name, "Passenger", lead="user"),
                ui.LinkRow(
                    "Seat",
                    commands.seat_text(ticket.seat),
                    lead="armchair",
                    to=trips.seat_map(world, ticket),
                ),
                ui.Note(
                    "By checking in you confirm that you carry no fuel or fireworks.",
                    pad=12,
                    radius=12,
                    bg=ui.SURFACE,
                ),
                pad=(0, 16),
                shows=ticket,
            ),
            ui.BottomBar(ui.Button("Complete check-in", done)),
        )


class BoardingPass(ui.Screen):
    ticket_id: str

    def render(self, world: World) -> ui.Node:
        ticket = world[TICKETS][self.ticket_id]
        flight, rng = ticket.flight, Random(ticket.code + ticket.number)
        origin, destination = (
            ui.Center(ui.Text(CODES[end], size=36, weight=700), ui.Note(end)) for end in flight.ends
        )
        facts = {
            "Date": ui.short_date(ticket.day),
            "Boards": ui.clock_time(flight.departs - timedelta(minutes=35)),
            "Departs": ui.clock_time(flight.departs),
            "Gate": f"{rng.choice('ABC')}{rng.randint(1, 24)}",
            "Seat": ticket.seat,
            "Fare": ticket.fare,
        }
        bars = "".join(f"M{x} 0h{rng.choice((1, 2, 4))}v70H{x}z" for x in range(0, 270, 5))
        card = ui.Card(
            ui.Row(
                parts.tail(flight.airline),
                ui.Text(flight.airline, weight=600, grow=True),
                ui.Text(flight.number),
                gap=8,
            ),
            ui.Row(
                origin, ui.Icon("plane", size=26, color=ui.ACCENT), destination, justify="between"
            ),
            ui.Heading(owner(world).name),
            ui.Grid(
                3,
                (
                    ui.Column(ui.Note(name), ui.Text(value, size=18, weight=600))
                    for name, value in facts.items()
                ),
                gap=10,
            ),
            ui.Column(css=f"border-top:2px dashed {ui.LINE}"),
            ui.Drawing(
                (270, 70), lambda: f'<path d="{bars}"/>', height=70, label="Boarding barcode"
            ),
            ui.Note(ticket.code, center=True),
            bg=ui.BACKGROUND,
            pad=18,
            gap=14,
            shows=ticket,
        )
        return ui.Column(
            ui.TopBar("Boarding pass", color=ui.ON_ACCENT), ui.List(card, pad=16), bg=ui.ACCENT
        )
