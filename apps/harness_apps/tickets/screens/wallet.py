"""Tickets held and used."""

from random import Random

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    SURFACE,
    Avatar,
    Back,
    BottomBar,
    Button,
    Center,
    Column,
    Confirm,
    Do,
    Drawing,
    Empty,
    Go,
    Heading,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Row,
    Screen,
    SearchField,
    Text,
    TopBar,
    day_and_time,
    found,
    money,
)
from harness_apps.shared.people import everyone
from harness_apps.tickets import commands
from harness_apps.tickets.catalogue import LIVE, SHOWS
from harness_apps.tickets.screens import parts
from harness_apps.tickets.state import TICKETS, Tickets


class Wallet(Screen):
    def render(self, world: World) -> Node:
        held = sorted(world[TICKETS], key=lambda tickets: tickets.start)
        sections = {
            "Coming up": [t for t in held if commands.is_valid(world, t)],
            "Past": [t for t in held[::-1] if not commands.is_valid(world, t)],
        }
        content = [
            (
                Heading(name, size=17, pad=(6, 0, 0, 0)),
                [_stub(world, tickets) for tickets in listed],
            )
            for name, listed in sections.items()
            if listed
        ]
        nothing = Empty("ticket", "No tickets yet")
        return Column(
            TopBar("My tickets", back=False),
            List(content or nothing, gap=8, pad=(0, 16, 14, 16)),
            parts.tabs(self),
        )


class TicketPage(Screen):
    tickets_id: str

    def render(self, world: World) -> Node:
        held = world[TICKETS][self.tickets_id]
        valid, seats = commands.is_valid(world, held), ", ".join(map(str, held.seats))
        facts = {
            "When": day_and_time(held.start, world.today),
            "Where": held.venue,
            "Tickets": commands.describe(held),
        }
        if held.format != LIVE:
            facts |= {"Seats": seats, "Format": held.format, "Snack": held.snack}
        code = Drawing((21, 21), lambda: _code(held.id), width=140, height=140, label="Entry code")
        refund = Confirm(
            "Return these tickets?",
            f"{money(held.total)} goes back to your card.",
            "Return",
            Do(commands.refund, held.id),
            "Keep",
        )
        paper = Column(
            Heading(held.title, size=24),
            (Pair(name, value) for name, value in (facts | {"Paid": money(held.total)}).items()),
            Center(
                code if valid else Heading(_fate(held) or "Used"),
                pad=(16, 0, 0, 0),
                css="border-top:2px dashed #d6c7bb",
            ),
            color="#2a1a22",
            bg="#fbf3e8",
            gap=10,
            pad=20,
            radius=20,
        )
        actions = Row(
            Button("Get a refund", Go(refund), look="outline", grow=True),
            Button("Send to a friend", Go(Recipient(held.id)), grow=True, pad=0),
            gap=8,
        )
        return Column(
            TopBar("Your tickets"),
            List(paper, pad=(0, 20, 14, 20)),
            valid and BottomBar(actions),
            shows=held,
        )


class Recipient(Screen):
    tickets_id: str
    query: str = ""

    def render(self, world: World) -> Node:
        def row(name: str, email: str) -> Node:
            send = (Do(commands.send, self.tickets_id, name), Back())
            confirm = Confirm(f"Send to {name}?", "Your own code stops working.", "Send", send)
            return ListRow(name, email, lead=Avatar(name, 38), on_tap=Go(confirm))

        rows = [
            row(p.name, p.email) for p in everyone(world) if p.email and found(self.query, p.name)
        ]
        return Column(
            TopBar("Send tickets"),
            SearchField("Search contacts", self.query, margin=(0, 16, 6, 16)),
            List(rows or Empty("user-search", "Nobody by that name"), key=self.query, pad=(0, 16)),
        )


def _fate(held: Tickets) -> str:
    return "Refunded" if held.refunded else f"Sent to {held.sent_to}" if held.sent_to else ""


def _stub(world: World, held: Tickets) -> Node:
    extras = "" if held.format == LIVE else f"{held.format} · {held.snack}"
    return Row(
        parts.poster(SHOWS[held.title], 56),
        Column(
            Text(held.title, weight=700),
            Text(day_and_time(held.start, world.today), size=13),
            Note(f"{held.venue} · {commands.describe(held)}", size=12.5),
            Note(fate, color=DANGER)
            if (fate := _fate(held))
            else Note(extras, size=12.5)
            if extras
            else None,
            grow=True,
            gap=1,
        ),
        on_tap=Go(TicketPage(held.id)),
        shows=held,
        gap=12,
        pad=8,
        radius=14,
        bg=SURFACE,
    )


def _code(seed: str) -> str:
    rng, corners = Random(seed), ((0, 0), (14, 0), (0, 14))
    cells = [(x, y) for x in range(21) for y in range(21) if rng.random() < 0.5]
    dots = "".join(
        f"M{x} {y}h1v1h-1z"
        for x, y in cells
        if not any(abs(x - a - 3) < 5 > abs(y - b - 3) for a, b in corners)
    )
    eyes = "".join(f"M{x} {y}h7v7h-7zm1 1v5h5v-5zm1 1h3v3h-3z" for x, y in corners)
    return (
        f'<path fill="#2a1a22" fill-rule="evenodd" shape-rendering="crispEdges" d="{dots}{eyes}"/>'
    )
