"""The alarms that are set, and editing one."""

from datetime import date, time

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    LINE,
    MUTED,
    ON_ACCENT,
    SURFACE,
    Back,
    BottomBar,
    Button,
    Center,
    Chevron,
    Choose,
    Column,
    DatePicker,
    Do,
    Empty,
    Fab,
    Go,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Switch,
    Text,
    TimePicker,
    Toast,
    TopBar,
    clock_time,
    duration,
    relative_day,
)
from harness_apps.clock import commands
from harness_apps.clock.catalogue import DAY_NAMES, DEFAULT_SNOOZE, SNOOZES, SOUNDS
from harness_apps.clock.screens import parts
from harness_apps.clock.state import ALARMS, Alarm


class Alarms(Screen):
    def render(self, world: World) -> Node:
        ahead = sorted((a for a in world[ALARMS] if not a.has_rung(world.now)), key=lambda a: a.at)
        cards = [_card(alarm) for alarm in ahead] or [Empty("alarm-clock-off", "No alarms set")]
        new = TimePicker(time(world.now.hour), lambda at: Go(AlarmEditor(at)))
        return Column(
            TopBar("Alarms", back=False),
            Column(
                List(cards, gap=10, pad=(4, 14, 88, 14)),
                Fab("plus", "Add alarm", Go(new)),
                grow=True,
            ),
            parts.tabs(self),
        )


class AlarmEditor(Screen):
    at: time
    day: date | None = None
    repeat: frozenset[int] = frozenset()
    label: str = ""
    sound: str = SOUNDS[0]
    snooze: int = DEFAULT_SNOOZE
    alarm_id: str = ""

    def render(self, world: World) -> Node:
        day = self.day or commands.next_day_at(world, self.at)
        days = DatePicker(
            max(day, world.today), lambda d: Set(day=d, repeat=frozenset()), world.today
        )
        snoozes = Choose(
            "Snooze", SNOOZES, self.snooze, lambda minutes: Set(snooze=minutes), duration
        )
        delete = (Do(commands.delete_alarm, self.alarm_id), Back(), Toast("Alarm deleted"))
        return Column(
            TopBar(
                "Edit alarm" if self.alarm_id else "New alarm",
                bool(self.alarm_id) and IconButton("trash", "Delete alarm", delete),
            ),
            List(
                Center(
                    parts.big_time(self.at, 68),
                    label="Time",
                    on_tap=Go(TimePicker(self.at, lambda at: Set(at=at))),
                    color=ACCENT,
                    height=132,
                    radius=28,
                    bg=SURFACE,
                ),
                Note("Repeat", weight=500, pad=(16, 0, 8, 0)),
                Row(
                    map(self._weekday, (6, 0, 1, 2, 3, 4, 5)),
                    justify="between",
                    margin=(0, 0, 8, 0),
                ),
                ListRow(
                    "Date",
                    "Repeats weekly" if self.repeat else relative_day(day, world.today),
                    lead="calendar",
                    trail=Chevron(),
                    on_tap=Go(days),
                ),
                parts.sound_row(self.sound),
                ListRow(
                    "Snooze", duration(self.snooze), lead="bed", trail=Chevron(), on_tap=Go(snoozes)
                ),
                Input("Label", self.label, "label", hint="Optional"),
                pad=(4, 16, 16, 16),
            ),
            BottomBar(
                Button(
                    "Save",
                    (Do(commands.save_alarm, self._alarm(world)), Back(), Toast("Alarm set")),
                )
            ),
        )

    def _weekday(self, day: int) -> Node:
        on = day in self.repeat
        return Center(
            Text(DAY_NAMES[day][0], weight=600),
            label=DAY_NAMES[day],
            role="checkbox",
            selected=on,
            on_tap=Set(repeat=self.repeat ^ {day}),
            width=40,
            height=40,
            radius=20,
            border=ACCENT if on else LINE,
            bg=ACCENT if on else "",
            color=ON_ACCENT if on else INK,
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


def _card(alarm: Alarm) -> Node:
    editor = AlarmEditor(
        alarm.at, alarm.day, alarm.repeat, alarm.label, alarm.sound, alarm.snooze, alarm.id
    )
    name = f"{alarm.label or 'Alarm'} at {clock_time(alarm.at)}"
    return Row(
        Column(
            Text(alarm.label or "Alarm", lines=1),
            parts.big_time(alarm.at, 44),
            Note(commands.schedule_text(alarm), size=14),
            grow=True,
        ),
        Center(
            Switch(alarm.enabled),
            label=f"Switch for {name}",
            role="switch",
            selected=alarm.enabled,
            on_tap=Do(commands.toggle_alarm, alarm.id),
            width=56,
            height=56,
        ),
        label=name,
        on_tap=Go(editor),
        shows=alarm,
        color=INK if alarm.enabled else MUTED,
        pad=(16, 14, 16, 20),
        radius=26,
        bg=SURFACE,
    )
