"""What `harness eval` was asked to play with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from harness.errors import UsageError
from harness.phone.base import DeviceOptions
from harness.scenario.definition import History, Instructions
from harness.user.users import MatcherName


@dataclass(frozen=True)
class Request:
    """Plain values only, since it is also sent to the nodes of a cluster."""

    agent: str
    device: str = "virtual"
    device_options: DeviceOptions = field(default_factory=DeviceOptions)
    user: str = "offline"
    matcher: MatcherName = "embeddings"
    seed: int = 0
    history: History = "apps"
    instructions: Instructions = "vague"
    distractions: bool = False
    hints: bool = False
    study: int = 0
    max_steps: int | None = None
    step_timeout: float = 300
    max_cost: float | None = None
    workers: int = 1
    packs: tuple[str, ...] = ()
    """For a cluster's nodes: relative to the folder that they are sent."""
    flags: Mapping[str, Any] = field(default_factory=dict)
    """Those of the kinds of agent and user."""


def screen_width(screen: str) -> int:
    sizes = {width: f"{width}x{width * 20 // 9}" for width in range(360, 1441, 90)}
    for width, size in sizes.items():
        if re.sub(r"\s*[X×*x]\s*", "x", screen.strip()) in (size, str(width)):
            return width
    raise UsageError(f"There is no screen {screen!r}. Use one of {', '.join(sizes.values())}.")
