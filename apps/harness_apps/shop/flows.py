"""How a person operates Parcelo. Tasks build their solutions from these."""

from harness.sdk import Operator, step_to
from harness_apps.shop.catalogue import DEFAULT_SPEED, NO_WRAP
from harness_apps.shop.state import Line, Order


async def open_orders(phone: Operator) -> None:
    await phone.open("shop")
    await phone.tap("Orders")


async def open_wish_list(phone: Operator) -> None:
    await phone.open("shop")
    await phone.tap("Wish list")


async def open_product(phone: Operator, product: str) -> None:
    await phone.open("shop")
    await phone.tap("Search Parcelo")
    await phone.fill("Search Parcelo", product, enter=True)
    await phone.tap(product)


async def buy(
    phone: Operator,
    line: Line,
    *,
    address: str = "",
    speed: str = DEFAULT_SPEED,
    recipient: str = "",
    wrap: str = NO_WRAP,
    note: str = "",
) -> None:
    """Orders one product; to the home address unless another is given."""
    await open_product(phone, line.product)
    for variant in filter(None, (line.color, line.size)):
        await phone.select(variant)
    await step_to(phone, "quantity", line.quantity)
    await phone.tap("Buy now")
    if address and not phone.has("Ship to", having=address):
        await phone.tap("Ship to")
        if not phone.has(address):
            await phone.fill("Search for an address", address)
        await phone.tap(address)
    if recipient:
        await phone.fill("Recipient", recipient, enter=True)
    await phone.select(speed)
    await phone.select(wrap)
    if note:
        await phone.fill("Gift note", note, enter=True)
    await phone.tap("Place your order")


async def send_back(phone: Operator, order: Order, product: str, reason: str) -> None:
    await open_orders(phone)
    await phone.tap(order)
    await phone.tap("Return an item")
    await phone.select(product)
    await phone.select(reason)
    await phone.tap("Start return")
