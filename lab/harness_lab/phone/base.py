"""What browsing is like in both apps: a feed, and the page of an item."""

from collections.abc import Sequence
from datetime import timedelta
from typing import ClassVar

from harness.actions import Direction, Key, OpenApp, Scroll, Tap
from harness.errors import DeviceError
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.phone.geometry import area
from harness.phone.view import Item
from harness.sdk import Persona, World
from harness_lab.catalogue import LISTINGS
from harness_lab.simulator import View, step_of
from harness_lab.steps import Move, Step

_IN_VIEW = 0.6
"""The share of a tile that must be on screen: its picture and its name, about."""
_SECONDS = {"open_specs": 15, "open_reviews": 20, "open_review": 15, "buy": 45, "watch": 45 * 60}


class Browsing:
    """Specifications, reviews and the player stay on screen until the next move closes them."""

    app: ClassVar[str]
    page: ClassVar[str]
    """The screen of an item."""
    frame: Frame

    def __init__(self, phone: Phone, persona: Persona, world: World) -> None:
        self.phone, self.persona, self.world, self.item = phone, persona, world, ""

    async def open(self, picks: Sequence[str]) -> None:
        self.recommend(tuple(picks))
        await self.phone.reset(self.world)
        self.frame = await self.phone.perform(OpenApp(self.app))

    def recommend(self, picks: tuple[str, ...]) -> None:
        raise NotImplementedError

    def offers(self) -> list[str]:
        """The actions on the open item, besides scrolling and going back."""
        raise NotImplementedError

    async def act_on_item(self, move: Move) -> None:
        raise NotImplementedError

    def show(self, view: View) -> None:
        view.item, view.screenshot = self.item, self.frame.png
        down, up = self.frame.main_scroller("down"), self.frame.main_scroller("up")
        if self.item:
            view.shown = ()
            scrolls = {"item_scroll_down": down, "item_scroll_up": up}
            view.actions = ("back", *(a for a, able in scrolls.items() if able), *self.offers())
        else:
            view.shown = tuple(self.tiles())
            down = down or self.find("Show more")
            able = {"scroll_down": down, "scroll_up": up, "click": view.shown, "end": True}
            view.actions = tuple(action for action in able if able[action])

    async def perform(self, move: Move, view: View) -> Step:
        match move.action:
            case "end":
                pass  # the phone is put down
            case "scroll_down":
                await self._scroll_feed()
            case "item_scroll_down":
                await self.scroll("down")
            case "scroll_up" | "item_scroll_up":
                await self.scroll("up")
            case "click":
                await self.touch(self.tiles()[move.item])
                self.item = move.item
            case "back":
                await self._back_to_feed(view.visit.depth)
            case _:
                await self.act_on_item(move)
        step = step_of(move, view)._replace(time=self.world.now)
        self.world.now += timedelta(seconds=_SECONDS.get(move.action, 4))
        return step

    async def scroll(self, direction: Direction, element: int | None = None) -> None:
        self.frame = await self.phone.perform(Scroll(direction, element=element))

    def find(self, name: str) -> Item | None:
        """On this screen, in view or not."""
        items = reversed(self.frame.layer.items)
        return next((i for i in items if i.role not in ("text", "cover") and i.name == name), None)

    async def reveal(self, target: str | Item) -> Item:
        if (item := self.find(target) if isinstance(target, str) else target) is None:
            raise DeviceError(f"The screen {self.frame.screen} of {self.app} has no {target!r}.")
        while item not in self.frame.targets:
            assert item.scroller is not None
            below = self.frame.rect(item)[1] > self.frame.rect(item.scroller)[1]
            direction: Direction = "down" if below else "up"
            if not self.frame.can_scroll(item.scroller, direction):
                raise DeviceError(f"{item.name!r} cannot be scrolled into view in {self.app}.")
            await self.scroll(direction)
            # A new minute draws the screen anew, with the same nodes in the same places.
            place = item.number, item.role
            item = next(i for i in self.frame.layer.items if (i.number, i.role) == place)
        return item

    async def touch(self, target: str | Item) -> None:
        item = await self.reveal(target)
        self.frame = await self.phone.perform(Tap(element=self.frame.targets.index(item)))

    async def back_to(self, screen: str) -> None:
        while self.frame.screen != screen:
            self.frame = await self.phone.perform(Key("back"))

    async def _scroll_feed(self) -> None:
        if (more := self.find("Show more")) and more in self.frame.targets:
            await self.touch(more)
        await self.scroll("down")

    async def _back_to_feed(self, depth: int) -> None:
        await self.back_to("Home")
        self.item = ""
        if not self.frame.main_scroller("up"):  # a checkout starts the feed afresh
            for _ in range(depth):
                await self._scroll_feed()

    def tiles(self) -> dict[str, Item]:
        frame = self.frame
        return {
            tile.name: tile
            for tile in frame.targets
            if tile is not None
            and tile.role == "button"
            and tile.name in LISTINGS
            and area(frame.visible[tile]) >= _IN_VIEW * area(frame.rect(tile))
        }
