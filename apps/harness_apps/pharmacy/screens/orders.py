"""Prescriptions, the shelf, and what has been ordered from both."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    LINE,
    BottomBar,
    Button,
    Center,
    Chip,
    Chips,
    Column,
    Confirm,
    Do,
    Emoji,
    Empty,
    Go,
    Grid,
    Heading,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Row,
    Screen,
    SearchField,
    Segments,
    Set,
    Stepper,
    Swap,
    Text,
    TopBar,
    clock_time,
    day_name,
    found,
    money,
    plural,
)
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


class Prescriptions(Screen):
    def render(self, world: World) -> Node:
        scripts = sorted(world[PRESCRIPTIONS], key=lambda script: script.medicine)
        return Column(
            TopBar("Prescriptions"),
            List(
                [self._card(world, script) for script in scripts] or Empty("pill", "None on file"),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _card(self, world: World, script: Prescription) -> Node:
        left, name = commands.refills_left(world, script), script.medicine
        meter = Row(
            (
                Column(width=14, height=7, radius=4, bg=ACCENT if n < left else LINE)
                for n in range(script.refills)
            ),
            gap=3,
        )
        return parts.panel(
            ListRow(name, f"{MEDICINES[name]} · {script.doctor}", lead=parts.bottle(name), pad=0),
            Row(
                Column(Note(f"{plural(left, 'refill')} left"), meter, grow=True, gap=4),
                Button(
                    "Refill",
                    Go(OrderForm(name, SUPPLIES[0])),
                    label=f"Refill {name}",
                    height=38,
                    disabled=left < 1,
                ),
            ),
            shows=script,
        )


class Shelf(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        shelves = {
            name: [
                r for r in SHELF.values() if r.section == name and found(self.query, r.name, name)
            ]
            for name in SECTIONS
        }
        panels = [
            parts.panel(
                Row(Emoji(SECTIONS[name], size=22), Heading(name, size=17), gap=8),
                (self._row(world, remedy) for remedy in remedies),
            )
            for name, remedies in shelves.items()
            if remedies
        ]
        return Column(
            TopBar("Over the counter"),
            SearchField("Search the shelf", self.query, margin=(0, 14, 10, 14)),
            List(
                panels or Empty("search-x", "Nothing found"),
                key=self.query,
                pad=(0, 14, 14, 14),
                gap=10,
            ),
        )

    def _row(self, world: World, remedy: Remedy) -> Node:
        out = commands.is_out(world, remedy.name)
        trail = Note("Out of stock", color=DANGER) if out else Text(money(remedy.cents), weight=600)
        return ListRow(
            remedy.name,
            remedy.pack,
            lead=parts.bottle(remedy.name),
            trail=trail,
            on_tap=Go(OrderForm(remedy.name)),
            pad=0,
            gap=10,
        )


class OrderForm(Screen):
    item: str
    supply: int = 0
    quantity: int = 1
    branch: str = ""
    method: str = PICKUPS[0]

    def render(self, world: World) -> Node:
        if self.supply:
            amount = parts.step(
                1,
                "Supply",
                Grid(
                    4,
                    Chips(SUPPLIES, self.supply, "supply", lambda days: f"{days} days", pad=0),
                    gap=5,
                ),
            )
        else:
            amount = parts.step(
                1,
                "Packs",
                Row(
                    Note(SHELF[self.item].pack, grow=True),
                    Stepper("packs", self.quantity, "quantity", 1, 4),
                ),
            )
        methods = (
            Chip(
                name,
                Set(method=name),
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
            f"To {saved_address(world, 'Home')} today, for {money(DELIVERY_FEE)}"
            if self.method == DELIVERY
            else "Ready for pick-up in three hours"
        )
        submit = Do(
            commands.place_order,
            self.item,
            self.branch,
            self.method,
            supply=self.supply,
            quantity=self.quantity,
        ).then(lambda order: Swap(OrderPage(order.id)))
        out = commands.is_out(world, self.item)
        return Column(
            TopBar(self.item),
            List(
                amount,
                parts.step(2, "Prepared at", parts.branch_row(self.branch)),
                parts.step(3, "Pick-up or delivery", Grid(2, methods, gap=6), Note(where)),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            BottomBar(
                Button(
                    "Out of stock" if out else "Submit order",
                    submit,
                    disabled=out,
                    detail=money(
                        commands.price(self.item, self.supply, self.quantity, self.method)
                    ),
                )
            ),
        )


class History(Screen):
    kind: str = "All"

    def render(self, world: World) -> Node:
        newest = sorted(world[ORDERS], key=lambda order: order.placed_at, reverse=True)
        rows = [
            self._entry(world, order)
            for order in newest
            if self.kind in ("All", "Refills" if order.supply else "Purchases")
        ]
        return Column(
            TopBar("History"),
            Segments(("All", "Refills", "Purchases"), self.kind, "kind", margin=(0, 14, 10, 14)),
            List(
                rows or Empty("receipt-text", "Nothing yet"),
                key=self.kind,
                pad=(0, 14, 14, 8),
                gap=6,
            ),
        )

    def _entry(self, world: World, order: Order) -> Node:
        return Row(
            Center(Note(f"{order.placed_at:%b}"), Heading(str(order.placed_at.day)), width=44),
            parts.panel(
                Text(f"{order.item} · {commands.amount_text(order)}", weight=600),
                Note(f"{order.branch} · {order.method}" + " · Canceled" * order.cancelled),
                _feedback(world, order),
                grow=True,
                gap=2,
                pad=(10, 14),
                radius=16,
            ),
            label=order.item,
            shows=order,
            on_tap=Go(OrderPage(order.id)),
            gap=4,
        )


class OrderPage(Screen):
    order_id: str
    text: str = ""

    def render(self, world: World) -> Node:
        order = world[ORDERS][self.order_id]
        busy = commands.is_in_progress(world, order)
        due = f"Ready by {clock_time(order.placed_at + commands.READY_AFTER)}"
        facts = {
            "Ordered": day_name(order.placed_at),
            "Branch": order.branch,
            "Method": order.method,
            "Paid": money(order.total),
        }
        cancel = Confirm(
            "Cancel this order?",
            f"We will refund {money(order.total)}.",
            "Yes, cancel",
            Do(commands.cancel_order, order.id),
            refusal="Keep it",
        )
        send = Button(
            "Send feedback",
            (Do(commands.give_feedback, order.id, self.text), Set(text="")),
            look="tonal",
        )
        return Column(
            TopBar("Canceled" if order.cancelled else due if busy else "Completed"),
            List(
                parts.panel(
                    ListRow(
                        order.item,
                        commands.amount_text(order),
                        lead=parts.bottle(order.item),
                        pad=0,
                    ),
                    (Pair(*fact) for fact in facts.items()),
                ),
                parts.panel(CityMap([BRANCHES[order.branch]], height=130), pad=0, clip=True),
                Button("Cancel order", Go(cancel), look="outline")
                if busy
                else parts.panel(
                    _feedback(world, order) or [Input("How did it go?", self.text, "text"), send]
                ),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            shows=order,
        )


def _feedback(world: World, order: Order) -> list[Node]:
    return [
        Note(f"You wrote: “{said.text}”", color=parts.DEEP, shows=said)
        for said in world[FEEDBACK].where(order_id=order.id)
    ]
