"""Paying, requesting and splitting: the amount, the people, then the details."""

import re
from typing import Literal

from harness.sdk import World, ui
from harness_apps.pay import commands
from harness_apps.pay.catalogue import AUDIENCES
from harness_apps.pay.screens import wallet
from harness_apps.shared.amounts import parse_cents
from harness_apps.shared.people import PEOPLE_PAGE, everyone

Mode = Literal["Pay", "Request", "Split"]
_MODES: tuple[Mode, ...] = ("Request", "Split", "Pay")


class Keypad(ui.Screen):
    amount: str = ""

    def render(self, world: World) -> ui.Node:
        erase = ui.Center(
            ui.Icon("delete", size=26),
            label="Delete digit",
            on_tap=ui.Set(amount=self.amount[:-1]),
            disabled=not self.amount,
            height=62,
        )
        return ui.Column(
            ui.Row(ui.IconButton("x", "Close", ui.Back()), pad=6),
            ui.Center(ui.Text(f"${self.amount or 0}", size=62, weight=900), grow=True),
            ui.Grid(3, map(self._key, "123456789.0"), erase, pad=(0, 20)),
            ui.Row(map(self._mode, _MODES), pad=16, gap=8),
            bg=ui.ACCENT,
            color=ui.ON_ACCENT,
        )

    def _key(self, key: str) -> ui.Node:
        typed = (self.amount or "0" * (key == ".")) + key
        fits = re.fullmatch(r"(0|[1-9]\d{0,3})(\.\d{0,2})?", typed)
        label = "Decimal point" if key == "." else key
        return ui.Center(
            ui.Text(key, size=27, weight=700),
            label=label,
            on_tap=ui.Set(amount=typed),
            disabled=not fits,
            height=62,
        )

    def _mode(self, mode: Mode) -> ui.Node:
        onward = ui.Do(lambda _: parse_cents(self.amount)).then(
            lambda cents: ui.Go(PickPeople(mode, cents))
        )
        return ui.Button(
            mode, onward, grow=True, pad=0, weight=800, bg=ui.BACKGROUND, color=ui.ACCENT
        )


class PickPeople(ui.Screen):
    mode: Mode
    cents: int
    query: str = ""
    chosen: frozenset[str] = frozenset()
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        names = dict.fromkeys(person.name for person in everyone(world))
        rows = [self._row(name) for name in names if ui.found(self.query, name)]
        onward = ui.Button(
            "Next",
            ui.Go(Review(self.mode, self.cents, self.chosen)),
            detail=f"{len(self.chosen)} chosen",
            disabled=not self.chosen,
        )
        return ui.Column(
            ui.TopBar(f"{self.mode} {ui.money(self.cents)}"),
            ui.SearchField("Search people", self.query, margin=(0, 16, 6, 16)),
            ui.Note(
                ", ".join(sorted(self.chosen)), color=ui.ACCENT, weight=700, pad=(2, 16), lines=2
            )
            if self.chosen
            else None,
            ui.List(
                rows[: self.shown] or ui.Empty("user-x", "Nobody by that name"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
            self.mode != "Pay" and ui.BottomBar(onward),
        )

    def _row(self, name: str) -> ui.Node:
        handle, on = "@" + "-".join(name.lower().replace(".", "").split()), name in self.chosen
        if self.mode == "Pay":
            return ui.ListRow(
                name,
                handle,
                lead=ui.Avatar(name),
                pad=(8, 0),
                on_tap=ui.Go(Review("Pay", self.cents, frozenset([name]))),
            )
        return ui.ListRow(
            name,
            handle,
            lead=ui.Avatar(name),
            trail=ui.Checkbox(on),
            pad=(8, 0),
            role="checkbox",
            selected=on,
            on_tap=ui.Set(chosen=self.chosen ^ {name}, query=""),
        )


class Review(ui.Screen):
    guarded = ("note",)
    mode: Mode
    cents: int
    people: frozenset[str]
    note: str = ""
    audience: str = "Public"
    source: str = ""
    ask_id: str = ""

    @property
    def each(self) -> int:
        return self.cents // (len(self.people) + 1) if self.mode == "Split" else self.cents

    def render(self, world: World) -> ui.Node:
        sources, paying = commands.sources(world), self.mode == "Pay"
        source = self.source or sources[0]
        shares = [*sorted(self.people), *["You"] * (self.mode == "Split")]
        picker = ui.Choose("Pay with", sources, source, "source")
        send = (
            ui.Do(self._send),
            ui.Restart(wallet.Wallet()),
            ui.Toast("Paid" if paying else "Request sent"),
        )
        return ui.Column(
            ui.TopBar(self.mode),
            ui.List(
                ui.Text(ui.money(self.cents), size=44, weight=900, color=ui.ACCENT, center=True),
                ui.Card(
                    (
                        ui.Row(
                            ui.Avatar(name, 30),
                            ui.Text(name, weight=700, grow=True),
                            ui.Text(ui.money(self.each)),
                            gap=10,
                        )
                        for name in shares
                    ),
                    radius=20,
                ),
                ui.Field(
                    "Note",
                    self.note,
                    "note",
                    hint="What’s it for?",
                    pad=14,
                    radius=16,
                    bg=ui.SURFACE,
                ),
                ui.Note("Who can see this"),
                ui.Segments(AUDIENCES, self.audience, "audience"),
                paying and ui.LinkRow("Pay with", source, lead="credit-card", to=picker),
                pad=(0, 16, 12, 16),
                gap=10,
            ),
            ui.BottomBar(
                bool(self.note.strip()) and ui.Obstacle(world, send[0]),
                ui.Button("Send payment" if paying else "Send request", send, weight=800),
            ),
        )

    def _send(self, world: World) -> None:
        if self.ask_id:
            commands.pay_ask(world, self.ask_id, self.note, self.audience, self.source)
        elif self.mode == "Pay":
            commands.pay(world, min(self.people), self.cents, self.note, self.audience, self.source)
        else:
            commands.request(world, self.people, self.each, self.note, self.audience)
