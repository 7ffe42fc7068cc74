"""The balance, one's own activity, and cashing out."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    ON_ACCENT,
    SUCCESS,
    Art,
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
    Note,
    Option,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    Toast,
    TopBar,
    found,
    money,
    short_date,
)
from harness_apps.pay import commands
from harness_apps.pay.catalogue import SPEEDS
from harness_apps.pay.screens import feed
from harness_apps.pay.state import CASH_OUTS, PAYMENTS, REQUESTS, CashOut, Paid, Request
from harness_apps.shared.account import cards
from harness_apps.shared.amounts import parse_cents

Activity = Paid | Request | CashOut


class Wallet(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        everything: list[Activity] = [*world[PAYMENTS], *world[REQUESTS], *world[CASH_OUTS]]
        rows = [
            _row(item)
            for item in sorted(everything, key=lambda item: item.at)[::-1]
            if found(self.query, *_describe(item))
        ]
        head = Row(
            Column(
                Text("Splitsy balance", size=13),
                Text(money(commands.balance(world)), size=28, weight=900),
                grow=True,
            ),
            Button("Cash out", Go(CashOutForm()), bg=BACKGROUND, color=ACCENT, weight=800),
            margin=(10, 16),
            pad=16,
            radius=24,
            bg=ACCENT,
            color=ON_ACCENT,
        )
        return Column(
            head,
            SearchField("Search activity", self.query, margin=(0, 16, 4, 16)),
            List(rows or Empty("search-x", "No activity"), key=self.query, pad=(0, 16)),
            feed.tabs(self),
        )


class CashOutForm(Screen):
    amount: str = ""
    speed: str = "Standard"

    def render(self, world: World) -> Node:
        speeds = (
            Option(
                name,
                Set(speed=name),
                name == self.speed,
                note=arrives,
                detail=f"{money(fee)} fee" if fee else "Free",
            )
            for name, (arrives, fee) in SPEEDS.items()
        )
        return Column(
            TopBar("Cash out"),
            List(
                Art("🏦", 265, height=92, radius=20),
                Input(
                    "Amount",
                    self.amount,
                    "amount",
                    hint=f"Up to {money(commands.balance(world))}",
                    numeric=True,
                ),
                Column(speeds),
                Note(
                    f"Goes to the checking account behind {cards(world)[0]}. Fees come out of your balance."
                ),
                pad=(0, 16, 12, 16),
                gap=12,
            ),
            BottomBar(
                Button("Transfer to bank", (Do(self._cash_out), Back(), Toast("On its way")))
            ),
        )

    def _cash_out(self, world: World) -> None:
        commands.cash_out(world, parse_cents(self.amount), self.speed)


def _describe(item: Activity) -> tuple[str, str, str, str]:
    """Its title, note, details and amount."""
    if isinstance(item, Paid):
        return (
            f"You paid {item.to}",
            item.note,
            f"{item.audience} · {item.source}",
            f"−{money(item.cents)}",
        )
    if isinstance(item, CashOut):
        return "Cash-out", "To your bank", item.speed, f"−{money(item.cents)}"
    status = "Canceled" if item.cancelled else "Paid" if item.settled else "Pending"
    amount = money(item.each) + " each" * (len(item.people) > 1)
    return f"You asked {commands.names(item)}", item.note, f"{item.audience} · {status}", amount


def _row(item: Activity) -> Node:
    title, note, details, amount = _describe(item)
    return Row(
        feed.sticker(note, 42),
        Column(
            Text(title, size=14.5, weight=700),
            Text(note, size=14),
            Note(f"{short_date(item.at)} · {details}", size=12.5),
            grow=True,
        ),
        Text(
            amount,
            size=14,
            weight=800,
            color=SUCCESS if isinstance(item, Request) and item.settled else "",
        ),
        shows=item,
        align="start",
        pad=(9, 0),
        gap=10,
    )
