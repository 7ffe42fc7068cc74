"""Parts for long histories: a transcript read by the page, and the filters of a search."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeAlias, TypeVar, Unpack

from harness.ui.blocks import Empty, ListRow, TopBar
from harness.ui.controls import Button, Chip, IconButton, SearchField, ShowMore
from harness.ui.effects import Back, Go, Set
from harness.ui.nodes import Child, Column, Icon, List, Node, Props, Row, Spacer, Text
from harness.ui.pickers import DatePicker
from harness.ui.screen import ACCENT, LINE, TINT, Screen
from harness.ui.search import found
from harness.ui.wording import short_date
from harness.world import World

T = TypeVar("T")

Page: TypeAlias = tuple[int, bool] | None
"""The position of a transcript's first row, and whether it opens at its last. None is the latest."""

_OVERLAP = 2
"""Rows that neighbouring pages share, so that the reader keeps the thread."""
_FEW = 4
"""So few rows would leave the screen half empty, and the latest page shows them too."""
_OPTIONS = 20


def page_at(position: int) -> Page:
    """The page that opens at this row."""
    return max(position, 0), False


def Transcript(
    messages: Sequence[T],
    rows: Callable[[Sequence[T]], Child],
    page: Page,
    *,
    length: int = 30,
    beginning: Child = None,
    **props: Unpack[Props],
) -> list[Node]:
    """One page of a conversation, oldest first. Its buttons set the screen's field `page`."""
    count = len(messages)
    first, at_end = page or (count - length, True)
    if count - first <= _FEW:
        first, at_end = count - length, True
    end = first + length
    earlier = Set(page=(first + _OVERLAP - length, True))
    later = Set(page=(end - _OVERLAP, False))
    shown = messages[max(first, 0) : end]
    transcript = List(
        Spacer(),
        Button("Earlier messages", earlier, look="text") if first > 0 else beginning,
        rows(shown) if shown else None,
        end < count and Button("Later messages", later, look="text"),
        key=str(page or count),
        start="end" if at_end else 0,
        **props,
    )
    latest = Chip("Jump to latest", Set(page=None), icon="chevrons-down", height=32, size=13)
    return [transcript, *[Row(latest, justify="center", pad=(4, 0))] * (end < count)]


def JumpToDate(messages: Sequence[T], day: Callable[[T], date], today: date) -> Node | None:
    """Turns a Transcript to the first message on or after a day."""
    if not messages:
        return None
    last = min(day(messages[-1]), today)

    def turn(chosen: date) -> Set:
        return Set(page=page_at(bisect_left(messages, chosen, key=day)))

    picker = DatePicker(last, turn, earliest=min(day(messages[0]), last), latest=last)
    return IconButton("calendar-search", "Jump to date", Go(picker), size=20, width=38)


def FilterChip(name: str, value: str, picker: Screen, clear: Set) -> Node:
    """Opens its picker. Once it has a value, it shows that and can be cleared."""
    style: Props = {"height": 32, "radius": 9, "size": 13, "gap": 2}
    style |= {"label": name, "on_tap": Go(picker)}
    if not value:
        return Row(
            Text(name, weight=500),
            Icon("chevron-down", size=14),
            **style | Props(pad=(0, 6, 0, 10), border=LINE),
        )
    return Row(
        Text(f"{name}: {value}", weight=600, lines=1),
        IconButton("x", f"Clear {name}", clear, size=15, width=30, height=32),
        **style | Props(pad=(0, 0, 0, 10), bg=TINT, color=ACCENT, css="max-width:100%"),
    )


def NameFilter(name: str, options: Sequence[str], chosen: str, into: str) -> Node:
    """A filter by one of many names, such as a sender. "" is no filter."""
    return FilterChip(name, chosen, PickName(name, options, into), Set(**{into: ""}))


def DateFilters(since: date | None, until: date | None, today: date) -> list[Node]:
    """Sets the screen's fields `since` and `until`. Filter with `within`."""
    start = DatePicker(since or until or today, "since", latest=until or date.max)
    end = DatePicker(until or since or today, "until", earliest=since or date.min)
    return [
        FilterChip("Since", short_date(since) if since else "", start, Set(since=None)),
        FilterChip("Until", short_date(until) if until else "", end, Set(until=None)),
    ]


def within(
    things: list[T], day: Callable[[T], date], since: date | None, until: date | None
) -> list[T]:
    """Both days count."""
    if since is None and until is None:
        return things
    first, last = since or date.min, until or date.max
    return [thing for thing in things if first <= day(thing) <= last]


class PickName(Screen):
    """A list of names with a search box. The choice goes `into` the screen that opened it."""

    title: str
    options: Sequence[str]
    into: str
    query: str = ""
    shown: int = _OPTIONS

    def render(self, world: World) -> Node:
        names = [name for name in self.options if found(self.query, name)]
        rows = [
            ListRow(name, on_tap=(Back(), Set(**{self.into: name}))) for name in names[: self.shown]
        ]
        return Column(
            TopBar(self.title),
            SearchField("Find a name", self.query, margin=(0, 16, 8, 16)),
            List(
                rows or Empty("search-x", "No such name"),
                ShowMore(len(names), self.shown, _OPTIONS),
                key=self.query,
                pad=(0, 20),
            ),
        )
