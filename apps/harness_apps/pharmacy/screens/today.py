"""The dashboard, and dose reminders."""

from datetime import time

from harness.sdk import World, ui
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import BRANCHES, DEFAULT_DOSE_TIME, VITAMINS
from harness_apps.pharmacy.screens import orders, parts, vaccines
from harness_apps.pharmacy.state import PRESCRIPTIONS, REMINDERS, Reminder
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
            ("💊", "Prescriptions", f"{len(world[PRESCRIPTIONS])} on file", orders.Prescriptions()),
            ("🩹", "Shelf", "Over the counter", orders.Shelf()),
            ("💉", "Vaccines", "Book a visit", vaccines.Vaccines()),
            ("⏰", "Reminders", "Never miss a dose", Reminders()),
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
        history = ui.ListRow(
            "History",
            "Refills and purchases",
            lead="receipt-text",
            trail=ui.Chevron(),
            on_tap=ui.Go(orders.History()),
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


class Reminders(ui.Screen):
    def render(self, world: World) -> ui.Node:
        newest = sorted(world[REMINDERS], key=lambda reminder: reminder.set_on, reverse=True)
        return ui.Column(
            ui.TopBar("Dose reminders"),
            ui.List(
                [self._row(reminder) for reminder in newest] or ui.Empty("bell", "No reminders"),
                pad=(0, 14, 88, 14),
                gap=8,
            ),
            ui.Fab("plus", "New reminder", ui.Go(NewReminder()), extended=True),
        )

    def _row(self, reminder: Reminder) -> ui.Node:
        switch = ui.Option(
            reminder.medicine,
            ui.Do(commands.switch_reminder, reminder.id, not reminder.on),
            reminder.on,
            note=f"Daily at {ui.clock_time(reminder.at)} · since {ui.short_date(reminder.set_on)}",
            role="switch",
            grow=True,
            pad=0,
        )
        delete = ui.IconButton(
            "trash",
            f"Delete {reminder.medicine}",
            ui.Do(commands.delete_reminder, reminder.id),
            size=18,
            color=ui.MUTED,
        )
        return parts.panel(ui.Row(switch, delete), shows=reminder, pad=(14, 4, 14, 14))


class NewReminder(ui.Screen):
    medicine: str = ""
    at: time = DEFAULT_DOSE_TIME

    def render(self, world: World) -> ui.Node:
        names = sorted([*(script.medicine for script in world[PRESCRIPTIONS]), *VITAMINS])
        clock = ui.TimePicker(self.at, lambda at: ui.Set(at=at))
        return ui.Column(
            ui.TopBar("New reminder"),
            ui.List(
                parts.step(
                    1,
                    "Medicine",
                    ui.Row(ui.Chips(names, self.medicine, "medicine"), wrap=True, gap=6),
                ),
                parts.step(
                    2,
                    "Time",
                    ui.ListRow(
                        "Every day at",
                        lead="alarm-clock",
                        trail=ui.Heading(ui.clock_time(self.at), color=ui.ACCENT),
                        on_tap=ui.Go(clock),
                    ),
                ),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            ui.BottomBar(
                ui.Button(
                    "Save reminder",
                    (ui.Do(commands.add_reminder, self.medicine, self.at), ui.Back()),
                )
            ),
        )
