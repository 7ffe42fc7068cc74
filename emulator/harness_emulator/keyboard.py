"""What is known of a device's soft keyboard. All that a page sees of it is a change of height."""

from harness.phone.live import Link

PATIENCE = 8.0
"""A keyboard that has to start first may take several seconds."""
_LEAST_HEIGHT = 120
_MISSES = 2


class Keyboard:
    def __init__(self, link: Link) -> None:
        self._link, self._tallest, self._misses = link, 0, 0

    def is_docked(self) -> bool:
        """Whether it takes room from the page now. One that floats never does."""
        if (page := self._link.page) is None or page.report is None:
            return False
        self._tallest = max(self._tallest, height := page.report.size[1])
        return height < self._tallest - _LEAST_HEIGHT

    async def follow(self, *, focused: bool) -> None:
        """Waits for it to come or go with the focus.

        A device whose keyboard floats, or that has none, is soon no longer waited for.
        """
        if self.is_docked() == focused:
            self._misses = 0 if focused else self._misses
        elif self._misses < _MISSES:
            came = await self._link.until(lambda: self.is_docked() == focused, PATIENCE)
            self._misses = 0 if came else self._misses + 1
