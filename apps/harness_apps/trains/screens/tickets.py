"""Tickets, coming and used."""

from datetime import date
from random import Random
from typing import Unpack

from harness.sdk import World, ui
from harness_apps.trains import commands
from harness_apps.trains.screens import buy, parts
from harness_apps.trains.state import TICKETS, Ticket


class Tickets(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        tickets = sorted(world[TICKETS], key=lambda ticket: (ticket.day, ticket.hour))
        sections = {
            "Ready to use": [_row(t) for t in tickets if commands.is_coming(world, t)],
            "Expired": ui.Paged(
                [t for t in tickets[::-1] if not commands.is_coming(world, t)], _row, self.shown
            ),
        }
        content = ui.Sections(sections)
        return ui.Column(
            ui.TopBar("Tickets", back=False),
            ui.List(content or ui.Empty("ticket", "No tickets yet"), pad=(0, 16, 16, 16), gap=8),
        )


class TicketPage(ui.Screen):
    ticket_id: str

    def render(self, world: World) -> ui.Node:
        ticket = world[TICKETS][self.ticket_id]
        coming, rng = commands.is_coming(world, ticket), Random(ticket.id)
        dots = "".join(f"M{n % 25} {n // 25}h1v1h-1z" for n in range(625) if rng.random() < 0.5)
        code = ui.Center(
            ui.Drawing(
                (25, 25), lambda: f'<path d="{dots}"/>', width=140, height=140, label="Ticket code"
            ),
            ui.Text(
                f"RL-{rng.randrange(10**5, 10**6)} · Track {ticket.journey.platform}", weight=600
            ),
            gap=8,
        )

        def find(day: date) -> ui.Effect:
            return ui.Go(buy.Timetable(ticket.origin, ticket.destination, day, replaces=ticket.id))

        terms = f"{ui.money(commands.refundable(ticket))} goes back to your card."
        refund = ui.Confirm(
            "Cancel this ticket?",
            terms,
            "Yes, cancel",
            ui.Do(commands.cancel, ticket.id),
            dismiss="Keep ticket",
        )
        changes = ui.Grid(
            2,
            ui.Button("Exchange", ui.Go(ui.DatePicker(ticket.day, find, world.today))),
            ui.Button("Refund", ui.Go(refund), look="outline"),
            gap=8,
        )
        return ui.Column(
            ui.TopBar("Your ticket"),
            ui.List(
                _stub(ticket),
                coming and code,
                map(parts.calling_points, ticket.journey.rides),
                ui.Pair(ticket.card, ui.money(ticket.paid)),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
            ui.BottomBar(
                changes
                if coming
                else ui.Button(
                    "Give feedback", ui.Go(Feedback(ticket.id, ticket.feedback)), look="tonal"
                )
            ),
            shows=ticket,
        )


class Feedback(ui.Screen):
    overlay = True
    guarded = ("text",)
    ticket_id: str
    text: str

    def render(self, world: World) -> ui.Node:
        send = ui.Button(
            "Send", (ui.Do(commands.give_feedback, self.ticket_id, self.text), ui.Back())
        )
        return ui.Sheet(
            "How was the ride?",
            ui.Input("Your feedback", self.text, "text", multiline=True),
            footer=send,
        )


def _row(ticket: Ticket) -> ui.Node:
    return _stub(ticket, shows=ticket, on_tap=ui.Go(TicketPage(ticket.id)))


def _stub(ticket: Ticket, **props: Unpack[ui.Props]) -> ui.Node:
    return ui.Column(
        ui.Text(f"{ticket.origin} to {ticket.destination}", weight=700),
        ui.Text(f"{ui.day_name(ticket.day)} · {parts.times(ticket.journey)}", size=14),
        ui.Note(f"{ticket.travel_class} class · {ticket.kind}"),
        ui.Note(f"{ticket.coach} coach · {ticket.seat} seat"),
        ui.Note("Canceled", color=ui.DANGER) if ticket.cancelled else None,
        ui.Text(f"“{ticket.feedback}”", size=13) if ticket.feedback else None,
        **ui.Props(
            pad=(10, 14), gap=1, radius=6, bg=ui.SURFACE, css=f"border-left:8px solid {ui.ACCENT}"
        )
        | props,
    )
