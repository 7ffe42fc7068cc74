"""The text phone, which here draws a screen again only if something has been written since.

A shopper goes back to a long feed after every item, and that took half of a visit's time.
"""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from harness.phone.base import DeviceOptions
from harness.phone.estimate import estimate_layout
from harness.phone.frame import Frame
from harness.phone.geometry import Layout, app_area
from harness.phone.keyboard import Mode
from harness.phone.local import LocalPhone
from harness.phone.session import Session, _Entry
from harness.phone.view import Layer
from harness.sdk import App, World


class _Session(Session):
    """Lasts one visit, in which the two apps' screens do not depend on the clock."""

    def __init__(self, world: World, apps: Mapping[str, App]) -> None:
        super().__init__(world, apps)
        self._drawn: dict[int, tuple[object, Layer]] = {}

    def _render(self, entry: _Entry) -> Layer:
        state, depth = (entry.screen, len(self.world.journal)), len(self._stack)
        before, layer = self._drawn.get(depth, (None, None))
        if layer is None or before != state or layer.offsets is not entry.offsets:
            self._drawn[depth] = state, (layer := super()._render(entry))
        return layer


class _Display:
    estimates = True

    def __init__(self) -> None:
        self._layouts = WeakKeyDictionary[Layer, Layout]()

    async def lay_out(self, session: Session, keyboard: Mode | None, *, capture: bool) -> Layout:
        if keyboard is not None:
            return estimate_layout(session.top.root, app_area(True))
        if session.top not in self._layouts:
            self._layouts[session.top] = estimate_layout(session.top.root, app_area(False))
        return self._layouts[session.top]

    async def capture(self, session: Session) -> None:
        return None


class QuickPhone(LocalPhone):
    def __init__(self, apps: Mapping[str, App]) -> None:
        super().__init__(apps, _Display(), DeviceOptions.width)

    async def reset(self, world: World) -> Frame:
        self.session = _Session(world, self.apps)
        return await self.refresh()
