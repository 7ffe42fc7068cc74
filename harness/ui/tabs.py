"""The bar of tabs that an app declares, which the phone draws under each tab's screen."""

from functools import lru_cache

from harness.ui.blocks import BottomNav
from harness.ui.effects import Restart
from harness.ui.nodes import Center, Column, Icon, Node, Row
from harness.ui.screen import ACCENT, INK, LINE, App, Screen


def with_tabs(app: App, screen: Screen, root: Node) -> Node:
    """What the screen rendered, over the app's tabs if it is one of them."""
    kind: type = type(screen)
    if (bar := _bar(app, kind)) is None:
        return root
    return Column(*root.children, bar, **root.props) if root.kind == "column" else Column(root, bar)


@lru_cache(maxsize=1024)
def _bar(app: App, kind: type) -> Node | None:
    """It is the same for every person."""
    if (current := next((tab for _, _, tab in app.tabs if type(tab) is kind), None)) is None:
        return None
    if app.tab_look == "icons":
        return _icons(app, current)
    return BottomNav(current, *app.tabs, pill=app.tab_look == "pill")


def _icons(app: App, current: Screen) -> Node:
    def tab(icon: str, name: str, screen: Screen) -> Node:
        on = type(screen) is type(current)
        return Center(
            Icon(icon, size=26),
            label=name,
            role="tab",
            selected=on,
            color=ACCENT if on else INK,
            on_tap=Restart(screen),
            height=52,
            grow=True,
        )

    return Row((tab(*entry) for entry in app.tabs), css=f"border-top:1px solid {LINE}")
