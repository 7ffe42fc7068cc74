"""Balances and statements, worked out from the records."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from harness.sdk import Record, World, ui
from harness_apps.bank.catalogue import CREDIT, CREDIT_LINES, OPENING, REPAYMENT_PLANS
from harness_apps.bank.state import BILL_PAYMENTS, REPAYMENTS, TRANSACTIONS, TRANSFERS, BillPayment
from harness_apps.shared.derived import derived


class Entry(NamedTuple):
    """One line of one account's statement."""

    record: Record
    at: datetime
    account: str
    title: str
    cents: int
    category: str
    note: str


def entries(world: World) -> list[Entry]:
    """Newest first, without bills that are still to leave."""
    return _due(world, _statement(world).entries)


def matching(world: World, query: str) -> list[Entry]:
    return _due(world, _statement(world).index.find(query))


def balance(world: World, account: str) -> int:
    """What a card owes is negative. Every purchase asks, so this builds no entries."""
    total = OPENING.get(account, 0) + sum(
        t.cents for t in world[TRANSACTIONS] if t.account == account
    )
    total += sum(
        t.cents * ((t.target == account) - (t.source == account)) for t in world[TRANSFERS]
    )
    total += sum(r.cents * ((account == CREDIT) - (r.source == account)) for r in world[REPAYMENTS])
    bills = world[BILL_PAYMENTS].where(source=account, cancelled=False)
    return total - sum(bill.cents for bill in bills if bill.at <= world.now)


def available(world: World, account: str) -> int:
    return balance(world, account) + CREDIT_LINES.get(account, 0)


def repayment_amounts(world: World) -> dict[str, int]:
    """What each plan would pay off the credit card now. Statements close with the month."""
    owed, closed = max(0, -balance(world, CREDIT)), world.today.replace(day=1)
    charges = world[TRANSACTIONS].where(account=CREDIT)
    statement = max(
        0, owed + sum(t.cents for t in charges if t.at.date() >= closed and t.cents < 0)
    )
    amounts = (min(statement, max(2500, statement // 50)), statement // 2, statement, owed)
    return dict(zip(REPAYMENT_PLANS, amounts, strict=True))


class _Statement:
    def __init__(self, world: World) -> None:
        lines = [
            Entry(t, t.at, t.account, t.party, t.cents, t.category, t.card)
            for t in world[TRANSACTIONS]
        ]
        self.entries = sorted([*lines, *_movements(world)], key=lambda entry: entry.at)[::-1]

    @cached_property
    def index(self) -> ui.Index[Entry]:
        return ui.Index(
            self.entries,
            lambda e: (e.title, e.category, e.account, e.note, ui.money(e.cents), f"{e.at:%B}"),
        )


@derived(TRANSACTIONS, TRANSFERS, REPAYMENTS, BILL_PAYMENTS)
def _statement(world: World) -> _Statement:
    return _Statement(world)


def _due(world: World, lines: list[Entry]) -> list[Entry]:
    now = world.now
    return [e for e in lines if e.at <= now or not isinstance(e.record, BillPayment)]


def _movements(world: World) -> list[Entry]:
    lines = []
    for t in world[TRANSFERS]:
        lines.append(Entry(t, t.at, t.source, f"To {t.target}", -t.cents, "Transfers", t.memo))
        lines.append(Entry(t, t.at, t.target, f"From {t.source}", t.cents, "Transfers", t.memo))
    for r in world[REPAYMENTS]:
        lines.append(Entry(r, r.at, r.source, "Credit card payment", -r.cents, "Transfers", r.plan))
        lines.append(
            Entry(r, r.at, CREDIT, f"Payment from {r.source}", r.cents, "Transfers", r.plan)
        )
    bills = world[BILL_PAYMENTS].where(cancelled=False)
    return lines + [Entry(b, b.at, b.source, b.payee, -b.cents, "Bills", b.memo) for b in bills]
