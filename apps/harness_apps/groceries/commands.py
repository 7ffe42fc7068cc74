"""Everything that changes Basketry's state, with its rules."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import day_name
from harness_apps.groceries.catalogue import ITEMS, window_text
from harness_apps.groceries.state import (
    BASKET,
    LISTS,
    ORDERS,
    OUT_OF_STOCK,
    BasketLine,
    Line,
    Order,
    ShoppingList,
)
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment, charge

BRAND = "Basketry"
NOTICE = timedelta(hours=2)
"""Shoppers need this long: for a new order, a change or a cancellation."""


def is_out(world: World, item: str) -> bool:
    return world[OUT_OF_STOCK].first(item=item) is not None


def is_open_to_changes(world: World, order: Order) -> bool:
    return not order.cancelled and order.slot >= world.now + NOTICE


def slot_text(slot: datetime) -> str:
    return f"{day_name(slot)}, {window_text(slot.time())}"


def bill(lines: Sequence[Line]) -> dict[str, int]:
    goods = sum(ITEMS[line.item].cents * line.quantity for line in lines)
    return {"Groceries": goods, "Delivery": 0 if goods >= 3500 else 399}


def with_quantity(lines: Iterable[Line], item: str, quantity: int) -> tuple[Line, ...]:
    others = [line for line in lines if line.item != item]
    return tuple(sorted(others + [Line(item, quantity)] * bool(quantity)))


def basket_lines(world: World) -> tuple[Line, ...]:
    return tuple(Line(held.item, held.quantity) for held in world[BASKET])


def put_in_basket(world: World, item: str, quantity: int) -> None:
    held = world[BASKET].first(item=item)
    if held and quantity:
        world[BASKET].update(held.id, quantity=quantity)
    elif held:
        world[BASKET].remove(held.id)
    elif quantity:
        world[BASKET].add(BasketLine(item=item, quantity=quantity))


def fill_basket(world: World, lines: Iterable[Line]) -> None:
    for line in lines:
        put_in_basket(world, line.item, line.quantity)


def place_order(
    world: World,
    lines: Sequence[Line],
    slot: datetime | None,
    address: str,
    *,
    substitutions: str,
    handoff: str,
    note: str = "",
    card: str = "",
) -> Order:
    if slot is None:
        raise Refused("Choose a delivery slot.")
    _check(world, lines, slot)
    order = world[ORDERS].add(
        Order(
            lines=tuple(sorted(lines)),
            slot=slot,
            address=address,
            substitutions=substitutions,
            handoff=handoff,
            note=note.strip(),
            card=card or cards(world)[0],
            total=sum(bill(lines).values()),
        )
    )
    world.log("groceries.order_placed", f"Ordered {order.summary}. {_terms(order)}", order)
    charge(
        world,
        Payment(BRAND, order.total, "Groceries", order.card),
        f"Your delivery on {day_name(slot)}",
        order.summary,
        _terms(order),
    )
    return order


def change_order(world: World, order_id: str, lines: Sequence[Line], slot: datetime) -> None:
    """Charges or refunds the difference."""
    before = _changeable(world, order_id)
    _check(world, lines, slot)
    order = world[ORDERS].update(
        order_id, lines=tuple(sorted(lines)), slot=slot, total=sum(bill(lines).values())
    )
    world.log(
        "groceries.order_changed", f"Changed the order to {order.summary}. {_terms(order)}", order
    )
    if difference := order.total - before.total:
        charge(
            world,
            Payment(BRAND, difference, "Groceries", order.card),
            "Your order was updated",
            order.summary,
        )


def cancel_order(world: World, order_id: str) -> None:
    order = _changeable(world, order_id)
    world[ORDERS].update(order_id, cancelled=True)
    world.log(
        "groceries.order_cancelled", f"Canceled the groceries for {slot_text(order.slot)}", order
    )
    charge(
        world,
        Payment(BRAND, -order.total, "Groceries", order.card),
        "Your order was canceled",
        order.summary,
    )


def create_list(world: World, name: str, items: Sequence[str] = ()) -> ShoppingList:
    if not (name := name.strip()):
        raise Refused("Give the list a name.")
    if world[LISTS].first(name=name):
        raise Refused("You already have a list with that name.")
    made = world[LISTS].add(ShoppingList(name=name, items=tuple(sorted(items))))
    world.log(
        "groceries.list_created", f"Made the list “{name}”: {', '.join(items) or 'empty'}", made
    )
    return made


def toggle_on_list(world: World, list_id: str, item: str) -> None:
    items = tuple(sorted(set(world[LISTS][list_id].items) ^ {item}))
    edited = world[LISTS].update(list_id, items=items)
    verb = f"Put {item} on" if item in items else f"Took {item} off"
    world.log("groceries.list_edited", f"{verb} the list “{edited.name}”", edited)


def delete_list(world: World, list_id: str) -> None:
    gone = world[LISTS].remove(list_id)
    world.log("groceries.list_deleted", f"Deleted the list “{gone.name}”", gone)


def _changeable(world: World, order_id: str) -> Order:
    if not is_open_to_changes(world, order := world[ORDERS][order_id]):
        raise Refused("It is too late to change this order.")
    return order


def _check(world: World, lines: Sequence[Line], slot: datetime) -> None:
    if not lines:
        raise Refused("An order needs at least one item.")
    if slot < world.now + NOTICE:
        raise Refused("That slot has closed. Choose a later one.")
    for line in lines:
        if is_out(world, line.item):
            raise Refused(f"{line.item} is out of stock. Remove it to continue.")


def _terms(order: Order) -> str:
    note = f" Note: “{order.note}”" * bool(order.note)
    delivery = f"To {order.address}, {slot_text(order.slot)}. {order.handoff}."
    return f"{delivery} If unavailable: {order.substitutions}.{note}"
