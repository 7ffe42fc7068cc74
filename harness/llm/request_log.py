"""Records requests without their images, each as its difference from the one before."""

import json
from os.path import commonprefix
from typing import Any

from harness.llm.fields import Json, decoded

_KEPT, _THEN = "$kept", "$then"
_WORTH_KEEPING = 200
"""Characters. Shorter text is easier to read when it is repeated."""


class RequestLog:
    """For one episode."""

    def __init__(self) -> None:
        self._last: Any = None

    def add(self, request: Json) -> Any:
        plain = decoded(json.dumps(_without_images(request)))
        last, self._last = self._last, plain
        return _difference(plain, last)


def restore(entry: Any, last: Any) -> Any:
    """The request that an entry stands for, given the restored one before it."""
    if not isinstance(entry, dict):
        return entry
    if _KEPT not in entry:
        before = last if isinstance(last, dict) else {}
        return {key: restore(value, before.get(key)) for key, value in entry.items()}
    kept, then = entry[_KEPT], entry[_THEN]
    if isinstance(then, str):
        return last[:kept] + then
    return last[:kept] + [restore(item, _item(last, i)) for i, item in enumerate(then, kept)]


def _difference(new: Any, old: Any) -> Any:
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: _difference(value, old.get(key)) for key, value in new.items()}
    if isinstance(new, str) and isinstance(old, str):
        kept = len(commonprefix([new, old]))  # noqa: RUF071
        return {_KEPT: kept, _THEN: new[kept:]} if kept >= _WORTH_KEEPING else new
    if isinstance(new, list) and isinstance(old, list):
        same = [a == b for a, b in zip(new, old, strict=False)]
        kept = [*same, False].index(False)
        then = [_difference(item, _item(old, i)) for i, item in enumerate(new[kept:], kept)]
        return {_KEPT: kept, _THEN: then} if kept or then != new else new
    return new


def _item(items: list[Any], index: int) -> Any:
    return items[index] if index < len(items) else None


def _without_images(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _without_images(part, name) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [_without_images(part, key) for part in value]
    if isinstance(value, str) and len(value) > _WORTH_KEEPING:
        is_image = key in ("data", "images") or value.startswith("data:image/")
        return f"(an image of {len(value) * 3 // 4000:,} kB)" if is_image else value
    return value
