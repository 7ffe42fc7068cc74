"""The home screen and the list of recent apps."""

from harness.ui.effects import Launch
from harness.ui.nodes import Center, Column, Field, Grid, Icon, List, Node, Row, Text
from harness.ui.screen import App, Screen, Theme
from harness.ui.wording import clock_time
from harness.world import World

# Each hill ends where the next one covers it, which saves painting.
WALLPAPER = (
    '<svg class="wallpaper" viewBox="0 0 360 800">'
    '<circle cx="292" cy="70" r="25" fill="#f3b58f"/>'
    '<path fill="#45508f" d="M0 170C90 110 200 190 360 96V360H0z"/>'
    '<path fill="#39447f" d="M0 330C120 400 230 250 360 300V570H0z"/>'
    '<path fill="#2d386b" d="M0 560C110 440 250 570 360 480V700H0z"/>'
    '<path fill="#222c56" d="M0 660C130 720 240 610 360 670V800H0z"/></svg>'
)
_THEME = Theme(
    accent="#a8c7fa",
    background="#545c9e",
    ink="#ffffff",
    muted="#ffffffb3",
    dark=True,
    status_bar="transparent",
)


def launcher_app(apps: tuple[App, ...]) -> App:
    return App(id="launcher", name="Home", icon="house", theme=_THEME, home=Home(apps))


def app_icon(app: App, size: int = 52) -> Node:
    theme = app.theme
    return Center(
        Icon(app.icon, size=size * 0.5, color=theme.on_accent),
        width=size,
        height=size,
        radius=size // 2,
        bg=theme.accent,
    )


class Home(Screen):
    apps: tuple[App, ...]
    query: str = ""

    def render(self, world: World) -> Node:
        wanted = self.query.strip().casefold()
        found = [
            app
            for app in sorted(self.apps, key=lambda app: app.name.casefold())
            if any(wanted in name.casefold() for name in (app.name, app.id, *app.aliases))
        ]
        return Column(
            Column(
                Text(clock_time(world.now).split()[0], size=44, weight=300),
                Text(f"{world.now:%A, %B} {world.now.day}", size=15),
                pad=(8, 24, 12, 24),
            ),
            List(
                Grid(5 if len(self.apps) > 20 else 4, map(_shortcut, found)),
                None if found else Text("No apps found", center=True, pad=48),
                pad=(0, 8),
            ),
            Row(
                Icon("search", size=20),
                Field("Search apps", self.query, "query", grow=True, pad=(13, 0)),
                gap=12,
                pad=(0, 18),
                margin=(8, 18, 10, 18),
                radius=26,
                bg="#ffffff2b",
            ),
        )


class Recents(Screen):
    apps: tuple[App, ...]

    def render(self, world: World) -> Node:
        cards = [
            Center(
                app_icon(app),
                Text(app.name, size=15, weight=500, color=app.theme.ink),
                gap=10,
                height=190,
                radius=22,
                bg=app.theme.background,
                on_tap=Launch(app.id),
            )
            for app in self.apps
        ]
        heading = Text("Recent apps" if cards else "No recent apps", size=20, pad=(16, 4))
        return List(heading, Grid(2, cards, gap=14), pad=16)


def _shortcut(app: App) -> Node:
    name = Text(app.name, size=11.5, lines=1)
    return Column(app_icon(app), name, align="center", gap=6, pad=(10, 0), on_tap=Launch(app.id))
