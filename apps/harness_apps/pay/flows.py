"""How a person operates Splitsy. Tasks build their solutions from these."""

from collections.abc import Awaitable, Callable, Iterable

from harness.sdk import Operator
from harness_apps.shared.amounts import typed_amount


async def open_wallet(phone: Operator) -> None:
    await phone.open("pay")
    await phone.tap("Wallet")


def searching(query: str) -> Callable[[Operator], Awaitable[None]]:
    """A `look` for evidence: the owner's own activity that matches."""

    async def look(phone: Operator) -> None:
        await open_wallet(phone)
        await phone.fill("Search activity", query, enter=True)

    return look


async def pay(
    phone: Operator, to: str, cents: int, note: str, audience: str, source: str = ""
) -> None:
    await _start(phone, cents, "Pay")
    await phone.fill("Search people", to)
    await phone.tap(to)
    if source and not phone.has("Pay with", having=source):
        await phone.tap("Pay with")
        await phone.tap(source)
    await _finish(phone, note, audience, "Send payment")


async def request(
    phone: Operator,
    people: Iterable[str],
    cents: int,
    note: str,
    audience: str,
    *,
    split: bool = False,
) -> None:
    """With `split`, `cents` is the whole bill, which the owner shares too."""
    await _start(phone, cents, "Split" if split else "Request")
    for name in sorted(people):
        await phone.fill("Search people", name)
        await phone.tap(name)
    await phone.tap("Next")
    await _finish(phone, note, audience, "Send request")


async def cash_out(phone: Operator, cents: int, speed: str) -> None:
    await open_wallet(phone)
    await phone.tap("Cash out")
    await phone.select(speed)
    await phone.fill("Amount", typed_amount(cents))
    await phone.tap("Transfer to bank")


async def _start(phone: Operator, cents: int, mode: str) -> None:
    await phone.open("pay")
    await phone.tap("Pay or request")
    for key in typed_amount(cents):
        await phone.tap("Decimal point" if key == "." else key)
    await phone.tap(mode)


async def _finish(phone: Operator, note: str, audience: str, button: str) -> None:
    await phone.select(audience)
    await phone.fill("Note", note)
    await phone.tap(button)
