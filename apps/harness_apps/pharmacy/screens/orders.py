"""Prescriptions, the shelf, and what has been ordered from both."""

from harness.sdk import World, ui
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import (
    BRANCHES,
    DELIVERY,
    DELIVERY_FEE,
    MEDICINES,
    METHODS,
    PICKUPS,
    SECTIONS,
    SHELF,
    SUPPLIES,
    Remedy,
)
from harness_apps.pharmacy.screens import parts
from harness_apps.pharmacy.state import FEEDBACK, ORDERS, PRESCRIPTIONS, Order, Prescription
from harness_apps.shared.account import saved_address
from harness_apps.shared.city_map import CityMap


class Prescriptions(ui.Screen):
    def render(self, world: World) -> ui.Node:
        scripts = sorted(world[PRESCRIPTIONS], key=lambda script: script.medicine)
        return ui.Column(
            ui.TopBar("Prescriptions"),
            ui.List(
                [self._card(world, script) for script in scripts]
                or ui.Empty("pill", "None on file"),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _card(self, world: World, script: Prescription) -> ui.Node:
        left, name = commands.refills_left(world, script), script.medicine
        meter = ui.Row(
            (
                ui.Column(width=14, height=7, radius=4, bg=ui.ACCENT if n < left else ui.LINE)
                for n in range(script.refills)
            ),
            gap=3,
        )
        return parts.panel(
            ui.ListRow(
                name, f"{MEDICINES[name]} · {script.doctor}", lead=parts.bottle(name), pad=0
            ),
            ui.Row(
                ui.Column(ui.Note(f"{ui.plural(left, 'refill')} left"), meter, grow=True, gap=4),
                ui.Button(
                    "Refill",
                    ui.Go(OrderForm(name, SUPPLIES[0])),
                    label=f"Refill {name}",
                    height=38,
                    disabled=left < 1,
                ),
            ),
            shows=script,
        )


class Shelf(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        shelves = {
            name: [
                r
                for r in SHELF.values()
                if r.section == name and ui.found(self.query, r.name, name)
            ]
            for name in SECTIONS
        }
        panels = [
            parts.panel(
                ui.Row(ui.Emoji(SECTIONS[name], size=22), ui.Heading(name, size=17), gap=8),
                (self._row(world, remedy) for remedy in remedies),
            )
            for name, remedies in shelves.items()
            if remedies
        ]
        return ui.Column(
            ui.TopBar("Over the counter"),
            ui.SearchField("Search the shelf", self.query, margin=(0, 14, 10, 14)),
            ui.List(
                panels or ui.Empty("search-x", "Nothing found"),
                key=self.query,
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _row(self, world: World, remedy: Remedy) -> ui.Node:
        out = commands.is_out(world, remedy.name)
        trail = (
            ui.Note("Out of stock", color=ui.DANGER)
            if out
            else ui.Text(ui.money(remedy.cents), weight=600)
        )
        return ui.ListRow(
            remedy.name,
            remedy.pack,
            lead=parts.bottle(remedy.name),
            trail=trail,
            on_tap=ui.Go(OrderForm(remedy.name)),
            pad=0,
            gap=10,
        )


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

    def render(self, world: World) -> ui.Node:
        newest = sorted(world[ORDERS], key=lambda order: order.placed_at, reverse=True)
        rows = [
            self._entry(world, order)
            for order in newest
            if self.kind in ("All", "Refills" if order.supply else "Purchases")
        ]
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
    order_id: str
    text: str = ""

    def render(self, world: World) -> ui.Node:
        order = world[ORDERS][self.order_id]
        busy = commands.is_in_progress(world, order)
        due = f"Ready by {ui.clock_time(order.placed_at + commands.READY_AFTER)}"
        facts = {
            "Ordered": ui.day_name(order.placed_at),
            "Branch": order.branch,
            "Method": order.method,
            "Paid": ui.money(order.total),
        }
        cancel = ui.Confirm(
            "Cancel this order?",
            f"We will refund {ui.money(order.total)}.",
            "Yes, cancel",
            ui.Do(commands.cancel_order, order.id),
            refusal="Keep it",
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
