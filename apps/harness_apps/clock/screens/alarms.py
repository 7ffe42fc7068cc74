"""The alarms that are set, and editing one."""

from datetime import date, time

from harness.sdk import World, ui
from harness_apps.clock import commands
from harness_apps.clock.catalogue import DAY_NAMES, DEFAULT_SNOOZE, SNOOZES, SOUNDS
from harness_apps.clock.screens import parts
from harness_apps.clock.state import ALARMS, Alarm


class Alarms(ui.Screen):
    def render(self, world: World) -> ui.Node:
        ahead = sorted((a for a in world[ALARMS] if not a.has_rung(world.now)), key=lambda a: a.at)
        cards = [_card(alarm) for alarm in ahead] or [ui.Empty("alarm-clock-off", "No alarms set")]
        new = ui.TimePicker(time(world.now.hour), lambda at: ui.Go(AlarmEditor(at)))
        return ui.Column(
            ui.TopBar("Alarms", back=False),
            ui.Column(
                ui.List(cards, gap=10, pad=(4, 14, 88, 14)),
                ui.Fab("plus", "Add alarm", ui.Go(new)),
                grow=True,
            ),
        )


class AlarmEditor(ui.Screen):
    guarded = ("at", "day", "repeat", "label", "sound", "snooze")
    at: time
    day: date | None = None
    repeat: frozenset[int] = frozenset()
    label: str = ""
    sound: str = SOUNDS[0]
    snooze: int = DEFAULT_SNOOZE
    alarm_id: str = ""

    def render(self, world: World) -> ui.Node:
        day = self.day or commands.next_day_at(world, self.at)
        days = ui.DatePicker(
            max(day, world.today), lambda d: ui.Set(day=d, repeat=frozenset()), world.today
        )
        snoozes = ui.Choose("Snooze", SNOOZES, self.snooze, "snooze", ui.duration)
        delete = (ui.Do(commands.delete_alarm, self.alarm_id), ui.Back(), ui.Toast("Alarm deleted"))
        return ui.Column(
            ui.TopBar(
                "Edit alarm" if self.alarm_id else "New alarm",
                bool(self.alarm_id) and ui.IconButton("trash", "Delete alarm", delete),
            ),
            ui.List(
                ui.Center(
                    parts.big_time(self.at, 68),
                    label="Time",
                    on_tap=ui.Go(ui.TimePicker(self.at, "at")),
                    color=ui.ACCENT,
                    height=132,
                    radius=28,
                    bg=ui.SURFACE,
                ),
                ui.Note("Repeat", weight=500, pad=(16, 0, 8, 0)),
                ui.Row(
                    map(self._weekday, (6, 0, 1, 2, 3, 4, 5)),
                    justify="between",
                    margin=(0, 0, 8, 0),
                ),
                ui.LinkRow(
                    "Date",
                    "Repeats weekly" if self.repeat else ui.relative_day(day, world.today),
                    lead="calendar",
                    to=days,
                ),
                parts.sound_row(self.sound),
                ui.LinkRow("Snooze", ui.duration(self.snooze), lead="bed", to=snoozes),
                ui.Input("Label", self.label, "label", hint="Optional"),
                pad=(4, 16, 16, 16),
            ),
            ui.BottomBar(
                ui.Button(
                    "Save",
                    (
                        ui.Do(commands.save_alarm, self._alarm(world)),
                        ui.Back(),
                        ui.Toast("Alarm set"),
                    ),
                )
            ),
        )

    def _weekday(self, day: int) -> ui.Node:
        on = day in self.repeat
        return ui.Center(
            ui.Text(DAY_NAMES[day][0], weight=600),
            label=DAY_NAMES[day],
            role="checkbox",
            selected=on,
            on_tap=ui.Set(repeat=self.repeat ^ {day}),
            width=40,
            height=40,
            radius=20,
            border=ui.ACCENT if on else ui.LINE,
            bg=ui.ACCENT if on else "",
            color=ui.ON_ACCENT if on else ui.INK,
        )

    def _alarm(self, world: World) -> Alarm:
        return Alarm(
            id=self.alarm_id,
            at=self.at,
            day=self.day,
            repeat=self.repeat,
            label=self.label,
            sound=self.sound,
            snooze=self.snooze,
            enabled=not self.alarm_id or world[ALARMS][self.alarm_id].enabled,
        )


def _card(alarm: Alarm) -> ui.Node:
    editor = AlarmEditor(
        alarm.at, alarm.day, alarm.repeat, alarm.label, alarm.sound, alarm.snooze, alarm.id
    )
    name = f"{alarm.label or 'Alarm'} at {ui.clock_time(alarm.at)}"
    return ui.Row(
        ui.Column(
            ui.Text(alarm.label or "Alarm", lines=1),
            parts.big_time(alarm.at, 44),
            ui.Note(commands.schedule_text(alarm), size=14),
            grow=True,
        ),
        ui.Center(
            ui.Switch(alarm.enabled),
            label=f"Switch for {name}",
            role="switch",
            selected=alarm.enabled,
            on_tap=ui.Do(commands.toggle_alarm, alarm.id),
            width=56,
            height=56,
        ),
        label=name,
        on_tap=ui.Go(editor),
        shows=alarm,
        color=ui.INK if alarm.enabled else ui.MUTED,
        pad=(16, 14, 16, 20),
        radius=26,
        bg=ui.SURFACE,
    )
