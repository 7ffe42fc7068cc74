"""Tickets, coming and used."""

from datetime import date
from random import Random
from typing import Unpack

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    SURFACE,
    Back,
    BottomBar,
    Button,
    Center,
    Column,
    Confirm,
    DatePicker,
    Do,
    Drawing,
    Effect,
    Empty,
    Go,
    Grid,
    Heading,
    Input,
    List,
    Node,
    Note,
    Pair,
    Props,
    Screen,
    Sheet,
    Text,
    TopBar,
    day_name,
    money,
)
from harness_apps.trains import commands
from harness_apps.trains.screens import buy, parts
from harness_apps.trains.state import TICKETS, Ticket


class Tickets(Screen):
    def render(self, world: World) -> Node:
        tickets = sorted(world[TICKETS], key=lambda ticket: (ticket.day, ticket.hour))
        sections = {
            "Ready to use": [t for t in tickets if commands.is_coming(world, t)],
            "Expired": [t for t in tickets[::-1] if not commands.is_coming(world, t)],
        }
        content = [
            (
                Heading(title, size=16),
                [_stub(t, shows=t, on_tap=Go(TicketPage(t.id))) for t in listed],
            )
            for title, listed in sections.items()
            if listed
        ]
        return Column(
            TopBar("Tickets", back=False),
            List(content or Empty("ticket", "No tickets yet"), pad=(0, 16, 16, 16), gap=8),
            parts.tabs(self),
        )


class TicketPage(Screen):
    ticket_id: str

    def render(self, world: World) -> Node:
        ticket = world[TICKETS][self.ticket_id]
        coming, rng = commands.is_coming(world, ticket), Random(ticket.id)
        dots = "".join(f"M{n % 25} {n // 25}h1v1h-1z" for n in range(625) if rng.random() < 0.5)
        code = Center(
            Drawing(
                (25, 25), lambda: f'<path d="{dots}"/>', width=140, height=140, label="Ticket code"
            ),
            Text(f"RL-{rng.randrange(10**5, 10**6)} · Track {ticket.journey.platform}", weight=600),
            gap=8,
        )

        def find(day: date) -> Effect:
            return Go(buy.Timetable(ticket.origin, ticket.destination, day, replaces=ticket.id))

        terms = f"{money(commands.refundable(ticket))} goes back to your card."
        refund = Confirm(
            "Cancel this ticket?",
            terms,
            "Yes, cancel",
            Do(commands.cancel, ticket.id),
            refusal="Keep ticket",
        )
        changes = Grid(
            2,
            Button("Exchange", Go(DatePicker(ticket.day, find, world.today))),
            Button("Refund", Go(refund), look="outline"),
            gap=8,
        )
        return Column(
            TopBar("Your ticket"),
            List(
                _stub(ticket),
                coming and code,
                map(parts.calling_points, ticket.journey.rides),
                Pair(ticket.card, money(ticket.paid)),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
            BottomBar(
                changes
                if coming
                else Button("Give feedback", Go(Feedback(ticket.id, ticket.feedback)), look="tonal")
            ),
            shows=ticket,
        )


class Feedback(Screen):
    overlay = True
    ticket_id: str
    text: str

    def render(self, world: World) -> Node:
        send = Button("Send", (Do(commands.give_feedback, self.ticket_id, self.text), Back()))
        return Sheet(
            "How was the ride?",
            Input("Your feedback", self.text, "text", multiline=True),
            footer=send,
        )


def _stub(ticket: Ticket, **props: Unpack[Props]) -> Node:
    return Column(
        Text(f"{ticket.origin} to {ticket.destination}", weight=700),
        Text(f"{day_name(ticket.day)} · {parts.times(ticket.journey)}", size=14),
        Note(f"{ticket.travel_class} class · {ticket.kind}"),
        Note(f"{ticket.coach} coach · {ticket.seat} seat"),
        Note("Canceled", color=DANGER) if ticket.cancelled else None,
        Text(f"“{ticket.feedback}”", size=13) if ticket.feedback else None,
        **Props(pad=(10, 14), gap=1, radius=6, bg=SURFACE, css=f"border-left:8px solid {ACCENT}")
        | props,
    )
