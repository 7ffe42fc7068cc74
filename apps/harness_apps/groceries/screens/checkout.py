"""From the basket, through the slot grid, to the confirmed order."""

from collections.abc import Callable
from datetime import datetime, timedelta

from harness.sdk import World, ui
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import (
    DAYS_AHEAD,
    HANDOFFS,
    SUBSTITUTIONS,
    WINDOWS,
    window_text,
)
from harness_apps.groceries.screens import orders, parts
from harness_apps.groceries.state import Line, Order
from harness_apps.shared.account import cards, saved_address
from harness_apps.shared.address_picker import AddressPicker

_COLUMNS = 4


class Basket(ui.Screen):
    def render(self, world: World) -> ui.Node:
        if not (lines := commands.basket_lines(world)):
            return ui.Column(
                ui.TopBar("Your basket"), ui.Empty("shopping-basket", "Your basket is empty")
            )
        rows = (
            parts.item_row(world, line.item, parts.basket_counter(world, line.item))
            for line in lines
        )
        return ui.Column(
            ui.TopBar("Your basket"),
            ui.List(rows, parts.totals(lines), pad=(0, 14)),
            ui.BottomBar(
                ui.Button(
                    "Choose a slot",
                    ui.Go(Slots(lambda slot: ui.Go(Review(slot)))),
                    icon="calendar-clock",
                )
            ),
        )


class Slots(ui.Screen):
    on_pick: Callable[[datetime], ui.Effect]
    chosen: datetime | None = None
    first: int = 0

    def render(self, world: World) -> ui.Node:
        days = [world.today + timedelta(self.first + n) for n in range(_COLUMNS)]
        pager = ui.Row(
            ui.IconButton(
                "chevron-left",
                "Earlier days",
                ui.Set(first=self.first - _COLUMNS),
                disabled=not self.first,
            ),
            ui.Text(
                f"{ui.short_date(days[0])} – {ui.short_date(days[-1])}",
                weight=800,
                center=True,
                grow=True,
            ),
            ui.IconButton(
                "chevron-right",
                "Later days",
                ui.Set(first=self.first + _COLUMNS),
                disabled=self.first + _COLUMNS > DAYS_AHEAD,
            ),
        )
        heads = (
            ui.Center(ui.Note(f"{day:%a}"), ui.Text(str(day.day), size=19, weight=800), width=52)
            for day in days
        )
        rows = (
            ui.Row(
                ui.Text(window_text(start), size=13, weight=700, grow=True),
                (self._cell(world, datetime.combine(day, start)) for day in days),
                gap=5,
            )
            for start in WINDOWS
        )
        return ui.Column(
            ui.TopBar("Delivery slot"),
            ui.List(pager, ui.Row(ui.Spacer(), heads, gap=5), rows, pad=(0, 14, 14, 14), gap=6),
        )

    def _cell(self, world: World, slot: datetime) -> ui.Node:
        closed, on = slot < world.now + commands.NOTICE, slot == self.chosen
        return ui.Center(
            ui.Text("Closed" if closed else "Yours" if on else "Open", size=12.5, weight=700),
            label=commands.slot_text(slot),
            on_tap=self.on_pick(slot),
            disabled=closed,
            selected=on,
            width=52,
            height=52,
            radius=12,
            bg=ui.SURFACE if closed else ui.ACCENT if on else ui.TINT,
            color=ui.MUTED if closed else ui.ON_ACCENT if on else parts.FOREST,
        )


class Review(ui.Screen):
    kept = ("address", "substitutions", "handoff", "note", "card")
    slot: datetime
    address: str = ""
    substitutions: str = next(iter(SUBSTITUTIONS))
    handoff: str = HANDOFFS[0]
    note: str = ""
    card: str = ""

    def render(self, world: World) -> ui.Node:
        lines, card = commands.basket_lines(world), self.card or cards(world)[0]
        address = self.address or saved_address(world, "Home")
        place = ui.Do(self._place, address).then(
            lambda o: ui.Restart(orders.Orders(), orders.OrderPage(o.id))
        )
        swaps = (
            ui.Option(
                name, ui.Set(substitutions=name), name == self.substitutions, note=note, pad=(6, 0)
            )
            for name, note in SUBSTITUTIONS.items()
        )
        return ui.Column(
            ui.TopBar("Review order"),
            ui.List(
                ui.Card(
                    ui.Heading(commands.slot_text(self.slot), size=17),
                    ui.LinkRow(
                        "Deliver to",
                        address,
                        lead="house",
                        to=AddressPicker("Deliver to", lambda a: ui.Set(address=a)),
                        pad=0,
                    ),
                    ui.LinkRow(
                        "Payment",
                        card,
                        lead="wallet",
                        to=ui.Choose("Pay with", cards(world), card, "card"),
                        pad=0,
                    ),
                    bg=ui.TINT,
                ),
                ui.Column(ui.Heading("If something is unavailable", size=17), swaps),
                ui.Heading("When we arrive", size=17),
                ui.Row(ui.Chips(HANDOFFS, self.handoff, "handoff", radius=12), wrap=True, gap=6),
                ui.Input("Note for your shopper", self.note, "note", hint="Optional"),
                parts.totals(lines),
                pad=(0, 14),
                gap=12,
            ),
            ui.BottomBar(
                ui.Obstacle(world, place),
                ui.Button(
                    "Confirm order", place, detail=ui.money(sum(commands.bill(lines).values()))
                ),
            ),
        )

    def _place(self, world: World, address: str) -> Order:
        lines = commands.basket_lines(world)
        commands.fill_basket(world, [Line(line.item, 0) for line in lines])
        return commands.place_order(
            world,
            lines,
            self.slot,
            address,
            substitutions=self.substitutions,
            handoff=self.handoff,
            note=self.note,
            card=self.card,
        )


def basket_button(world: World) -> ui.Node:
    total = ui.money(commands.bill(commands.basket_lines(world))["Groceries"])
    return ui.Button(
        total,
        ui.Go(Basket()),
        icon="shopping-basket",
        label="Basket",
        height=38,
        pad=(0, 12),
        margin=(0, 8, 0, 0),
        bg=parts.FOREST,
        size=14,
    )
