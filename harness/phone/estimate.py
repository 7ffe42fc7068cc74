"""Lays a screen out without a browser, closely enough that the text phone scrolls like the others.

Numbers are floats wherever they can be, as Python is twice as slow where one meets an int.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from harness.phone.geometry import WIDTH, Layout, Rect
from harness.ui.nodes import Edges, Node

_GLYPH, _LEADING, _TEXT_SIZE, _PICTURE_SIZE = 0.5, 1.3, 15.0, 22.0


class Box:
    """`x` and `y` are relative to the parent, which sets them."""

    __slots__ = ("children", "extra", "floats", "height", "node", "width", "x", "y")

    node: Node
    floats: bool
    x: float
    y: float
    width: float
    height: float
    extra: float
    children: Sequence["Box"]


def measure(root: Node) -> Box:
    return _measure(root, float(WIDTH), _TEXT_SIZE)


def place(box: Box, area: Rect) -> Layout:
    """Fits a measured tree to the area's height, which changes it: place a `spare` to keep it."""
    left, top, _, bottom = map(float, area)
    _fit(box, bottom - top)
    layout: list[tuple[float, ...]] = []
    _flatten(box, left, top, layout)
    return layout


def spare(box: Box) -> Box:
    """A copy that shares the rows of lists, as they are the same at any height."""
    twin, scrolls = Box(), box.node.kind == "list"
    twin.node, twin.floats, twin.extra = box.node, box.floats, box.extra
    twin.width, twin.height = box.width, box.height
    twin.children = children = []
    for child in box.children:
        if child.floats:
            children.append(spare(child))
        elif scrolls:
            children.append(child)
        else:
            children.append(own := spare(child))
            own.x, own.y = child.x, child.y
    return twin


def _measure(node: Node, width: float, size: float) -> Box:
    """Gives each box its natural height; `_fit` then squeezes or stretches what grows."""
    props, kind, box = node.props, node.kind, Box()
    box.node, box.floats, box.extra = node, False, 1.0
    box.children = ()
    if "size" in props:
        size = float(props["size"])
    if kind == "text" and "pad" not in props and "width" not in props and "height" not in props:
        # Half of all nodes are one short line.
        if 0.0 < len(node.content) * size * _GLYPH < width and "\n" not in node.content:
            box.width, box.height = width, size * _LEADING
            return box
    elif kind == "icon" or kind == "emoji":
        box.width = box.height = size if "size" in props else _PICTURE_SIZE
        return box
    if "width" in props:
        width = _length(own, width) if type(own := props["width"]) is str else float(own)
    box.width = inner = width
    top = left = bottom = 0.0
    if "pad" in props:
        top, right, bottom, left = _edges(props["pad"])
        inner -= left + right
    if inner < 1.0:
        inner = 1.0
    if node.children:
        if kind == "column" or kind == "list":
            content = _stack(box, left, top, inner, size)
        else:
            content = _line_up(box, left, top, inner, size)
    elif kind == "text":
        lines = len(node.content) * size * _GLYPH / inner + node.content.count("\n")
        if lines > 1.0 and (limit := props.get("lines")) and lines > limit:
            box.extra, lines = limit / lines, limit
        content = ceil(lines) * size * _LEADING
    else:
        content = size * _LEADING if kind == "field" else 0.0
    box.height = content + top + bottom
    if kind == "list" or (kind == "carousel" and not node.children):
        box.extra = 0.0
    if "height" in props and type(height := props["height"]) is not str:
        _fit(box, float(height))
    return box


def _stack(box: Box, left: float, top: float, width: float, size: float) -> float:
    gap, y = float(box.node.props.get("gap", 0.0)), top
    box.children = children = []
    for node in box.node.children:
        props = node.props
        if "at" in props:
            children.append(
                child := _measure(node, min(box.width, _natural_width(node, size)), size)
            )
            child.floats = True
            continue
        if "margin" in props:
            above, right, below, inset = _edges(props["margin"])
            child = _measure(node, width - inset - right, size)
            child.x, child.y = left + inset, y + above
            y += above + below
        else:
            child = _measure(node, width, size)
            child.x, child.y = left, y
        y += child.height + gap
        children.append(child)
    return y - gap - top if y - gap > top else 0.0


def _line_up(box: Box, left: float, top: float, width: float, size: float) -> float:
    node = box.node
    gap, wraps = float(node.props.get("gap", 0.0)), node.kind == "grid" or node.props.get("wrap")
    x = y = tallest = 0.0
    rooms = _share_width(node, width, size, gap)
    children: list[Box] = []
    box.children = children
    for inner in node.children:
        children.append(child := _measure(inner, room := rooms[len(children)], size))
        if "at" in inner.props:
            child.floats = True
            continue
        if wraps and x and x + room > width + 1.0:
            x, y, tallest = 0.0, y + tallest + gap, 0.0
        child.x, child.y = left + x, top + y
        x += room + gap
        if child.height > tallest:
            tallest = child.height
    if node.kind == "carousel":
        box.extra = max(x - gap - width, 0.0)
    return y + tallest


def _share_width(node: Node, width: float, size: float, gap: float) -> list[float]:
    children = node.children
    if node.kind == "grid":
        return [(width - gap * (node.content - 1)) / node.content] * len(children)
    wanted, taken, growing = [], 0.0, 0.0
    for child in children:
        if "grow" in (props := child.props) and props["grow"]:
            wanted.append(0.0)
            growing += 1.0
        else:
            natural = _natural_width(child, size)
            wanted.append(natural := natural if natural < width else width)
            if "at" not in props:
                taken += natural
    if node.kind == "carousel" or node.props.get("wrap"):
        return wanted
    free = width - gap * (len(children) - 1) - 24.0 * growing
    if not growing and taken <= free:
        return wanted
    if taken > free > 0.0:
        return [w * free / taken or 24.0 for w in wanted]
    share = 24.0 + (free - taken) / growing if growing and free > taken else 24.0
    return [w or share for w in wanted] if growing else wanted


def _natural_width(node: Node, size: float) -> float:
    props, kind = node.props, node.kind
    if "width" in props:
        return _length(own, 360) if type(own := props["width"]) is str else float(own)
    if kind == "icon" or kind == "emoji":
        return float(props.get("size", _PICTURE_SIZE))
    if "at" in props and (at := props["at"]) and at[1] is not None and at[3] is not None:
        return 360 - at[1] - at[3]
    if "size" in props:
        size = float(props["size"])
    if kind == "text":
        content = len(node.content) * size * _GLYPH + 1.0
    elif kind == "row":
        content = _row_width(node, size, float(props.get("gap", 0.0)))
    elif kind == "column":
        content = 0.0 if node.children else 1.0
        for child in node.children:
            if (wide := _natural_width(child, size)) > content:
                content = wide
    else:
        content = 200.0
    if "pad" in props:
        _, right, _, left = _edges(props["pad"])
        content = content + right + left
    return content if content > 1.0 else 1.0


def _row_width(row: Node, size: float, gap: float) -> float:
    return sum([_natural_width(child, size) + gap for child in row.children]) - gap


def _fit(box: Box, height: float) -> None:
    change, box.height, kind = height - box.height, height, box.node.kind
    if kind == "column":
        _spread(box, change)
    elif kind == "list":
        box.extra = max(box.extra - change, 0.0)
    elif kind == "row":
        for child in box.children:
            if child.height > height and not child.floats:
                _fit(child, height)


def _spread(column: Box, change: float) -> None:
    """Gives a change in height to the children that grow, or else moves them all."""
    growing, justify = [], column.node.props.get("justify")
    for child in column.children:
        if "grow" in (props := child.node.props) and props["grow"] and not child.floats:
            growing.append(child)
    if not growing and change < 0.0 and justify == "end":
        # A sheet that is taller than the screen.
        growing = [child for child in column.children if not child.floats][-1:]
    if not growing:
        if change > 0.0 and (justify == "center" or justify == "end"):
            for child in column.children:
                if not child.floats:
                    child.y += change * 0.5 if justify == "center" else change
        return
    shift, total = 0.0, sum([child.height for child in growing])
    for child in column.children:
        if child.floats:
            continue
        child.y += shift
        if child in growing:
            share = (
                change * child.height / total if change < 0.0 and total else change / len(growing)
            )
            _fit(child, max(child.height + share, 0.0))
            shift += share


def _flatten(box: Box, x: float, y: float, layout: list[tuple[float, ...]]) -> None:
    layout.append((x, y, x + box.width, y + box.height, box.extra))
    for child in box.children:
        if child.floats:
            _float(child, box, *child.node.props["at"])
        left, top = x + child.x, y + child.y
        if child.children:
            _flatten(child, left, top, layout)
        else:
            layout.append((left, top, left + child.width, top + child.height, child.extra))


def _float(box: Box, parent: Box, *edges: float | None) -> None:
    top, right, bottom, left = edges
    if top is not None and bottom is not None:
        _fit(box, parent.height - top - bottom)
    elif box.node.props.get("height") == "100%":
        _fit(box, parent.height)
    box.x = left if left is not None else parent.width - box.width - (right or 0)
    box.y = top if top is not None else parent.height - box.height - (bottom or 0)


def _length(value: str, whole: float) -> float:
    return whole * float(value[:-1]) / 100 if value.endswith("%") else whole


@lru_cache(maxsize=1024)
def _edges(value: Edges) -> tuple[float, ...]:
    sides = value if isinstance(value, tuple) else (value,)
    return tuple(map(float, sides)) * (4 // len(sides))
