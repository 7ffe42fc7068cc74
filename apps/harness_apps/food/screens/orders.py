"""Orders, coming and past."""

from functools import partial

from harness.sdk import World, ui
from harness_apps.food import commands
from harness_apps.food.catalogue import CUISINES, RESTAURANTS, spot
from harness_apps.food.screens import checkout, menu, parts
from harness_apps.food.state import ORDERS, Order
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class Orders(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        orders = sorted(world[ORDERS], key=lambda order: order.arrives_at)
        sections = {
            "Upcoming": [_row(world, order) for order in orders if _is_coming(world, order)],
            "Past orders": ui.Paged(
                [o for o in orders[::-1] if not _is_coming(world, o)],
                partial(_row, world),
                self.shown,
            ),
        }
        content = ui.Sections(sections, pad=(10, 0, 2, 0))
        return ui.Column(
            ui.TopBar("Orders", back=False),
            ui.List(content or ui.Empty("receipt-text", "No orders yet"), pad=(0, 16)),
        )


class OrderPage(ui.Screen):
    order_id: str

    def render(self, world: World) -> ui.Node:
        order = world[ORDERS][self.order_id]
        place, coming = RESTAURANTS[order.restaurant], _is_coming(world, order)
        dishes = (
            ui.Pair(
                f"{line.quantity} × {line.dish}",
                ui.money(place.dish(line.dish).cents * line.quantity),
            )
            for line in order.lines
        )
        details = ui.Column(
            self._status(world, order),
            ui.ListRow(order.address, order.note or "Delivery address", lead="map-pin", pad=0),
            ui.ListRow(order.card, "Payment", lead="credit-card", pad=0),
            ui.Divider(),
            ui.Column(dishes, weight=600, gap=7),
            parts.totals(order.restaurant, order.lines, order.tip),
            ui.Button("View menu", ui.Go(menu.RestaurantPage(order.restaurant)), look="outline"),
            pad=16,
            gap=14,
        )
        cancel = ui.Confirm(
            "Cancel this order?",
            f"{ui.money(order.total)} goes back to your card.",
            "Yes, cancel",
            ui.Do(commands.cancel_order, order.id),
            dismiss="Keep order",
        )
        gone = [
            line.dish
            for line in order.lines
            if commands.is_sold_out(world, order.restaurant, line.dish, world.today)
        ]
        again = (ui.Do(commands.refill_cart, order.id), ui.Go(checkout.Checkout()))
        route = CityMap(
            [spot(order.restaurant), city.locate(order.address)], route=True, height=170
        )
        return ui.Column(
            ui.TopBar(order.restaurant),
            ui.List(coming and route, details),
            ui.BottomBar(
                not coming and (ui.Caution(f"{dish} is sold out today.") for dish in gone),
                ui.Button("Cancel order", ui.Go(cancel), look="tonal")
                if coming
                else ui.Button("Order again", again),
            ),
            shows=order,
        )

    def _status(self, world: World, order: Order) -> ui.Node:
        when = ui.day_and_time(order.arrives_at, world.today)
        if order.cancelled:
            return ui.Column(
                ui.Heading("Canceled", size=23, color=ui.DANGER), ui.Note(f"Was due {when}"), gap=4
            )
        if not _is_coming(world, order):
            return ui.Column(
                ui.Heading("Delivered", size=23), ui.Note(when), self._stars(order), gap=4
            )
        title = (
            "Scheduled" if order.scheduled_for else f"Arriving at {ui.clock_time(order.arrives_at)}"
        )
        done = (world.now - order.placed_at) / (order.arrives_at - order.placed_at)
        return ui.Column(
            ui.Heading(title, size=23), ui.Note(when), ui.Progress(max(done, 0.08)), gap=6
        )

    def _stars(self, order: Order) -> ui.Node:
        stars = (
            ui.IconButton(
                "star",
                f"Rate {ui.plural(count, 'star')}",
                ui.Do(commands.rate_order, order.id, count),
                filled=count <= order.stars,
                selected=count == order.stars,
                color=ui.ACCENT if count <= order.stars else ui.MUTED,
                width=38,
            )
            for count in range(1, 6)
        )
        return ui.Row(ui.Text("How was it?", weight=600, grow=True), stars)


def _is_coming(world: World, order: Order) -> bool:
    return not order.cancelled and order.arrives_at > world.now


def _row(world: World, order: Order) -> ui.Node:
    place = RESTAURANTS[order.restaurant]
    payment = (
        "Canceled" if order.cancelled else f"{ui.money(order.total)} with {ui.money(order.tip)} tip"
    )
    row = ui.Row(
        ui.Art(CUISINES[place.cuisine], place.hue, width=54, height=54),
        ui.Column(
            ui.Text(order.restaurant, weight=700),
            ui.Text(order.summary, size=14, lines=2),
            ui.Note(ui.day_and_time(order.arrives_at, world.today)),
            ui.Note(
                f"{payment} · {order.address}", color=ui.DANGER if order.cancelled else ui.MUTED
            ),
            grow=True,
            gap=1,
        ),
        shows=order,
        on_tap=ui.Go(OrderPage(order.id)),
        pad=(10, 0),
        gap=12,
    )
    return ui.Column(row, ui.Divider())
