"""Payees, and payments to them."""

from collections.abc import Iterable
from datetime import date

from harness.sdk import World, ui
from harness_apps.bank import commands
from harness_apps.bank.catalogue import CHECKING, EVERYDAY
from harness_apps.bank.screens import parts
from harness_apps.bank.state import BILL_PAYMENTS, PAYEES, BillPayment
from harness_apps.shared.amounts import parse_cents


class Bills(ui.Screen):
    tab: str = "Payees"
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        if self.tab == "Payees":
            rows = [
                ui.LinkRow(
                    p.name,
                    f"{p.note or 'Account'} · ••{p.number[-4:]}",
                    lead=ui.Avatar(p.name, 38),
                    to=PayeePage(p.id),
                    shows=p,
                )
                for p in sorted(world[PAYEES], key=lambda payee: payee.name)
            ]
        else:
            rows = _payments(world, world[BILL_PAYMENTS], self.shown)
        return ui.Column(
            ui.TopBar(
                "Bills", ui.IconButton("user-plus", "Add a payee", ui.Go(NewPayee())), back=False
            ),
            ui.Tabs(("Payees", "History"), self.tab, "tab"),
            ui.List(rows, key=self.tab, pad=(4, 16)),
        )


class PayeePage(ui.Screen):
    payee_id: str
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        payee = world[PAYEES][self.payee_id]
        remove = ui.Confirm(
            f"Remove {payee.name}?",
            "Scheduled payments still go out.",
            "Remove",
            (ui.Do(commands.remove_payee, payee.id), ui.Back()),
        )
        edit = EditPayee(payee.id, payee.number, payee.note)
        about = ui.ListRow(
            payee.note or "Payee",
            f"Account {payee.number}",
            lead=ui.Avatar(payee.name, 48),
            shows=payee,
        )
        return ui.Column(
            ui.TopBar(
                payee.name,
                ui.IconButton("pencil", "Edit payee", ui.Go(edit)),
                ui.IconButton("trash", "Remove payee", ui.Go(remove)),
            ),
            ui.List(
                about,
                parts.section("Payments"),
                _payments(world, world[BILL_PAYMENTS].where(payee=payee.name), self.shown),
                pad=(0, 16),
            ),
            ui.BottomBar(ui.Button("Make a payment", ui.Go(NewPayment(payee.name)))),
        )


class NewPayment(ui.Screen):
    guarded = ("amount", "memo")
    payee: str
    source: str = EVERYDAY
    day: date | None = None
    amount: str = ""
    memo: str = ""

    def render(self, world: World) -> ui.Node:
        day = self.day or world.today
        done = ui.Toast(
            "Payment sent" if day == world.today else f"Scheduled for {ui.day_name(day)}"
        )
        return ui.Column(
            ui.TopBar(f"Pay {self.payee}"),
            ui.List(
                parts.account_row("From", CHECKING, self.source, "source"),
                parts.form_row(
                    "Send on",
                    ui.relative_day(day, world.today),
                    ui.DatePicker(day, "day", world.today),
                ),
                parts.amount_field(self.amount),
                ui.Input("Memo", self.memo, "memo", hint="Optional"),
                pad=(0, 16, 12, 16),
            ),
            ui.BottomBar(
                bool(self.amount) and ui.Obstacle(world, ui.Do(self._pay)),
                ui.Button("Send payment", (ui.Do(self._pay), ui.Back(), done)),
            ),
        )

    def _pay(self, world: World) -> None:
        commands.pay_bill(
            world, self.payee, self.source, parse_cents(self.amount), day=self.day, memo=self.memo
        )


class NewPayee(ui.Screen):
    guarded = ("name", "number", "note")
    name: str = ""
    number: str = ""
    note: str = ""

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.TopBar("Add a payee"),
            ui.List(
                ui.Input("Name", self.name, "name"),
                ui.Input("Account number", self.number, "number", numeric=True),
                ui.Input("What it is for", self.note, "note", hint="Optional"),
                pad=16,
                gap=14,
            ),
            ui.BottomBar(
                ui.Button(
                    "Save payee",
                    (ui.Do(commands.add_payee, self.name, self.number, self.note), ui.Back()),
                )
            ),
        )


class EditPayee(ui.Screen):
    guarded = ("number", "note")
    payee_id: str
    number: str
    note: str

    def render(self, world: World) -> ui.Node:
        save = ui.Do(commands.edit_payee, self.payee_id, self.number, self.note)
        return ui.Column(
            ui.TopBar(f"Edit {world[PAYEES][self.payee_id].name}"),
            ui.List(
                ui.Input("Account number", self.number, "number", numeric=True),
                ui.Input("What it is for", self.note, "note", hint="Optional"),
                ui.Note("Scheduled payments still go to the account that they were set up with."),
                pad=16,
                gap=14,
            ),
            ui.BottomBar(ui.Button("Save payee", (save, ui.Back()))),
        )


def _payments(world: World, payments: Iterable[BillPayment], shown: int) -> list[ui.Node]:
    newest, rows = sorted(payments, key=lambda payment: payment.at)[::-1], []
    for p in newest[:shown]:
        pending = not p.cancelled and p.at > world.now
        status = "Canceled" if p.cancelled else "Scheduled · tap to cancel" if pending else ""
        cancel = ui.Confirm(
            "Cancel this payment?",
            f"{ui.money(p.cents)} to {p.payee}",
            "Yes, cancel",
            ui.Do(commands.cancel_bill_payment, p.id),
            dismiss="Keep it",
        )
        notes = [f"{ui.short_date(p.day)} · {p.source}", p.memo, status]
        rows.append(
            parts.money_row(
                "Bills", p.payee, notes, ui.money(p.cents), p, ui.Go(cancel) if pending else None
            )
        )
    if more := ui.ShowMore(len(newest), shown, ui.PAGE):
        rows.append(more)
    return rows or [ui.Empty("receipt-text", "No payments yet")]
