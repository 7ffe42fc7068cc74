"""The cart, and placing the order."""

from datetime import timedelta

from harness.sdk import World, ui
from harness_apps.shared import city
from harness_apps.shared.account import ADDRESSES, cards, saved_address
from harness_apps.shared.people import PEOPLE, PEOPLE_PAGE
from harness_apps.shop import commands
from harness_apps.shop.catalogue import (
    DEFAULT_SPEED,
    LOCKERS,
    MOST_PER_LINE,
    NO_WRAP,
    SPEEDS,
    WRAPS,
)
from harness_apps.shop.screens import orders, parts
from harness_apps.shop.state import CART, CartLine, Line, Order


class Cart(ui.Screen):
    def render(self, world: World) -> ui.Node:
        if not (lines := commands.cart_lines(world)):
            return ui.Column(parts.bar("Cart"), ui.Empty("shopping-cart", "Your cart is empty"))
        return ui.Column(
            parts.bar("Cart"),
            ui.List(map(self._row, world[CART]), bg=ui.SURFACE, gap=2),
            ui.BottomBar(
                ui.Button(
                    "Proceed to checkout",
                    ui.Go(Checkout()),
                    detail=ui.money(commands.subtotal(lines)),
                )
            ),
        )

    def _row(self, held: CartLine) -> ui.Node:
        def change(quantity: int) -> ui.Effect:
            return ui.Do(commands.set_quantity, held.id, quantity)

        return parts.section(
            "",
            parts.line_row(held.line),
            ui.Row(
                ui.Stepper(held.line.product, held.line.quantity, change, 1, MOST_PER_LINE),
                ui.Button(
                    "Delete",
                    change(0),
                    look="text",
                    color=parts.LINK,
                    label=f"Delete {held.line.product}",
                ),
                ui.Spacer(),
                ui.Text(ui.money(commands.subtotal([held.line])), weight=700),
            ),
        )


class Checkout(ui.Screen):
    kept = ("address", "recipient", "speed", "wrap", "note", "card")
    only: Line | None = None
    """Bought on its own, leaving the cart as it is."""
    address: str = ""
    recipient: str = ""
    speed: str = DEFAULT_SPEED
    wrap: str = NO_WRAP
    note: str = ""
    card: str = ""

    def render(self, world: World) -> ui.Node:
        lines, card = self._lines(world), self.card or cards(world)[0]
        total = ui.money(sum(commands.bill(lines, self.speed, self.wrap).values()))
        place = ui.Do(self._place).then(
            lambda o: ui.Restart(orders.Orders(), orders.OrderPage(o.id))
        )
        speeds = (
            ui.Option(
                name,
                ui.Set(speed=name),
                name == self.speed,
                note=f"Arrives {ui.day_name(world.today + timedelta(days))}",
                detail=_fee(fee),
                pad=(4, 0),
            )
            for name, (days, fee) in SPEEDS.items()
        )
        wraps = (
            ui.Option(
                name,
                ui.Set(wrap=name),
                name == self.wrap,
                detail=ui.money(fee) if fee else "",
                pad=(7, 0),
            )
            for name, fee in WRAPS.items()
        )
        pay = ui.Choose("Pay with", cards(world), card, lambda label: ui.Set(card=label))
        return ui.Column(
            parts.bar("Checkout"),
            ui.List(
                parts.section("", map(parts.line_row, lines)),
                parts.section(
                    "",
                    ui.ListRow(
                        "Ship to",
                        self._address(world),
                        lead="map-pin",
                        trail=ui.Chevron(),
                        on_tap=ui.Go(ShipTo()),
                        pad=0,
                    ),
                    ui.Input(
                        "Recipient",
                        self.recipient,
                        "recipient",
                        hint="Name, if it is for someone else",
                    ),
                ),
                parts.section("Shipping speed", speeds),
                parts.section(
                    "Gift options", wraps, ui.Input("Gift note", self.note, "note", hint="Optional")
                ),
                parts.section(
                    "",
                    ui.ListRow(
                        "Payment",
                        card,
                        lead="credit-card",
                        trail=ui.Chevron(),
                        on_tap=ui.Go(pay),
                        pad=0,
                    ),
                ),
                parts.totals(lines, self.speed, self.wrap),
                bg=ui.SURFACE,
                gap=8,
            ),
            ui.BottomBar(
                ui.Obstacle(world, place), ui.Button("Place your order", place, detail=total)
            ),
        )

    def _lines(self, world: World) -> tuple[Line, ...]:
        return (self.only,) if self.only else commands.cart_lines(world)

    def _address(self, world: World) -> str:
        return self.address or saved_address(world, "Home")

    def _place(self, world: World) -> Order:
        lines = self._lines(world)
        for held in () if self.only else world[CART]:
            world[CART].remove(held.id)
        return commands.place_order(
            world,
            lines,
            self._address(world),
            speed=self.speed,
            recipient=self.recipient,
            wrap=self.wrap,
            note=self.note,
            card=self.card,
        )


class ShipTo(ui.Screen):
    """Unlike a courier's picker, it offers lockers, and addresses out of town."""

    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        field = ui.SearchField("Search for an address", self.query, radius=8, margin=12)
        rows = self._matches(world) if self.query.strip() else self._saved(world)
        return ui.Column(
            parts.bar("Ship to"),
            field,
            ui.List(
                rows[: self.shown] or ui.Empty("map-pin-off", "No such address"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )

    def _saved(self, world: World) -> list[ui.Node]:
        return [
            ui.Heading("Your addresses", size=16),
            *(
                _address_row("house" if a.label == "Home" else "briefcase", a.address, a.label)
                for a in world[ADDRESSES]
            ),
            ui.Heading("Pickup lockers", size=16, pad=(12, 0, 0, 0)),
            *(_address_row("package", name, "Open 24 hours") for name in LOCKERS),
        ]

    def _matches(self, world: World) -> list[ui.Node]:
        known = (*LOCKERS, *(person.address for person in world[PEOPLE] if person.address))
        addresses = {address: "" for address in known if ui.found(self.query, address)}
        for spot in city.search(self.query):
            addresses[spot.address] = city.NAME if spot.name == spot.address else spot.name
        return [_address_row("map-pin", *entry) for entry in sorted(addresses.items())[:20]]


def _address_row(icon: str, address: str, note: str) -> ui.Node:
    return ui.ListRow(address, note, lead=icon, on_tap=(ui.Back(), ui.Set(address=address)))


def _fee(cents: int) -> str:
    return ui.money(cents) if cents > 0 else f"Save {ui.short_money(-cents)}" if cents else "Free"


def cart_button(world: World) -> ui.Node:
    count = sum(held.line.quantity for held in world[CART])
    return ui.Row(
        ui.Icon("shopping-cart"),
        count > 0 and ui.Badge(str(count), bg=ui.ACCENT, color=ui.ON_ACCENT, pad=(1, 6)),
        label="Cart",
        on_tap=ui.Go(Cart()),
        height=42,
        pad=(0, 10),
        gap=3,
        color="#ffffff",
    )
