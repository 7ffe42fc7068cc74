"""Deliveries, and changing one that is still to come."""

from datetime import datetime, timedelta

from harness.sdk import World, ui
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import ITEMS, window_text
from harness_apps.groceries.screens import checkout, parts
from harness_apps.groceries.state import ORDERS, Line, Order


class Orders(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        newest = sorted(world[ORDERS], key=lambda order: order.slot, reverse=True)
        tickets = [
            ui.Card(
                _heading(world, order),
                ui.Text(order.summary, size=14),
                ui.Note(f"{order.handoff} · If unavailable: {order.substitutions}", size=12.5),
                _note(order),
                shows=order,
                on_tap=ui.Go(OrderPage(order.id)),
                bg=parts.PAPER,
                gap=5,
                pad=12,
            )
            for order in newest[: self.shown]
        ]
        return ui.Column(
            ui.TopBar("Your deliveries", back=False),
            ui.List(
                tickets or ui.Empty("truck", "No deliveries yet"),
                ui.ShowMore(len(newest), self.shown, ui.PAGE),
                pad=(0, 14, 14, 14),
                gap=8,
            ),
        )


class OrderPage(ui.Screen):
    order_id: str

    def render(self, world: World) -> ui.Node:
        order = world[ORDERS][self.order_id]
        cancel = ui.Confirm(
            "Cancel this delivery?",
            f"We will refund {ui.money(order.total)}.",
            "Yes, cancel",
            ui.Do(commands.cancel_order, order.id),
            dismiss="Keep it",
        )
        if commands.is_open_to_changes(world, order):
            buttons = [
                ui.Button("Cancel order", ui.Go(cancel), look="outline", grow=True),
                ui.Button(
                    "Edit order", ui.Go(EditOrder(order.id, order.lines, order.slot)), grow=True
                ),
            ]
        else:
            buttons = [
                ui.Button(
                    "Add all to basket",
                    (ui.Do(commands.fill_basket, order.lines), ui.Go(checkout.Basket())),
                    grow=True,
                )
            ]
        terms = {
            "Address": order.address,
            "On arrival": order.handoff,
            "If unavailable": order.substitutions,
            "Payment": order.card,
        }
        return ui.Column(
            ui.TopBar("Delivery"),
            ui.List(
                ui.Card(
                    _heading(world, order),
                    (ui.Pair(*term) for term in terms.items()),
                    _note(order),
                    bg=parts.PAPER,
                ),
                (
                    parts.item_row(world, line.item, ui.Text(f"× {line.quantity}", weight=700))
                    for line in order.lines
                ),
                parts.totals(order.lines),
                pad=(0, 14),
            ),
            ui.BottomBar(ui.Row(buttons, gap=8)),
            shows=order,
        )


class EditOrder(ui.Screen):
    guarded = ("lines", "slot")
    order_id: str
    lines: tuple[Line, ...]
    slot: datetime
    query: str = ""

    def render(self, world: World) -> ui.Node:
        order, held = world[ORDERS][self.order_id], [line.item for line in self.lines]
        names = (
            [name for name in ITEMS if ui.found(self.query, name)][:20]
            if self.query.strip()
            else held
        )
        slots = checkout.Slots(lambda slot: (ui.Back(), ui.Set(slot=slot)), self.slot)
        save = (
            ui.Do(commands.change_order, order.id, self.lines, self.slot),
            ui.Back(),
            ui.Toast("Order updated"),
        )
        unchanged = (self.lines, self.slot) == (order.lines, order.slot)
        return ui.Column(
            ui.TopBar("Edit order"),
            ui.LinkRow(
                "Change slot",
                commands.slot_text(self.slot),
                lead="calendar-clock",
                to=slots,
                pad=(4, 16),
            ),
            ui.SearchField("Add an item", self.query, radius=16, margin=(6, 14)),
            ui.List(
                [self._row(world, name) for name in names] or ui.Empty("carrot", "No items"),
                key=self.query,
                pad=(0, 14),
            ),
            ui.BottomBar(
                ui.Obstacle(world, save[0]),
                ui.Button(
                    "Save changes",
                    save,
                    detail=ui.money(sum(commands.bill(self.lines).values())),
                    disabled=unchanged,
                ),
            ),
        )

    def _row(self, world: World, name: str) -> ui.Node:
        quantity = sum(line.quantity for line in self.lines if line.item == name)
        counter = parts.counter(
            world,
            name,
            quantity,
            lambda count: ui.Set(lines=commands.with_quantity(self.lines, name, count)),
        )
        return parts.item_row(world, name, counter)


def _heading(world: World, order: Order) -> ui.Node:
    coming = order.slot + timedelta(hours=2) > world.now
    status = "Canceled" if order.cancelled else "Booked" if coming else "Delivered"
    return ui.Row(
        ui.Column(
            ui.Heading(ui.day_name(order.slot), size=16),
            ui.Text(window_text(order.slot.time()), size=13, weight=700, color=ui.ACCENT),
            grow=True,
        ),
        ui.Badge(status) if status == "Booked" else ui.Badge(status, bg=ui.SURFACE, color=ui.MUTED),
    )


def _note(order: Order) -> ui.Node | None:
    return (
        ui.Text(f"“{order.note}”", size=13, pad=8, radius=10, bg=ui.SURFACE) if order.note else None
    )
