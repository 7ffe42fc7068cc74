"""Transfers between one's own accounts."""

from harness.sdk import World, ui
from harness_apps.bank import commands
from harness_apps.bank.catalogue import CASH_ACCOUNTS, EVERYDAY
from harness_apps.bank.screens import parts
from harness_apps.bank.state import TRANSFERS
from harness_apps.shared.amounts import parse_cents


class Transfers(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            parts.money_row(
                "Transfers",
                f"To {t.target}",
                [f"{ui.short_date(t.at)} · from {t.source}", t.memo],
                ui.money(t.cents),
                t,
            )
            for t in sorted(world[TRANSFERS], key=lambda t: t.at)[::-1][: self.shown]
        ]
        return ui.Column(
            ui.TopBar("Transfers"),
            ui.List(
                rows or ui.Empty("arrow-left-right", "No transfers yet"),
                ui.ShowMore(len(world[TRANSFERS]), self.shown, ui.PAGE),
                pad=(0, 16),
            ),
            ui.BottomBar(ui.Button("New transfer", ui.Go(NewTransfer()), icon="plus")),
        )


class NewTransfer(ui.Screen):
    guarded = ("amount", "memo")
    source: str = EVERYDAY
    target: str = ""
    amount: str = ""
    memo: str = ""

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.TopBar("New transfer"),
            ui.List(
                parts.account_row("From", CASH_ACCOUNTS, self.source, "source"),
                parts.account_row("To", CASH_ACCOUNTS, self.target, "target"),
                parts.amount_field(self.amount),
                ui.Input("Memo", self.memo, "memo", hint="Optional"),
                pad=(0, 16, 12, 16),
            ),
            ui.BottomBar(
                bool(self.amount and self.target) and ui.Obstacle(world, ui.Do(self._move)),
                ui.Button(
                    "Move money", (ui.Do(self._move), ui.Back(), ui.Toast("Transfer complete"))
                ),
            ),
        )

    def _move(self, world: World) -> None:
        commands.transfer(world, self.source, self.target, parse_cents(self.amount), self.memo)
