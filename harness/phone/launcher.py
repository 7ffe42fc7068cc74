"""The home screen and the list of recent apps."""

from collections import Counter, deque
from datetime import datetime

from harness.digest import digest
from harness.phone.notifications import posted
from harness.phone.panels import SEARCH, OpenPanel, app_icon
from harness.ui.effects import Launch
from harness.ui.nodes import Center, Column, Grid, Icon, List, Node, Row, Text
from harness.ui.screen import MUTED, App, Screen, Theme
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
_homes = deque[tuple[object, Node]](maxlen=8)


def launcher_app(apps: tuple[App, ...]) -> App:
    return App(id="launcher", name="Home", icon="house", theme=_THEME, home=Home(apps))


class Home(Screen):
    apps: tuple[App, ...]

    def render(self, world: World) -> Node:
        """Most episodes start on the same home screen, so it is built once for them."""
        badges = dict(Counter(entry.app.id for entry in posted(world, self.apps)))
        seed = next((app.launcher_seed(world) for app in self.apps if app.launcher_seed), 0)
        wanted = self.apps, seed, badges, world.now.replace(second=0)
        for built, root in tuple(_homes):
            if built == wanted:
                return root
        _homes.appendleft((wanted, root := _home(*wanted)))
        return root


def _home(apps: tuple[App, ...], seed: int, badges: dict[str, int], now: datetime) -> Node:
    icons = (_shortcut(app, badges.get(app.id, 0)) for app in _in_order(apps, seed))
    return Column(
        Column(
            Text(clock_time(now).split()[0], size=44, weight=300),
            Text(f"{now:%A, %B} {now.day}", size=15),
            pad=(8, 24, 12, 24),
        ),
        List(Grid(5 if len(apps) > 20 else 4, icons), pad=(0, 8)),
        Row(
            Icon("search", size=20),
            Text("Search phone", color=MUTED),
            on_tap=OpenPanel(SEARCH),
            gap=12,
            pad=(13, 18),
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


def _in_order(apps: tuple[App, ...], seed: int) -> list[App]:
    """Each app draws its own place, so that installing another moves none past its neighbours."""
    if seed:
        return sorted(apps, key=lambda app: digest(f"{seed}/{app.id}".encode()))
    return sorted(apps, key=lambda app: app.name.casefold())


def _shortcut(app: App, unread: int) -> Node:
    name, launch = Text(app.name, size=11.5, lines=1), Launch(app.id)
    shortcut = Column(app_icon(app), name, align="center", gap=6, pad=(10, 0), on_tap=launch)
    if not unread:
        return shortcut
    # A control of its own, so that the shortcut's label stays the app's name.
    badge = Center(
        Text(str(min(unread, 99)), size=11.5, weight=700),
        label=f"{unread} new in {app.name}",
        on_tap=launch,
        at=(6, 4, None, None),
        width=21,
        height=21,
        radius=11,
        bg="#ffffff",
        color="#b3261e",
        shadow=True,
    )
    return Column(shortcut, badge)
