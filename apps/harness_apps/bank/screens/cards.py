"""Cards: freezing, limits, and paying off the credit card."""

from harness.sdk import World
from harness.sdk.ui import (
    Back,
    Badge,
    BottomBar,
    Button,
    Chevron,
    Choose,
    Column,
    Do,
    Go,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Option,
    Row,
    Screen,
    Segments,
    Set,
    Text,
    Toast,
    TopBar,
    money,
    short_date,
    short_money,
)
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


class Cards(Screen):
    kind: str = "Debit"

    def render(self, world: World) -> Node:
        card = next(label for label in account.cards(world) if label.startswith(self.kind))
        frozen, limit = world[FREEZES].first(card=card), world[LIMITS].first(card=card)
        cap = limit.cents if limit else 0
        face = Column(
            Row(
                Heading("Keel", size=22, grow=True),
                Badge("Frozen", bg="#ffffff") if frozen else Icon("nfc"),
            ),
            Column(width=42, height=30, radius=6, bg="#e2c679"),
            Column(
                Text(card, size=19, weight=600), Text(account.owner(world).name.upper(), size=12.5)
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
        limits = Choose(
            "Limit per purchase",
            PURCHASE_LIMITS,
            cap,
            lambda cents: Do(commands.set_limit, card, cents),
            _limit_text,
        )
        return Column(
            TopBar("Cards", back=False),
            Segments(CARD_ACCOUNTS, self.kind, "kind", margin=(0, 16)),
            List(
                face,
                Option(
                    "Freeze card",
                    Do(commands.toggle_freeze, card),
                    frozen is not None,
                    note="Declines every new purchase",
                    role="switch",
                    shows=frozen,
                ),
                ListRow(
                    "Limit per purchase",
                    _limit_text(cap),
                    lead="gauge",
                    trail=Chevron(),
                    on_tap=Go(limits),
                    shows=limit,
                ),
                ListRow(
                    "Card activity", lead="list", trail=Chevron(), on_tap=Go(accounts.Search(card))
                ),
                ListRow(
                    "Travel notices", lead="plane", trail=Chevron(), on_tap=Go(travel.Notices())
                ),
                pad=(0, 16),
            ),
            parts.tabs(self),
        )


class Repay(Screen):
    plan: str = REPAYMENT_PLANS[0]
    source: str = EVERYDAY

    def render(self, world: World) -> Node:
        amounts = ledger.repayment_amounts(world)
        past = [
            parts.money_row(
                "Transfers", r.plan, [f"{short_date(r.at)} · {r.source}"], money(r.cents), r
            )
            for r in sorted(world[REPAYMENTS], key=lambda r: r.at)[::-1]
        ]
        pay = (Do(commands.repay_card, self.source, self.plan), Back(), Toast("Card payment sent"))
        return Column(
            TopBar("Pay your credit card"),
            List(
                (
                    Option(plan, Set(plan=plan), plan == self.plan, detail=money(cents))
                    for plan, cents in amounts.items()
                ),
                parts.account_row("From", CHECKING, self.source, "source"),
                [parts.section("Past payments"), *past] if past else None,
                pad=(0, 16),
            ),
            BottomBar(Button("Pay now", pay, detail=money(amounts[self.plan]))),
        )


def _limit_text(cents: int) -> str:
    return short_money(cents) if cents else "No limit"
