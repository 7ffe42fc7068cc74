"""The screen as a model knows it: the image that is sent, and the coordinates that come back."""

import base64
import io
import json
import math
import re
from dataclasses import dataclass
from typing import Any, Literal

from PIL import Image

from harness.actions import Direction, Scroll
from harness.errors import InvalidAction
from harness.observation import Element

Size = tuple[int, int]
Coordinates = Literal["0-1000", "0-999", "0-1", "pixels", "resized"]

PATCH = 28
MIN_PIXELS, MAX_PIXELS = 100 * PATCH**2, 16_384 * PATCH**2
_GRIDS = {"0-1000": 1000, "0-999": 999, "0-1": 1}
_ENCODING: dict[str, dict[str, Any]] = {
    "png": {"compress_level": 3},
    "webp": {"quality": 90, "method": 2},
}
_POINT_MARKUP = re.compile(r"</?(point|bbox)>|<\|box_(start|end)\|>|[\[\](),]")


def resized(size: Size, max_pixels: int = MAX_PIXELS) -> Size:
    """The size at which models built on Qwen2.5-VL see an image."""
    width, height = (max(1, round(side / PATCH)) * PATCH for side in size)
    if width * height > max_pixels:
        shrink = math.sqrt(size[0] * size[1] / max_pixels)
        width, height = (max(1, math.floor(side / shrink / PATCH)) * PATCH for side in size)
    elif width * height < MIN_PIXELS:
        grow = math.sqrt(MIN_PIXELS / (size[0] * size[1]))
        width, height = (math.ceil(side * grow / PATCH) * PATCH for side in size)
    return width, height


def sent_size(device: Size, coordinates: Coordinates, longest: int | None, max_pixels: int) -> Size:
    """For `resized`, a size that the server's own resizing leaves as it is."""
    if longest and coordinates == "resized":
        longest -= longest % PATCH
    scale = min(1, longest / max(device)) if longest else 1
    size = round(device[0] * scale), round(device[1] * scale)
    return resized(size, max_pixels) if coordinates == "resized" else size


def shrunk(png: bytes, size: Size, kind: Literal["png", "webp"] = "png") -> bytes:
    with Image.open(io.BytesIO(png)) as image:
        if image.size == size and image.format == kind.upper():
            return png
        smaller = io.BytesIO()
        image.resize(size, Image.Resampling.BICUBIC).save(smaller, kind, **_ENCODING[kind])
    return smaller.getvalue()


def image_url(png: bytes, size: Size, kind: Literal["png", "webp"] = "png") -> str:
    return f"data:image/{kind};base64," + base64.b64encode(shrunk(png, size, kind)).decode()


@dataclass(frozen=True)
class ModelView:
    device: Size
    sent: Size
    coordinates: Coordinates
    elements: tuple[Element, ...] = ()
    listed: bool = False
    """Whether the model is given the elements, and so can name one by its index."""

    @property
    def extent(self) -> Size:
        """The bottom right corner, in the model's coordinates."""
        grid = _GRIDS.get(self.coordinates)
        return (grid, grid) if grid else self.sent

    @property
    def explanation(self) -> str:
        width, height = self.extent
        unit = "" if self.coordinates in _GRIDS else ", in pixels of the screenshot"
        return f"x runs from 0 (left) to {width} (right) and y from 0 (top) to {height} (bottom){unit}."

    @property
    def focused(self) -> Element | None:
        return next((e for e in self.elements if "focused" in e.state.split()), None)

    def point(self, given: object) -> tuple[int, int]:
        """Device pixels for two numbers, or for the centre of a box of four."""
        numbers = _numbers(given)
        if len(numbers) not in (2, 4):
            raise InvalidAction(f"A point is two numbers, x and y, not {given!r:.80}.")
        # Models trained on 0-999 also write 1000 for the far edge.
        limits = (1000, 1000) if self.coordinates == "0-999" else self.extent
        if not all(0 <= number <= limits[i % 2] for i, number in enumerate(numbers)):
            raise InvalidAction(f"{given!r:.80} is off the screen: {self.explanation}")
        x, y = (sum(numbers[axis::2]) / len(numbers[axis::2]) for axis in (0, 1))
        return self.clamp(x / self.extent[0] * self.device[0], y / self.extent[1] * self.device[1])

    def place(self, x: float, y: float) -> list[float]:
        """The inverse of `point`."""
        digits = 3 if self.coordinates == "0-1" else None
        axes = zip((x, y), self.device, self.extent, strict=True)
        return [round(at / side * extent, digits) for at, side, extent in axes]

    def clamp(self, x: float, y: float) -> tuple[int, int]:
        width, height = self.device
        return round(max(0, min(x, width - 1))), round(max(0, min(y, height - 1)))

    def scroll(self, reveal: Direction, at: tuple[int, int] | None = None) -> Scroll:
        """Moves the innermost list under a point, or else the main one."""
        role = "list" if reveal in ("up", "down") else "carousel"
        for element in reversed(self.elements):
            left, top, right, bottom = element.bounds
            if at and element.role == role and left <= at[0] < right and top <= at[1] < bottom:
                return Scroll(reveal, element=element.index)
        return Scroll(reveal)

    def element_list(self) -> str:
        return "\n".join(map(self._describe, self.elements))

    def _describe(self, element: Element) -> str:
        left, top, right, bottom = element.bounds
        x, y = self.place((left + right) / 2, (top + bottom) / 2)
        label, value = (json.dumps(t, ensure_ascii=False) for t in (element.label, element.value))
        holds = f" holding {value}" if element.value else ""
        state = f" ({element.state})" if element.state else ""
        return f"{element.index}. {element.role} {label}{holds} at [{x}, {y}]{state}"


def _numbers(given: object) -> list[float]:
    """Nothing, unless every part is a finite number."""
    if isinstance(given, str):
        given = _POINT_MARKUP.sub(" ", given).split()
    if not isinstance(given, list):
        return []
    if len(given) == 1 and isinstance(given[0], list):
        return _numbers(given[0])
    try:
        numbers = [float(str(part)) for part in given]
    except ValueError:
        return []
    return numbers if all(map(math.isfinite, numbers)) else []
