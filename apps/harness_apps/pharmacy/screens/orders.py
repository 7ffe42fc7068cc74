"""Ordering, and what has been ordered."""

from functools import partial

from harness.sdk import World, ui
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import (
    BRANCHES,
    DELIVERY,
    DELIVERY_FEE,
    METHODS,
    PICKUPS,
    SHELF,
    SUPPLIES,
)
from harness_apps.pharmacy.screens import parts
from harness_apps.pharmacy.state import FEEDBACK, ORDERS, Order
from harness_apps.shared.account import saved_address
from harness_apps.shared.city_map import CityMap


class OrderForm(ui.Screen):
    item: str
    supply: int = 0
    quantity: int = 1
    branch: str = ""
    method: str = PICKUPS[0]

    def render(self, world: World) -> ui.Node:
        if self.supply:
            amount = parts.step(
                1,
                "Supply",
                ui.Grid(
                    4,
                    ui.Chips(SUPPLIES, self.supply, "supply", lambda days: f"{days} days", pad=0),
                    gap=5,
                ),
            )
        else:
            amount = parts.step(
                1,
                "Packs",
                ui.Row(
                    ui.Note(SHELF[self.item].pack, grow=True),
                    ui.Stepper("packs", self.quantity, "quantity", 1, 4),
                ),
            )
        methods = (
            ui.Chip(
                name,
                ui.Set(method=name),
                icon=icon,
                role="radio",
                selected=name == self.method,
                height=48,
                radius=14,
                pad=0,
            )
            for name, icon in METHODS.items()
        )
        where = (
            f"To {saved_address(world, 'Home')} today, for {ui.money(DELIVERY_FEE)}"
            if self.method == DELIVERY
            else "Ready for pick-up in three hours"
        )
        submit = ui.Do(
            commands.place_order,
            self.item,
            self.branch,
            self.method,
            supply=self.supply,
            quantity=self.quantity,
        ).then(lambda order: ui.Swap(OrderPage(order.id)))
        out = commands.is_out(world, self.item)
        return ui.Column(
            ui.TopBar(self.item),
            ui.List(
                amount,
                parts.step(2, "Prepared at", parts.branch_row(self.branch)),
                parts.step(3, "Pick-up or delivery", ui.Grid(2, methods, gap=6), ui.Note(where)),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            ui.BottomBar(
                ui.Button(
                    "Out of stock" if out else "Submit order",
                    submit,
                    disabled=out,
                    detail=ui.money(
                        commands.price(self.item, self.supply, self.quantity, self.method)
                    ),
                )
            ),
        )


class History(ui.Screen):
    kind: str = "All"
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        newest = sorted(world[ORDERS], key=lambda order: order.placed_at, reverse=True)
        orders = [o for o in newest if self.kind in ("All", "Refills" if o.supply else "Purchases")]
        rows = ui.Paged(orders, partial(self._entry, world), self.shown)
        return ui.Column(
            ui.TopBar("History"),
            ui.Segments(("All", "Refills", "Purchases"), self.kind, "kind", margin=(0, 14, 10, 14)),
            ui.List(
                rows or ui.Empty("receipt-text", "Nothing yet"),
                key=self.kind,
                pad=(0, 14, 14, 8),
                gap=6,
            ),
        )

    def _entry(self, world: World, order: Order) -> ui.Node:
        return ui.Row(
            ui.Center(
                ui.Note(f"{order.placed_at:%b}"), ui.Heading(str(order.placed_at.day)), width=44
            ),
            parts.panel(
                ui.Text(f"{order.item} · {commands.amount_text(order)}", weight=600),
                ui.Note(f"{order.branch} · {order.method}" + " · Canceled" * order.cancelled),
                _feedback(world, order),
                grow=True,
                gap=2,
                pad=(10, 14),
                radius=16,
            ),
            label=order.item,
            shows=order,
            on_tap=ui.Go(OrderPage(order.id)),
            gap=4,
        )


class OrderPage(ui.Screen):
    kept = ("text",)
    order_id: str
    text: str = ""

    def render(self, world: World) -> ui.Node:
        order = world[ORDERS][self.order_id]
        busy = commands.is_in_progress(world, order)
        delivered = order.method == DELIVERY
        by = ui.clock_time(order.placed_at + commands.READY_AFTER)
        due = f"Arrives by {by}" if delivered else f"Ready by {by}"
        facts = {
            "Ordered": ui.day_name(order.placed_at),
            "Branch": order.branch,
            "Method": order.method,
            **({"Deliver to": saved_address(world, "Home")} if delivered else {}),
            "Paid": ui.money(order.total),
        }
        cancel = ui.Confirm(
            "Cancel this order?",
            f"We will refund {ui.money(order.total)}.",
            "Yes, cancel",
            ui.Do(commands.cancel_order, order.id),
            dismiss="Keep it",
        )
        send = ui.Button(
            "Send feedback",
            (ui.Do(commands.give_feedback, order.id, self.text), ui.Set(text="")),
            look="tonal",
        )
        return ui.Column(
            ui.TopBar("Canceled" if order.cancelled else due if busy else "Completed"),
            ui.List(
                parts.panel(
                    ui.ListRow(
                        order.item,
                        commands.amount_text(order),
                        lead=parts.bottle(order.item),
                        pad=0,
                    ),
                    (ui.Pair(*fact) for fact in facts.items()),
                ),
                parts.panel(CityMap([BRANCHES[order.branch]], height=130), pad=0, clip=True),
                ui.Button("Cancel order", ui.Go(cancel), look="outline")
                if busy
                else parts.panel(
                    _feedback(world, order) or [ui.Input("How did it go?", self.text, "text"), send]
                ),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            shows=order,
        )


def _feedback(world: World, order: Order) -> list[ui.Node]:
    return [
        ui.Note(f"You wrote: “{said.text}”", color=parts.DEEP, shows=said)
        for said in world[FEEDBACK].where(order_id=order.id)
    ]
