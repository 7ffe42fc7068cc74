"""Orders, coming and past."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    MUTED,
    Art,
    BottomBar,
    Button,
    Column,
    Confirm,
    Divider,
    Do,
    Empty,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Progress,
    Row,
    Screen,
    Text,
    TopBar,
    clock_time,
    day_and_time,
    money,
    plural,
)
from harness_apps.food import commands
from harness_apps.food.catalogue import CUISINES, RESTAURANTS, spot
from harness_apps.food.screens import checkout, menu, parts
from harness_apps.food.state import ORDERS, Order
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class Orders(Screen):
    def render(self, world: World) -> Node:
        orders = sorted(world[ORDERS], key=lambda order: order.arrives_at)
        sections = {
            "Upcoming": [order for order in orders if _is_coming(world, order)],
            "Past orders": [order for order in orders[::-1] if not _is_coming(world, order)],
        }
        content = [
            (Heading(title, size=16, pad=(10, 0, 2, 0)), [_row(world, order) for order in listed])
            for title, listed in sections.items()
            if listed
        ]
        return Column(
            TopBar("Orders", back=False),
            List(content or Empty("receipt-text", "No orders yet"), pad=(0, 16)),
            parts.tabs(self),
        )


class OrderPage(Screen):
    order_id: str

    def render(self, world: World) -> Node:
        order = world[ORDERS][self.order_id]
        place, coming = RESTAURANTS[order.restaurant], _is_coming(world, order)
        dishes = (
            Pair(
                f"{line.quantity} × {line.dish}", money(place.dish(line.dish).cents * line.quantity)
            )
            for line in order.lines
        )
        details = Column(
            self._status(world, order),
            ListRow(order.address, order.note or "Delivery address", lead="map-pin", pad=0),
            ListRow(order.card, "Payment", lead="credit-card", pad=0),
            Divider(),
            Column(dishes, weight=600, gap=7),
            parts.totals(order.restaurant, order.lines, order.tip),
            Button("View menu", Go(menu.RestaurantPage(order.restaurant)), look="outline"),
            pad=16,
            gap=14,
        )
        cancel = Confirm(
            "Cancel this order?",
            f"{money(order.total)} goes back to your card.",
            "Yes, cancel",
            Do(commands.cancel_order, order.id),
            refusal="Keep order",
        )
        again = (Do(commands.refill_cart, order.id), Go(checkout.Checkout()))
        route = CityMap(
            [spot(order.restaurant), city.locate(order.address)], route=True, height=170
        )
        return Column(
            TopBar(order.restaurant),
            List(coming and route, details),
            BottomBar(
                Button("Cancel order", Go(cancel), look="tonal")
                if coming
                else Button("Order again", again)
            ),
            shows=order,
        )

    def _status(self, world: World, order: Order) -> Node:
        when = day_and_time(order.arrives_at, world.today)
        if order.cancelled:
            return Column(
                Heading("Canceled", size=23, color=DANGER), Note(f"Was due {when}"), gap=4
            )
        if not _is_coming(world, order):
            return Column(Heading("Delivered", size=23), Note(when), self._stars(order), gap=4)
        title = (
            "Scheduled" if order.scheduled_for else f"Arriving at {clock_time(order.arrives_at)}"
        )
        done = (world.now - order.placed_at) / (order.arrives_at - order.placed_at)
        return Column(Heading(title, size=23), Note(when), Progress(max(done, 0.08)), gap=6)

    def _stars(self, order: Order) -> Node:
        stars = (
            IconButton(
                "star",
                f"Rate {plural(count, 'star')}",
                Do(commands.rate_order, order.id, count),
                filled=count <= order.stars,
                selected=count == order.stars,
                color=ACCENT if count <= order.stars else MUTED,
                width=38,
            )
            for count in range(1, 6)
        )
        return Row(Text("How was it?", weight=600, grow=True), stars)


def _is_coming(world: World, order: Order) -> bool:
    return not order.cancelled and order.arrives_at > world.now


def _row(world: World, order: Order) -> Node:
    place = RESTAURANTS[order.restaurant]
    payment = "Canceled" if order.cancelled else f"{money(order.total)} with {money(order.tip)} tip"
    row = Row(
        Art(CUISINES[place.cuisine], place.hue, width=54, height=54),
        Column(
            Text(order.restaurant, weight=700),
            Text(order.summary, size=14, lines=2),
            Note(day_and_time(order.arrives_at, world.today)),
            Note(f"{payment} · {order.address}", color=DANGER if order.cancelled else MUTED),
            grow=True,
            gap=1,
        ),
        shows=order,
        on_tap=Go(OrderPage(order.id)),
        pad=(10, 0),
        gap=12,
    )
    return Column(row, Divider())
