"""A session as the HTML of a whole phone, or of a WebView's content."""

from harness.phone.keyboard import Mode, keyboard_html
from harness.phone.launcher import WALLPAPER
from harness.phone.status_bar import status_html
from harness.phone.ui_state import UiState
from harness.phone.view import Layer
from harness.ui.assets import icon_shapes
from harness.ui.html import Pictures, Writer, text_html, theme_style
from harness.ui.overlays import is_dialog
from harness.ui.wording import clock_time


def phone_html(
    ui_state: UiState, beneath: list[Layer], keyboard: Mode | None, pictures: Pictures | None = None
) -> str:
    theme = ui_state.app.theme
    # A sheet reaches down to the navigation bar, and a dialog leaves it dimmed.
    floats = bool(beneath) and is_dialog(ui_state.top.root.children[1])
    foot = " typing" if keyboard else " dimmed" * floats
    clock = clock_time(ui_state.shown_at).split()[0]
    return (
        f'<div class="phone{" dark" * theme.dark}" style="{theme_style(theme)}">'
        f"{WALLPAPER if ui_state.app is ui_state.launcher else ''}"
        f"{status_html(theme, ui_state.announced, clock=clock, dimmed=bool(beneath))}"
        f"{_app_html(ui_state, beneath, live=False, pictures=pictures)}"
        f"{keyboard_html(keyboard) if keyboard else ''}"
        f'<div class="navigation{foot}"></div></div>'
    )


def webview_html(ui_state: UiState, beneath: list[Layer]) -> str:
    """Android draws its bars and the keyboard itself. A strip under its status bar holds ours."""
    theme, waiting, strip = ui_state.app.theme, ui_state.announced, ""
    if waiting is not None:
        strip = status_html(theme, waiting, clock=None, dimmed=bool(beneath))
    return (
        f'<div class="phone live{" dark" * theme.dark}" style="{theme_style(theme)}">'
        f"{strip}{_app_html(ui_state, beneath, live=True)}</div>"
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
