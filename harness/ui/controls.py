"""Buttons, chips, toggles and inputs in the app's theme. Any prop overrides the default look."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeVar, Unpack

from harness.plural import plural
from harness.ui.effects import Back, Effect, Focus, Into, Set, put
from harness.ui.nodes import CENTRED, Center, Column, Field, Icon, Node, Props, Row, Text, make
from harness.ui.screen import (
    ACCENT,
    BACKGROUND,
    DANGER,
    INK,
    LINE,
    MUTED,
    ON_ACCENT,
    SURFACE,
    TINT,
)

V = TypeVar("V")

PAGE = 25
"""How many rows a long list shows at first, and how many "Show more" adds."""

Look = Literal["filled", "tonal", "outline", "text", "danger"]
_LOOKS: dict[Look, Props] = {
    "filled": {"bg": ACCENT, "color": ON_ACCENT},
    "tonal": {"bg": TINT, "color": ACCENT},
    "outline": {"border": LINE},
    "text": {"color": ACCENT, "pad": (0, 12)},
    "danger": {"color": DANGER, "pad": (0, 12)},
}
_OFF: Props = {"bg": SURFACE, "color": MUTED}


def Button(
    text: str,
    action: Effect,
    *,
    look: Look = "filled",
    icon: str = "",
    detail: str = "",
    **props: Unpack[Props],
) -> Node:
    """`detail`, such as a total, stands at the far end and is no part of the label."""
    style: Props = {"height": 46, "pad": (0, 18), "gap": 8, "weight": 600, "on_tap": action}
    style |= {"css": "border-radius:var(--button-radius)", "justify": "center"}
    style |= _LOOKS[look]
    if props.get("disabled"):
        style |= _OFF
    children = (
        Icon(icon, size=18) if icon else None,
        Text(text, lines=1, grow=bool(detail)),
        Text(detail) if detail else None,
    )
    return make("row", None, children, style | props)


def IconButton(
    icon: str, name: str, action: Effect, *, filled: bool = False, **props: Unpack[Props]
) -> Node:
    style: Props = {"width": 42, "height": 42, "radius": 28, "label": name, "on_tap": action}
    if props.get("disabled"):
        style["css"] = "opacity:.35"
    picture = Icon(icon, filled=filled, size=props.get("size", 22))
    return make("column", None, (picture,), {**CENTRED, **style, **props})


def BackButton(**props: Unpack[Props]) -> Node:
    return IconButton("arrow-left", "Back", Back(), **props)


def ShowMore(count: int, shown: int, step: int, *, look: Look = "text") -> Node | None:
    """Ends a list that holds `shown` of `count` rows, and raises the screen's field `shown`."""
    return Button("Show more", Set(shown=shown + step), look=look) if count > shown else None


def Paged(things: Sequence[V], row: Callable[[V], Node], shown: int) -> list[Node]:
    """Rows for the first `shown` things, and ShowMore if there are others."""
    more = ShowMore(len(things), shown, PAGE)
    return [*map(row, things[:shown]), *([more] if more else [])]


def Fab(icon: str, name: str, action: Effect, *, extended: bool = False) -> Node:
    """A floating button. Put it last in a Column, and leave room for it under the list."""
    return Row(
        Icon(icon, size=24),
        extended and Text(name, weight=600),
        label=name,
        on_tap=action,
        at=(None, 16, 16, None),
        height=56,
        pad=(0, 16),
        gap=10,
        radius=18,
        bg=ACCENT,
        color=ON_ACCENT,
        shadow=True,
    )


def Chip(text: str, action: Effect, *, icon: str = "", **props: Unpack[Props]) -> Node:
    style: Props = {"height": 36, "pad": (0, 14), "gap": 6, "radius": 18, "justify": "center"}
    style |= {"size": 14, "weight": 500, "on_tap": action, "border": LINE}
    if props.get("selected"):
        style |= {"bg": ACCENT, "color": ON_ACCENT, "border": ACCENT}
    elif props.get("disabled"):
        style |= _OFF
    label = Text(text, lines=1)
    return make("row", None, (Icon(icon, size=16), label) if icon else (label,), style | props)


def Chips(
    options: Iterable[V],
    chosen: V | None,
    into: str,
    text: Callable[[V], str] = str,
    **props: Unpack[Props],
) -> list[Node]:
    """One choice among several, for a Row, Grid or Carousel. It goes `into` that attribute."""
    looks = {on: Props(role="radio", selected=on) | props for on in (False, True)}
    return [Chip(text(o), Set(**{into: o}), **looks[o == chosen]) for o in options]


def Tabs(names: Iterable[str], chosen: str, into: str) -> Node:
    def tab(name: str) -> Node:
        on = name == chosen
        return Column(
            Text(name, size=14, weight=600, center=True, pad=(12, 0), lines=1),
            Column(height=3, margin=(0, 14), radius=(3, 3, 0, 0), bg=ACCENT if on else ""),
            color=ACCENT if on else MUTED,
            grow=True,
            role="tab",
            selected=on,
            on_tap=Set(**{into: name}),
        )

    return Row(map(tab, names), css=f"border-bottom:1px solid {LINE}")


def Segments(names: Iterable[str], chosen: str, into: str, **props: Unpack[Props]) -> Node:
    def segment(name: str) -> Node:
        on = name == chosen
        style: Props = {"grow": True, "height": 34, "radius": 9, "role": "radio", "selected": on}
        style |= {"bg": BACKGROUND, "shadow": True} if on else {"color": MUTED}
        style["on_tap"] = Set(**{into: name})
        return Center(Text(name, size=14, weight=600, lines=1), **style)

    return Row(map(segment, names), **Props(bg=SURFACE, radius=12, pad=3) | props)


def Stepper(name: str, value: int, into: Into[int], low: int, high: int) -> Node:
    """Minus, a number and plus, labelled "Decrease NAME" and "Increase NAME"."""

    def step(icon: str, verb: str, to: int) -> Node:
        action = put(into, to)
        off = not low <= to <= high
        return IconButton(
            icon, f"{verb} {name}", action, size=18, width=36, height=36, disabled=off
        )

    return Row(
        step("minus", "Decrease", value - 1),
        Text(str(value), weight=600, center=True, width=26),
        step("plus", "Increase", value + 1),
        label=name,
        width=100,
        radius=20,
        border=LINE,
    )


def Stars(value: int, into: str, **props: Unpack[Props]) -> Node:
    """Five stars to rate with, labelled "1 star" to "5 stars". The props style each."""

    def star(n: int) -> Node:
        style = Props(selected=n == value) | props
        return IconButton("star", plural(n, "star"), put(into, n), filled=n <= value, **style)

    return Row(map(star, range(1, 6)), justify="center")


def Switch(on: bool) -> Node:
    """Only the picture: the row around it is the control."""
    knob = Column(width=22, height=22, radius=11, bg=ON_ACCENT if on else "#ffffff")
    side: Literal["start", "end"] = "end" if on else "start"
    return Row(
        knob, width=48, height=28, pad=3, radius=14, justify=side, bg=ACCENT if on else "#a9adb6"
    )


def Checkbox(on: bool) -> Node:
    """Only the picture, like Switch."""
    style = _ring(on, radius=4) | Props(bg=ACCENT if on else "", color=ON_ACCENT)
    return Center(on and Icon("check", size=16), **style)


def _radio(on: bool) -> Node:
    return Center(on and Column(width=10, height=10, radius=5, bg=ACCENT), **_ring(on, radius=10))


def _ring(on: bool, *, radius: int) -> Props:
    return Props(
        width=20, height=20, radius=radius, css=f"border:2px solid {ACCENT if on else MUTED}"
    )


def Option(
    text: str,
    action: Effect,
    on: bool,
    *,
    note: str = "",
    detail: str = "",
    **props: Unpack[Props],
) -> Node:
    """A row with a radio button, or with the `role` "checkbox" or "switch"."""
    role = props.get("role", "radio")
    style: Props = {"pad": (12, 0), "gap": 12, "role": role, "selected": on, "on_tap": action}
    children = (
        role != "switch" and (_radio if role == "radio" else Checkbox)(on),
        Column(
            Text(text, color=MUTED if props.get("disabled") else ""),
            Text(note, size=13, color=MUTED) if note else None,
            grow=True,
        ),
        Text(detail, size=14, color=MUTED) if detail else None,
        role == "switch" and Switch(on),
    )
    return make("row", None, children, style | props)


def Input(
    name: str,
    value: str,
    into: str,
    *,
    hint: str = "",
    multiline: bool = False,
    numeric: bool = False,
) -> Node:
    """A boxed field under its caption."""
    style: Props = {"pad": 12, "radius": 10, "border": LINE, "color": INK}
    if multiline:
        style["css"] = "min-height:84px"
    return Column(
        Text(name, size=13, weight=500, color=MUTED),
        Field(name, value, into, hint=hint, multiline=multiline, numeric=numeric, **style),
        gap=5,
    )


def SearchField(
    name: str,
    query: str,
    *,
    autofocus: bool = False,
    on_submit: Effect | None = None,
    **props: Unpack[Props],
) -> Node:
    """What is typed goes into the screen's field `query`."""
    style: Props = {"height": 46, "pad": (0, 4, 0, 14), "gap": 10, "radius": 23, "bg": SURFACE}
    return Row(
        Icon("search", size=19, color=MUTED),
        Field(
            name, query, "query", autofocus=autofocus, on_submit=on_submit, grow=True, pad=(13, 0)
        ),
        IconButton("x", "Clear search", (Set(query=""), Focus(name)), size=18) if query else None,
        **style | props,
    )
