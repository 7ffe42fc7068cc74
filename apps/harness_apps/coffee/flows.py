"""How a person operates Daily Pour. Tasks build their solutions from these."""

from collections.abc import Iterable
from datetime import time

from harness.sdk import Operator, step_to
from harness.sdk.ui import clock_time, short_money
from harness_apps.coffee.catalogue import MENU
from harness_apps.coffee.state import Item


async def open_tab(phone: Operator, tab: str) -> None:
    await phone.open("coffee")
    await phone.tap(tab)


async def open_history(phone: Operator) -> None:
    await open_tab(phone, "History")


async def open_card(phone: Operator) -> None:
    await open_tab(phone, "Card")


async def open_gifts(phone: Operator) -> None:
    await open_tab(phone, "Gifts")


async def order(
    phone: Operator,
    store: str,
    items: Iterable[Item],
    *,
    day: str = "Today",
    at: time | None = None,
) -> None:
    """`day` is as the pickup sheet names it. Without `at`, as soon as possible."""
    await open_tab(phone, "Menu")
    for item in items:
        await phone.select(MENU[item.product].group)
        await phone.tap(item.product)
        if item.size:
            for choice in (item.size, item.milk, item.syrup):
                await phone.select(choice)
            await step_to(phone, "shots", item.shots)
        await phone.tap("Add to bag")
    await phone.tap("View bag")
    await phone.tap("Store")
    await phone.tap(store)
    if at is not None:
        await phone.tap("Pickup time")
        await phone.select(day)
        await phone.tap(clock_time(at))
    await phone.tap("Place order")


async def top_up(phone: Operator, cents: int, card: str) -> None:
    await open_card(phone)
    await phone.tap("Add money")
    await phone.select(short_money(cents))
    await phone.select(card)
    await phone.tap("Top up")


async def send_gift(phone: Operator, recipient: str, cents: int, design: str) -> None:
    await open_gifts(phone)
    await phone.tap("Send a gift card")
    await phone.select(design)
    await phone.select(short_money(cents))
    await phone.tap("Recipient")
    await phone.fill("Search contacts", recipient, enter=True)
    await phone.tap(recipient)
    await phone.tap("Send gift")
