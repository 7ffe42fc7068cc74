"""A rendered screen, indexed for measuring, reading and touching."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.phone.estimate import Box
from harness.phone.geometry import Layout
from harness.ui.nodes import Node
from harness.world import Record

ScrollKey = tuple[str, str, int]


@dataclass(slots=True, eq=False, init=False)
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
    name: str
    """Its label, or else a control's first text. A carousel's key."""
    is_control: bool
    texts: tuple[str, ...]
    """Those inside a control."""

    def shows(self, record: Record) -> bool:
        """By id, so that it still holds after the record has been edited."""
        return bool(self.records) and record.id in [shown.id for shown in self.records]


def new_item(
    number: int,
    node: Node,
    role: str,
    control: Item | None,
    scroller: Item | None,
    records: tuple[Record, ...],
    name: str,
    is_control: bool = False,
) -> Item:
    """A constructor would take twice as long."""
    item = Item()
    item.number, item.node, item.role = number, node, role
    item.control, item.scroller, item.records = control, scroller, records
    item.name, item.is_control, item.texts = name, is_control, ()
    return item


class Layer:
    """One screen of the back stack as a tree, with the places where its lists were left."""

    def __init__(self, root: Node, offsets: dict[ScrollKey, float]) -> None:
        self.root, self.offsets = root, offsets
        self.items: list[Item] = []
        self.scrollers: dict[Item, ScrollKey] = {}
        self.fields: dict[str, Item] = {}
        self.estimates: dict[bool, Layout] = {}
        """The text phone's, with and without the keyboard."""
        self.measured: Box | None = None
        """Kept where a keyboard may come or go."""
        self._index((root,), -1, None, None, ())

    def at(self, offsets: dict[ScrollKey, float]) -> "Layer":
        """The same tree, with its lists at other places."""
        other = object.__new__(Layer)
        other.__dict__ = self.__dict__ | {"offsets": offsets}
        return other

    def offset(self, scroller: Item) -> float:
        """Unclamped: a list that sticks to its end reports a huge number."""
        start = scroller.node.content[1]
        return self.offsets.get(self.scrollers[scroller], 1e9 if start == "end" else start)

    def scroll_to(self, scroller: Item, offset: float, limit: float) -> None:
        sticks = scroller.node.content[1] == "end" and offset >= limit
        self.offsets[self.scrollers[scroller]] = 1e9 if sticks else max(0, min(offset, limit))

    def _scroll_key(self, kind: str, name: str) -> ScrollKey:
        return kind, name, [key[:2] for key in self.scrollers.values()].count((kind, name))

    def _index(
        self,
        nodes: Sequence[Node],
        number: int,
        around: Item | None,
        scroller: Item | None,
        outer_records: tuple[Record, ...],
    ) -> int:
        """Numbers the nodes and all within them, and returns the last number."""
        items = self.items
        for node in nodes:
            number += 1
            props, kind = node.props, node.kind
            control, records, name = around, outer_records, ""
            if "shows" in props and (shown := props["shows"]) is not None:
                records += shown if isinstance(shown, tuple) else (shown,)
            if labelled := "label" in props:
                name = props["label"] or ""
            if ("on_tap" in props and props["on_tap"] is not None) or (
                "on_long_press" in props and props["on_long_press"] is not None
            ):
                role = props.get("role", "button")
                control = new_item(
                    number, node, role, around, scroller, records, name, role != "image"
                )
                items.append(control)
            elif labelled and kind != "field":
                items.append(new_item(number, node, "image", control, scroller, records, name))
            elif "bg" in props or kind == "drawing":
                items.append(new_item(number, node, "cover", control, scroller, records, name))
            if kind == "text":
                if text := node.content:
                    items.append(new_item(number, node, kind, control, scroller, records, name))
                    if control is not None:
                        control.texts += (text,)
                        control.name = control.name or text
            elif kind == "field":
                self.fields[name] = new_item(
                    number, node, kind, control, scroller, records, name, True
                )
                items.append(self.fields[name])
            elif kind == "list" or kind == "carousel":
                name = str(node.content[0]) if kind == "carousel" else ""
                items.append(own := new_item(number, node, kind, control, scroller, records, name))
                self.scrollers[own] = self._scroll_key(kind, node.content[0])
                number = self._index(node.children, number, control, own, records)
            elif node.children:
                number = self._index(node.children, number, control, scroller, records)
        return number
