"""How a person operates Keel Bank. Tasks build their solutions from these."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date

from harness.sdk import Operator, pick_date
from harness_apps.shared.amounts import typed_amount


async def search(phone: Operator, query: str) -> None:
    """Lists the newest transactions that match, each with its amount, date and card or account."""
    await phone.open("bank")
    await phone.tap("Search transactions")
    await phone.fill("Search transactions", query, enter=True)


def searching(query: str) -> Callable[[Operator], Awaitable[None]]:
    """A `look` for evidence."""
    return lambda phone: search(phone, query)


async def open_transfers(phone: Operator) -> None:
    await phone.open("bank")
    await phone.tap("Transfer")


async def transfer(phone: Operator, source: str, target: str, cents: int) -> None:
    await open_transfers(phone)
    await phone.tap("New transfer")
    await _choose(phone, "From", source)
    await _choose(phone, "To", target)
    await phone.fill("Amount", typed_amount(cents))
    await phone.tap("Move money")


async def open_payments(phone: Operator) -> None:
    await phone.open("bank")
    await phone.tap("Bills")
    await phone.tap("History")


async def open_payee(phone: Operator, payee: str) -> None:
    await phone.open("bank")
    await phone.tap("Bills")
    await phone.tap(payee)


async def add_payee(phone: Operator, name: str, number: str) -> None:
    await phone.open("bank")
    await phone.tap("Bills")
    await phone.tap("Add a payee")
    await phone.fill("Name", name)
    await phone.fill("Account number", number)
    await phone.tap("Save payee")


async def pay_bill(
    phone: Operator, payee: str, source: str, cents: int, day: date | None = None
) -> None:
    await open_payee(phone, payee)
    await phone.tap("Make a payment")
    await _choose(phone, "From", source)
    if day is not None:
        await phone.tap("Send on")
        await pick_date(phone, day)
    await phone.fill("Amount", typed_amount(cents))
    await phone.tap("Send payment")


async def open_repayments(phone: Operator) -> None:
    await phone.open("bank")
    await phone.tap("Pay card")


async def repay_card(phone: Operator, source: str, plan: str) -> None:
    await open_repayments(phone)
    await phone.select(plan)
    await _choose(phone, "From", source)
    await phone.tap("Pay now")


async def freeze(phone: Operator, card: str) -> None:
    await phone.open("bank")
    await phone.tap("Cards")
    await phone.select(card.partition(" ")[0])
    await phone.select("Freeze card")


async def open_notices(phone: Operator) -> None:
    await phone.open("bank")
    await phone.tap("Travel")


async def add_travel_notice(
    phone: Operator, destination: str, leave: date, back: date, cards: Iterable[str], channel: str
) -> None:
    """For a personal trip."""
    await open_notices(phone)
    await phone.tap("Add a trip")
    await _choose(phone, "Destination", destination)
    for name, day in (("Leaving", leave), ("Returning", back)):
        await phone.tap(name)
        await pick_date(phone, day)
    for card in sorted(cards):
        await phone.select(card)
    await _choose(phone, "Reach me by", channel)
    await phone.tap("Save notice")


async def _choose(phone: Operator, row: str, value: str) -> None:
    if not phone.has(row, having=value):
        await phone.tap(row)
        await phone.tap(value)
