"""Deliveries, and changing one that is still to come."""

from datetime import datetime, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    MUTED,
    SURFACE,
    Back,
    Badge,
    BottomBar,
    Button,
    Card,
    Chevron,
    Column,
    Confirm,
    Do,
    Empty,
    Go,
    Heading,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    Toast,
    TopBar,
    day_name,
    found,
    money,
)
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import ITEMS, window_text
from harness_apps.groceries.screens import checkout, parts
from harness_apps.groceries.state import ORDERS, Line, Order


class Orders(Screen):
    def render(self, world: World) -> Node:
        newest = sorted(world[ORDERS], key=lambda order: order.slot, reverse=True)
        tickets = [
            Card(
                _heading(world, order),
                Text(order.summary, size=14),
                Note(f"{order.handoff} · If unavailable: {order.substitutions}", size=12.5),
                _note(order),
                shows=order,
                on_tap=Go(OrderPage(order.id)),
                bg=parts.PAPER,
                gap=5,
                pad=12,
            )
            for order in newest
        ]
        return Column(
            TopBar("Your deliveries", back=False),
            List(tickets or Empty("truck", "No deliveries yet"), pad=(0, 14, 14, 14), gap=8),
            parts.tabs(self),
        )


class OrderPage(Screen):
    order_id: str

    def render(self, world: World) -> Node:
        order = world[ORDERS][self.order_id]
        cancel = Confirm(
            "Cancel this delivery?",
            f"We will refund {money(order.total)}.",
            "Yes, cancel",
            Do(commands.cancel_order, order.id),
            refusal="Keep it",
        )
        if commands.is_open_to_changes(world, order):
            buttons = [
                Button("Cancel order", Go(cancel), look="outline", grow=True),
                Button("Edit order", Go(EditOrder(order.id, order.lines, order.slot)), grow=True),
            ]
        else:
            buttons = [
                Button(
                    "Add all to basket",
                    (Do(commands.fill_basket, order.lines), Go(checkout.Basket())),
                    grow=True,
                )
            ]
        terms = {
            "Address": order.address,
            "On arrival": order.handoff,
            "If unavailable": order.substitutions,
            "Payment": order.card,
        }
        return Column(
            TopBar("Delivery"),
            List(
                Card(
                    _heading(world, order),
                    (Pair(*term) for term in terms.items()),
                    _note(order),
                    bg=parts.PAPER,
                ),
                (
                    parts.item_row(world, line.item, Text(f"× {line.quantity}", weight=700))
                    for line in order.lines
                ),
                parts.totals(order.lines),
                pad=(0, 14),
            ),
            BottomBar(Row(buttons, gap=8)),
            shows=order,
        )


class EditOrder(Screen):
    order_id: str
    lines: tuple[Line, ...]
    slot: datetime
    query: str = ""

    def render(self, world: World) -> Node:
        order, held = world[ORDERS][self.order_id], [line.item for line in self.lines]
        names = (
            [name for name in ITEMS if found(self.query, name)][:20] if self.query.strip() else held
        )
        slots = checkout.Slots(lambda slot: (Back(), Set(slot=slot)), self.slot)
        save = (
            Do(commands.change_order, order.id, self.lines, self.slot),
            Back(),
            Toast("Order updated"),
        )
        unchanged = (self.lines, self.slot) == (order.lines, order.slot)
        return Column(
            TopBar("Edit order"),
            ListRow(
                "Change slot",
                commands.slot_text(self.slot),
                lead="calendar-clock",
                trail=Chevron(),
                on_tap=Go(slots),
                pad=(4, 16),
            ),
            SearchField("Add an item", self.query, radius=16, margin=(6, 14)),
            List(
                [self._row(world, name) for name in names] or Empty("carrot", "No items"),
                key=self.query,
                pad=(0, 14),
            ),
            BottomBar(
                Button(
                    "Save changes",
                    save,
                    detail=money(sum(commands.bill(self.lines).values())),
                    disabled=unchanged,
                )
            ),
        )

    def _row(self, world: World, name: str) -> Node:
        quantity = sum(line.quantity for line in self.lines if line.item == name)
        counter = parts.counter(
            world,
            name,
            quantity,
            lambda count: Set(lines=commands.with_quantity(self.lines, name, count)),
        )
        return parts.item_row(world, name, counter)


def _heading(world: World, order: Order) -> Node:
    coming = order.slot + timedelta(hours=2) > world.now
    status = "Canceled" if order.cancelled else "Booked" if coming else "Delivered"
    return Row(
        Column(
            Heading(day_name(order.slot), size=16),
            Text(window_text(order.slot.time()), size=13, weight=700, color=ACCENT),
            grow=True,
        ),
        Badge(status) if status == "Booked" else Badge(status, bg=SURFACE, color=MUTED),
    )


def _note(order: Order) -> Node | None:
    return Text(f"“{order.note}”", size=13, pad=8, radius=10, bg=SURFACE) if order.note else None
