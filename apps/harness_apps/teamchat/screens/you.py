"""The owner's status and do-not-disturb."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    MUTED,
    SURFACE,
    TINT,
    Back,
    BottomBar,
    Button,
    Center,
    Chips,
    Choose,
    Column,
    Do,
    Emoji,
    Empty,
    Field,
    Go,
    Grid,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Text,
    clock_time,
    day_and_time,
    duration,
)
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import DEFAULT_ICON, DEFAULT_SPAN, SPANS, STATUS_ICONS
from harness_apps.teamchat.screens import home, lists, parts
from harness_apps.teamchat.state import PAUSES, STATUSES, Status, Timed


class You(Screen):
    def render(self, world: World) -> Node:
        name, status, paused = (
            owner(world).name,
            commands.running(world, STATUSES),
            commands.running(world, PAUSES),
        )
        spans: Choose[int] = Choose(
            "Pause notifications for",
            SPANS,
            None,
            lambda minutes: Do(commands.pause, minutes),
            duration,
        )
        edit = StatusEditor(status.icon, status.text, status.minutes) if status else StatusEditor()
        return Column(
            parts.bar("You", back=False),
            List(
                Row(
                    parts.face(name, 64),
                    Column(
                        Heading(name),
                        Text(
                            "Do not disturb" if paused else "Active",
                            size=14,
                            color=MUTED if paused else parts.GREEN,
                        ),
                    ),
                    gap=14,
                ),
                ListRow(
                    status.text if status else "What’s your status?",
                    f"Until {clock_time(status.until)}" if status else "",
                    lead=Emoji(STATUS_ICONS[status.icon]) if status else "message-circle",
                    trail=status is not None
                    and IconButton("x", "Clear status", Do(commands.clear_status)),
                    label="Set a status",
                    on_tap=Go(edit),
                    pad=12,
                    radius=10,
                    border=LINE,
                ),
                Column(
                    ListRow(
                        "Resume notifications",
                        f"Paused until {clock_time(paused.until)}",
                        lead="bell",
                        on_tap=Do(commands.resume),
                    )
                    if paused
                    else ListRow("Pause notifications", lead="bell-off", on_tap=Go(spans)),
                    ListRow("Status history", lead="clock", on_tap=Go(StatusHistory())),
                    ListRow("Saved for later", lead="bookmark", on_tap=Go(lists.Later())),
                    ListRow("Scheduled messages", lead="calendar-clock", on_tap=Go(lists.Outbox())),
                    ListRow("People", lead="users", on_tap=Go(home.Directory())),
                ),
                pad=16,
                gap=16,
            ),
            parts.tabs(self),
        )


class StatusEditor(Screen):
    icon: str = DEFAULT_ICON
    text: str = ""
    minutes: int = DEFAULT_SPAN

    def render(self, world: World) -> Node:
        icons = (
            Center(
                Emoji(emoji, size=26),
                label=name,
                role="radio",
                selected=name == self.icon,
                on_tap=Set(icon=name),
                height=48,
                radius=10,
                bg=TINT if name == self.icon else SURFACE,
                border=ACCENT if name == self.icon else SURFACE,
            )
            for name, emoji in STATUS_ICONS.items()
        )
        return Column(
            parts.bar("Set a status"),
            List(
                Row(
                    Emoji(STATUS_ICONS[self.icon]),
                    Field(
                        "Status",
                        self.text,
                        "text",
                        hint="What’s your status?",
                        grow=True,
                        pad=(14, 0),
                    ),
                    pad=(0, 12),
                    gap=12,
                    radius=10,
                    border=LINE,
                ),
                Text("Emoji", weight=700),
                Grid(6, icons, gap=6),
                Text("Clear after", weight=700),
                Grid(
                    3, Chips(SPANS, self.minutes, "minutes", duration, radius=8, pad=(0, 4)), gap=6
                ),
                pad=16,
                gap=12,
            ),
            BottomBar(
                Button(
                    "Save status",
                    (Do(commands.set_status, self.icon, self.text, self.minutes), Back()),
                    bg=parts.GREEN,
                )
            ),
        )


class StatusHistory(Screen):
    def render(self, world: World) -> Node:
        past: list[Timed] = [*world[STATUSES], *world[PAUSES]]
        rows = [
            ListRow(
                held.text if isinstance(held, Status) else "Notifications paused",
                day_and_time(held.at, world.today),
                trail=Column(
                    Text(duration(held.minutes), size=14, weight=600),
                    Note(held.icon, size=12) if isinstance(held, Status) else None,
                    align="end",
                    width=96,
                ),
                lead=Emoji(STATUS_ICONS[held.icon] if isinstance(held, Status) else "🔕", size=26),
                shows=held,
                pad=(8, 0),
            )
            for held in sorted(past, key=lambda held: held.at, reverse=True)
        ]
        return Column(
            parts.bar("Status history"),
            List(rows or Empty("clock", "No statuses yet"), pad=(6, 16)),
        )
