"""The text phone: the same screens with no pixels and no browser."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from harness.phone.base import Device, DeviceOptions
from harness.phone.estimate import estimate_layout
from harness.phone.geometry import Layout, app_area
from harness.phone.keyboard import Mode
from harness.phone.local import LocalPhone
from harness.phone.session import Session
from harness.phone.view import Layer
from harness.ui.screen import App


class _TextDisplay:
    estimates = True

    def __init__(self) -> None:
        self._shown: tuple[Layer, bool] | None = None
        self._layout: Layout = ()

    async def lay_out(self, session: Session, keyboard: Mode | None, *, capture: bool) -> Layout:
        shown = session.top, keyboard is not None
        if shown != self._shown:
            self._shown, self._layout = shown, estimate_layout(shown[0].root, app_area(shown[1]))
        return self._layout

    async def capture(self, session: Session) -> None:
        return None


def text_phone(apps: Mapping[str, App], width: int = DeviceOptions.width) -> LocalPhone:
    return LocalPhone(apps, _TextDisplay(), width)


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
