"""The text phone: the same screens with no pixels and no browser."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import lru_cache

from harness.phone.base import Device, DeviceOptions
from harness.phone.estimate import measure, place, spare
from harness.phone.geometry import Layout, Rect, app_area
from harness.phone.keyboard import Mode
from harness.phone.local import LocalPhone
from harness.phone.ui_state import UiState
from harness.ui.nodes import Node
from harness.ui.screen import App


@lru_cache(maxsize=8)
def _home_layout(root: Node, area: Rect) -> Layout:
    """The launcher reuses its trees, so their layouts can be reused too."""
    return place(measure(root), area)


class TextDisplay:
    estimates = True

    async def lay_out(self, ui_state: UiState, keyboard: Mode | None, *, capture: bool) -> Layout:
        layer, typing = ui_state.top, keyboard is not None
        if typing not in (known := layer.estimates):
            if ui_state.app is ui_state.launcher:
                known[typing] = _home_layout(layer.root, app_area(typing))
            elif layer.fields:
                layer.measured = layer.measured or measure(layer.root)
                known[typing] = place(spare(layer.measured), app_area(typing))
            else:
                known[typing] = place(measure(layer.root), app_area(typing))
        return known[typing]

    async def capture(self, ui_state: UiState) -> None:
        return None


def text_phone(apps: Mapping[str, App], width: int = DeviceOptions.width) -> LocalPhone:
    return LocalPhone(apps, TextDisplay(), width)


@dataclass
class _TextDevice:
    apps: Mapping[str, App]
    width: int
    description: str = "text phone"

    async def new_phone(self) -> LocalPhone:
        return text_phone(self.apps, self.width)


@asynccontextmanager
async def open_text(apps: Mapping[str, App], options: DeviceOptions) -> AsyncIterator[Device]:
    yield _TextDevice(apps, options.width)
