"""The phone-wide search: apps by name, then what each app holds."""

from itertools import islice

from harness.phone.panels import SEARCH, THEME, OpenRecord, app_icon, when
from harness.ui.blocks import Empty, Note
from harness.ui.controls import BackButton, Button, SearchField
from harness.ui.effects import Launch, Set
from harness.ui.nodes import Column, List, Node, Row, Text
from harness.ui.screen import MUTED, SURFACE, App, Hit, Screen
from harness.world import World

_FIRST, _MORE = 3, 20
"""How many results an app shows at first, and how many each "More" adds."""
_SHORTEST = 2
_MOST_APPS = 4


def search_app(apps: tuple[App, ...]) -> App:
    return App(id=SEARCH, name="Search", icon="search", theme=THEME, home=PhoneSearch(apps))


class PhoneSearch(Screen):
    apps: tuple[App, ...]
    query: str = ""
    more: tuple[tuple[str, str], ...] = ()
    """The query and the app of each tap on "More"."""

    def render(self, world: World) -> Node:
        query = self.query.strip()
        apps = sorted(self.apps, key=lambda app: app.name.casefold())
        if query:
            groups = [_named(apps, query), *(self._group(app, world, query) for app in apps)]
            results = [group for group in groups if group] or [Empty("search-x", "No results")]
        else:
            names = ", ".join(app.name for app in apps if app.search)
            results = [Empty("search", "Find an app", names and f"Or search in {names}")]
        return Column(
            Row(
                BackButton(),
                SearchField("Search phone", self.query, autofocus=True, grow=True),
                gap=2,
                pad=(8, 12, 10, 6),
            ),
            List(results, key=query, gap=8, pad=(0, 12, 12, 12)),
        )

    def _group(self, app: App, world: World, query: str) -> Node | None:
        if app.search is None or len(query) < _SHORTEST:
            return None
        shown = _FIRST + _MORE * self.more.count((query, app.id))
        if not (hits := list(islice(app.search(world, query), shown + 1))):
            return None
        more = Set(more=(*self.more, (query, app.id)))
        return Column(
            Row(app_icon(app, 22), Text(app.name, size=13, weight=600), gap=8, pad=(6, 0, 4, 0)),
            (_result(app, hit, world) for hit in hits[:shown]),
            len(hits) > shown and Button(f"More in {app.name}", more, look="text", height=40),
            pad=(6, 14),
            radius=20,
            bg=SURFACE,
        )


def loads_more(button: Node, app: str) -> bool:
    """Whether this is the button for more results from that app."""
    effect = button.props.get("on_tap")
    return isinstance(effect, Set) and effect.changes.get("more", [("", "")])[-1][1] == app


def _named(apps: list[App], query: str) -> Node | None:
    """The apps that have a name, or a word of one, that starts so."""
    wanted = f" {query.casefold()}"
    rows = [
        Row(
            app_icon(app, 36), Text(app.name, weight=500), gap=12, pad=(6, 0), on_tap=Launch(app.id)
        )
        for app in apps
        if any(wanted in f" {name.casefold()}" for name in (app.name, app.id, *app.aliases))
    ]
    return Column(rows[:_MOST_APPS], pad=(6, 14), radius=20, bg=SURFACE) if rows else None


def _result(app: App, hit: Hit, world: World) -> Node:
    return Column(
        Row(
            Text(hit.title, weight=500, lines=1, grow=True),
            Note(when(hit.at, world.today), size=12) if hit.at else None,
            gap=8,
        ),
        Text(hit.snippet, size=13.5, color=MUTED, lines=2) if hit.snippet else None,
        shows=hit.record,
        on_tap=OpenRecord(app.id, screen=hit.screen, record_id=hit.record.id),
        gap=1,
        pad=(7, 0),
    )
