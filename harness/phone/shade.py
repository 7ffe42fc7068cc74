"""The notification shade: what has come in and has not been dealt with, newest first."""

from harness.phone.notifications import Posted, posted
from harness.phone.panels import SEARCH, SHADE, THEME, OpenPanel, OpenRecord, app_icon, when
from harness.ui.blocks import Empty, Heading, Note
from harness.ui.controls import IconButton, ShowMore
from harness.ui.effects import Back
from harness.ui.nodes import Column, List, Node, Row, Text
from harness.ui.screen import SURFACE, App, Screen
from harness.ui.wording import day_name
from harness.world import World

_PAGE = 20


def shade_app(apps: tuple[App, ...]) -> App:
    return App(id=SHADE, name="Notifications", icon="bell", theme=THEME, home=Shade(apps))


def open_notification(entry: Posted) -> OpenRecord:
    app, notification = entry
    return OpenRecord(app.id, screen=notification.screen, record_id=notification.record.id)


class Shade(Screen):
    apps: tuple[App, ...]
    shown: int = _PAGE

    def render(self, world: World) -> Node:
        entries = posted(world, self.apps)
        return Column(
            Row(
                Column(
                    Heading("Notifications", size=22, weight=500),
                    Note(day_name(world.today)),
                    grow=True,
                ),
                IconButton("search", "Search phone", OpenPanel(SEARCH), size=20, bg=SURFACE),
                IconButton("chevron-up", "Close notifications", Back(), bg=SURFACE),
                gap=8,
                pad=(10, 12, 12, 20),
            ),
            List(
                [_card(entry, world) for entry in entries[: self.shown]]
                or Empty("bell", "No notifications"),
                ShowMore(len(entries), self.shown, _PAGE),
                gap=6,
                pad=(0, 12, 12, 12),
            ),
        )


def _card(entry: Posted, world: World) -> Node:
    app, notification = entry
    return Row(
        app_icon(app, 34),
        Column(
            Note(f"{app.name} · {when(notification.at, world.today)}", size=12, lines=1),
            Text(notification.title, weight=600, lines=1),
            Text(notification.text, size=14, lines=3) if notification.text else None,
            gap=2,
            grow=True,
        ),
        label=notification.title,
        shows=notification.record,
        on_tap=open_notification(entry),
        align="start",
        gap=12,
        pad=(12, 14),
        radius=20,
        bg=SURFACE,
    )
