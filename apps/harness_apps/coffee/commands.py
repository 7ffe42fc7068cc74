"""Everything that changes Daily Pour's state, with its rules."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, money, short_money
from harness_apps.coffee.catalogue import (
    DEFAULT_SIZE,
    MENU,
    MILKS,
    NO_SYRUP,
    POUR_CARD,
    SHOT_CENTS,
    SIZES,
    STAMPS_FOR_A_DRINK,
    STORES,
    SYRUP_CENTS,
)
from harness_apps.coffee.state import (
    BAG,
    CHOSEN_STORE,
    CLOSURES,
    GIFTS,
    ORDERS,
    SOLD_OUT,
    TOP_UPS,
    BagItem,
    ChosenStore,
    Gift,
    Item,
    Order,
    Reload,
)
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment, charge

BRAND = "Daily Pour"
BREWING = timedelta(minutes=8)
LARGEST_BAG = 12


def standard(name: str) -> Item:
    """A product as the menu makes it."""
    product = MENU[name]
    return (
        Item(name, DEFAULT_SIZE, product.milk, product.shots, NO_SYRUP)
        if product.is_drink
        else Item(name)
    )


def price(item: Item) -> int:
    product = MENU[item.product]
    if not product.is_drink:
        return product.cents
    extras = max(0, item.shots - product.shots) * SHOT_CENTS + SYRUP_CENTS * (
        item.syrup != NO_SYRUP
    )
    return product.cents + SIZES[item.size] + MILKS.get(item.milk, 0) + extras


def bill(items: Sequence[Item], redeemed: bool) -> dict[str, int]:
    lines = {"Subtotal": sum(map(price, items))}
    if redeemed:
        lines["Free drink"] = -max((price(item) for item in items if item.size), default=0)
    return lines | {"Tax": round(sum(lines.values()) * 0.08)}


def balance(world: World) -> int:
    spent = sum(order.total for order in world[ORDERS].where(payment=POUR_CARD, cancelled=False))
    return max(0, sum(top_up.cents for top_up in world[TOP_UPS]) - spent)


def stamps(world: World) -> int:
    """One for each drink that was paid for."""
    orders = world[ORDERS].where(cancelled=False)
    drinks = sum(bool(item.size) for order in orders for item in order.items)
    return max(0, drinks - sum(order.redeemed for order in orders) * (STAMPS_FOR_A_DRINK + 1))


def default_payment(world: World, cents: int) -> str:
    return POUR_CARD if balance(world) >= cents else cards(world)[0]


def why_closed(world: World, store: str, moment: datetime) -> str:
    """Empty while the store is open."""
    if closure := world[CLOSURES].first(store=store, day=moment.date()):
        return f"Closed for the day: {closure.reason}"
    hours = STORES[store].hours(moment)
    return "" if hours and hours[0] <= moment.hour < hours[1] else "Closed"


def is_sold_out(world: World, product: str, day: date) -> bool:
    return world[SOLD_OUT].first(product=product, day=day) is not None


def pickup_slots(world: World, store: str, day: date) -> list[datetime]:
    slots = (
        datetime.combine(day, time(hour, minute))
        for hour in range(24)
        for minute in (0, 15, 30, 45)
    )
    return [
        slot for slot in slots if slot >= world.now + BREWING and not why_closed(world, store, slot)
    ]


def chosen_store(world: World) -> str:
    return held.store if (held := world[CHOSEN_STORE].first()) else ""


def choose_store(world: World, store: str) -> None:
    world[CHOSEN_STORE].remove_where()
    if store:
        world[CHOSEN_STORE].add(ChosenStore(store=store))


def put_in_bag(world: World, item: Item, instead_of: str = "") -> None:
    if instead_of:
        world[BAG].update(instead_of, item=item)
    elif len(world[BAG]) >= LARGEST_BAG:
        raise Refused(f"An order can have at most {LARGEST_BAG} items.")
    else:
        world[BAG].add(BagItem(item=item))


def take_from_bag(world: World, line_id: str) -> None:
    world[BAG].remove(line_id)


def fill_bag(world: World, items: Sequence[Item], store: str) -> None:
    """Replaces whatever the bag held."""
    world[BAG].remove_where()
    for item in items:
        put_in_bag(world, item)
    choose_store(world, store)


def place_order(
    world: World,
    store: str,
    items: Sequence[Item],
    *,
    pickup: datetime | None = None,
    payment: str = "",
    redeemed: bool = False,
    note: str = "",
) -> Order:
    ready_at = pickup or world.now + BREWING
    if not store:
        raise Refused("Choose a store first.")
    if not items:
        raise Refused("Your bag is empty.")
    if why_closed(world, store, pickup or world.now):
        raise Refused(f"{store} is closed then. Choose another store or time.")
    for item in items:
        if is_sold_out(world, item.product, ready_at.date()):
            raise Refused(f"{item.product} is sold out. Remove it to continue.")
    if redeemed and (stamps(world) < STAMPS_FOR_A_DRINK or not any(item.size for item in items)):
        raise Refused(f"A reward takes {STAMPS_FOR_A_DRINK} stamps and a drink in the bag.")
    total = sum(bill(items, redeemed).values())
    payment = payment or default_payment(world, total)
    if payment == POUR_CARD and total > balance(world):
        raise Refused(f"Your Pour Card has only {money(balance(world))}. Pay another way.")
    order = world[ORDERS].add(
        Order(
            store=store,
            items=tuple(items),
            pickup=pickup,
            payment=payment,
            redeemed=redeemed,
            note=note.strip(),
            ready_at=ready_at,
            total=total,
        )
    )
    what = " and ".join(item.summary for item in items)
    where = f"at {store} for {day_name(ready_at)} at {clock_time(ready_at)}"
    world.log(
        "coffee.order_placed",
        f"Ordered {what} {where}" + f", note “{order.note}”" * bool(order.note),
        order,
    )
    if payment != POUR_CARD and total:
        charge(
            world,
            Payment(BRAND, total, "Dining", payment),
            "Your Daily Pour order",
            what,
            f"Pickup {where}",
        )
    return order


def cancel_order(world: World, order_id: str) -> None:
    order = world[ORDERS][order_id]
    if order.cancelled or order.ready_at <= world.now:
        raise Refused("This order can no longer be canceled.")
    world[ORDERS].update(order_id, cancelled=True)
    world.log("coffee.order_cancelled", f"Canceled the order at {order.store}", order)
    if order.payment != POUR_CARD and order.total:
        charge(
            world,
            Payment(BRAND, -order.total, "Dining", order.payment),
            "Your Daily Pour order was canceled",
        )


def top_up(world: World, cents: int, card: str) -> Reload:
    added = world[TOP_UPS].add(Reload(cents=cents, card=card, at=world.now))
    world.log("coffee.topped_up", f"Added {short_money(cents)} to the Pour Card from {card}", added)
    charge(world, Payment(BRAND, cents, "Dining", card), "Your Pour Card was topped up")
    return added


def send_gift(
    world: World, recipient: str, cents: int, design: str, message: str = "", card: str = ""
) -> Gift:
    if not recipient:
        raise Refused("Choose who the gift card is for.")
    gift = world[GIFTS].add(
        Gift(
            recipient=recipient,
            cents=cents,
            design=design,
            message=message.strip(),
            card=card or cards(world)[0],
            at=world.now,
        )
    )
    what = f"{short_money(cents)} {design} gift card to {recipient}"
    world.log(
        "coffee.gift_sent", f"Sent a {what}" + f": “{gift.message}”" * bool(gift.message), gift
    )
    charge(
        world, Payment(BRAND, cents, "Shopping", gift.card), "Your gift card is on its way", what
    )
    return gift
