"""The Pour Card and its top-ups."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    Back,
    Button,
    Chips,
    Column,
    Do,
    Drawing,
    Go,
    Grid,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Row,
    Screen,
    Set,
    Sheet,
    Spacer,
    Text,
    Toast,
    TopBar,
    day_name,
    money,
    short_money,
)
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import POUR_CARD, RELOADS
from harness_apps.coffee.screens import parts
from harness_apps.coffee.state import TOP_UPS
from harness_apps.shared.account import cards


class Wallet(Screen):
    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                day_name(added.at),
                added.card,
                lead="circle-plus",
                trail=Text(money(added.cents), weight=600),
                shows=added,
                pad=(8, 0),
            )
            for added in sorted(world[TOP_UPS], key=lambda added: added.at, reverse=True)
        ]
        rings = "".join(
            f'<circle cx="290" cy="40" r="{r}" fill="#ffffff12"/>' for r in (50, 90, 130)
        )
        card = Column(
            Drawing((328, 170), lambda: rings, at=(0, 0, 0, 0)),
            Row(Heading("Daily Pour", grow=True), Icon("coffee", size=28, color=parts.GOLD)),
            Spacer(),
            Text("Balance", size=13),
            Heading(money(commands.balance(world)), size=34),
            height=170,
            pad=18,
            radius=22,
            bg=ACCENT,
            color=parts.CREAM,
            clip=True,
        )
        return Column(
            TopBar(POUR_CARD, back=False),
            List(
                card,
                Button("Add money", Go(TopUp()), icon="plus"),
                Heading("Top-ups", size=17),
                Column(rows or Note("None yet.")),
                pad=(0, 16),
                gap=14,
            ),
            parts.tabs(self),
        )


class TopUp(Screen):
    overlay = True
    cents: int = RELOADS[0]
    card: str = ""

    def render(self, world: World) -> Node:
        card = self.card or cards(world)[0]
        pay = (
            Do(commands.top_up, self.cents, card),
            Back(),
            Toast(f"{short_money(self.cents)} added"),
        )
        return Sheet(
            "Add money",
            Grid(
                4,
                Chips(RELOADS, self.cents, "cents", short_money, radius=10),
                gap=8,
                pad=(4, 0, 8, 0),
            ),
            (Option(label, Set(card=label), label == card) for label in cards(world)),
            footer=Button("Top up", pay, detail=money(self.cents)),
        )
