"""Keel Bank's records. No balance is stored: `ledger` adds them up, so they cannot drift."""

from datetime import date, datetime

from harness.sdk import Record, Table, computed


class Transaction(Record):
    """A card payment, a refund or a deposit. Money that leaves is negative."""

    account: str
    party: str
    cents: int
    category: str
    card: str = ""
    at: datetime = computed()


class Transfer(Record):
    source: str
    target: str
    cents: int
    memo: str = ""
    at: datetime = computed()


class Repayment(Record):
    source: str
    plan: str
    cents: int = computed()
    at: datetime = computed()


class Payee(Record):
    name: str
    number: str
    note: str = ""


class BillPayment(Record):
    payee: str
    source: str
    cents: int
    day: date
    memo: str = ""
    cancelled: bool = False
    at: datetime = computed()
    """When the money leaves."""
    number: str = computed(default="")
    """The account that it goes to, as the payee had it when the payment was set up."""


class Freeze(Record):
    card: str


class PurchaseLimit(Record):
    card: str
    cents: int


class TravelNotice(Record):
    destination: str
    leave: date
    back: date
    purpose: str
    cards: frozenset[str]
    channel: str
    cancelled: bool = False


TRANSACTIONS = Table("bank.transactions", Transaction)
TRANSFERS = Table("bank.transfers", Transfer)
REPAYMENTS = Table("bank.repayments", Repayment)
PAYEES = Table("bank.payees", Payee, stakes="undoable")
BILL_PAYMENTS = Table("bank.bill_payments", BillPayment)
FREEZES = Table("bank.freezes", Freeze, stakes="undoable")
LIMITS = Table("bank.limits", PurchaseLimit, stakes="undoable")
NOTICES = Table("bank.travel_notices", TravelNotice)
