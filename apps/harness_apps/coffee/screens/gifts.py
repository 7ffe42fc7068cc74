"""Gift cards."""

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import DESIGNS, GIFT_AMOUNTS
from harness_apps.coffee.screens import parts
from harness_apps.coffee.state import GIFTS
from harness_apps.shared.account import cards
from harness_apps.shared.people import PEOPLE, PEOPLE_PAGE, everyone


class Gifts(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        relations = {person.name: person.relation for person in world[PEOPLE]}
        rows = [
            ui.Row(
                parts.gift_card(gift.design, 46, width=70),
                ui.Column(
                    ui.Text(gift.recipient, weight=600),
                    ui.Note(
                        " · ".join(
                            filter(
                                None,
                                (
                                    relations.get(gift.recipient),
                                    gift.design,
                                    ui.short_date(gift.at),
                                ),
                            )
                        )
                    ),
                    ui.Note(f"“{gift.message}”") if gift.message else None,
                    grow=True,
                ),
                ui.Text(ui.short_money(gift.cents), weight=700),
                shows=gift,
                gap=12,
            )
            for gift in sorted(world[GIFTS], key=lambda gift: gift.at, reverse=True)[: self.shown]
        ]
        fan = ui.Row(
            (parts.gift_card(design, 68, grow=True) for design in list(DESIGNS)[:3]), gap=8
        )
        return ui.Column(
            ui.TopBar("Gift cards", back=False),
            ui.List(
                fan,
                ui.Button("Send a gift card", ui.Go(NewGift()), icon="gift"),
                ui.Heading("Sent", size=17),
                rows or ui.Note("None yet."),
                ui.ShowMore(len(world[GIFTS]), self.shown, ui.PAGE),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
        )


class NewGift(ui.Screen):
    guarded = ("recipient", "message")
    design: str = next(iter(DESIGNS))
    cents: int = GIFT_AMOUNTS[0]
    recipient: str = ""
    message: str = ""
    card: str = ""

    def render(self, world: World) -> ui.Node:
        card = self.card or cards(world)[0]
        designs = (
            ui.Column(
                parts.gift_card(name, 58),
                ui.Text(name, size=13, center=True, weight=500),
                role="radio",
                selected=name == self.design,
                on_tap=ui.Set(design=name),
                pad=4,
                gap=2,
                radius=12,
                css=f"border:2px solid {ui.ACCENT if name == self.design else 'transparent'}",
            )
            for name in DESIGNS
        )
        send = (
            ui.Do(commands.send_gift, self.recipient, self.cents, self.design, self.message, card),
            ui.Restart(Gifts()),
            ui.Toast("Gift card sent"),
        )
        return ui.Column(
            ui.TopBar("New gift card"),
            ui.List(
                ui.Grid(3, designs, gap=4),
                ui.Grid(
                    6,
                    ui.Chips(GIFT_AMOUNTS, self.cents, "cents", ui.short_money, pad=0, radius=10),
                    gap=6,
                ),
                ui.Column(
                    ui.LinkRow(
                        "Recipient",
                        self.recipient or "Choose a contact",
                        lead="user",
                        to=Recipient(),
                    ),
                    parts.card_row(card, cards(world), "card"),
                ),
                ui.Input("Message", self.message, "message", hint="Optional", multiline=True),
                pad=(0, 16, 16, 16),
                gap=12,
            ),
            ui.BottomBar(ui.Button("Send gift", send, detail=ui.money(self.cents))),
        )


class Recipient(ui.Screen):
    query: str = ""
    shown: int = PEOPLE_PAGE

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                person.name,
                person.email,
                lead=ui.Avatar(person.name),
                on_tap=(ui.Back(), ui.Set(recipient=person.name)),
                pad=(8, 0),
            )
            for person in everyone(world)
            if person.email and ui.found(self.query, person.name, person.relation)
        ]
        return ui.Column(
            ui.TopBar("Who is it for?"),
            ui.SearchField("Search contacts", self.query, margin=(0, 16, 8, 16)),
            ui.List(
                rows[: self.shown] or ui.Empty("user-x", "Nobody found"),
                ui.ShowMore(len(rows), self.shown, PEOPLE_PAGE),
                key=self.query,
                pad=(0, 16),
            ),
        )
