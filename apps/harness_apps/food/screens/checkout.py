"""The cart, and placing the order."""

from datetime import date, datetime, timedelta
from functools import partial

from harness.sdk import World
from harness.sdk.ui import (
    Back,
    BottomBar,
    Button,
    Carousel,
    Chevron,
    Chip,
    Chips,
    Choose,
    Column,
    Divider,
    Do,
    Effect,
    Empty,
    Go,
    Grid,
    Heading,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Restart,
    Screen,
    Set,
    Sheet,
    Stepper,
    TopBar,
    clock_time,
    day_and_time,
    money,
    relative_day,
    short_money,
)
from harness_apps.food import commands
from harness_apps.food.catalogue import DEFAULT_TIP, RESTAURANTS, TIPS
from harness_apps.food.screens import orders, parts
from harness_apps.food.state import CART, CartLine, Order
from harness_apps.shared.account import cards, saved_address
from harness_apps.shared.address_picker import AddressPicker


class Checkout(Screen):
    address: str = ""
    scheduled_for: datetime | None = None
    tip: int = DEFAULT_TIP
    card: str = ""
    note: str = ""

    def render(self, world: World) -> Node:
        if (first := world[CART].first()) is None:
            return Column(TopBar("Your cart"), Empty("shopping-bag", "Your cart is empty"))
        restaurant, lines = first.restaurant, commands.cart_lines(world)
        total = money(sum(commands.bill(restaurant, lines, self.tip).values()))
        place = Do(self._place, restaurant).then(
            lambda o: Restart(orders.Orders(), orders.OrderPage(o.id))
        )
        return Column(
            TopBar(restaurant),
            List(
                map(_line, world[CART]),
                Divider(),
                self._delivery(world, restaurant),
                Divider(),
                Heading("Tip your courier", size=16, pad=(14, 0, 8, 0)),
                Grid(4, Chips(TIPS, self.tip, "tip", tip_text, pad=0), gap=8, margin=(0, 0, 14, 0)),
                Input("Note for the courier", self.note, "note", hint="Optional"),
                Column(parts.totals(restaurant, lines, self.tip), pad=(16, 0)),
                pad=(0, 16),
            ),
            BottomBar(Button("Place order", place, detail=total)),
        )

    def _delivery(self, world: World, restaurant: str) -> list[Node]:
        soonest = f"As soon as possible · {RESTAURANTS[restaurant].minutes} min"
        when = day_and_time(self.scheduled_for, world.today) if self.scheduled_for else soonest
        card, day = self.card or cards(world)[0], (self.scheduled_for or world.now).date()
        rows = (
            (
                "map-pin",
                "Deliver to",
                self._address(world),
                AddressPicker("Deliver to", lambda a: Set(address=a)),
            ),
            ("clock", "Delivery time", when, Schedule(restaurant, day, self.scheduled_for)),
            (
                "credit-card",
                "Payment",
                card,
                Choose("Pay with", cards(world), card, lambda c: Set(card=c)),
            ),
        )
        return [
            ListRow(name, value, lead=icon, trail=Chevron(), on_tap=Go(to))
            for icon, name, value, to in rows
        ]

    def _address(self, world: World) -> str:
        return self.address or saved_address(world, "Home")

    def _place(self, world: World, restaurant: str) -> Order:
        lines = commands.cart_lines(world)
        commands.empty_cart(world)
        return commands.place_order(
            world,
            restaurant,
            lines,
            self._address(world),
            tip=self.tip,
            scheduled_for=self.scheduled_for,
            card=self.card,
            note=self.note,
        )


class Schedule(Screen):
    overlay = True
    restaurant: str
    day: date
    chosen: datetime | None

    def render(self, world: World) -> Node:
        days = [world.today + timedelta(ahead) for ahead in range(7)]
        slots = [
            Chip(
                clock_time(slot),
                (Back(), Set(scheduled_for=slot)),
                selected=slot == self.chosen,
                pad=0,
            )
            for slot in commands.delivery_slots(world, self.restaurant, self.day)
        ]
        day_chips = Chips(
            days, self.day, "day", partial(relative_day, today=world.today), radius=10
        )
        return Sheet(
            "Delivery time",
            Option("As soon as possible", (Back(), Set(scheduled_for=None)), self.chosen is None),
            Heading("Or schedule it", size=15, pad=(6, 0, 8, 0)),
            Carousel(day_chips, key="Days", gap=8, margin=(0, 0, 12, 0)),
            Grid(3, slots, gap=8) if slots else Note("No more deliveries on this day."),
        )


def tip_text(cents: int) -> str:
    return short_money(cents) if cents else "No tip"


def _line(line: CartLine) -> Node:
    price = RESTAURANTS[line.restaurant].dish(line.dish).cents * line.quantity

    def change(quantity: int) -> Effect:
        return Do(commands.put_in_cart, line.restaurant, line.dish, quantity)

    return ListRow(line.dish, money(price), trail=Stepper(line.dish, line.quantity, change, 0, 12))
