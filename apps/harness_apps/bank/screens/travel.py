"""Travel notices."""

from datetime import date

from harness.sdk import Refused, World
from harness.sdk.ui import (
    TINT,
    Back,
    Badge,
    BottomBar,
    Button,
    Card,
    Choose,
    Column,
    DatePicker,
    Do,
    Emoji,
    Go,
    Heading,
    List,
    Node,
    Note,
    Option,
    Row,
    Screen,
    Segments,
    Set,
    Text,
    TopBar,
    day_name,
)
from harness_apps.bank import commands
from harness_apps.bank.catalogue import ALERT_CHANNELS, DESTINATIONS, TRIP_PURPOSES
from harness_apps.bank.screens import parts
from harness_apps.bank.state import NOTICES, TravelNotice
from harness_apps.shared.account import cards


class Notices(Screen):
    def render(self, world: World) -> Node:
        notices = sorted(world[NOTICES], key=lambda notice: notice.leave)[::-1]
        intro = Row(
            Emoji("🧳", size=40),
            Text(
                "Tell us where you are going, so that your cards keep working.", size=14, grow=True
            ),
            pad=14,
            gap=12,
            radius=10,
            bg=TINT,
        )
        return Column(
            TopBar("Travel notices"),
            List(intro, (_card(world, notice) for notice in notices), pad=(0, 16, 12, 16), gap=10),
            BottomBar(Button("Add a trip", Go(NewNotice()), icon="plus")),
        )


class NewNotice(Screen):
    destination: str = ""
    leave: date | None = None
    back: date | None = None
    purpose: str = TRIP_PURPOSES[0]
    taken: frozenset[str] = frozenset()
    channel: str = ALERT_CHANNELS[0]

    def render(self, world: World) -> Node:
        start = self.leave or world.today
        return Column(
            TopBar("Add a trip"),
            List(
                Segments(TRIP_PURPOSES, self.purpose, "purpose"),
                parts.form_row(
                    "Destination",
                    self.destination,
                    Choose(
                        "Destination", DESTINATIONS, self.destination, lambda d: Set(destination=d)
                    ),
                ),
                parts.form_row(
                    "Leaving",
                    day_name(self.leave) if self.leave else "",
                    DatePicker(start, lambda day: Set(leave=day), world.today),
                ),
                parts.form_row(
                    "Returning",
                    day_name(self.back) if self.back else "",
                    DatePicker(self.back or start, lambda day: Set(back=day), start),
                ),
                parts.section("Cards you are taking"),
                (
                    Option(
                        card, Set(taken=self.taken ^ {card}), card in self.taken, role="checkbox"
                    )
                    for card in cards(world)
                ),
                parts.form_row(
                    "Reach me by",
                    self.channel,
                    Choose("Reach me by", ALERT_CHANNELS, self.channel, lambda c: Set(channel=c)),
                ),
                pad=(0, 16, 12, 16),
            ),
            BottomBar(Button("Save notice", (Do(self._save), Back()))),
        )

    def _save(self, world: World) -> None:
        if self.leave is None or self.back is None:
            raise Refused("Choose when you leave and when you return.")
        commands.add_travel_notice(
            world, self.destination, self.leave, self.back, self.purpose, self.taken, self.channel
        )


def _card(world: World, notice: TravelNotice) -> Node:
    live = not notice.cancelled and notice.back >= world.today
    return Card(
        Row(
            Heading(notice.destination, size=17, grow=True),
            Badge("Canceled" if notice.cancelled else notice.purpose),
        ),
        Text(f"{day_name(notice.leave)} – {day_name(notice.back)}", size=14),
        Note(", ".join(sorted(notice.cards))),
        Note(f"Reach me by: {notice.channel}"),
        live
        and Button(
            "Cancel notice", Do(commands.cancel_travel_notice, notice.id), look="outline", height=38
        ),
        shows=notice,
        gap=3,
        radius=10,
    )
