"""The strip above every app: the way into the shade, and the banner for what has just arrived.

The banner has a place of its own there, where nothing else takes a touch. So it covers no control,
moves none, and can stay for as long as it has not been noticed.
"""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import NamedTuple

from harness.phone.geometry import STATUS_BAR, WIDTH, Rect
from harness.phone.notifications import Posted
from harness.phone.panels import SHADE, OpenPanel
from harness.phone.shade import open_notification
from harness.phone.view import Item, new_item
from harness.ui.assets import icon_shapes
from harness.ui.effects import Effect
from harness.ui.html import text_html
from harness.ui.nodes import Row
from harness.ui.screen import Theme

SHADE_BUTTON = "Notifications and search"
BANNER = "New notification"
"""How the banner's label begins."""

_BANNER_LEFT = 92
_LINE = 40
"""The characters that fit on one of the banner's two lines."""
_SIGNAL = (
    '<svg viewBox="0 0 54 16" width="54" height="16" fill="currentColor">'
    '<path d="M9 14.5L.4 4.6a13.5 13.5 0 0 1 17.2 0zM21 14.5l13-13v13z"/>'
    '<rect x="41" y="2.5" width="8" height="12" rx="1.5"/><path d="M43 1h4v2h-4z"/></svg>'
)


class Control(NamedTuple):
    item: Item
    rect: Rect


def _control(label: str, effect: Effect, left: float, right: float) -> Control:
    item = new_item(-1, Row(label=label, on_tap=effect), "button", None, None, (), label, True)
    return Control(item, (left, 0, right, STATUS_BAR))


_SHADE = _control(SHADE_BUTTON, OpenPanel(SHADE), 0, _BANNER_LEFT)


def controls(waiting: Sequence[Posted]) -> list[Control]:
    """The banner is for the newest arrival. Its item holds the words that can be read of that."""
    if not waiting:
        return [_SHADE]
    app, notification = waiting[0]
    title, text, others = _words(waiting)
    label = f"{BANNER} from {app.name}: {title}, {text}" + f" (and {others} more)" * bool(others)
    banner = _control(label, open_notification(waiting[0]), _BANNER_LEFT, WIDTH)
    banner.item.records, banner.item.texts = (notification.record,), (title, text)
    return [_SHADE, banner]


def status_html(
    theme: Theme, waiting: Sequence[Posted] | None, *, clock: str | None, dimmed: bool
) -> str:
    """`waiting` is None on a phone with no shade, and `clock` where Android shows its own."""
    classes = "status" + " night" * (theme.dark or _is_dark(theme.status_bar)) + " dimmed" * dimmed
    style = f"background:{theme.status_bar or 'transparent'}"
    left, right = clock or "", _SIGNAL if clock else ""
    if waiting is not None:
        icons = _icon("bell") if clock else _icon("bell") + _icon("chevron-down")
        left = f'<span class="pull"{_button(SHADE_BUTTON)}>{left}{icons}</span>'
        right = _banner_html(waiting) if waiting else right
    return f'<div class="{classes}" style="{style}">{left}{right}</div>'


def _banner_html(waiting: Sequence[Posted]) -> str:
    app, (title, text, others) = waiting[0].app, _words(waiting)
    colours = f"background:{app.theme.accent};color:{app.theme.on_accent}"
    return (
        f'<div class="banner"{_button(controls(waiting)[-1].item.name)}>'
        f'<i style="{colours}">{_icon(app.icon)}</i>'
        f"<p><b>{text_html(title)}</b><span>{text_html(text)}</span></p>"
        f"{f'<em>+{others}</em>' * bool(others)}</div>"
    )


def _words(waiting: Sequence[Posted]) -> tuple[str, str, int]:
    notification, others = waiting[0].notification, len(waiting) - 1
    room = _LINE - 5 * bool(others)
    return _cut(notification.title, room - 4), _cut(notification.text, room), others


def _cut(text: str, room: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= room else line[:room].rsplit(" ", 1)[0] + "…"


def _button(label: str) -> str:
    return f' data-control role="button" aria-label="{escape(label)}"'


@cache
def _icon(name: str) -> str:
    return f'<svg class="line" viewBox="0 0 24 24" fill="none">{icon_shapes(name)}</svg>'


@cache
def _is_dark(colour: str) -> bool:
    if not colour.startswith("#") or len(colour) != 7:
        return False
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 150
