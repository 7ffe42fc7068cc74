"""Reads what a model's server answered to a program, whole or as a stream of events."""

import json
from typing import Any

from harness.llm.completion import Completion, read_chat, read_response, read_stream

CHAT, RESPONSES = "/chat/completions", "/responses"


def read_answer(path: str, text: str) -> Completion | None:
    """None unless the server sent a whole reply."""
    streamed = is_stream(text)
    lines = [line[5:] for line in text.split("\n") if line.startswith("data:")]
    parts = [part for part in map(_object, lines if streamed else [text]) if part is not None]
    if not parts or any(part.get("error") for part in parts):
        return None
    if path == CHAT and streamed:
        return read_stream(parts, closed=lines[-1].strip() == "[DONE]")
    if path == CHAT:
        return read_chat(parts[0])
    if path == RESPONSES:
        return read_response(parts[-1].get("response") if streamed else parts[0])
    return Completion()


def is_stream(text: str) -> bool:
    return text.lstrip().startswith(("data:", "event:", ":"))


def with_counts(request: dict[str, Any]) -> dict[str, Any]:
    """A stream reports its tokens only on request."""
    if not request.get("stream") or request.get("stream_options"):
        return request
    return request | {"stream_options": {"include_usage": True}}


def without_counts(stream: str) -> str:
    """They come in a chunk with no choices, which a program that did not ask may not expect."""

    def wanted(line: str) -> bool:
        chunk = _object(line.removeprefix("data:"))
        return chunk is None or bool(chunk.get("choices"))

    return "\n".join(filter(wanted, stream.split("\n")))


def _object(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None
