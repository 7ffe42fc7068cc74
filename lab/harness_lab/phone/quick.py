"""The text phone, which here draws a screen again only if something has been written since.

A shopper goes back to a long feed after every item, and that took half of a visit's time.
"""

from collections.abc import Mapping

from harness.phone.back_stack import Entry
from harness.phone.base import DeviceOptions
from harness.phone.frame import Frame
from harness.phone.local import LocalPhone
from harness.phone.text import TextDisplay
from harness.phone.ui_state import UiState
from harness.phone.view import Layer
from harness.sdk import App, World


class _UiState(UiState):
    """Lasts one visit, in which the two apps' screens do not depend on the clock."""

    def __init__(self, world: World, apps: Mapping[str, App]) -> None:
        super().__init__(world, apps)
        self._drawn: dict[int, tuple[object, Layer]] = {}

    def _render(self, entry: Entry) -> Layer:
        state, depth = (entry.screen, len(self.world.journal)), len(self._stack)
        before, layer = self._drawn.get(depth, (None, None))
        if layer is None or before != state or layer.offsets is not entry.offsets:
            self._drawn[depth] = state, (layer := super()._render(entry))
        return layer


class QuickPhone(LocalPhone):
    def __init__(self, apps: Mapping[str, App]) -> None:
        super().__init__(apps, TextDisplay(), DeviceOptions.width)

    async def reset(self, world: World) -> Frame:
        self.ui_state = _UiState(world, self.apps)
        return await self.refresh()
