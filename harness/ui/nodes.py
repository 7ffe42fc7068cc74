"""The component tree: a few primitives from which every screen is built.

Sizes are in dp on a screen 360 wide. A node keeps its style as given, so that the text phone never
pays for CSS.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, Unpack

from harness.ui.assets import known_icon

if TYPE_CHECKING:
    from harness.ui.effects import Effect
    from harness.world import Record

Edges: TypeAlias = int | tuple[int, int] | tuple[int, int, int, int]
"""All sides, (vertical, horizontal), or (top, right, bottom, left)."""
Role = Literal["button", "checkbox", "radio", "switch", "tab", "image"]
Font = Literal[
    "Roboto", "Inter", "DM Sans", "Outfit", "Nunito", "Fraunces", "Space Grotesk", "Oswald"
]


class Props(TypedDict, total=False):
    on_tap: "Effect | None"
    on_long_press: "Effect | None"
    on_drag: "Callable[[float, float], Effect] | None"
    """Gets how far right and down a finger moved over it. For a Drawing or a labelled box."""
    label: str
    """Names a control; by default its first text does. On a plain box, describes a picture."""
    role: Role
    selected: bool
    disabled: bool
    shows: "Record | tuple[Record, ...] | None"
    """The records that this node's text reveals. Proofs of evidence rest on it."""

    width: float | str
    height: float | str
    grow: bool
    """Takes the room that its siblings leave."""
    at: tuple[float | None, float | None, float | None, float | None]
    """Floats over its parent, at (top, right, bottom, left); None leaves a side open."""
    pad: Edges
    margin: Edges
    gap: int
    align: Literal["start", "center", "end", "stretch", "baseline"]
    justify: Literal["start", "center", "end", "between", "around"]
    wrap: bool
    bg: str
    """Keep large areas flat: Chromium dithers gradients, which makes a PNG ten times the size."""
    radius: int | tuple[int, int, int, int]
    border: str
    """The colour of a hairline all around."""
    shadow: bool
    clip: bool
    color: str
    size: float
    weight: int
    font: Font
    center: bool
    """Centres text."""
    lines: int
    """Cuts text off with an ellipsis after this many lines."""
    css: str
    """Anything else. It must work in Chromium 103 and never animate."""


CENTRED: Props = {"align": "center", "justify": "center"}

Child: TypeAlias = "Node | Iterable[Child] | Literal[False] | None"
"""Nested iterables are flattened; None and False are skipped."""


class Node:
    __slots__ = ("children", "content", "kind", "props")

    def __init__(self, kind: str, content: Any, children: Sequence[Child], props: Props) -> None:
        self.kind, self.content, self.props = kind, content, props
        self.children: Sequence[Node] = _flatten(children, [])

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


_blank = object.__new__


def make(kind: str, content: Any, children: Sequence[Child], props: Props) -> Node:
    """`Node(...)` in half the time. Components call it, as passing on `**props` is slower still."""
    node = _blank(Node)
    node.kind, node.content, node.props = kind, content, props
    node.children = children  # type: ignore[assignment]
    for child in children:
        if type(child) is not Node:
            node.children = _flatten(children, [])
            break
    return node


def _flatten(children: Iterable[Child], flat: list[Node]) -> list[Node]:
    for child in children:
        if type(child) is Node:
            flat.append(child)
        elif child:
            if isinstance(child, str):
                raise TypeError(f"Wrap {child!r} in Text().")
            _flatten(child, flat)  # type: ignore[arg-type]
    return flat


def Text(text: str, **props: Unpack[Props]) -> Node:
    node = _blank(Node)  # Half of all nodes, so it spares them the call of `make`.
    node.kind, node.content, node.props = "text", text, props
    node.children = ()
    return node


def Icon(name: str, *, filled: bool = False, **props: Unpack[Props]) -> Node:
    """A Lucide icon, `size` dp square (22 by default)."""
    return make("icon", (known_icon(name), filled), (), props)


def Emoji(emoji: str, **props: Unpack[Props]) -> Node:
    """One emoji as a vector picture, `size` dp square: the raw material of artwork."""
    return make("emoji", emoji, (), props)


def Drawing(view_box: tuple[float, ...], svg: Callable[[], str], **props: Unpack[Props]) -> Node:
    """SVG shapes, scaled to cover `width` by `height`. The text phone never calls `svg`.

    The markup is trusted, so keep users' text out of it: lay Text over the drawing instead.
    """
    return make("drawing", (view_box, svg), (), props)


def Column(*children: Child, **props: Unpack[Props]) -> Node:
    """Children one below another, stretched to its width."""
    return make("column", None, children, props)


def Row(*children: Child, **props: Unpack[Props]) -> Node:
    """Children side by side, centred vertically."""
    return make("row", None, children, props)


def Center(*children: Child, **props: Unpack[Props]) -> Node:
    return make("column", None, children, CENTRED | props)


def Grid(columns: int, *children: Child, **props: Unpack[Props]) -> Node:
    return make("grid", columns, children, props)


def Spacer() -> Node:
    return make("column", None, (), {"grow": True})


def List(
    *children: Child, key: str = "", start: float | Literal["end"] = 0, **props: Unpack[Props]
) -> Node:
    """A column that scrolls, and fills the room left in its parent unless given a height.

    It keeps its place for as long as `key` stays the same, so put the query or tab in the key.
    """
    if "height" not in props:
        props.setdefault("grow", True)
    return make("list", (key, start), children, props)


def Carousel(*children: Child, key: str, start: float = 0, **props: Unpack[Props]) -> Node:
    """A row that scrolls sideways. `key` names it, also to agents."""
    return make("carousel", (key, start), children, props)


class FieldSpec(TypedDict):
    value: str
    hint: str
    into: "str | Callable[[str], Effect]"
    on_submit: "Effect | None"
    multiline: bool
    numeric: bool
    autofocus: bool


def Field(
    name: str,
    value: str,
    into: "str | Callable[[str], Effect]",
    *,
    hint: str | None = None,
    on_submit: "Effect | None" = None,
    multiline: bool = False,
    numeric: bool = False,
    autofocus: bool = False,
    **props: Unpack[Props],
) -> Node:
    """A bare text field. What is typed goes `into` that attribute of the screen."""
    spec = FieldSpec(
        value=value,
        hint=name if hint is None else hint,
        into=into,
        on_submit=on_submit,
        multiline=multiline,
        numeric=numeric,
        autofocus=autofocus,
    )
    return make("field", spec, (), {**props, "label": name})
