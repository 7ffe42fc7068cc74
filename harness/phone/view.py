"""A rendered screen, indexed for measuring, reading and touching."""

from dataclasses import dataclass, field
from functools import cached_property

from harness.ui.nodes import Node
from harness.world import Record

ScrollKey = tuple[str, str, int]


@dataclass(slots=True, eq=False)
class Item:
    """A node that can be read, touched or scrolled, or that covers others."""

    number: int
    """Its place in a pre-order walk of the layer, and so in a Layout."""
    node: Node
    role: str
    """An Element's role, or "cover" for a painted box."""
    control: "Item | None"
    """The nearest control around it."""
    scroller: "Item | None"
    records: tuple[Record, ...]
    texts: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        if self.role in ("list", "carousel"):
            return str(self.node.content[0]) if self.role == "carousel" else ""
        return self.node.props.get("label") or (self.texts[0] if self.texts else "")

    def shows(self, record: Record) -> bool:
        """By id, so that it still holds after the record has been edited."""
        return any(shown.id == record.id for shown in self.records)

    @property
    def is_control(self) -> bool:
        return self.role not in ("text", "image", "list", "carousel", "cover")


class Layer:
    """One screen of the back stack as a tree, with the places where its lists were left."""

    def __init__(self, root: Node, offsets: dict[ScrollKey, float]) -> None:
        self.root, self.offsets = root, offsets
        self.items: list[Item] = []
        self.scrollers: dict[Item, ScrollKey] = {}
        self._count = 0
        self._index(root, None, None, ())

    @cached_property
    def fields(self) -> dict[str, Item]:
        return {item.name: item for item in self.items if item.role == "field"}

    def offset(self, scroller: Item) -> float:
        """Unclamped: a list that sticks to its end reports a huge number."""
        start = scroller.node.content[1]
        return self.offsets.get(self.scrollers[scroller], 1e9 if start == "end" else start)

    def scroll_to(self, scroller: Item, offset: float, limit: float) -> None:
        sticks = scroller.node.content[1] == "end" and offset >= limit
        self.offsets[self.scrollers[scroller]] = 1e9 if sticks else max(0, min(offset, limit))

    def _index(
        self, node: Node, control: Item | None, scroller: Item | None, records: tuple[Record, ...]
    ) -> None:
        props, kind, number = node.props, node.kind, self._count
        self._count += 1
        if (shown := props.get("shows")) is not None:
            records += shown if isinstance(shown, tuple) else (shown,)
        if props.get("on_tap") is not None or props.get("on_long_press") is not None:
            control = Item(number, node, props.get("role", "button"), control, scroller, records)
            self.items.append(control)
        elif "label" in props and kind != "field":
            self.items.append(Item(number, node, "image", control, scroller, records))
        elif "bg" in props or kind == "drawing":
            self.items.append(Item(number, node, "cover", control, scroller, records))
        if kind == "text":
            if node.content:
                self.items.append(Item(number, node, kind, control, scroller, records))
                if control is not None:
                    control.texts.append(node.content)
            return
        if kind == "field":
            self.items.append(Item(number, node, kind, control, scroller, records))
        elif kind == "list" or kind == "carousel":
            scroller = Item(number, node, kind, control, scroller, records)
            twins = sum(key[:2] == (kind, node.content[0]) for key in self.scrollers.values())
            self.scrollers[scroller] = (kind, node.content[0], twins)
            self.items.append(scroller)
        for child in node.children:
            self._index(child, control, scroller, records)
