"""Everything that changes Forkful's state, with its rules. Screens and habits both call these."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, plural, short_money
from harness_apps.food.catalogue import RESTAURANTS
from harness_apps.food.state import (
    CART,
    FAVORITES,
    ORDERS,
    SOLD_OUT,
    CartLine,
    Favorite,
    Line,
    Order,
)
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment, charge

BRAND = "Forkful"


def is_open(restaurant: str, moment: datetime) -> bool:
    opens, closes = RESTAURANTS[restaurant].hours
    return opens <= moment.hour < closes


def is_sold_out(world: World, restaurant: str, dish: str, day: date) -> bool:
    return world[SOLD_OUT].first(restaurant=restaurant, dish=dish, day=day) is not None


def delivery_slots(world: World, restaurant: str, day: date) -> list[datetime]:
    soonest = world.now + timedelta(minutes=RESTAURANTS[restaurant].minutes)
    slots = (datetime.combine(day, time(hour, minute)) for hour in range(24) for minute in (0, 30))
    return [slot for slot in slots if slot >= soonest and is_open(restaurant, slot)]


def bill(restaurant: str, lines: Sequence[Line], tip: int) -> dict[str, int]:
    place = RESTAURANTS[restaurant]
    food = sum(place.dish(line.dish).cents * line.quantity for line in lines)
    return {"Subtotal": food, "Delivery fee": place.fee, "Tax": round(food * 0.08), "Tip": tip}


def cart_lines(world: World) -> tuple[Line, ...]:
    return tuple(Line(line.dish, line.quantity) for line in world[CART])


def put_in_cart(world: World, restaurant: str, dish: str, quantity: int) -> None:
    """Sets a dish's quantity. A cart holds one restaurant's food, so any other's is dropped."""
    for line in world[CART]:
        if line.restaurant != restaurant or (line.dish == dish and not quantity):
            world[CART].remove(line.id)
    if held := world[CART].first(dish=dish):
        world[CART].update(held.id, quantity=quantity)
    elif quantity:
        world[CART].add(CartLine(restaurant=restaurant, dish=dish, quantity=quantity))


def empty_cart(world: World) -> None:
    world[CART].remove_where()


def refill_cart(world: World, order_id: str) -> None:
    order = world[ORDERS][order_id]
    empty_cart(world)
    for line in order.lines:
        put_in_cart(world, order.restaurant, line.dish, line.quantity)


def place_order(
    world: World,
    restaurant: str,
    lines: Sequence[Line],
    address: str,
    *,
    tip: int,
    scheduled_for: datetime | None = None,
    card: str = "",
    note: str = "",
) -> Order:
    if not is_open(restaurant, scheduled_for or world.now):
        raise Refused(f"{restaurant} is closed then. Schedule the order for another time.")
    arrives_at = scheduled_for or world.now + timedelta(minutes=RESTAURANTS[restaurant].minutes)
    for line in lines:
        if is_sold_out(world, restaurant, line.dish, arrives_at.date()):
            raise Refused(f"{line.dish} is sold out today. Remove it to continue.")
    order = world[ORDERS].add(
        Order(
            restaurant=restaurant,
            lines=tuple(lines),
            address=address,
            scheduled_for=scheduled_for,
            tip=tip,
            card=card or cards(world)[0],
            note=note.strip(),
            placed_at=world.now,
            arrives_at=arrives_at,
            total=sum(bill(restaurant, lines, tip).values()),
        )
    )
    delivery = f"to {address} for {day_name(arrives_at)} at {clock_time(arrives_at)}"
    details = f"{order.summary} from {restaurant} {delivery}, tip {short_money(tip)}"
    world.log("food.order_placed", f"Ordered {details}", order)
    payment = Payment(BRAND, order.total, "Dining", order.card)
    charge(world, payment, f"Your order from {restaurant}", order.summary, f"Delivery {delivery}")
    return order


def cancel_order(world: World, order_id: str) -> None:
    order = world[ORDERS][order_id]
    if order.cancelled or order.arrives_at <= world.now:
        raise Refused("This order can no longer be canceled.")
    world[ORDERS].update(order_id, cancelled=True)
    world.log("food.order_cancelled", f"Canceled the order from {order.restaurant}", order)
    refund = Payment(BRAND, -order.total, "Dining", order.card)
    charge(world, refund, f"Your order from {order.restaurant} was canceled", order.summary)


def rate_order(world: World, order_id: str, stars: int) -> None:
    order = world[ORDERS].update(order_id, stars=stars)
    world.log("food.order_rated", f"Gave {order.restaurant} {plural(stars, 'star')}", order)


def toggle_favorite(world: World, restaurant: str) -> None:
    if favorite := world[FAVORITES].first(restaurant=restaurant):
        world[FAVORITES].remove(favorite.id)
        world.log("food.unsaved", f"Removed {restaurant} from saved places", favorite)
    else:
        world.log(
            "food.saved",
            f"Saved {restaurant}",
            world[FAVORITES].add(Favorite(restaurant=restaurant)),
        )
