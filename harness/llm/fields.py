"""Reads a server's JSON, in which any value may have any type."""

import json
from typing import Any

Json = dict[str, Any]


def at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def objects(value: Any, *types: str) -> list[Json]:
    """The objects of a list; with `types`, those of one of them."""
    found = [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
    return [item for item in found if not types or item.get("type") in types]


def text_in(content: Any, key: str = "text") -> str:
    if isinstance(content, str):
        return content
    return "".join(part[key] for part in objects(content) if isinstance(part.get(key), str))


def word(value: Any) -> str:
    return value if isinstance(value, str) else ""


def is_stream(text: str) -> bool:
    return text.lstrip().startswith(("data:", "event:", ":"))


def objects_in(text: str) -> list[Json]:
    """The events of a stream, the objects of a JSON list, or the one object."""
    if is_stream(text):
        lines = (line[5:] for line in text.split("\n") if line.startswith("data:"))
        return objects([decoded(line) for line in lines])
    return objects(data if isinstance(data := decoded(text), list) else [data])


def decoded(text: str) -> Any:
    """Without halves of surrogate pairs, which cannot be stored. None if it is no JSON."""
    try:
        return json.loads(json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return None
