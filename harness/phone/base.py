"""What every device offers to an episode."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol

from harness.actions import Action
from harness.phone.frame import Frame
from harness.ui.screen import App
from harness.world import World


class Phone(Protocol):
    """One screen. Faults of the device raise DeviceError."""

    apps: Mapping[str, App]

    async def reset(self, world: World) -> Frame:
        """Shows the launcher of a phone that holds this world, with no app running."""

    async def perform(self, action: Action) -> Frame:
        """Carries out any checked action but Ask and Done, or raises InvalidAction."""

    async def redraw(self) -> Frame:
        """Shows the same screen again, after something else than the agent has changed the world."""

    async def close(self) -> None: ...


class Device(Protocol):
    """A source of phones: one for each worker, and another when one has failed."""

    description: str

    async def new_phone(self) -> Phone: ...


@dataclass(frozen=True)
class DeviceOptions:
    argument: str = ""
    """What follows the colon in `--device KIND:ARGUMENT`."""
    workers: int = 1
    width: int = 1080
    """Of a screenshot, in pixels. The height follows from it: screens are 9 by 20."""
    browser: str | None = None
    pixels: bool = True
    """False skips screenshots, for callers that only need real geometry."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Further settings, for kinds of device that other packages add."""


DeviceOpener = Callable[[Mapping[str, App], DeviceOptions], AbstractAsyncContextManager[Device]]
"""What an entry point in the group `harness.devices` names."""
