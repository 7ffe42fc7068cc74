"""How a person operates Basketry. Tasks build their solutions from these."""

from datetime import datetime

from harness.sdk import Operator
from harness_apps.groceries import commands
from harness_apps.groceries.state import Order
from harness_apps.shared.address_picker import pick_address


async def open_orders(phone: Operator) -> None:
    await phone.open("groceries")
    await phone.tap("Orders")


async def add_items(phone: Operator, *items: str) -> None:
    """Puts one of each in the basket."""
    await phone.open("groceries")
    await phone.tap("Search groceries")
    for item in items:
        await phone.fill("Search groceries", item, enter=True)
        await phone.tap(f"Add {item}")


async def add_list(phone: Operator, name: str) -> None:
    await phone.open("groceries")
    await phone.tap("Lists")
    await phone.tap(name)
    await phone.tap("Add all to basket")


async def check_out(
    phone: Operator, slot: datetime, *, substitutions: str, handoff: str, address: str = ""
) -> None:
    """From any screen that shows the basket; to the home address unless another is given."""
    await phone.tap("Basket")
    await phone.tap("Choose a slot")
    await _pick_slot(phone, slot)
    if address:
        await phone.tap("Deliver to")
        await pick_address(phone, address)
    await phone.select(substitutions)
    await phone.select(handoff)
    await phone.tap("Confirm order")


async def edit_order(
    phone: Operator, order: Order, *, add: str = "", slot: datetime | None = None
) -> None:
    await open_orders(phone)
    await phone.tap(order)
    await phone.tap("Edit order")
    if slot is not None:
        await phone.tap("Change slot")
        await _pick_slot(phone, slot)
    if add:
        await phone.fill("Add an item", add, enter=True)
        await phone.tap(f"Add {add}")
    await phone.tap("Save changes")


async def _pick_slot(phone: Operator, slot: datetime) -> None:
    while not phone.has(commands.slot_text(slot)):
        await phone.tap("Later days")
    await phone.tap(commands.slot_text(slot))
