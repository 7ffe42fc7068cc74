"""Tickets held and used."""

from functools import partial
from random import Random

from harness.sdk import World, ui
from harness_apps.shared.people import PEOPLE_PAGE, everyone
from harness_apps.tickets import commands
from harness_apps.tickets.catalogue import LIVE, SHOWS
from harness_apps.tickets.screens import parts
from harness_apps.tickets.state import TICKETS, Tickets


class Wallet(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        held = sorted(world[TICKETS], key=lambda tickets: tickets.start)
        sections = {
            "Coming up": [_stub(world, t) for t in held if commands.is_valid(world, t)],
            "Past": ui.Paged(
                [t for t in held[::-1] if not commands.is_valid(world, t)],
                partial(_stub, world),
                self.shown,
            ),
        }
        content = ui.Sections(sections, size=17, pad=(6, 0, 0, 0))
        nothing = ui.Empty("ticket", "No tickets yet")
        return ui.Column(
            ui.TopBar("My tickets", back=False),
            ui.List(content or nothing, gap=8, pad=(0, 16, 14, 16)),
        )


class TicketPage(ui.Screen):
    tickets_id: str

    def render(self, world: World) -> ui.Node:
        held = world[TICKETS][self.tickets_id]
        valid, seats = commands.is_valid(world, held), ", ".join(map(str, held.seats))
        facts = {
            "When": ui.day_and_time(held.start, world.today),
            "Where": held.venue,
            "Tickets": commands.describe(held),
        }
        if held.format != LIVE:
            facts |= {"Seats": seats, "Format": held.format, "Snack": held.snack}
        code = ui.Drawing(
            (21, 21), lambda: _code(held.id), width=140, height=140, label="Entry code"
        )
        refund = ui.Confirm(
            "Return these tickets?",
            f"{ui.money(held.total)} goes back to your card.",
            "Return",
            ui.Do(commands.refund, held.id),
            "Keep",
        )
        paper = ui.Column(
            ui.Heading(held.title, size=24),
            (
                ui.Pair(name, value)
                for name, value in (facts | {"Paid": ui.money(held.total)}).items()
            ),
            ui.Center(
                code if valid else ui.Heading(_fate(held) or "Used"),
                pad=(16, 0, 0, 0),
                css="border-top:2px dashed #d6c7bb",
            ),
            color="#2a1a22",
            bg="#fbf3e8",
            gap=10,
            pad=20,
            radius=20,
        )
        actions = ui.Row(
            ui.Button("Get a refund", ui.Go(refund), look="outline", grow=True),
            ui.Button("Send to a friend", ui.Go(Recipient(held.id)), grow=True, pad=0),
            gap=8,
        )
        return ui.Column(
            ui.TopBar("Your tickets"),
            ui.List(paper, pad=(0, 20, 14, 20)),
            valid and ui.BottomBar(actions),
            shows=held,
        )


class Recipient(ui.Screen):
    tickets_id: str
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        def row(name: str, email: str) -> ui.Node:
            send = (ui.Do(commands.send, self.tickets_id, name), ui.Back())
            confirm = ui.Confirm(f"Send to {name}?", "Your own code stops working.", "Send", send)
            return ui.ListRow(name, email, lead=ui.Avatar(name, 38), on_tap=ui.Go(confirm))

        rows = [
            row(p.name, p.email)
            for p in everyone(world)
            if p.email and ui.found(self.query, p.name)
        ]
        return ui.Column(
            ui.TopBar("Send tickets"),
            ui.SearchField("Search contacts", self.query, margin=(0, 16, 6, 16)),
            ui.List(
                rows[: self.shown] or ui.Empty("user-search", "Nobody by that name"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )


def _fate(held: Tickets) -> str:
    return "Refunded" if held.refunded else f"Sent to {held.sent_to}" if held.sent_to else ""


def _stub(world: World, held: Tickets) -> ui.Node:
    extras = "" if held.format == LIVE else f"{held.format} · {held.snack}"
    return ui.Row(
        parts.poster(SHOWS[held.title], 56),
        ui.Column(
            ui.Text(held.title, weight=700),
            ui.Text(ui.day_and_time(held.start, world.today), size=13),
            ui.Note(f"{held.venue} · {commands.describe(held)}", size=12.5),
            ui.Note(fate, color=ui.DANGER)
            if (fate := _fate(held))
            else ui.Note(extras, size=12.5)
            if extras
            else None,
            grow=True,
            gap=1,
        ),
        on_tap=ui.Go(TicketPage(held.id)),
        shows=held,
        gap=12,
        pad=8,
        radius=14,
        bg=ui.SURFACE,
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
