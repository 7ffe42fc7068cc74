"""How a person operates Forkful. Tasks build their solutions from these."""

from datetime import time

from harness.sdk import Operator
from harness.sdk.ui import clock_time
from harness_apps.food.screens.checkout import tip_text
from harness_apps.shared.address_picker import pick_address


async def open_orders(phone: Operator) -> None:
    await phone.open("food")
    await phone.tap("Orders")


async def order(
    phone: Operator,
    restaurant: str,
    dish: str,
    *,
    tip: int,
    address: str = "",
    at: time | None = None,
) -> None:
    """One of a dish, for today; to the home address unless another is given."""
    await phone.open("food")
    await phone.tap("Search")
    await phone.fill("Restaurants or dishes", restaurant, enter=True)
    await phone.tap(restaurant)
    await phone.tap(dish)
    await phone.tap("Add to cart")
    await phone.tap("View cart")
    if address:
        await phone.tap("Deliver to")
        await pick_address(phone, address)
    if at is not None:
        await phone.tap("Delivery time")
        await phone.tap(clock_time(at))
    await phone.select(tip_text(tip))
    await phone.tap("Place order")
