"""Short forms over htpy, which takes every string as text unless it is `Html`."""

import json
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import htpy
from markupsafe import Markup

Content: TypeAlias = "str | int | Iterable[Content] | None"
Html: TypeAlias = Markup
"""Markup that is safe as it stands."""


def h(tag: str, *content: Content, **attributes: object) -> Html:
    """`h("p.note", text, data_step=3)`. None and False are left out, as content or as attribute.

    It renders at once, so a generator in the content sees the loop variables of this moment.
    """
    name, *classes = tag.split(".")
    given = {k: str(v) for k, v in attributes.items() if v is not None and v is not False}
    element = getattr(htpy, name)(class_=classes or None, **given)
    return Html(element[join(content)] if content else element)


def join(content: Content) -> Html:
    return Html("").join(_flat(content))


def _flat(content: Content) -> Iterator[str]:
    """htpy takes nested content too, but tests each level against protocols, which is slow."""
    if isinstance(content, str):
        yield content
    elif isinstance(content, int):
        yield from () if isinstance(content, bool) else (str(content),)
    elif content is not None:
        for part in content:
            yield from _flat(part)


def table(headers: Iterable[Content], rows: Iterable[Iterable[Content]], kind: str = "") -> Html:
    head = h("thead", h("tr", (h("th", header) for header in headers)))
    body = h("tbody", (h("tr", (h("td", cell) for cell in row)) for row in rows))
    return h(f"table.{kind}" if kind else "table", head, body)


def script_json(data: object) -> Html:
    """JSON that cannot close the script element around it."""
    return Html(json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"))
