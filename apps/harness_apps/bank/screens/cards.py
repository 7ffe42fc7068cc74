"""Cards: freezing, limits, and paying off the credit card."""

from harness.sdk import World, ui
from harness_apps.bank import commands, ledger
from harness_apps.bank.catalogue import (
    CARD_ACCOUNTS,
    CHECKING,
    EVERYDAY,
    PURCHASE_LIMITS,
    REPAYMENT_PLANS,
)
from harness_apps.bank.screens import accounts, parts, travel
from harness_apps.bank.state import FREEZES, LIMITS, REPAYMENTS
from harness_apps.shared import account

_FACES = {
    "Debit": "#1d5a8a",
    "Credit": "#23232b",
    "Company": "#14665d",
}


class Cards(ui.Screen):
    kind: str = "Debit"

    def render(self, world: World) -> ui.Node:
        card = next(label for label in account.cards(world) if label.startswith(self.kind))
        frozen, limit = world[FREEZES].first(card=card), world[LIMITS].first(card=card)
        cap = limit.cents if limit else 0
        face = ui.Column(
            ui.Row(
                ui.Heading("Keel", size=22, grow=True),
                ui.Badge("Frozen", bg="#ffffff") if frozen else ui.Icon("nfc"),
            ),
            ui.Column(width=42, height=30, radius=6, bg="#e2c679"),
            ui.Column(
                ui.Text(card, size=19, weight=600),
                ui.Text(account.owner(world).name.upper(), size=12.5),
            ),
            justify="between",
            height=190,
            pad=18,
            margin=(14, 0, 6, 0),
            radius=16,
            shadow=True,
            color="#ffffff",
            bg="#6b7c93" if frozen else _FACES[self.kind],
        )
        limits = ui.Choose(
            "Limit per purchase",
            PURCHASE_LIMITS,
            cap,
            lambda cents: ui.Do(commands.set_limit, card, cents),
            _limit_text,
        )
        return ui.Column(
            ui.TopBar("Cards", back=False),
            ui.Segments(CARD_ACCOUNTS, self.kind, "kind", margin=(0, 16)),
            ui.List(
                face,
                ui.Option(
                    "Freeze card",
                    ui.Do(commands.toggle_freeze, card),
                    frozen is not None,
                    note="Declines every new purchase",
                    role="switch",
                    shows=frozen,
                ),
                ui.LinkRow(
                    "Limit per purchase", _limit_text(cap), lead="gauge", to=limits, shows=limit
                ),
                ui.LinkRow("Card activity", lead="list", to=accounts.Search(card)),
                ui.LinkRow("Travel notices", lead="plane", to=travel.Notices()),
                pad=(0, 16),
            ),
        )


class Repay(ui.Screen):
    plan: str = REPAYMENT_PLANS[0]
    source: str = EVERYDAY

    def render(self, world: World) -> ui.Node:
        amounts = ledger.repayment_amounts(world)
        past = [
            parts.money_row(
                "Transfers", r.plan, [f"{ui.short_date(r.at)} · {r.source}"], ui.money(r.cents), r
            )
            for r in sorted(world[REPAYMENTS], key=lambda r: r.at)[::-1]
        ]
        pay = (
            ui.Do(commands.repay_card, self.source, self.plan),
            ui.Back(),
            ui.Toast("Card payment sent"),
        )
        return ui.Column(
            ui.TopBar("Pay your credit card"),
            ui.List(
                (
                    ui.Option(plan, ui.Set(plan=plan), plan == self.plan, detail=ui.money(cents))
                    for plan, cents in amounts.items()
                ),
                parts.account_row("From", CHECKING, self.source, "source"),
                [parts.section("Past payments"), *past] if past else None,
                pad=(0, 16),
            ),
            ui.BottomBar(
                ui.Obstacle(world, pay[0]),
                ui.Button("Pay now", pay, detail=ui.money(amounts[self.plan])),
            ),
        )


def _limit_text(cents: int) -> str:
    return ui.short_money(cents) if cents else "No limit"
