"""From the basket, through the slot grid, to the confirmed order."""

from collections.abc import Callable
from datetime import datetime, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    MUTED,
    ON_ACCENT,
    SURFACE,
    TINT,
    BottomBar,
    Button,
    Card,
    Center,
    Chevron,
    Chips,
    Choose,
    Column,
    Do,
    Effect,
    Empty,
    Go,
    Heading,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Restart,
    Row,
    Screen,
    Set,
    Spacer,
    Text,
    TopBar,
    money,
    short_date,
)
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


class Basket(Screen):
    def render(self, world: World) -> Node:
        if not (lines := commands.basket_lines(world)):
            return Column(TopBar("Your basket"), Empty("shopping-basket", "Your basket is empty"))
        rows = (
            parts.item_row(world, line.item, parts.basket_counter(world, line.item))
            for line in lines
        )
        return Column(
            TopBar("Your basket"),
            List(rows, parts.totals(lines), pad=(0, 14)),
            BottomBar(
                Button(
                    "Choose a slot", Go(Slots(lambda slot: Go(Review(slot)))), icon="calendar-clock"
                )
            ),
        )


class Slots(Screen):
    on_pick: Callable[[datetime], Effect]
    chosen: datetime | None = None
    first: int = 0

    def render(self, world: World) -> Node:
        days = [world.today + timedelta(self.first + n) for n in range(_COLUMNS)]
        pager = Row(
            IconButton(
                "chevron-left",
                "Earlier days",
                Set(first=self.first - _COLUMNS),
                disabled=not self.first,
            ),
            Text(
                f"{short_date(days[0])} – {short_date(days[-1])}",
                weight=800,
                center=True,
                grow=True,
            ),
            IconButton(
                "chevron-right",
                "Later days",
                Set(first=self.first + _COLUMNS),
                disabled=self.first + _COLUMNS > DAYS_AHEAD,
            ),
        )
        heads = (Center(Note(f"{day:%a}"), Heading(str(day.day)), width=52) for day in days)
        rows = (
            Row(
                Text(window_text(start), size=13, weight=700, grow=True),
                (self._cell(world, datetime.combine(day, start)) for day in days),
                gap=5,
            )
            for start in WINDOWS
        )
        return Column(
            TopBar("Delivery slot"),
            List(pager, Row(Spacer(), heads, gap=5), rows, pad=(0, 14, 14, 14), gap=6),
        )

    def _cell(self, world: World, slot: datetime) -> Node:
        closed, on = slot < world.now + commands.NOTICE, slot == self.chosen
        return Center(
            Text("Closed" if closed else "Yours" if on else "Open", size=12.5, weight=700),
            label=commands.slot_text(slot),
            on_tap=self.on_pick(slot),
            disabled=closed,
            selected=on,
            width=52,
            height=52,
            radius=12,
            bg=SURFACE if closed else ACCENT if on else TINT,
            color=MUTED if closed else ON_ACCENT if on else parts.FOREST,
        )


class Review(Screen):
    slot: datetime
    address: str = ""
    substitutions: str = next(iter(SUBSTITUTIONS))
    handoff: str = HANDOFFS[0]
    note: str = ""
    card: str = ""

    def render(self, world: World) -> Node:
        lines, card = commands.basket_lines(world), self.card or cards(world)[0]
        address = self.address or saved_address(world, "Home")
        place = Do(self._place, address).then(
            lambda o: Restart(orders.Orders(), orders.OrderPage(o.id))
        )
        swaps = (
            Option(name, Set(substitutions=name), name == self.substitutions, note=note, pad=(6, 0))
            for name, note in SUBSTITUTIONS.items()
        )
        return Column(
            TopBar("Review order"),
            List(
                Card(
                    Heading(commands.slot_text(self.slot), size=17),
                    ListRow(
                        "Deliver to",
                        address,
                        lead="house",
                        trail=Chevron(),
                        pad=0,
                        on_tap=Go(AddressPicker("Deliver to", lambda a: Set(address=a))),
                    ),
                    ListRow(
                        "Payment",
                        card,
                        lead="wallet",
                        trail=Chevron(),
                        pad=0,
                        on_tap=Go(Choose("Pay with", cards(world), card, lambda c: Set(card=c))),
                    ),
                    bg=TINT,
                ),
                Column(Heading("If something is unavailable", size=17), swaps),
                Heading("When we arrive", size=17),
                Row(Chips(HANDOFFS, self.handoff, "handoff", radius=12), wrap=True, gap=6),
                Input("Note for your shopper", self.note, "note", hint="Optional"),
                parts.totals(lines),
                pad=(0, 14),
                gap=12,
            ),
            BottomBar(
                Button("Confirm order", place, detail=money(sum(commands.bill(lines).values())))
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
