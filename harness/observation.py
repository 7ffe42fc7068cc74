"""What an agent sees."""

import io
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image


class Element(NamedTuple):
    """A control or a piece of text that is on screen."""

    index: int  # type: ignore[assignment]  # shadows tuple.index, which nobody needs here
    role: str
    label: str
    bounds: tuple[int, int, int, int]
    """Left, top, right and bottom of the visible part, in screenshot pixels."""
    value: str = ""
    """What a field holds."""
    state: str = ""
    """Space-separated: selected, disabled, focused; on a list more-up, more-down and so on."""


@dataclass(frozen=True)
class Observation:
    instruction: str
    """The user's request. Empty where there is none."""
    step: int
    now: datetime
    elements: tuple[Element, ...]
    apps: tuple[str, ...]
    screen_size: tuple[int, int]
    reply: str | None = None
    """The user's answer to the last question."""
    error: str | None = None
    """Why the last action was refused."""
    history: tuple[str, ...] = field(default=(), repr=False)
    memory: str = ""
    png: bytes | None = field(default=None, repr=False)
    """The screenshot as encoded bytes, for agents that only pass it on."""
    message: str | None = None
    """What the user has just said unprompted."""
    briefing: str = field(default="", repr=False)
    """What the suite tells every agent beforehand. Empty in core."""
    studying: bool = False
    """True in a study, which comes before any request."""
    memory_folder: Path | None = None
    """With `--study`, a folder that the study may fill. Each episode gets a copy of its own."""
    max_steps: int | None = None
    """The budget, which `Done` must be within. None in a study, whose instruction gives its own."""

    @cached_property
    def screenshot(self) -> "Image | None":
        """The screen as a Pillow image, decoded on first use. None on the text phone."""
        if self.png is None:
            return None
        from PIL import Image

        return Image.open(io.BytesIO(self.png)).convert("RGB")
