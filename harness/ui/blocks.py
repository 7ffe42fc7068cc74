"""The parts that most screens are made of. Any prop overrides the default look."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from harness.ui.controls import BackButton
from harness.ui.effects import Go, Restart
from harness.ui.nodes import Center, Child, Column, Icon, Node, Props, Row, Text, make
from harness.ui.screen import ACCENT, BACKGROUND, LINE, MUTED, SURFACE, TINT, Screen
from harness.ui.wording import money


def Heading(text: str, **props: Unpack[Props]) -> Node:
    style: Props = {"size": 19, "weight": 700, "css": "font-family:var(--heading-font)"}
    return make("text", text, (), style | props)


def Note(text: str, **props: Unpack[Props]) -> Node:
    """Small, muted text."""
    return make("text", text, (), {"size": 13, "color": MUTED, **props})


def Divider(**props: Unpack[Props]) -> Node:
    return make("column", None, (), {"height": 1, "bg": LINE, **props})


def Card(*children: Child, **props: Unpack[Props]) -> Node:
    style: Props = {"pad": 14, "gap": 8, "radius": 16, "border": LINE}
    return make("column", None, children, style | props)


def Badge(text: str, **props: Unpack[Props]) -> Node:
    style: Props = {"size": 11.5, "weight": 600, "pad": (3, 8), "radius": 7, "lines": 1}
    return make("text", text, (), {**style, "bg": TINT, "color": ACCENT, **props})


def TopBar(title: str, *actions: Child, back: bool = True, **props: Unpack[Props]) -> Node:
    style: Props = {"height": 56, "gap": 4, "pad": (0, 6, 0, 6 if back else 16)}
    heading = Heading(title, size=19 if back else 24, lines=1, grow=True)
    return make("row", None, (back and BackButton(), heading, *actions), style | props)


def BottomBar(*children: Child, **props: Unpack[Props]) -> Node:
    """Holds a screen's main button, under its List."""
    style: Props = {"pad": (10, 16), "gap": 8, "css": f"border-top:1px solid {LINE}"}
    return make("column", None, children, style | props)


def BottomNav(current: Screen, *tabs: tuple[str, str, Screen], pill: bool = False) -> Node:
    """Each tab is an icon, a label and its screen. `pill` highlights the current icon."""

    def tab(icon: str, name: str, screen: Screen) -> Node:
        on = type(screen) is type(current)
        return Center(
            Center(Icon(icon), width=54, height=28, radius=14, bg=TINT if on and pill else ""),
            Text(name, size=11.5, weight=700 if on else 500, lines=1),
            color=ACCENT if on else MUTED,
            gap=2,
            height=58,
            grow=True,
            role="tab",
            selected=on,
            on_tap=Restart(screen),
        )

    return Row((tab(*entry) for entry in tabs), bg=BACKGROUND, css=f"border-top:1px solid {LINE}")


def ListRow(
    title: str,
    note: str = "",
    *,
    lead: Node | str | None = None,
    trail: Child = None,
    **props: Unpack[Props],
) -> Node:
    """`lead` is a node or an icon's name."""
    style: Props = {"pad": (11, 0), "gap": 14}
    if props.get("on_tap") is not None:
        style["label"] = title
    first = Icon(lead, color=MUTED) if isinstance(lead, str) else lead
    words = Column(
        Text(title, weight=500, lines=2), Note(note, lines=2) if note else None, grow=True, gap=2
    )
    return make("row", None, (first, words, trail), style | props)


def LinkRow(
    title: str,
    note: str = "",
    *,
    lead: Node | str | None = None,
    to: Screen,
    **props: Unpack[Props],
) -> Node:
    """A ListRow that opens another screen, such as the picker of the value in its `note`."""
    return ListRow(title, note, lead=lead, trail=Chevron(), **Props(on_tap=Go(to)) | props)


def Sections(sections: Mapping[str, Sequence[Node]], **props: Unpack[Props]) -> list[Node]:
    """Rows under their titles, leaving out empty sections. The props style the titles."""
    style = Props(size=16) | props
    return [
        node
        for title, rows in sections.items()
        if rows
        for node in (Heading(title, **style), *rows)
    ]


def Chevron() -> Node:
    return Icon("chevron-right", size=18, color=MUTED)


def Pair(name: str, value: str, **props: Unpack[Props]) -> Node:
    """A line of a receipt."""
    return make("row", None, (Text(name, grow=True), Text(value)), {"size": 14, "gap": 12, **props})


def Totals(amounts: Mapping[str, int], **props: Unpack[Props]) -> list[Node]:
    """A bill's lines, in cents, over their sum. The props style the sum."""
    total = Pair("Total", money(sum(amounts.values())), **Props(size=16, weight=700) | props)
    return [*(Pair(name, money(cents)) for name, cents in amounts.items()), total]


def Rating(stars: float, note: str = "", **props: Unpack[Props]) -> Node:
    children = (
        Icon("star", filled=True, size=13, color="#f2a100"),
        Text(f"{stars:.1f}", weight=600, css="flex:none"),
        Text(note, color=MUTED, lines=1) if note else None,
    )
    return make("row", None, children, {"size": 13, "gap": 3, **props})


def Progress(share: float, **props: Unpack[Props]) -> Node:
    filled = Column(
        width=f"{max(0, min(share, 1)):.0%}", height="100%", bg="currentColor", radius=4
    )
    style: Props = {"height": 6, "radius": 4, "bg": LINE, "color": ACCENT, "clip": True}
    return Row(share > 0 and filled, **style | props)


def Empty(icon: str, title: str, note: str = "") -> Node:
    return Center(
        Center(Icon(icon, size=30, color=MUTED), width=72, height=72, radius=36, bg=SURFACE),
        Heading(title, size=17, center=True),
        Note(note, center=True) if note else None,
        gap=10,
        pad=(56, 32),
    )
