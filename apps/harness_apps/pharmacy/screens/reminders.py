"""Dose reminders."""

from datetime import time

from harness.sdk import World, ui
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import DEFAULT_DOSE_TIME, VITAMINS
from harness_apps.pharmacy.screens import parts
from harness_apps.pharmacy.state import PRESCRIPTIONS, REMINDERS, Reminder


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
        clock = ui.TimePicker(self.at, "at")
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
