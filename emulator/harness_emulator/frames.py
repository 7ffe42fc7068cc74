"""Checks that a screenshot is a true picture of the screen."""

import io
from collections.abc import Callable

from PIL import Image

from harness.errors import DeviceError

ATTEMPTS = 3
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_END = b"IEND\xaeB`\x82"


def checked_frame(capture: Callable[[], bytes]) -> tuple[bytes, tuple[int, int]]:
    """A whole PNG and its size, or DeviceError. Nothing ever stands in for a missing frame."""
    for _ in range(ATTEMPTS):
        try:
            return _check(capture())
        except DeviceError as error:
            failure = error
    raise DeviceError(f"No usable screenshot in {ATTEMPTS} attempts. {failure}") from failure


def _check(data: bytes) -> tuple[bytes, tuple[int, int]]:
    start, end = data.find(_SIGNATURE), data.rfind(_END)  # screencap may print warnings too
    if start < 0:
        raise DeviceError(f"The device sent no PNG: {data[:120]!r}")
    if end < 0:
        raise DeviceError(f"The PNG was cut short after {len(data) - start:,} bytes.")
    png = data[start : end + len(_END)]
    try:
        picture = Image.open(io.BytesIO(png)).convert("RGB")
    except (OSError, SyntaxError) as error:
        raise DeviceError(f"The PNG is damaged: {error}") from error
    if picture.getbbox() is None:
        raise DeviceError("The frame is all black. Wake the device and unlock it.")
    return png, picture.size
