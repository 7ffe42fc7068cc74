"""The text phone, which here draws a screen again only if something has been written since.

A shopper goes back to a long feed after every item, and that took half of a visit's time.
"""

from collections.abc import Mapping

from harness.phone.back_stack import Entry
from harness.phone.base import DeviceOptions
from harness.phone.local import LocalPhone
from harness.phone.text import TextDisplay
from harness.phone.view import Layer
from harness.sdk import App, World


def quick_phone(apps: Mapping[str, App]) -> LocalPhone:
    """Within a visit, the two apps' screens do not depend on the clock."""
    drawn: dict[type, tuple[Entry, object, Layer]] = {}

    def render(entry: Entry, app: App, world: World) -> Layer:
        state, kind = (entry.screen, len(world.journal)), type(entry.screen)
        if (last := drawn.get(kind)) is None or last[0] is not entry or last[1] != state:
            drawn[kind] = last = entry, state, entry.render(app, world)
        return last[2]

    return LocalPhone(apps, TextDisplay(), DeviceOptions.width, render)
