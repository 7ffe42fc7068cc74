"""What a model answered, read from either API's response."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple


class TokenCounts(NamedTuple):
    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    """The part of the input that the server had cached."""


@dataclass(frozen=True)
class Completion:
    text: str = ""
    reasoning: str = ""
    """From the separate field that some servers have for it."""
    items: tuple[dict[str, Any], ...] = ()
    """The Responses API's output."""
    id: str = ""
    cut_off: bool = False
    usage: TokenCounts | None = None
    seconds: float = 0
    """The latency of the attempt that succeeded."""
    waited: float = 0
    """Seconds lost to earlier attempts."""
    attempts: int = 1

    @property
    def answer(self) -> str:
        """A server's reasoning parser sometimes swallows the whole reply."""
        return self.text if self.text.strip() else self.reasoning

    @property
    def raw(self) -> str:
        return json.dumps(self.items, ensure_ascii=False) if self.items else self.text


def read_chat(data: Any) -> Completion | None:
    """None when the server sent no reply at all. An empty reply is the model's own doing."""
    choice = next(iter(_objects(_at(data, "choices"))), None)
    message, ending = _at(choice, "message"), _at(choice, "finish_reason")
    if not isinstance(message, dict) or ending in ("error", "abort"):
        return None
    # A server that parses tool calls has taken them out of the text, so they are put back.
    calls = [_tool_call(call.get("function")) for call in _objects(message.get("tool_calls"))]
    said = _text(message.get("content")) or _text(message.get("refusal"))
    return Completion(
        text="\n".join(filter(None, [said, *calls])),
        reasoning=_text(message.get("reasoning_content") or message.get("reasoning")),
        cut_off=ending == "length",
        usage=_usage(data.get("usage"), "prompt", "completion"),
    )


def read_stream(chunks: list[dict[str, Any]], *, closed: bool) -> Completion | None:
    """A chat reply that came in chunks. None if it broke off."""
    choices = [choice for chunk in chunks for choice in _objects(chunk.get("choices"))[:1]]
    ending = next((c["finish_reason"] for c in choices if c.get("finish_reason")), None)
    if not choices or not (closed or ending):
        return None
    keys = ("content", "reasoning_content")
    message = {key: "".join(_text(_at(c.get("delta"), key)) for c in choices) for key in keys}
    usage = next((chunk["usage"] for chunk in reversed(chunks) if chunk.get("usage")), None)
    return read_chat({"choices": [{"message": message, "finish_reason": ending}], "usage": usage})


def read_response(data: Any) -> Completion | None:
    if not isinstance(_at(data, "output"), list) or data.get("error"):
        return None
    if data.get("status") in ("failed", "cancelled"):
        return None
    items = _objects(data["output"])
    return Completion(
        text="\n".join(_text(i.get("content")) for i in items if i.get("type") == "message"),
        reasoning="\n".join(_text(i.get("summary")) for i in items if i.get("type") == "reasoning"),
        items=tuple(items),
        id=str(data.get("id") or ""),
        cut_off=data.get("status") == "incomplete",
        usage=_usage(data.get("usage"), "input", "output"),
    )


def _tool_call(function: Any) -> str:
    name, arguments = _at(function, "name"), _at(function, "arguments")
    written = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return f'<tool_call>\n{{"name": {json.dumps(name)}, "arguments": {written}}}\n</tool_call>'


def _usage(usage: Any, read: str, written: str) -> TokenCounts | None:
    tokens = _at(usage, f"{read}_tokens"), _at(usage, f"{written}_tokens")
    if not all(map(_is_count, tokens)):
        return None
    cached = _at(_at(usage, f"{read}_tokens_details"), "cached_tokens")
    return TokenCounts(*tokens, min(cached, tokens[0]) if _is_count(cached) else 0)


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in _objects(content) if isinstance(part.get("text"), str))


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _at(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, dict) else None
