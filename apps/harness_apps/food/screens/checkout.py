"""The cart, and placing the order."""

from datetime import date, datetime, timedelta
from functools import partial

from harness.sdk import World, ui
from harness_apps.food import commands
from harness_apps.food.catalogue import DEFAULT_TIP, RESTAURANTS, TIPS
from harness_apps.food.commands import bill, cart_lines
from harness_apps.food.screens import orders, parts
from harness_apps.food.state import CART, CartLine, Order
from harness_apps.shared.account import cards, saved_address
from harness_apps.shared.address_picker import AddressPicker


class Checkout(ui.Screen):
    kept = ("address", "scheduled_for", "tip", "card", "note")
    address: str = ""
    scheduled_for: datetime | None = None
    tip: int = DEFAULT_TIP
    card: str = ""
    note: str = ""

    def render(self, world: World) -> ui.Node:
        if (first := world[CART].first()) is None:
            return ui.Column(ui.TopBar("Your cart"), ui.Empty("shopping-bag", "Your cart is empty"))
        restaurant, lines = first.restaurant, commands.cart_lines(world)
        total = ui.money(sum(commands.bill(restaurant, lines, self.tip).values()))
        place = ui.Do(self._place, restaurant).then(
            lambda o: ui.Restart(orders.Orders(), orders.OrderPage(o.id))
        )
        return ui.Column(
            ui.TopBar(restaurant),
            ui.List(
                (
                    _line(world, line, (self.scheduled_for or world.now).date())
                    for line in world[CART]
                ),
                ui.Divider(),
                self._delivery(world, restaurant),
                ui.Divider(),
                ui.Heading("Tip your courier", size=16, pad=(14, 0, 8, 0)),
                ui.Grid(
                    4, ui.Chips(TIPS, self.tip, "tip", tip_text, pad=0), gap=8, margin=(0, 0, 14, 0)
                ),
                ui.Input("Note for the courier", self.note, "note", hint="Optional"),
                ui.Column(parts.totals(restaurant, lines, self.tip), pad=(16, 0)),
                pad=(0, 16),
            ),
            ui.BottomBar(ui.Obstacle(world, place), ui.Button("Place order", place, detail=total)),
        )

    def _delivery(self, world: World, restaurant: str) -> list[ui.Node]:
        soonest = f"As soon as possible · {RESTAURANTS[restaurant].minutes} min"
        when = ui.day_and_time(self.scheduled_for, world.today) if self.scheduled_for else soonest
        card, day = self.card or cards(world)[0], (self.scheduled_for or world.now).date()
        rows = (
            (
                "map-pin",
                "Deliver to",
                self._address(world),
                AddressPicker("Deliver to", lambda a: ui.Set(address=a)),
            ),
            ("clock", "Delivery time", when, Schedule(restaurant, day, self.scheduled_for)),
            (
                "credit-card",
                "Payment",
                card,
                ui.Choose("Pay with", cards(world), card, "card"),
            ),
        )
        return [ui.LinkRow(name, value, lead=icon, to=to) for icon, name, value, to in rows]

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


class Schedule(ui.Screen):
    overlay = True
    restaurant: str
    day: date
    chosen: datetime | None

    def render(self, world: World) -> ui.Node:
        days = [world.today + timedelta(ahead) for ahead in range(7)]
        slots = [
            ui.Chip(
                ui.clock_time(slot),
                (ui.Back(), ui.Set(scheduled_for=slot)),
                selected=slot == self.chosen,
                pad=0,
            )
            for slot in commands.delivery_slots(world, self.restaurant, self.day)
        ]
        day_chips = ui.Chips(
            days, self.day, "day", partial(ui.relative_day, today=world.today), radius=10
        )
        return ui.Sheet(
            "Delivery time",
            ui.Option(
                "As soon as possible", (ui.Back(), ui.Set(scheduled_for=None)), self.chosen is None
            ),
            ui.Heading("Or schedule it", size=15, pad=(6, 0, 8, 0)),
            ui.Carousel(day_chips, key="Days", gap=8, margin=(0, 0, 12, 0)),
            ui.Grid(3, slots, gap=8) if slots else ui.Note("No more deliveries on this day."),
        )


def tip_text(cents: int) -> str:
    return ui.short_money(cents) if cents else "No tip"


def _line(world: World, line: CartLine, day: date) -> ui.Node:
    price = RESTAURANTS[line.restaurant].dish(line.dish).cents * line.quantity

    def change(quantity: int) -> ui.Effect:
        return ui.Do(commands.put_in_cart, line.restaurant, line.dish, quantity)

    out = commands.is_sold_out(world, line.restaurant, line.dish, day)
    return ui.ListRow(
        line.dish,
        "Sold out" if out else ui.money(price),
        color=ui.DANGER if out else "",
        trail=ui.Stepper(line.dish, line.quantity, change, 0, 12),
    )


def cart_bar(world: World) -> ui.Node | None:
    if (first := world[CART].first()) is None:
        return None
    lines = cart_lines(world)
    count = ui.plural(sum(line.quantity for line in lines), "item")
    subtotal = ui.money(bill(first.restaurant, lines, 0)["Subtotal"])
    button = ui.Button(
        "View cart", ui.Go(Checkout()), icon="shopping-bag", detail=f"{count} · {subtotal}"
    )
    return ui.BottomBar(button)
