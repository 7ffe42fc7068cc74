"""Everything that changes Parcelo's state, with its rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from harness.sdk import Refused, World
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment, charge
from harness_apps.shop.catalogue import (
    DEFAULT_SPEED,
    MOST_PER_LINE,
    NO_WRAP,
    PRODUCTS,
    RETURN_DAYS,
    RETURN_REASONS,
    RETURN_TRANSIT_DAYS,
    SPEEDS,
    WRAPS,
)
from harness_apps.shop.state import (
    CART,
    ORDERS,
    RETURNS,
    SOLD_OUT,
    VOTES,
    WISHES,
    CartLine,
    HelpfulVote,
    Line,
    Order,
    Return,
    Wish,
)

BRAND = "Parcelo"


def is_sold_out(world: World, product: str) -> bool:
    return world[SOLD_OUT].first(product=product) is not None


def is_delivered(world: World, order: Order) -> bool:
    return not order.cancelled and order.arrives_on <= world.today


def is_returnable(world: World, order: Order) -> bool:
    return is_delivered(world, order) and (world.today - order.arrives_on).days <= RETURN_DAYS


def return_status(world: World, started: Return) -> str:
    back = started.started_at.date() + timedelta(RETURN_TRANSIT_DAYS)
    return "Returned" if back <= world.today else "Return started"


def subtotal(lines: Iterable[Line]) -> int:
    return sum(PRODUCTS[line.product].cents * line.quantity for line in lines)


def with_tax(cents: int) -> int:
    return round(cents * 1.08)


def bill(lines: Sequence[Line], speed: str, wrap: str) -> dict[str, int]:
    goods = subtotal(lines)
    wrapping = {"Gift wrap": WRAPS[wrap]} if WRAPS[wrap] else {}
    return {
        "Items": goods,
        "Shipping": SPEEDS[speed][1],
        **wrapping,
        "Tax": with_tax(goods) - goods,
    }


def cart_lines(world: World) -> tuple[Line, ...]:
    return tuple(held.line for held in world[CART])


def check_line(world: World, line: Line) -> None:
    product = PRODUCTS[line.product]
    if is_sold_out(world, line.product):
        raise Refused(f"{line.product} is out of stock.")
    if product.colors and line.color not in product.colors:
        raise Refused("Choose a color.")
    if product.sizes and line.size not in product.sizes:
        raise Refused("Choose a size.")
    if not 1 <= line.quantity <= MOST_PER_LINE:
        raise Refused(f"You can order up to {MOST_PER_LINE} of each item.")


def add_to_cart(world: World, line: Line) -> None:
    for held in world[CART]:
        if replace(held.line, quantity=line.quantity) == line:
            set_quantity(world, held.id, held.line.quantity + line.quantity)
            return
    check_line(world, line)
    world[CART].add(CartLine(line=line))


def set_quantity(world: World, cart_line_id: str, quantity: int) -> None:
    if not quantity:
        world[CART].remove(cart_line_id)
        return
    line = replace(world[CART][cart_line_id].line, quantity=quantity)
    check_line(world, line)
    world[CART].update(cart_line_id, line=line)


def place_order(
    world: World,
    lines: Sequence[Line],
    address: str,
    *,
    speed: str = DEFAULT_SPEED,
    recipient: str = "",
    wrap: str = NO_WRAP,
    note: str = "",
    card: str = "",
) -> Order:
    if not lines:
        raise Refused("Your cart is empty.")
    for line in lines:
        check_line(world, line)
    order = world[ORDERS].add(
        Order(
            lines=tuple(lines),
            address=address,
            recipient=recipient.strip(),
            speed=speed,
            wrap=wrap,
            note=note.strip(),
            card=card or cards(world)[0],
            placed_at=world.now,
            arrives_on=world.today + timedelta(SPEEDS[speed][0]),
            total=sum(bill(lines, speed, wrap).values()),
        )
    )
    to = f"{order.recipient} at {address}" if order.recipient else address
    shipping = f"{speed} shipping to {to}"
    gift = f", {wrap.lower()}" * bool(order.recipient or wrap != NO_WRAP)
    gift += f", with the note “{order.note}”" * bool(order.note)
    world.log("shop.order_placed", f"Ordered {order.summary}, {shipping}{gift}", order)
    payment = Payment(BRAND, order.total, "Shopping", order.card)
    charge(world, payment, f"Ordered: {lines[0].product}", order.summary, shipping)
    return order


def cancel_order(world: World, order_id: str) -> None:
    order = world[ORDERS][order_id]
    if order.cancelled or is_delivered(world, order):
        raise Refused("This order can no longer be canceled.")
    world[ORDERS].update(order_id, cancelled=True)
    world.log("shop.order_cancelled", f"Canceled the order of {order.summary}", order)
    refund = Payment(BRAND, -order.total, "Shopping", order.card)
    charge(world, refund, "Your order was canceled", order.summary)


def start_return(world: World, order_id: str, product: str, reason: str, method: str) -> Return:
    """Sends back all of that product in the order."""
    order = world[ORDERS][order_id]
    if not is_returnable(world, order):
        raise Refused(f"Items can be returned for {RETURN_DAYS} days after delivery.")
    if not (lines := [line for line in order.lines if line.product == product]):
        raise Refused("Choose the item to return.")
    if world[RETURNS].first(order_id=order_id, product=product):
        raise Refused("This item already has a return.")
    if reason not in RETURN_REASONS:
        raise Refused("Choose a reason for the return.")
    started = world[RETURNS].add(
        Return(
            order_id=order_id, product=product, reason=reason, method=method, started_at=world.now
        )
    )
    world.log("shop.returned", f"Returned {lines[0].summary}: {reason.lower()}. {method}", started)
    refund = Payment(BRAND, -with_tax(subtotal(lines)), "Shopping", order.card)
    charge(world, refund, f"Your return of {product}", f"Reason: {reason}", method)
    return started


def toggle_wish(world: World, product: str) -> None:
    if wish := world[WISHES].first(product=product):
        world[WISHES].remove(wish.id)
        world.log("shop.unwished", f"Removed {product} from the wish list", wish)
    else:
        wish = world[WISHES].add(Wish(product=product, added_at=world.now))
        world.log("shop.wished", f"Added {product} to the wish list", wish)


def toggle_helpful(world: World, product: str, review: int) -> None:
    if vote := world[VOTES].first(product=product, review=review):
        world[VOTES].remove(vote.id)
    else:
        vote = world[VOTES].add(HelpfulVote(product=product, review=review))
        world.log("shop.review_voted", f"Found a review of {product} helpful", vote)
