"""Transfers between one's own accounts."""

from harness.sdk import World
from harness.sdk.ui import (
    Back,
    BottomBar,
    Button,
    Column,
    Do,
    Empty,
    Go,
    Input,
    List,
    Node,
    Screen,
    Toast,
    TopBar,
    money,
    short_date,
)
from harness_apps.bank import commands
from harness_apps.bank.catalogue import CASH_ACCOUNTS, EVERYDAY
from harness_apps.bank.screens import parts
from harness_apps.bank.state import TRANSFERS
from harness_apps.shared.amounts import parse_cents


class Transfers(Screen):
    def render(self, world: World) -> Node:
        rows = [
            parts.money_row(
                "Transfers",
                f"To {t.target}",
                [f"{short_date(t.at)} · from {t.source}", t.memo],
                money(t.cents),
                t,
            )
            for t in sorted(world[TRANSFERS], key=lambda t: t.at)[::-1]
        ]
        return Column(
            TopBar("Transfers"),
            List(rows or Empty("arrow-left-right", "No transfers yet"), pad=(0, 16)),
            BottomBar(Button("New transfer", Go(NewTransfer()), icon="plus")),
        )


class NewTransfer(Screen):
    source: str = EVERYDAY
    target: str = ""
    amount: str = ""
    memo: str = ""

    def render(self, world: World) -> Node:
        return Column(
            TopBar("New transfer"),
            List(
                parts.account_row("From", CASH_ACCOUNTS, self.source, "source"),
                parts.account_row("To", CASH_ACCOUNTS, self.target, "target"),
                parts.amount_field(self.amount),
                Input("Memo", self.memo, "memo", hint="Optional"),
                pad=(0, 16, 12, 16),
            ),
            BottomBar(Button("Move money", (Do(self._move), Back(), Toast("Transfer complete")))),
        )

    def _move(self, world: World) -> None:
        commands.transfer(world, self.source, self.target, parse_cents(self.amount), self.memo)
