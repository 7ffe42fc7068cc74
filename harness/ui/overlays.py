"""Sheets and dialogs. A screen that renders one sets `overlay = True`."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, Unpack

from harness.ui.blocks import Heading, ListRow
from harness.ui.controls import Button, Option
from harness.ui.effects import Back, Effect, Into, put
from harness.ui.nodes import Child, Column, List, Node, Props, Row, Text
from harness.ui.screen import BACKGROUND, LINE, MUTED, Screen
from harness.world import World

V = TypeVar("V")

_FLOATING = "margin:auto 18px"


def Sheet(title: str, *children: Child, footer: Child = None, **props: Unpack[Props]) -> Node:
    """Rises from the bottom, and scrolls when its children need more than the screen."""
    style: Props = {"bg": BACKGROUND, "radius": (24, 24, 0, 0), "pad": (10, 0, 6, 0)}
    # The hairline sets it off from a dark app, which the scrim hardly dims.
    style["css"] = f"max-height:90%;box-shadow:0 -1px {LINE}"
    return Column(
        Row(Column(width=36, height=4, radius=2, bg=LINE), justify="center"),
        Heading(title, lines=3, margin=(14, 20, 8, 20)) if title else None,
        List(children, pad=(0, 20, 8, 20)),
        Column(footer, pad=(6, 20), gap=8) if footer else None,
        **style | props,
    )


def Dialog(title: str, *children: Child, verb: str, then: Effect, dismiss: str = "Cancel") -> Node:
    """Floats in the middle. The button `verb` runs `then`, which should include a Back."""
    buttons = Button(dismiss, Back(), look="text"), Button(verb, then, look="text")
    return Column(
        Heading(title, size=20, lines=3),
        children,
        Row(buttons, justify="end", gap=4, wrap=True),
        bg=BACKGROUND,
        radius=26,
        border=LINE,
        pad=(22, 18, 12, 18),
        gap=14,
        css=_FLOATING,
    )


def is_dialog(overlay: Node) -> bool:
    return overlay.props.get("css") == _FLOATING


class Confirm(Screen):
    """`then` runs after the dialog has closed."""

    overlay = True
    title: str
    body: str
    verb: str
    then: Effect
    dismiss: str = "Cancel"

    def render(self, world: World) -> Node:
        body, then = Text(self.body, color=MUTED, lines=8), (Back(), self.then)
        return Dialog(self.title, body, verb=self.verb, then=then, dismiss=self.dismiss)


DISCARD = Confirm(
    "Discard your changes?", "They have not been saved.", "Discard", (Back(),), "Keep editing"
)
"""What Back asks on a screen whose `guarded` fields have changed."""


class Choose(Screen, Generic[V]):
    """One of several values. The choice goes `into` the screen that opened the sheet."""

    overlay = True
    title: str
    options: Sequence[V]
    chosen: V | None
    into: Into[V]
    text: Callable[[V], str] = str

    def render(self, world: World) -> Node:
        rows = (
            Option(self.text(option), (Back(), put(self.into, option)), option == self.chosen)
            for option in self.options
        )
        return Sheet(self.title, rows)


class Menu(Screen):
    """Each entry is an icon, a label and an effect on the screen that opened the menu."""

    overlay = True
    title: str
    entries: Sequence[tuple[str, str, Effect]]

    def render(self, world: World) -> Node:
        rows = (
            ListRow(name, lead=icon, on_tap=(Back(), then)) for icon, name, then in self.entries
        )
        return Sheet(self.title, rows)
