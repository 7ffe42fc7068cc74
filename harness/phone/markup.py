"""A session as the HTML of a whole phone, or of a WebView's content."""

from functools import cache

from harness.phone.keyboard import Mode, keyboard_html
from harness.phone.launcher import WALLPAPER
from harness.phone.ui_state import UiState
from harness.phone.view import Layer
from harness.ui.assets import icon_shapes
from harness.ui.html import Pictures, Writer, text_html, theme_style
from harness.ui.overlays import is_dialog
from harness.ui.wording import clock_time

_SIGNAL = (
    '<svg viewBox="0 0 54 16" width="54" height="16" fill="currentColor">'
    '<path d="M9 14.5L.4 4.6a13.5 13.5 0 0 1 17.2 0zM21 14.5l13-13v13z"/>'
    '<rect x="41" y="2.5" width="8" height="12" rx="1.5"/><path d="M43 1h4v2h-4z"/></svg>'
)


def phone_html(
    ui_state: UiState, beneath: list[Layer], keyboard: Mode | None, pictures: Pictures | None = None
) -> str:
    theme = ui_state.app.theme
    dimmed = " dimmed" * len(beneath)
    # A sheet reaches down to the navigation bar, and a dialog leaves it dimmed.
    floats = bool(beneath) and is_dialog(ui_state.top.root.children[1])
    foot = " typing" if keyboard else " dimmed" * floats
    ink = "#fff" if theme.dark or _is_dark(theme.status_bar) else "#1f1f1f"
    bar = f"background:{theme.status_bar or 'transparent'};color:{ink}"
    clock = clock_time(ui_state.world.now).split()[0]
    return (
        f'<div class="phone{" dark" * theme.dark}" style="{theme_style(theme)}">'
        f"{WALLPAPER if ui_state.app is ui_state.launcher else ''}"
        f'<div class="status{dimmed}" style="{bar}"><span>{clock}</span>{_SIGNAL}</div>'
        f"{_app_html(ui_state, beneath, live=False, pictures=pictures)}"
        f"{keyboard_html(keyboard) if keyboard else ''}"
        f'<div class="navigation{foot}"></div></div>'
    )


def webview_html(ui_state: UiState, beneath: list[Layer]) -> str:
    """Android draws the bars and the keyboard itself."""
    style = theme_style(ui_state.app.theme)
    return (
        f'<div class="phone live" style="{style}">{_app_html(ui_state, beneath, live=True)}</div>'
    )


def scroll_offsets(ui_state: UiState, beneath: list[Layer]) -> list[float]:
    """Of every list and carousel, in the order of the document."""
    return [layer.offset(item) for layer in (*beneath, ui_state.top) for item in layer.scrollers]


def _app_html(
    ui_state: UiState, beneath: list[Layer], *, live: bool, pictures: Pictures | None = None
) -> str:
    inert = Writer(active=False, pictures=pictures)
    hidden = "".join(
        f'<div class="layer" aria-hidden="true">{inert.write(layer.root)}</div>'
        for layer in beneath
    )
    root = ui_state.top.root
    top = Writer(
        live=live, focus=ui_state.focus, selected=ui_state.selected, pictures=pictures
    ).write(root)
    toast = _toast_html(ui_state.toast) if ui_state.toast else ""
    return f'<div class="app">{hidden}<div class="layer">{top}</div>{toast}</div>'


def _toast_html(text: str) -> str:
    icon = f'<svg viewBox="0 0 24 24" fill="none">{icon_shapes("info")}</svg>'
    return f'<div class="toast" role="alert">{icon}<span>{text_html(text)}</span></div>'


@cache
def _is_dark(colour: str) -> bool:
    if not colour.startswith("#") or len(colour) != 7:
        return False
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 150
