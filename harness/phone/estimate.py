"""Lays a screen out without a browser, closely enough that the text phone scrolls like the others."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from harness.phone.geometry import Layout, Rect
from harness.ui.nodes import Node

_GLYPH, _LEADING, _TEXT_SIZE, _PICTURE_SIZE = 0.5, 1.3, 15, 22


class _Box:
    """`x` and `y` are relative to the parent, which sets them."""

    __slots__ = ("children", "extra", "floats", "height", "node", "width", "x", "y")

    node: Node
    floats: bool
    x: float
    y: float
    width: float
    height: float
    extra: float
    children: Sequence["_Box"]


def estimate_layout(root: Node, area: Rect) -> Layout:
    box = _measure(root, area[2] - area[0], _TEXT_SIZE)
    _fit(box, area[3] - area[1])
    layout: list[tuple[float, ...]] = []
    _flatten(box, area[0], area[1], layout)
    return layout


def _measure(node: Node, width: float, size: float) -> _Box:
    """Gives each box its natural height; `_fit` then squeezes or stretches what grows."""
    props, kind, box = node.props, node.kind, _Box()
    box.node = node
    box.floats = "at" in props
    box.extra = 1.0
    box.children = ()
    if kind == "icon" or kind == "emoji":
        box.width = box.height = props.get("size", _PICTURE_SIZE)
        return box
    if "width" in props:
        width = _length(own, width) if isinstance(own := props["width"], str) else own
    box.width = inner = width
    if "size" in props:
        size = props["size"]
    top = left = bottom = 0
    if "pad" in props:
        top, right, bottom, left = _edges(props["pad"])
        inner -= left + right
    if inner < 1:
        inner = 1
    if kind == "text":
        text = node.content
        lines = len(text) * size * _GLYPH / inner
        if "\n" in text:
            lines += text.count("\n")
        if lines > 1 and (limit := props.get("lines")) and lines > limit:
            box.extra, lines = limit / lines, limit
        content = (1 if 0 < lines <= 1 else ceil(lines)) * size * _LEADING
    elif not node.children:
        content = size * _LEADING if kind == "field" else 0
    elif kind == "column" or kind == "list":
        content = _stack(box, left, top, inner, size)
    else:
        content = _line_up(box, left, top, inner, size)
    box.height = content + top + bottom
    if kind == "list" or (kind == "carousel" and not node.children):
        box.extra = 0
    if "height" in props and not isinstance(height := props["height"], str):
        _fit(box, height)
    return box


def _stack(box: _Box, left: float, top: float, width: float, size: float) -> float:
    gap, y = box.node.props.get("gap", 0), top
    box.children = children = []
    for node in box.node.children:
        props = node.props
        if "at" in props:
            children.append(_measure(node, min(box.width, _natural_width(node, size)), size))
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
    return y - gap - top if y - gap > top else 0


def _line_up(box: _Box, left: float, top: float, width: float, size: float) -> float:
    node = box.node
    gap, wraps = node.props.get("gap", 0), node.kind == "grid" or node.props.get("wrap")
    x = y = tallest = 0.0
    rooms = _share_width(node, width, size)
    box.children = children = []
    for position, inner in enumerate(node.children):
        children.append(child := _measure(inner, room := rooms[position], size))
        if child.floats:
            continue
        if wraps and x and x + room > width + 1:
            x, y, tallest = 0, y + tallest + gap, 0
        child.x, child.y = left + x, top + y
        x += room + gap
        if child.height > tallest:
            tallest = child.height
    if node.kind == "carousel":
        box.extra = max(x - gap - width, 0)
    return y + tallest


def _share_width(node: Node, width: float, size: float) -> list[float]:
    gap, children = node.props.get("gap", 0), node.children
    if node.kind == "grid":
        return [(width - gap * (node.content - 1)) / node.content] * len(children)
    wanted, taken, growing = [], 0.0, 0
    for child in children:
        if "grow" in (props := child.props) and props["grow"]:
            wanted.append(0.0)
            growing += 1
        else:
            natural = _natural_width(child, size)
            wanted.append(natural := natural if natural < width else width)
            if "at" not in props:
                taken += natural
    if node.kind == "carousel" or node.props.get("wrap"):
        return wanted
    free = width - gap * (len(children) - 1) - 24 * growing
    if taken > free > 0:
        return [w * free / taken or 24 for w in wanted]
    share = 24 + (free - taken) / growing if growing and free > taken else 24
    return [w or share for w in wanted] if growing else wanted


def _natural_width(node: Node, size: float) -> float:
    props, kind = node.props, node.kind
    if "width" in props:
        return _length(own, 360) if isinstance(own := props["width"], str) else own
    if kind == "icon" or kind == "emoji":
        return props.get("size", _PICTURE_SIZE)
    if (at := props.get("at")) and at[1] is not None and at[3] is not None:
        return 360 - at[1] - at[3]
    size = props.get("size", size)
    if kind == "text":
        content = len(node.content) * size * _GLYPH + 1
    elif kind == "row":
        gap = props.get("gap", 0)
        content = sum([_natural_width(child, size) + gap for child in node.children]) - gap
    elif kind == "column":
        content = max([_natural_width(child, size) for child in node.children], default=1)
    else:
        content = 200
    if "pad" in props:
        _, right, _, left = _edges(props["pad"])
        content = content + right + left
    return float(content) if content > 1 else 1.0


def _fit(box: _Box, height: float) -> None:
    change, box.height, kind = height - box.height, height, box.node.kind
    if kind == "column":
        _spread(box, change)
    elif kind == "list":
        box.extra = max(box.extra - change, 0)
    elif kind == "row":
        for child in box.children:
            if child.height > height and not child.floats:
                _fit(child, height)


def _spread(column: _Box, change: float) -> None:
    """Gives a change in height to the children that grow, or else moves them all."""
    flowing, growing, justify = [], [], column.node.props.get("justify")
    for child in column.children:
        if not child.floats:
            flowing.append(child)
            if child.node.props.get("grow"):
                growing.append(child)
    if not growing and change < 0 and justify == "end":
        growing = flowing[-1:]  # A sheet that is taller than the screen.
    if not growing:
        if change > 0 and (justify == "center" or justify == "end"):
            for child in flowing:
                child.y += change * 0.5 if justify == "center" else change
        return
    shift, total = 0.0, sum([child.height for child in growing])
    for child in flowing:
        child.y += shift
        if child in growing:
            share = change * child.height / total if change < 0 and total else change / len(growing)
            _fit(child, max(child.height + share, 0))
            shift += share


def _flatten(box: _Box, x: float, y: float, layout: list[tuple[float, ...]]) -> None:
    layout.append((x, y, x + box.width, y + box.height, box.extra))
    for child in box.children:
        if child.floats:
            _float(child, box, *child.node.props["at"])
        left, top = x + child.x, y + child.y
        if child.children:
            _flatten(child, left, top, layout)
        else:
            layout.append((left, top, left + child.width, top + child.height, child.extra))


def _float(box: _Box, parent: _Box, *edges: float | None) -> None:
    top, right, bottom, left = edges
    if top is not None and bottom is not None:
        _fit(box, parent.height - top - bottom)
    elif box.node.props.get("height") == "100%":
        _fit(box, parent.height)
    box.x = left if left is not None else parent.width - box.width - (right or 0)
    box.y = top if top is not None else parent.height - box.height - (bottom or 0)


def _length(value: str, whole: float) -> float:
    return whole * float(value[:-1]) / 100 if value.endswith("%") else whole


def _edges(value: Any) -> tuple[int, int, int, int]:
    edges: tuple[int, int, int, int] = (
        (value,) * 4 if type(value) is not tuple else value if len(value) == 4 else value * 2
    )
    return edges
