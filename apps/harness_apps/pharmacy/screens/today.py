"""The dashboard."""

from harness.sdk import World, ui
from harness_apps.pharmacy.catalogue import BRANCHES
from harness_apps.pharmacy.screens import medicines, orders, parts, reminders, vaccines
from harness_apps.pharmacy.state import PRESCRIPTIONS, REMINDERS
from harness_apps.shared import city
from harness_apps.shared.account import owner
from harness_apps.shared.city_map import CityMap


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        doses = sorted(world[REMINDERS].where(on=True), key=lambda reminder: reminder.at)
        hero = parts.panel(
            ui.Row(
                ui.Icon("pill", size=20),
                ui.Text("Medley Rx", weight=700, grow=True),
                ui.Text(ui.day_name(world.today), size=14),
                gap=8,
            ),
            ui.Heading(f"Hello, {owner(world).name.split()[0]}", size=28, pad=(10, 0, 0, 0)),
            ui.Text(
                f"{ui.plural(len(doses), 'dose')} on today's schedule"
                if doses
                else "No doses on today's schedule"
            ),
            ui.Row(
                (
                    ui.Badge(dose.medicine, size=13, bg="#ffffff26", color=parts.WHITE)
                    for dose in doses[:6]
                ),
                wrap=True,
                gap=6,
            ),
            bg=parts.DEEP,
            color=parts.WHITE,
            pad=18,
            radius=28,
        )
        doors = (
            (
                "💊",
                "Prescriptions",
                f"{len(world[PRESCRIPTIONS])} on file",
                medicines.Prescriptions(),
            ),
            ("🩹", "Shelf", "Over the counter", medicines.Shelf()),
            ("💉", "Vaccines", "Book a visit", vaccines.Vaccines()),
            ("⏰", "Reminders", "Never miss a dose", reminders.Reminders()),
        )
        tiles = (
            parts.panel(
                ui.Emoji(emoji, size=38),
                ui.Heading(name, size=17),
                ui.Note(note),
                on_tap=ui.Go(to),
                gap=3,
            )
            for emoji, name, note, to in doors
        )
        history = ui.LinkRow(
            "History",
            "Refills and purchases",
            lead="receipt-text",
            to=orders.History(),
            bg=parts.WHITE,
            radius=22,
            pad=14,
        )
        nearby = parts.panel(
            CityMap(list(BRANCHES.values()), height=130),
            ui.Note(
                f"{len(BRANCHES)} branches in {city.NAME}, open every day", pad=(0, 14, 12, 14)
            ),
            pad=0,
            clip=True,
        )
        return ui.Column(ui.List(hero, ui.Grid(2, tiles, gap=10), history, nearby, pad=14, gap=10))
