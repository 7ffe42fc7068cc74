"""The bag, and orders coming and past."""

from datetime import date, datetime, timedelta
from typing import Unpack

from harness.sdk import World
from harness.sdk.ui import (
    MUTED,
    SURFACE,
    Back,
    Badge,
    BottomBar,
    Button,
    Center,
    Chevron,
    Chip,
    Chips,
    Column,
    Confirm,
    Divider,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Props,
    Restart,
    Row,
    Screen,
    Set,
    Sheet,
    Text,
    Toast,
    TopBar,
    clock_time,
    day_and_time,
    money,
    relative_day,
)
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import POUR_CARD, STAMPS_FOR_A_DRINK, STORES
from harness_apps.coffee.screens import home, menu, parts
from harness_apps.coffee.state import BAG, ORDERS, Item, Order
from harness_apps.shared.account import cards

_PAGE = 40


class Bag(Screen):
    pickup: datetime | None = None
    payment: str = ""
    redeemed: bool = False
    note: str = ""

    def render(self, world: World) -> Node:
        if not (lines := list(world[BAG])):
            return Column(TopBar("Your bag"), Empty("shopping-bag", "Your bag is empty"))
        items, store = [line.item for line in lines], commands.chosen_store(world)
        total = sum(commands.bill(items, self.redeemed).values())
        payment = self.payment or commands.default_payment(world, total)
        place = Do(
            commands.place_order,
            store,
            items,
            pickup=self.pickup,
            payment=payment,
            redeemed=self.redeemed,
            note=self.note,
        ).then(
            lambda order: (Do(commands.fill_bag, (), ""), Restart(History(), OrderPage(order.id)))
        )
        rows = (
            Row(
                _line(line.item, on_tap=Go(menu.Builder(line.item, line.id)), grow=True),
                IconButton(
                    "trash",
                    f"Remove {line.item.product}",
                    Do(commands.take_from_bag, line.id),
                    size=18,
                    color=MUTED,
                ),
            )
            for line in lines
        )
        when = day_and_time(self.pickup, world.today) if self.pickup else "As soon as possible"
        slots = (
            Go(PickupTime(store, self.pickup, self.pickup.date() if self.pickup else world.today))
            if store
            else Toast("Choose a store first.")
        )
        reward = commands.stamps(world) >= STAMPS_FOR_A_DRINK and Option(
            "Use my free drink", Set(redeemed=not self.redeemed), self.redeemed, role="switch"
        )
        return Column(
            TopBar("Your bag"),
            List(
                Column(
                    ListRow(
                        "Store",
                        store or "Choose a store",
                        lead="store",
                        trail=Chevron(),
                        on_tap=Go(home.Stores(picking=True)),
                    ),
                    ListRow("Pickup time", when, lead="clock", trail=Chevron(), on_tap=slots),
                    parts.card_row(payment, (POUR_CARD, *cards(world)), "payment"),
                    pad=(0, 14),
                    radius=18,
                    bg=SURFACE,
                ),
                rows,
                reward,
                Input("Note for the barista", self.note, "note", hint="Optional"),
                parts.totals(items, self.redeemed),
                pad=(0, 16, 16, 16),
                gap=12,
            ),
            BottomBar(Button("Place order", place, detail=money(total))),
        )


class PickupTime(Screen):
    overlay = True
    store: str
    chosen: datetime | None
    day: date

    def render(self, world: World) -> Node:
        days = [world.today + timedelta(ahead) for ahead in range(5)]
        slots = [
            Chip(
                clock_time(slot),
                (Back(), Set(pickup=slot)),
                selected=slot == self.chosen,
                pad=(0, 2),
                radius=10,
            )
            for slot in commands.pickup_slots(world, self.store, self.day)
        ]
        return Sheet(
            "Pickup time",
            Option("As soon as possible", (Back(), Set(pickup=None)), self.chosen is None),
            Row(
                Chips(days, self.day, "day", lambda day: relative_day(day, world.today)),
                wrap=True,
                gap=6,
                pad=(0, 0, 14, 0),
            ),
            Grid(4, slots, gap=6)
            if slots
            else Empty("store", f"No pickups at {self.store} that day"),
            height="78%",
        )


class History(Screen):
    shown: int = _PAGE

    def render(self, world: World) -> Node:
        past = sorted(world[ORDERS], key=lambda order: order.ready_at, reverse=True)
        return Column(
            TopBar("History", back=False),
            List(
                [order_row(world, order) for order in past[: self.shown]]
                or Empty("coffee", "No orders yet"),
                len(past) > self.shown
                and Button("Show more", Set(shown=self.shown + _PAGE), look="text"),
                pad=(0, 16, 12, 16),
                gap=8,
            ),
            parts.tabs(self),
        )


class OrderPage(Screen):
    order_id: str

    def render(self, world: World) -> Node:
        order = world[ORDERS][self.order_id]
        coming, spot = is_coming(world, order), STORES[order.store].spot
        cancel = Confirm(
            "Cancel this order?",
            f"{money(order.total)} goes back to {order.payment}.",
            "Yes, cancel",
            Do(commands.cancel_order, order.id),
            refusal="Keep order",
        )
        ticket = Center(
            Heading(
                "Canceled" if order.cancelled else "See you soon" if coming else "Picked up",
                size=26,
            ),
            Text(day_and_time(order.ready_at, world.today)),
            Text(f"Order {100 + int(order.id.partition(':')[2])}", color=parts.GOLD, weight=600),
            pad=20,
            gap=4,
            radius=22,
            bg=parts.ROAST,
            color=parts.CREAM,
        )
        return Column(
            TopBar("Your order"),
            List(
                ticket,
                ListRow(
                    order.store,
                    spot.address,
                    lead="store",
                    trail=Chevron(),
                    on_tap=Go(home.StorePage(order.store)),
                    pad=0,
                ),
                map(_line, order.items),
                Note(f"Note: {order.note}") if order.note else None,
                Divider(),
                parts.totals(order.items, order.redeemed),
                Note(f"Paid with {order.payment}"),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
            BottomBar(
                Button("Cancel order", Go(cancel), look="tonal")
                if coming
                else Button(
                    "Order again", (Do(commands.fill_bag, order.items, order.store), Go(Bag()))
                )
            ),
            shows=order,
        )


def is_coming(world: World, order: Order) -> bool:
    return not order.cancelled and order.ready_at > world.now


def order_row(world: World, order: Order) -> Node:
    state = "Canceled" if order.cancelled else "Upcoming" if is_coming(world, order) else ""
    return Row(
        parts.picture(order.items[0], 50),
        Column(
            Text(" + ".join(item.title for item in order.items), weight=600),
            (Text(item.recipe, size=13) for item in order.items if item.size),
            Note(f"{day_and_time(order.ready_at, world.today)} · {order.store}", size=12.5),
            Note(f"“{order.note}”") if order.note else None,
            Row(Badge(state)) if state else None,
            grow=True,
            gap=1,
        ),
        shows=order,
        on_tap=Go(OrderPage(order.id)),
        pad=10,
        gap=10,
        radius=16,
        bg=SURFACE,
    )


def _line(item: Item, **props: Unpack[Props]) -> Node:
    return ListRow(
        item.title,
        item.recipe,
        lead=parts.picture(item, 48),
        trail=Text(money(commands.price(item)), size=14),
        **Props(pad=0, gap=10) | props,
    )
