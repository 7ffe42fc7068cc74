"""The owner's status and do-not-disturb."""

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import DEFAULT_ICON, DEFAULT_SPAN, SPANS, STATUS_ICONS
from harness_apps.teamchat.screens import home, lists, parts
from harness_apps.teamchat.state import PAUSES, STATUSES, Status, Timed


class You(ui.Screen):
    def render(self, world: World) -> ui.Node:
        name, status, paused = (
            owner(world).name,
            commands.running(world, STATUSES),
            commands.running(world, PAUSES),
        )
        spans: ui.Choose[int] = ui.Choose(
            "Pause notifications for",
            SPANS,
            None,
            lambda minutes: ui.Do(commands.pause, minutes),
            ui.duration,
        )
        edit = StatusEditor(status.icon, status.text, status.minutes) if status else StatusEditor()
        return ui.Column(
            parts.bar("You", back=False),
            ui.List(
                ui.Row(
                    parts.face(name, 64),
                    ui.Column(
                        ui.Heading(name),
                        ui.Text(
                            "Do not disturb" if paused else "Active",
                            size=14,
                            color=ui.MUTED if paused else parts.GREEN,
                        ),
                    ),
                    gap=14,
                ),
                ui.ListRow(
                    status.text if status else "What’s your status?",
                    f"Until {ui.clock_time(status.until)}" if status else "",
                    lead=ui.Emoji(STATUS_ICONS[status.icon]) if status else "message-circle",
                    trail=status is not None
                    and ui.IconButton("x", "Clear status", ui.Do(commands.clear_status)),
                    label="Set a status",
                    on_tap=ui.Go(edit),
                    pad=12,
                    radius=10,
                    border=ui.LINE,
                ),
                ui.Column(
                    ui.ListRow(
                        "Resume notifications",
                        f"Paused until {ui.clock_time(paused.until)}",
                        lead="bell",
                        on_tap=ui.Do(commands.resume),
                    )
                    if paused
                    else ui.ListRow("Pause notifications", lead="bell-off", on_tap=ui.Go(spans)),
                    ui.ListRow("Status history", lead="clock", on_tap=ui.Go(StatusHistory())),
                    ui.ListRow("Saved for later", lead="bookmark", on_tap=ui.Go(lists.Later())),
                    ui.ListRow(
                        "Scheduled messages", lead="calendar-clock", on_tap=ui.Go(lists.Outbox())
                    ),
                    ui.ListRow("People", lead="users", on_tap=ui.Go(home.Directory())),
                ),
                pad=16,
                gap=16,
            ),
        )


class StatusEditor(ui.Screen):
    guarded = ("icon", "text", "minutes")
    icon: str = DEFAULT_ICON
    text: str = ""
    minutes: int = DEFAULT_SPAN

    def render(self, world: World) -> ui.Node:
        icons = (
            ui.Center(
                ui.Emoji(emoji, size=26),
                label=name,
                role="radio",
                selected=name == self.icon,
                on_tap=ui.Set(icon=name),
                height=48,
                radius=10,
                bg=ui.TINT if name == self.icon else ui.SURFACE,
                border=ui.ACCENT if name == self.icon else ui.SURFACE,
            )
            for name, emoji in STATUS_ICONS.items()
        )
        return ui.Column(
            parts.bar("Set a status"),
            ui.List(
                ui.Row(
                    ui.Emoji(STATUS_ICONS[self.icon]),
                    ui.Field(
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
                    border=ui.LINE,
                ),
                ui.Text("Emoji", weight=700),
                ui.Grid(6, icons, gap=6),
                ui.Text("Clear after", weight=700),
                ui.Grid(
                    3,
                    ui.Chips(SPANS, self.minutes, "minutes", ui.duration, radius=8, pad=(0, 4)),
                    gap=6,
                ),
                pad=16,
                gap=12,
            ),
            ui.BottomBar(
                ui.Button(
                    "Save status",
                    (ui.Do(commands.set_status, self.icon, self.text, self.minutes), ui.Back()),
                    bg=parts.GREEN,
                )
            ),
        )


class StatusHistory(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        past: list[Timed] = [*world[STATUSES], *world[PAUSES]]
        rows = [
            ui.ListRow(
                held.text if isinstance(held, Status) else "Notifications paused",
                ui.day_and_time(held.at, world.today),
                trail=ui.Column(
                    ui.Text(ui.duration(held.minutes), size=14, weight=600),
                    ui.Note(held.icon, size=12) if isinstance(held, Status) else None,
                    align="end",
                    width=96,
                ),
                lead=ui.Emoji(
                    STATUS_ICONS[held.icon] if isinstance(held, Status) else "🔕", size=26
                ),
                shows=held,
                pad=(8, 0),
            )
            for held in sorted(past, key=lambda held: held.at, reverse=True)[: self.shown]
        ]
        return ui.Column(
            parts.bar("Status history"),
            ui.List(
                rows or ui.Empty("clock", "No statuses yet"),
                ui.ShowMore(len(past), self.shown, ui.PAGE),
                pad=(6, 16),
            ),
        )
