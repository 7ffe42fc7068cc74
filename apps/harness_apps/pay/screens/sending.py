"""Paying, requesting and splitting: the amount, the people, then the details."""

import re
from typing import Literal

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    ON_ACCENT,
    SURFACE,
    Avatar,
    Back,
    BottomBar,
    Button,
    Card,
    Center,
    Chevron,
    Choose,
    Column,
    Do,
    Empty,
    Field,
    Go,
    Grid,
    Icon,
    IconButton,
    List,
    ListRow,
    Mark,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    SearchField,
    Segments,
    Set,
    Text,
    Toast,
    TopBar,
    found,
    money,
)
from harness_apps.pay import commands
from harness_apps.pay.catalogue import AUDIENCES
from harness_apps.pay.screens import wallet
from harness_apps.shared.amounts import parse_cents
from harness_apps.shared.people import everyone

Mode = Literal["Pay", "Request", "Split"]
_MODES: tuple[Mode, ...] = ("Request", "Split", "Pay")


class Keypad(Screen):
    amount: str = ""

    def render(self, world: World) -> Node:
        erase = Center(
            Icon("delete", size=26),
            label="Delete digit",
            on_tap=Set(amount=self.amount[:-1]),
            disabled=not self.amount,
            height=62,
        )
        return Column(
            Row(IconButton("x", "Close", Back()), pad=6),
            Center(Text(f"${self.amount or 0}", size=62, weight=900), grow=True),
            Grid(3, map(self._key, "123456789.0"), erase, pad=(0, 20)),
            Row(map(self._mode, _MODES), pad=16, gap=8),
            bg=ACCENT,
            color=ON_ACCENT,
        )

    def _key(self, key: str) -> Node:
        typed = (self.amount or "0" * (key == ".")) + key
        fits = re.fullmatch(r"(0|[1-9]\d{0,3})(\.\d{0,2})?", typed)
        label = "Decimal point" if key == "." else key
        return Center(
            Text(key, size=27, weight=700),
            label=label,
            on_tap=Set(amount=typed),
            disabled=not fits,
            height=62,
        )

    def _mode(self, mode: Mode) -> Node:
        onward = Do(lambda _: parse_cents(self.amount)).then(
            lambda cents: Go(PickPeople(mode, cents))
        )
        return Button(mode, onward, grow=True, pad=0, weight=800, bg=BACKGROUND, color=ACCENT)


class PickPeople(Screen):
    mode: Mode
    cents: int
    query: str = ""
    chosen: frozenset[str] = frozenset()

    def render(self, world: World) -> Node:
        names = dict.fromkeys(person.name for person in everyone(world))
        rows = [self._row(name) for name in names if found(self.query, name)]
        onward = Button(
            "Next",
            Go(Review(self.mode, self.cents, self.chosen)),
            detail=f"{len(self.chosen)} chosen",
            disabled=not self.chosen,
        )
        return Column(
            TopBar(f"{self.mode} {money(self.cents)}"),
            SearchField("Search people", self.query, margin=(0, 16, 6, 16)),
            Note(", ".join(sorted(self.chosen)), color=ACCENT, weight=700, pad=(2, 16), lines=2)
            if self.chosen
            else None,
            List(rows or Empty("user-x", "Nobody by that name"), key=self.query, pad=(0, 16)),
            self.mode != "Pay" and BottomBar(onward),
        )

    def _row(self, name: str) -> Node:
        handle, on = "@" + "-".join(name.lower().replace(".", "").split()), name in self.chosen
        if self.mode == "Pay":
            return ListRow(
                name,
                handle,
                lead=Avatar(name),
                pad=(8, 0),
                on_tap=Go(Review("Pay", self.cents, frozenset([name]))),
            )
        return ListRow(
            name,
            handle,
            lead=Avatar(name),
            trail=Mark(on, round=False),
            pad=(8, 0),
            role="checkbox",
            selected=on,
            on_tap=Set(chosen=self.chosen ^ {name}, query=""),
        )


class Review(Screen):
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

    def render(self, world: World) -> Node:
        sources, paying = commands.sources(world), self.mode == "Pay"
        source = self.source or sources[0]
        shares = [*sorted(self.people), *["You"] * (self.mode == "Split")]
        picker = Choose("Pay with", sources, source, lambda picked: Set(source=picked))
        send = (
            Do(self._send),
            Restart(wallet.Wallet()),
            Toast("Paid" if paying else "Request sent"),
        )
        return Column(
            TopBar(self.mode),
            List(
                Text(money(self.cents), size=44, weight=900, color=ACCENT, center=True),
                Card(
                    (
                        Row(
                            Avatar(name, 30),
                            Text(name, weight=700, grow=True),
                            Text(money(self.each)),
                            gap=10,
                        )
                        for name in shares
                    ),
                    radius=20,
                ),
                Field(
                    "Note", self.note, "note", hint="What’s it for?", pad=14, radius=16, bg=SURFACE
                ),
                Note("Who can see this"),
                Segments(AUDIENCES, self.audience, "audience"),
                paying
                and ListRow(
                    "Pay with", source, lead="credit-card", trail=Chevron(), on_tap=Go(picker)
                ),
                pad=(0, 16, 12, 16),
                gap=10,
            ),
            BottomBar(Button("Send payment" if paying else "Send request", send, weight=800)),
        )

    def _send(self, world: World) -> None:
        if self.ask_id:
            commands.pay_ask(world, self.ask_id, self.note, self.audience, self.source)
        elif self.mode == "Pay":
            commands.pay(world, min(self.people), self.cents, self.note, self.audience, self.source)
        else:
            commands.request(world, self.people, self.each, self.note, self.audience)
