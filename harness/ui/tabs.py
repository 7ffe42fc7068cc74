"""The bar of tabs that an app declares, which the phone draws under each tab's screen."""

from harness.ui.blocks import BottomNav
from harness.ui.effects import Restart
from harness.ui.nodes import Center, Column, Icon, Node, Row
from harness.ui.screen import ACCENT, INK, LINE, App, Screen


def with_tabs(app: App, screen: Screen, root: Node) -> Node:
    """What the screen rendered, over the app's tabs if it is one of them."""
    if not any(type(tab) is type(screen) for _, _, tab in app.tabs):
        return root
    if app.tab_look == "icons":
        bar = _icons(app, screen)
    else:
        bar = BottomNav(screen, *app.tabs, pill=app.tab_look == "pill")
    return Column(*root.children, bar, **root.props) if root.kind == "column" else Column(root, bar)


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
