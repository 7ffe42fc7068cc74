"""What the Android phone needs from a device."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from harness.errors import DeviceError
from harness.observation import Element

DEVICE_PORT = 8765
"""Where the apps find the host, on the device's own loopback."""
LONG_PRESS_MS = 800
SWIPE_MS = 400


class Controls(Protocol):
    """One connection to a device. Every failure is a DeviceError."""

    def screenshot(self) -> bytes: ...
    def hierarchy(self) -> str: ...
    def tap(self, x: int, y: int) -> None: ...
    def double_tap(self, x: int, y: int) -> None: ...
    def long_press(self, x: int, y: int) -> None: ...
    def swipe(self, x1: int, y1: int, x2: int, y2: int) -> None: ...
    def type(self, text: str, field: Element | None) -> None:
        """Adds to the focused field, which is given if it is on one of our pages."""

    def press(self, keycode: int) -> None: ...
    def launch(self, component: str, url: str) -> None: ...
    def stop(self, packages: Sequence[str]) -> None: ...


class Device(ABC):
    """A device that may have to be started, replaced or rented again between episodes."""

    name: str
    server_url = f"http://127.0.0.1:{DEVICE_PORT}"
    """The host's app server, as this device reaches it."""
    all_in_one = False

    def __init__(self) -> None:
        self._busy = threading.Lock()
        self._closed = threading.Event()

    def ready(self) -> Controls:
        """Called before each episode. New controls mean that the apps know no server yet."""
        with self._busy:
            if self._closed.is_set():
                raise DeviceError(f"{self.name} has been released.")
            return self._ready()

    def show_time(self, now: datetime) -> None:  # noqa: B027
        """Sets the status bar's clock, where the device allows it."""

    def close(self) -> None:
        """Safe from any thread. Whatever a `ready` in progress acquires is released too."""
        self._closed.set()
        with self._busy:
            self._release()

    @abstractmethod
    def disconnect(self) -> str:
        """Breaks what `ready` must be able to restore, and names it. For `harness doctor`."""

    @abstractmethod
    def _ready(self) -> Controls: ...

    @abstractmethod
    def _release(self) -> None: ...
