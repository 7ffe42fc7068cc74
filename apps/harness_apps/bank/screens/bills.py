"""Payees, and payments to them."""

from collections.abc import Iterable
from datetime import date

from harness.sdk import World
from harness.sdk.ui import (
    Avatar,
    Back,
    BottomBar,
    Button,
    Chevron,
    Column,
    Confirm,
    DatePicker,
    Do,
    Empty,
    Go,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Screen,
    Set,
    Tabs,
    Toast,
    TopBar,
    day_name,
    money,
    relative_day,
    short_date,
)
from harness_apps.bank import commands
from harness_apps.bank.catalogue import CHECKING, EVERYDAY
from harness_apps.bank.screens import parts
from harness_apps.bank.state import BILL_PAYMENTS, PAYEES, BillPayment
from harness_apps.shared.amounts import parse_cents


class Bills(Screen):
    tab: str = "Payees"

    def render(self, world: World) -> Node:
        if self.tab == "Payees":
            rows = [
                ListRow(
                    p.name,
                    f"{p.note or 'Account'} · ••{p.number[-4:]}",
                    lead=Avatar(p.name, 38),
                    trail=Chevron(),
                    shows=p,
                    on_tap=Go(PayeePage(p.id)),
                )
                for p in sorted(world[PAYEES], key=lambda payee: payee.name)
            ]
        else:
            rows = _payments(world, world[BILL_PAYMENTS])
        return Column(
            TopBar("Bills", IconButton("user-plus", "Add a payee", Go(NewPayee())), back=False),
            Tabs(("Payees", "History"), self.tab, "tab"),
            List(rows, key=self.tab, pad=(4, 16)),
            parts.tabs(self),
        )


class PayeePage(Screen):
    payee_id: str

    def render(self, world: World) -> Node:
        payee = world[PAYEES][self.payee_id]
        remove = Confirm(
            f"Remove {payee.name}?",
            "Scheduled payments still go out.",
            "Remove",
            (Do(commands.remove_payee, payee.id), Back()),
        )
        about = ListRow(
            payee.note or "Payee",
            f"Account {payee.number}",
            lead=Avatar(payee.name, 48),
            shows=payee,
        )
        return Column(
            TopBar(payee.name, IconButton("trash", "Remove payee", Go(remove))),
            List(
                about,
                parts.section("Payments"),
                _payments(world, world[BILL_PAYMENTS].where(payee=payee.name)),
                pad=(0, 16),
            ),
            BottomBar(Button("Make a payment", Go(NewPayment(payee.name)))),
        )


class NewPayment(Screen):
    payee: str
    source: str = EVERYDAY
    day: date | None = None
    amount: str = ""
    memo: str = ""

    def render(self, world: World) -> Node:
        day = self.day or world.today
        done = Toast("Payment sent" if day == world.today else f"Scheduled for {day_name(day)}")
        return Column(
            TopBar(f"Pay {self.payee}"),
            List(
                parts.account_row("From", CHECKING, self.source, "source"),
                parts.form_row(
                    "Send on",
                    relative_day(day, world.today),
                    DatePicker(day, lambda picked: Set(day=picked), world.today),
                ),
                parts.amount_field(self.amount),
                Input("Memo", self.memo, "memo", hint="Optional"),
                pad=(0, 16, 12, 16),
            ),
            BottomBar(Button("Send payment", (Do(self._pay), Back(), done))),
        )

    def _pay(self, world: World) -> None:
        commands.pay_bill(
            world, self.payee, self.source, parse_cents(self.amount), day=self.day, memo=self.memo
        )


class NewPayee(Screen):
    name: str = ""
    number: str = ""
    note: str = ""

    def render(self, world: World) -> Node:
        return Column(
            TopBar("Add a payee"),
            List(
                Input("Name", self.name, "name"),
                Input("Account number", self.number, "number", numeric=True),
                Input("What it is for", self.note, "note", hint="Optional"),
                pad=16,
                gap=14,
            ),
            BottomBar(
                Button(
                    "Save payee",
                    (Do(commands.add_payee, self.name, self.number, self.note), Back()),
                )
            ),
        )


def _payments(world: World, payments: Iterable[BillPayment]) -> list[Node]:
    rows = []
    for p in sorted(payments, key=lambda payment: payment.at)[::-1]:
        pending = not p.cancelled and p.at > world.now
        status = "Canceled" if p.cancelled else "Scheduled · tap to cancel" if pending else ""
        cancel = Confirm(
            "Cancel this payment?",
            f"{money(p.cents)} to {p.payee}",
            "Yes, cancel",
            Do(commands.cancel_bill_payment, p.id),
            refusal="Keep it",
        )
        notes = [f"{short_date(p.day)} · {p.source}", p.memo, status]
        rows.append(
            parts.money_row(
                "Bills", p.payee, notes, money(p.cents), p, Go(cancel) if pending else None
            )
        )
    return rows or [Empty("receipt-text", "No payments yet")]
