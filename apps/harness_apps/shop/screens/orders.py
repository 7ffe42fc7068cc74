"""Orders, their progress and returns."""

from collections import defaultdict
from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.shop import commands
from harness_apps.shop.catalogue import NO_WRAP, PRODUCTS, RETURN_METHODS, RETURN_REASONS
from harness_apps.shop.screens import checkout, detail, parts
from harness_apps.shop.state import ORDERS, RETURNS, Order

_PAGE = ui.PAGE


class Orders(ui.Screen):
    kept = ("query",)
    query: str = ""
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        newest = sorted(world[ORDERS], key=lambda order: order.placed_at, reverse=True)
        returns = defaultdict[str, str](str)
        for back in world[RETURNS]:
            returns[back.order_id] += f" {commands.return_status(world, back)} {back.reason}"
        matches = [
            o
            for o in newest
            if not self.query or ui.found(self.query, returns[o.id], *_words(world, o))
        ]
        return ui.Column(
            parts.bar("Your orders", checkout.cart_button(world), back=False),
            ui.SearchField("Search your orders", self.query, radius=8, height=42, margin=(8, 12)),
            ui.List(
                [self._card(world, order) for order in matches[: self.shown]]
                or ui.Empty("package", "No orders found"),
                len(matches) > self.shown
                and ui.Button("Show more", ui.Set(shown=self.shown + _PAGE), look="outline"),
                key=self.query,
                bg=ui.SURFACE,
                gap=6,
                pad=(6, 0),
            ),
        )

    def _card(self, world: World, order: Order) -> ui.Node:
        return parts.section(
            "",
            ui.Row(
                ui.Text(_status(world, order), size=14, weight=700, grow=True),
                ui.Note(ui.money(order.total)),
            ),
            _lines(world, order),
            ui.Note(f"{order.speed} to {order.address}"),
            ui.Note(_gift(order), color=parts.LINK) if _gift(order) else None,
            shows=order,
            on_tap=ui.Go(OrderPage(order.id)),
            gap=4,
            pad=(10, 14),
        )


class OrderPage(ui.Screen):
    order_id: str

    def render(self, world: World) -> ui.Node:
        order = world[ORDERS][self.order_id]
        cancel = ui.Confirm(
            "Cancel this order?",
            f"{ui.money(order.total)} goes back to your card.",
            "Yes, cancel",
            ui.Do(commands.cancel_order, order.id),
            "Keep order",
        )
        coming = not order.cancelled and not commands.is_delivered(world, order)
        return ui.Column(
            parts.bar("Order details"),
            ui.List(
                parts.section(
                    _status(world, order),
                    ui.Note(f"Ordered {ui.day_name(order.placed_at)}"),
                    not order.cancelled and self._tracker(world, order),
                    coming and ui.Button("Cancel order", ui.Go(cancel), look="outline"),
                    commands.is_returnable(world, order)
                    and ui.Button("Return an item", ui.Go(ReturnForm(order.id)), look="outline"),
                ),
                parts.section("Items", _lines(world, order, linked=True)),
                parts.section(
                    "Shipping and payment",
                    ui.ListRow(
                        order.address,
                        f"{order.recipient or owner(world).name} · {order.speed}",
                        lead="map-pin",
                        pad=0,
                    ),
                    ui.ListRow(order.wrap, order.note, lead="gift", pad=0),
                    ui.ListRow(order.card, lead="credit-card", pad=0),
                ),
                parts.totals(order.lines, order.speed, order.wrap),
                bg=ui.SURFACE,
                gap=8,
            ),
            shows=order,
        )

    def _tracker(self, world: World, order: Order) -> ui.Node:
        done = (world.today - order.placed_at.date()) / (order.arrives_on - order.placed_at.date())
        stages = (ui.Note(stage, size=12) for stage in ("Ordered", "Shipped", "Delivered"))
        return ui.Column(
            ui.Progress(max(done, 0.06), color=ui.SUCCESS, height=8),
            ui.Row(stages, justify="between"),
            gap=4,
        )


class ReturnForm(ui.Screen):
    order_id: str
    product: str = ""
    reason: str = ""
    method: str = next(iter(RETURN_METHODS))

    def render(self, world: World) -> ui.Node:
        names = dict.fromkeys(line.product for line in world[ORDERS][self.order_id].lines)
        returned = {
            r.product: commands.return_status(world, r)
            for r in world[RETURNS].where(order_id=self.order_id)
        }
        items = (
            ui.Option(
                name,
                ui.Set(product=name),
                name == self.product,
                disabled=name in returned,
                detail=returned.get(name, ""),
                pad=(7, 0),
            )
            for name in names
        )
        methods = (
            ui.Option(name, ui.Set(method=name), name == self.method, note=note, pad=(4, 0))
            for name, note in RETURN_METHODS.items()
        )
        start = ui.Do(commands.start_return, self.order_id, self.product, self.reason, self.method)
        return ui.Column(
            parts.bar("Return an item"),
            ui.List(
                parts.section("What is going back?", items),
                parts.section(
                    "Why?",
                    ui.Row(
                        ui.Chips(RETURN_REASONS, self.reason, "reason", radius=8), wrap=True, gap=6
                    ),
                ),
                parts.section("How will you send it?", methods),
                bg=ui.SURFACE,
                gap=8,
            ),
            ui.BottomBar(ui.Button("Start return", (start, ui.Back(), ui.Toast("Return started")))),
        )


def _status(world: World, order: Order) -> str:
    if order.cancelled:
        return "Canceled"
    stage = "Delivered" if commands.is_delivered(world, order) else "Arriving"
    return f"{stage} {ui.day_name(order.arrives_on)}"


def _words(world: World, order: Order) -> tuple[str, ...]:
    """What a search finds it by: all that its card says, and its departments."""
    departments = (PRODUCTS[line.product].department for line in order.lines)
    return (
        _status(world, order),
        order.summary,
        order.speed,
        order.address,
        _gift(order),
        *departments,
    )


def _gift(order: Order) -> str:
    if order.recipient:
        return f"Gift for {order.recipient} · {order.wrap}"
    return "" if order.wrap == NO_WRAP else f"Gift · {order.wrap}"


def _lines(world: World, order: Order, *, linked: bool = False) -> Iterator[ui.Node]:
    for line in order.lines:
        back = world[RETURNS].first(order_id=order.id, product=line.product)
        page = detail.ProductPage(line.product, line.color, line.size)
        yield parts.line_row(
            line,
            ui.Note(
                f"{commands.return_status(world, back)}: {back.reason}",
                color=parts.DEAL,
                shows=back,
            )
            if back
            else None,
            ui.Note("Buy it again", color=parts.LINK, weight=600) if linked else None,
            on_tap=ui.Go(page) if linked else None,
        )
