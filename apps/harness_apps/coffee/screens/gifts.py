"""Gift cards."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    Avatar,
    Back,
    BottomBar,
    Button,
    Chevron,
    Chips,
    Column,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    Toast,
    TopBar,
    found,
    money,
    short_date,
    short_money,
)
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import DESIGNS, GIFT_AMOUNTS
from harness_apps.coffee.screens import parts
from harness_apps.coffee.state import GIFTS
from harness_apps.shared.account import cards
from harness_apps.shared.people import PEOPLE, everyone


class Gifts(Screen):
    def render(self, world: World) -> Node:
        relations = {person.name: person.relation for person in world[PEOPLE]}
        rows = [
            Row(
                parts.gift_card(gift.design, 46, width=70),
                Column(
                    Text(gift.recipient, weight=600),
                    Note(
                        " · ".join(
                            filter(
                                None,
                                (relations.get(gift.recipient), gift.design, short_date(gift.at)),
                            )
                        )
                    ),
                    Note(f"“{gift.message}”") if gift.message else None,
                    grow=True,
                ),
                Text(short_money(gift.cents), weight=700),
                shows=gift,
                gap=12,
            )
            for gift in sorted(world[GIFTS], key=lambda gift: gift.at, reverse=True)
        ]
        fan = Row((parts.gift_card(design, 68, grow=True) for design in list(DESIGNS)[:3]), gap=8)
        return Column(
            TopBar("Gift cards", back=False),
            List(
                fan,
                Button("Send a gift card", Go(NewGift()), icon="gift"),
                Heading("Sent", size=17),
                rows or Note("None yet."),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
            parts.tabs(self),
        )


class NewGift(Screen):
    design: str = next(iter(DESIGNS))
    cents: int = GIFT_AMOUNTS[0]
    recipient: str = ""
    message: str = ""
    card: str = ""

    def render(self, world: World) -> Node:
        card = self.card or cards(world)[0]
        designs = (
            Column(
                parts.gift_card(name, 58),
                Text(name, size=13, center=True, weight=500),
                role="radio",
                selected=name == self.design,
                on_tap=Set(design=name),
                pad=4,
                gap=2,
                radius=12,
                css=f"border:2px solid {ACCENT if name == self.design else 'transparent'}",
            )
            for name in DESIGNS
        )
        send = (
            Do(commands.send_gift, self.recipient, self.cents, self.design, self.message, card),
            Restart(Gifts()),
            Toast("Gift card sent"),
        )
        return Column(
            TopBar("New gift card"),
            List(
                Grid(3, designs, gap=4),
                Grid(
                    6,
                    Chips(GIFT_AMOUNTS, self.cents, "cents", short_money, pad=0, radius=10),
                    gap=6,
                ),
                Column(
                    ListRow(
                        "Recipient",
                        self.recipient or "Choose a contact",
                        lead="user",
                        trail=Chevron(),
                        on_tap=Go(Recipient()),
                    ),
                    parts.card_row(card, cards(world), "card"),
                ),
                Input("Message", self.message, "message", hint="Optional", multiline=True),
                pad=(0, 16, 16, 16),
                gap=12,
            ),
            BottomBar(Button("Send gift", send, detail=money(self.cents))),
        )


class Recipient(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                person.name,
                person.email,
                lead=Avatar(person.name),
                on_tap=(Back(), Set(recipient=person.name)),
                pad=(8, 0),
            )
            for person in everyone(world)
            if person.email and found(self.query, person.name, person.relation)
        ]
        return Column(
            TopBar("Who is it for?"),
            SearchField("Search contacts", self.query, margin=(0, 16, 8, 16)),
            List(rows or Empty("user-x", "Nobody found"), key=self.query, pad=(0, 16)),
        )
