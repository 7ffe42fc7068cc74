"""The display of one virtual phone: a page draws its frames, unless the cache has them."""

import json
from collections import OrderedDict

from harness.phone.geometry import Layout
from harness.phone.keyboard import Mode
from harness.phone.markup import phone_html, scroll_offsets
from harness.phone.pages import Markup, Page, Pages
from harness.phone.ui_state import UiState
from harness.phone.view import Layer
from harness.ui.html import Pictures


class FrameCache:
    """A frame is a function of its HTML and scroll offsets, so phones share the ones they have seen."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._entries: OrderedDict[object, bytes] = OrderedDict()

    def get(self, key: object) -> bytes | None:
        if key in self._entries:
            self._entries.move_to_end(key)
        return self._entries.get(key)

    def put(self, key: object, value: bytes) -> None:
        self._room += len(self._entries.pop(key, b"")) - len(value)
        self._entries[key] = value
        while self._room < 0:
            self._room += len(self._entries.popitem(last=False)[1])


class PageDisplay:
    estimates = False

    def __init__(self, pages: Pages, cache: FrameCache) -> None:
        self.pages, self._cache = pages, cache
        self._top: Layer | None = None
        self._around: object = None
        self._beneath: list[Layer] = []
        self._markup = Markup("", {})
        self._layout: Layout = ()
        self._fresh: tuple[object, bytes] = (None, b"")
        """The frame that `lay_out` captured in the same turn at a page, and its key."""

    async def lay_out(self, ui_state: UiState, keyboard: Mode | None, *, capture: bool) -> Layout:
        around = keyboard, ui_state.focus, ui_state.selected, ui_state.toast, ui_state.announced
        if ui_state.top is self._top and around == self._around:
            return self._layout
        self._top, self._beneath, pictures = None, ui_state.beneath(), Pictures()
        self._markup = Markup(phone_html(ui_state, self._beneath, keyboard, pictures), pictures)
        if (layout := self._cache.get(self._markup.digest)) is None:
            layout = await self._draw(scroll_offsets(ui_state, self._beneath), capture=capture)
        parsed: Layout = json.loads(layout)
        self._layout, self._top, self._around = parsed, ui_state.top, around
        return parsed

    async def capture(self, ui_state: UiState) -> bytes:
        offsets = scroll_offsets(ui_state, self._beneath)
        if (cached := self._cache.get(key := (self._markup.digest, *offsets))) is not None:
            return cached
        if self._fresh[0] != key:
            await self._draw(offsets, capture=True)
        png, self._fresh = self._fresh[1], (None, b"")
        self._cache.put(key, png)
        return png

    async def _draw(self, offsets: list[float], *, capture: bool) -> bytes:
        markup = self._markup

        async def draw(page: Page) -> bytes:
            if not capture:
                return await page.show(markup, offsets)
            layout, png = await page.capture(markup, offsets)
            self._fresh = (markup.digest, *offsets), png
            return layout

        self._cache.put(markup.digest, layout := await self.pages.use(draw, markup.digest))
        return layout
