"""Builds HTML in which every string is text, unless this module made it."""

import json
from collections.abc import Iterable
from html import escape
from typing import TypeAlias

Content: TypeAlias = "str | int | Iterable[Content] | None"
_VOID = frozenset({"img", "input", "meta", "link"})


class Html(str):
    """Markup that is safe as it stands."""


def h(tag: str, *content: Content, **attributes: object) -> Html:
    """`h("p.note", text, data_step=3)`. None and False are left out, as content or as attribute."""
    name, *classes = tag.split(".")
    written = f' class="{" ".join(classes)}"' if classes else ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            written += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"<{name}{written}>" + ("" if name in _VOID else f"{join(content)}</{name}>"))


def join(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    if content is None or content is False:
        return Html()
    if isinstance(content, str | int):
        return Html(escape(str(content), quote=False))
    return Html("".join(map(join, content)))


def table(headers: Iterable[Content], rows: Iterable[Iterable[Content]], kind: str = "") -> Html:
    head = h("thead", h("tr", (h("th", header) for header in headers)))
    body = h("tbody", (h("tr", (h("td", cell) for cell in row)) for row in rows))
    return h(f"table.{kind}" if kind else "table", head, body)


def script_json(data: object) -> Html:
    """JSON that cannot close the script element around it."""
    return Html(json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"))
