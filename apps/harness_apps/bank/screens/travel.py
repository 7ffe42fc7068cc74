"""Travel notices."""

from datetime import date

from harness.sdk import Refused, World, ui
from harness_apps.bank import commands
from harness_apps.bank.catalogue import ALERT_CHANNELS, DESTINATIONS, TRIP_PURPOSES
from harness_apps.bank.screens import parts
from harness_apps.bank.state import NOTICES, TravelNotice
from harness_apps.shared.account import cards


class Notices(ui.Screen):
    def render(self, world: World) -> ui.Node:
        notices = sorted(world[NOTICES], key=lambda notice: notice.leave)[::-1]
        intro = ui.Row(
            ui.Emoji("🧳", size=40),
            ui.Text(
                "Tell us where you are going, so that your cards keep working.", size=14, grow=True
            ),
            pad=14,
            gap=12,
            radius=10,
            bg=ui.TINT,
        )
        return ui.Column(
            ui.TopBar("Travel notices"),
            ui.List(
                intro, (_card(world, notice) for notice in notices), pad=(0, 16, 12, 16), gap=10
            ),
            ui.BottomBar(ui.Button("Add a trip", ui.Go(NewNotice()), icon="plus")),
        )


class NewNotice(ui.Screen):
    guarded = ("destination", "leave", "back", "purpose", "taken", "channel")
    destination: str = ""
    leave: date | None = None
    back: date | None = None
    purpose: str = TRIP_PURPOSES[0]
    taken: frozenset[str] = frozenset()
    channel: str = ALERT_CHANNELS[0]

    def render(self, world: World) -> ui.Node:
        start = self.leave or world.today
        return ui.Column(
            ui.TopBar("Add a trip"),
            ui.List(
                ui.Segments(TRIP_PURPOSES, self.purpose, "purpose"),
                parts.form_row(
                    "Destination",
                    self.destination,
                    ui.Choose("Destination", DESTINATIONS, self.destination, "destination"),
                ),
                parts.form_row(
                    "Leaving",
                    ui.day_name(self.leave) if self.leave else "",
                    ui.DatePicker(start, "leave", world.today),
                ),
                parts.form_row(
                    "Returning",
                    ui.day_name(self.back) if self.back else "",
                    ui.DatePicker(self.back or start, "back", start),
                ),
                parts.section("Cards you are taking"),
                (
                    ui.Option(
                        card, ui.Set(taken=self.taken ^ {card}), card in self.taken, role="checkbox"
                    )
                    for card in cards(world)
                ),
                parts.form_row(
                    "Reach me by",
                    self.channel,
                    ui.Choose("Reach me by", ALERT_CHANNELS, self.channel, "channel"),
                ),
                pad=(0, 16, 12, 16),
            ),
            ui.BottomBar(ui.Button("Save notice", (ui.Do(self._save), ui.Back()))),
        )

    def _save(self, world: World) -> None:
        if self.leave is None or self.back is None:
            raise Refused("Choose when you leave and when you return.")
        commands.add_travel_notice(
            world, self.destination, self.leave, self.back, self.purpose, self.taken, self.channel
        )


def _card(world: World, notice: TravelNotice) -> ui.Node:
    live = not notice.cancelled and notice.back >= world.today
    return ui.Card(
        ui.Row(
            ui.Heading(notice.destination, size=17, grow=True),
            ui.Badge("Canceled" if notice.cancelled else notice.purpose),
        ),
        ui.Text(f"{ui.day_name(notice.leave)} – {ui.day_name(notice.back)}", size=14),
        ui.Note(", ".join(sorted(notice.cards))),
        ui.Note(f"Reach me by: {notice.channel}"),
        live
        and ui.Button(
            "Cancel notice",
            ui.Do(commands.cancel_travel_notice, notice.id),
            look="outline",
            height=38,
        ),
        shows=notice,
        gap=3,
        radius=10,
    )
