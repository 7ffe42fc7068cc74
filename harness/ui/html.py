"""The component tree as HTML. The classes are defined in the phone's page.css."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from html import escape
from re import Match
from typing import Any

from harness.ui.assets import EMOJI, emoji_shapes, icon_shapes
from harness.ui.nodes import Node, Props
from harness.ui.screen import Theme

Pictures = dict[str, str]
"""SVG markup by key."""

_CLASSES = {"column": "c", "row": "r", "grid": "d", "list": "c l", "carousel": "r k", "text": "t"}
_FLEX = {
    "start": "flex-start",
    "end": "flex-end",
    "between": "space-between",
    "around": "space-around",
}


def _length(value: Any) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_length, value))
    return "auto" if value is None else value if isinstance(value, str) else f"{value:g}px"


_STYLES: dict[str, Callable[[Any], str]] = {
    "width": lambda v: f"width:{_length(v)}",
    "height": lambda v: f"height:{_length(v)}",
    "at": lambda v: f"position:absolute;inset:{_length(v)}",
    "pad": lambda v: f"padding:{_length(v)}",
    "margin": lambda v: f"margin:{_length(v)}",
    "gap": lambda v: f"gap:{v}px",
    "align": lambda v: f"align-items:{_FLEX.get(v, v)}",
    "justify": lambda v: f"justify-content:{_FLEX.get(v, v)}",
    "wrap": lambda v: "flex-wrap:wrap",
    "bg": lambda v: f"background:{v}",
    "radius": lambda v: f"border-radius:{_length(v)}",
    "border": lambda v: f"border:1px solid {v}",
    "shadow": lambda v: "box-shadow:0 1px 2px #0000001a,0 2px 10px #00000014",
    "clip": lambda v: "overflow:hidden",
    "color": lambda v: f"color:{v}",
    "size": lambda v: f"font-size:{v}px",
    "weight": lambda v: f"font-weight:{v}",
    "font": lambda v: f"font-family:'{v}',Roboto,sans-serif",
    "center": lambda v: "text-align:center",
    "lines": lambda v: f"-webkit-line-clamp:{v}",
    "css": lambda v: str(v),
}


@dataclass(frozen=True)
class Writer:
    """Writes one layer of a screen."""

    active: bool = True
    """Marks each node for measuring. A layer under a dialog is not active."""
    live: bool = False
    """For a WebView: real inputs, and roles and labels for the accessibility tree."""
    focus: str | None = None
    selected: bool = False
    pictures: Pictures | None = None
    """Collects artwork instead of inlining it, so that the page draws only what is in view."""

    def write(self, node: Node) -> str:
        props, kind = node.props, node.kind
        classes = _CLASSES.get(kind, kind)
        if props.get("grow"):
            classes += " g"
        elif "width" in props:
            classes += " w"
        if lines := props.get("lines"):
            classes += " one" if lines == 1 else " few"
        style = _style(props)
        if kind == "grid":
            style += f";grid-template-columns:repeat({node.content},minmax(0,1fr))"
        marks = f' style="{escape(style)}"' if style else ""
        if self.active:
            marks += " data-n" + (_aria(node) if self.live else "")
        return f'<div class="{classes}"{marks}>{self._content(node)}</div>'

    def _content(self, node: Node) -> str:
        if node.kind == "text":
            return text_html(node.content)
        if node.kind == "icon":
            name, filled = node.content
            fill = "currentColor" if filled else "none"
            return f'<svg viewBox="0 0 24 24" fill="{fill}">{icon_shapes(name)}</svg>'
        if node.kind == "emoji":
            if (shapes := emoji_shapes(node.content)) is None:
                raise ValueError(f"There is no picture for the emoji {node.content!r}.")
            return self._picture(f'<svg viewBox="0 0 36 36">{shapes}</svg>')
        if node.kind == "drawing":
            view_box, svg = node.content
            box = " ".join(f"{number:g}" for number in (0, 0, *view_box)[-4:])
            fit = 'preserveAspectRatio="xMidYMid slice"'
            markup = f'<svg viewBox="{box}" {fit}>{svg()}</svg>'
            sized = "at" in node.props or "height" in node.props
            return self._picture(markup) if sized else markup
        if node.kind == "field":
            return self._field(node)
        return "".join([self.write(child) for child in node.children])

    def _picture(self, markup: str) -> str:
        if self.pictures is None:
            return markup
        key = blake2b(markup.encode(), digest_size=8).hexdigest()
        self.pictures[key] = markup
        return f'<u data-picture="{key}"></u>'

    def _field(self, node: Node) -> str:
        spec, name = node.content, node.props["label"]
        value, hint = spec["value"], escape(spec["hint"])
        if self.live and self.active:
            mode = "decimal" if spec["numeric"] else "text"
            shared = (
                f'aria-label="{escape(name)}" placeholder="{hint}" inputmode="{mode}" '
                'autocomplete="off" autocapitalize="off" spellcheck="false"'
            )
            if spec["multiline"]:
                return f"<textarea {shared}>\n{escape(value)}</textarea>"
            return f'<input {shared} value="{escape(value)}">'
        focused = self.active and name == self.focus
        caret = '<i class="caret"></i>' if focused else ""
        if not value:
            inside = f'{caret}<span class="hint">{hint}</span>'
        elif focused and self.selected:
            inside = f"<mark>{text_html(value)}</mark>"
        else:
            inside = text_html(value) + caret
        shape = "many" if spec["multiline"] else "tail" if focused and value else "head"
        return f'<div class="{shape}"><span>{inside}</span></div>'


def text_html(text: str) -> str:
    """Text stays text; only emoji become pictures."""
    text = escape(text, quote=False)
    return text if text.isascii() else EMOJI.sub(_inline_emoji, text)


@cache
def theme_style(theme: Theme) -> str:
    variables = {
        "accent": theme.accent,
        "on-accent": theme.on_accent,
        "tint": theme.tint or f"{theme.accent}22",
        "background": theme.background,
        "surface": theme.surface,
        "ink": theme.ink,
        "muted": theme.muted,
        "line": theme.line,
        "danger": "#ff8a80" if theme.dark else "#c62828",
        "success": "#6fdc9b" if theme.dark else "#14804a",
        "font": f"'{theme.font}'",
        "heading-font": f"'{theme.heading_font or theme.font}'",
        "button-radius": f"{theme.button_radius}px",
    }
    return ";".join(f"--{name}:{value}" for name, value in variables.items())


def _inline_emoji(match: Match[str]) -> str:
    shapes = emoji_shapes(match[0])
    return f'<svg class="inline" viewBox="0 0 36 36">{shapes}</svg>' if shapes else match[0]


def _style(props: Props) -> str:
    return ";".join(
        [_STYLES[key](value) for key, value in props.items() if value and key in _STYLES]
    )


def _aria(node: Node) -> str:
    props = node.props
    if node.kind == "field":
        return ""
    label = f' aria-label="{escape(props["label"])}"' if "label" in props else ""
    if props.get("on_tap") is None and props.get("on_long_press") is None:
        return f' role="img"{label}' if label else ""
    role = props.get("role", "button")
    state = {"tab": "selected", "button": "pressed"}.get(role, "checked")
    marks = f' data-control role="{role}"{label}'
    if "selected" in props:
        marks += f' aria-{state}="{str(props["selected"]).lower()}"'
    return marks + (' aria-disabled="true"' if props.get("disabled") else "")
