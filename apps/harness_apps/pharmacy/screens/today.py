"""The dashboard, and dose reminders."""

from datetime import time

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    MUTED,
    Back,
    Badge,
    BottomBar,
    Button,
    Chevron,
    Chips,
    Column,
    Do,
    Emoji,
    Empty,
    Fab,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Row,
    Screen,
    Set,
    Text,
    TimePicker,
    TopBar,
    clock_time,
    day_name,
    plural,
    short_date,
)
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import BRANCHES, DEFAULT_DOSE_TIME, VITAMINS
from harness_apps.pharmacy.screens import orders, parts, vaccines
from harness_apps.pharmacy.state import PRESCRIPTIONS, REMINDERS, Reminder
from harness_apps.shared import city
from harness_apps.shared.account import owner
from harness_apps.shared.city_map import CityMap


class Home(Screen):
    def render(self, world: World) -> Node:
        doses = sorted(world[REMINDERS].where(on=True), key=lambda reminder: reminder.at)
        hero = parts.panel(
            Row(
                Icon("pill", size=20),
                Text("Medley Rx", weight=700, grow=True),
                Text(day_name(world.today), size=14),
                gap=8,
            ),
            Heading(f"Hello, {owner(world).name.split()[0]}", size=28, pad=(10, 0, 0, 0)),
            Text(
                f"{plural(len(doses), 'dose')} on today's schedule"
                if doses
                else "No doses on today's schedule"
            ),
            Row(
                (
                    Badge(dose.medicine, size=13, bg="#ffffff26", color=parts.WHITE)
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
                Emoji(emoji, size=38), Heading(name, size=17), Note(note), on_tap=Go(to), gap=3
            )
            for emoji, name, note, to in doors
        )
        history = ListRow(
            "History",
            "Refills and purchases",
            lead="receipt-text",
            trail=Chevron(),
            on_tap=Go(orders.History()),
            bg=parts.WHITE,
            radius=22,
            pad=14,
        )
        nearby = parts.panel(
            CityMap(list(BRANCHES.values()), height=130),
            Note(f"{len(BRANCHES)} branches in {city.NAME}, open every day", pad=(0, 14, 12, 14)),
            pad=0,
            clip=True,
        )
        return Column(List(hero, Grid(2, tiles, gap=10), history, nearby, pad=14, gap=10))


class Reminders(Screen):
    def render(self, world: World) -> Node:
        newest = sorted(world[REMINDERS], key=lambda reminder: reminder.set_on, reverse=True)
        return Column(
            TopBar("Dose reminders"),
            List(
                [self._row(reminder) for reminder in newest] or Empty("bell", "No reminders"),
                pad=(0, 14, 88, 14),
                gap=8,
            ),
            Fab("plus", "New reminder", Go(NewReminder()), extended=True),
        )

    def _row(self, reminder: Reminder) -> Node:
        switch = Option(
            reminder.medicine,
            Do(commands.switch_reminder, reminder.id, not reminder.on),
            reminder.on,
            note=f"Daily at {clock_time(reminder.at)} · since {short_date(reminder.set_on)}",
            role="switch",
            grow=True,
            pad=0,
        )
        delete = IconButton(
            "trash",
            f"Delete {reminder.medicine}",
            Do(commands.delete_reminder, reminder.id),
            size=18,
            color=MUTED,
        )
        return parts.panel(Row(switch, delete), shows=reminder, pad=(14, 4, 14, 14))


class NewReminder(Screen):
    medicine: str = ""
    at: time = DEFAULT_DOSE_TIME

    def render(self, world: World) -> Node:
        names = sorted([*(script.medicine for script in world[PRESCRIPTIONS]), *VITAMINS])
        clock = TimePicker(self.at, lambda at: Set(at=at))
        return Column(
            TopBar("New reminder"),
            List(
                parts.step(
                    1, "Medicine", Row(Chips(names, self.medicine, "medicine"), wrap=True, gap=6)
                ),
                parts.step(
                    2,
                    "Time",
                    ListRow(
                        "Every day at",
                        lead="alarm-clock",
                        trail=Heading(clock_time(self.at), color=ACCENT),
                        on_tap=Go(clock),
                    ),
                ),
                pad=(0, 14, 14, 14),
                gap=10,
            ),
            BottomBar(
                Button("Save reminder", (Do(commands.add_reminder, self.medicine, self.at), Back()))
            ),
        )
