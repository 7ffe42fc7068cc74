"""The hands of a reference solution: it taps and swipes what is on screen, at real coordinates.

Its one privilege is knowing which way to scroll.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, Protocol

from harness.actions import Action, Key, LongPress, OpenApp, Swipe, Tap, Touch, Type, Wait
from harness.errors import TaskError
from harness.observation import Observation
from harness.phone.distractions import WAYS_OUT
from harness.phone.frame import Frame
from harness.phone.panels import SEARCH
from harness.phone.search import loads_more
from harness.phone.view import Item, Layer
from harness.world import Record

_REACH = 0.8
"""The longest swipe, as a share of the list."""
_SPOTS = [(x, y) for y in (0.5, 0.15, 0.85) for x in (0.5, 0.2, 0.8, 0.05)]


class Stuck(TaskError):
    """A solution did not find what it expected on screen."""


class Episode(Protocol):
    """What an operator needs of `harness.episode.Episode`, which lies a layer above."""

    @property
    def frame(self) -> Frame: ...

    async def act(self, action: Action) -> Observation: ...


class Glance(NamedTuple):
    """What is on screen, without where it is."""

    layer: Layer
    app: str
    screen: str
    at_app_home: bool
    focus: str | None
    toast: str


class Operator:
    """A target is a control's label, or a record that the control shows.

    Among controls of one label, `having` picks by another of its texts, and `of` by its record.
    """

    def __init__(self, episode: "Episode") -> None:
        self._episode = episode

    async def open(self, app: str) -> None:
        """Goes to an app's first screen."""
        if self._glance.app != app:
            await self._act(OpenApp(app))
        await self._get_past_distractions()
        while not self._glance.at_app_home:
            if self.has("Keep editing"):
                await self.tap("Discard")
                continue
            await (self.back() if self._glance.app == app else self._act(OpenApp(app)))

    async def tap(
        self, target: str | Record, *, having: str = "", of: Record | None = None
    ) -> None:
        await self._load(target)
        await self._touch(Tap, self._control(target, having, of))
        await self._get_past_distractions()

    async def long_press(self, target: str | Record, *, of: Record | None = None) -> None:
        await self._touch(LongPress, self._control(target, "", of))

    async def select(
        self, target: str | Record, on: bool = True, *, of: Record | None = None
    ) -> None:
        """Taps a chip, tab, box or switch unless it is already as wanted."""
        await self._load(target)
        if bool(self._control(target, "", of).node.props.get("selected")) != on:
            await self.tap(target, of=of)

    async def fill(self, field: str, text: str, *, enter: bool = False) -> None:
        """Makes a field hold exactly this text."""
        item = self._glance.layer.fields.get(field)
        if item is None:
            raise self._stuck(f"no field {field!r}")
        if (held := item.node.content["value"]) != text:
            if held:
                await self._touch(LongPress, item)
            elif self._glance.focus != field:
                await self._touch(Tap, item)
            await self._act(Type(text))
        elif enter and self._glance.focus != field:
            await self._touch(Tap, item)
        if enter:
            await self._act(Key("enter"))
            await self._get_past_distractions()

    async def back(self) -> None:
        await self._act(Key("back"))

    async def wait(self) -> None:
        """Lets the next expected thing happen."""
        await self._act(Wait())

    async def open_shade(self) -> None:
        """Shows the notifications. `read` one, or `tap` its record to open it in its app."""
        await self._act(Key("notifications"))

    async def search(self, query: str) -> None:
        """Searches the whole phone. `read` a result, or `open_result`."""
        if self._glance.app != SEARCH:
            if not self.has("Search phone"):
                await self.open_shade()
            await self.tap("Search phone")
        await self.fill("Search phone", query, enter=True)

    async def open_result(self, record: Record) -> None:
        """Opens a result of `search` in its app, asking for more of that app's until it is there."""
        app = record.id.partition(".")[0]
        while not self.has(record):
            buttons = (i for i in self._glance.layer.items if i.is_control)
            if (more := next((i for i in buttons if loads_more(i.node, app)), None)) is None:
                break
            await self._touch(Tap, more)
        await self.tap(record)

    async def read(self, record: Record, until: Callable[[], bool] = lambda: False) -> None:
        """Scrolls everything that this screen says about a record into view."""
        texts = [i for i in self._glance.layer.items if i.role == "text" and i.shows(record)]
        if not texts:
            raise self._stuck(f"nothing that shows {record.id}")
        for item in texts:
            if until():
                return
            await self._reveal(item.number)

    def has(self, target: str | Record, *, having: str = "", of: Record | None = None) -> bool:
        """Whether this screen has such a control, perhaps further down."""
        return bool(self._matches(target, having, of))

    def can_tap(self, target: str) -> bool:
        return any(not item.node.props.get("disabled") for item in self._matches(target, "", None))

    def shows(self, record: Record) -> bool:
        return any(i.role == "text" and i.shows(record) for i in self._glance.layer.items)

    def records(self) -> list[Record]:
        """Those that this screen shows, from the top, perhaps further down."""
        shown = (r for i in self._glance.layer.items if i.role == "text" for r in i.records)
        return list({record.id: record for record in shown}.values())

    def texts(self, target: str) -> list[str]:
        """What a control or a labelled box says, such as the number between a stepper's buttons."""
        for item in self._glance.layer.items:
            if item.role != "text" and item.name == target:
                return [node.content for node in item.node.walk() if node.kind == "text"]
        raise self._stuck(f"nothing labelled {target!r}")

    @property
    def _frame(self) -> Frame:
        return self._episode.frame

    @property
    def _glance(self) -> Glance:
        f = self._frame
        return Glance(f.layer, f.app, f.screen, f.at_app_home, f.focus, f.toast)

    async def _act(self, action: Action) -> None:
        if (error := (await self._episode.act(action)).error) is not None:
            raise self._stuck(f"a refusal: {error}")

    async def _get_past_distractions(self) -> None:
        """Declines every offer, and tries again after a failure."""
        if (way_out := WAYS_OUT.get(self._glance.screen)) is not None:
            for box in [i for i in self._glance.layer.items if i.node.props.get("selected")][:1]:
                await self._touch(Tap, box)
            await self.tap(way_out)

    async def _load(self, target: str | Record) -> None:
        """Shows more of a paged list until it has the target, or ends."""
        while not self.has(target) and self.has("Show more"):
            await self.tap("Show more")

    def _matches(self, target: str | Record, having: str, of: Record | None) -> list[Item]:
        return [
            item
            for item in self._glance.layer.items
            if item.is_control
            and (item.name == target if isinstance(target, str) else item.shows(target))
            and (of is None or item.shows(of))
            and (not having or any(_holds(text, having) for text in item.texts))
        ]

    def _control(self, target: str | Record, having: str, of: Record | None) -> Item:
        enabled = [i for i in self._matches(target, having, of) if not i.node.props.get("disabled")]
        if not enabled:
            name = repr(target) if isinstance(target, str) else f"that shows {target.id}"
            raise self._stuck(f"no enabled control {name}" + f" having {having!r}" * bool(having))
        return enabled[0]

    async def _touch(self, gesture: type[Touch], item: Item) -> None:
        item = await self._reveal(item.number)
        if self._frame.estimated:
            await self._act(gesture(element=self._frame.targets.index(item)))
            return
        if (spot := self._free_spot(item)) is None and item.scroller is not None:
            await self._swipe(item.scroller, 120)  # Out from under a floating button.
            item = self._item(item.number)
            spot = self._free_spot(item)
        if spot is None:
            raise self._stuck(f"{item.name!r} covered by something else")
        await self._act(gesture(*self._frame.to_pixels(*spot)))

    def _free_spot(self, item: Item) -> tuple[float, float] | None:
        left, top, right, bottom = self._frame.visible.get(item, (0, 0, 0, 0))
        spots = ((left + x * (right - left), top + y * (bottom - top)) for x, y in _SPOTS)
        return next((spot for spot in spots if self._frame.control_at(*spot) is item), None)

    async def _reveal(self, number: int) -> Item:
        while (move := self._next_move(self._item(number))) is not None:
            await self._swipe(*move)
        if (item := self._item(number)) not in self._frame.visible:
            raise self._stuck(f"{item.name or item.node.content!r} out of reach; put it in a List")
        return item

    def _item(self, number: int) -> Item:
        """Of the items for one node, the last says most: a text, rather than its background."""
        same = [item for item in self._glance.layer.items if item.number == number]
        return next((item for item in same if item.is_control), same[-1])

    def _next_move(self, item: Item) -> tuple[Item, float] | None:
        """The outermost list or carousel that hides the item, and how far to scroll it."""
        frame, chain, scroller = self._frame, [], item.scroller
        while scroller is not None:
            chain.append(scroller)
            scroller = scroller.scroller
        for scroller in reversed(chain):
            if scroller not in frame.visible:
                return None
            axis = 1 if scroller.role == "list" else 0
            start, end = frame.rect(item)[axis::2]
            low, high = frame.visible[scroller][axis::2]
            wanted = min(end - start, high - low) * (0.5 if item.is_control else 0.95)
            if min(end, high) - max(start, low) >= min(wanted, 40 if item.is_control else 200):
                continue
            offset = frame.offsets[scroller]
            distance = start - low - (high - low) * (0.15 if start > low else 0.6)
            distance = max(-offset, min(distance, frame.limit(scroller) - offset))
            if abs(distance) >= 1:
                return scroller, distance
        return None

    async def _swipe(self, scroller: Item, distance: float) -> None:
        frame = self._frame
        left, top, right, bottom = frame.visible[scroller]
        x, y, vertical = (left + right) / 2, (top + bottom) / 2, scroller.role == "list"
        longest = _REACH * (bottom - top if vertical else right - left)
        half = min(max(abs(distance), 24), longest) / (2 if distance > 0 else -2)
        dx, dy = (0, half) if vertical else (half, 0)
        await self._act(Swipe(*frame.to_pixels(x + dx, y + dy), *frame.to_pixels(x - dx, y - dy)))

    def _stuck(self, found: str) -> Stuck:
        layer, app, screen, _, _, toast = self._glance
        controls = list(dict.fromkeys(item.name for item in layer.items if item.is_control))
        said = f" It says {toast!r}." if toast else ""
        return Stuck(f"{app}'s {screen} has {found}.{said} Controls: {controls[:50]}")


def _holds(text: str, part: str) -> bool:
    """Never from the middle of a number: "651 Rowan St" does not hold "1 Rowan St"."""
    return re.search(r"(?<!\d)" * part[0].isdigit() + re.escape(part), text) is not None
