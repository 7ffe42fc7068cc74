"""What a model answered, whichever API it came through."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from harness.llm.fields import Json


class TokenCounts(NamedTuple):
    input_tokens: int
    output_tokens: int
    cached_tokens: int = 0
    """The part of the input that was read from the server's cache."""
    cache_write_tokens: int = 0
    """The part of the input that was written to it."""
    thinking_tokens: int = 0
    """The part of the output that was reasoning."""


class ToolCall(NamedTuple):
    id: str
    name: str
    arguments: Any
    """As they came: an object, JSON text, or anything else."""
    item: Json
    """The whole call, in its API's form."""


@dataclass(frozen=True)
class Completion:
    text: str = ""
    reasoning: str = ""
    """From the separate field that some servers have for it."""
    calls: tuple[ToolCall, ...] = ()
    items: tuple[Json, ...] = ()
    """The reply in its API's form, to be sent back with later requests."""
    id: str = ""
    ending: str = ""
    """The API's word for why the reply ended; see harness.llm.faults."""
    final: bool = False
    """Whether the model marked its text as the end of its work."""
    cut_off: bool = False
    usage: TokenCounts | None = None
    seconds: float = 0
    """The latency of the attempt that succeeded."""
    waited: float = 0
    """Seconds lost to earlier attempts."""
    attempts: int = 1

    @property
    def written(self) -> str:
        """The text, with the calls that the server's parser took out of it put back."""
        return "\n".join(filter(None, [self.text, *map(_written_call, self.calls)]))

    @property
    def answer(self) -> str:
        """A server's reasoning parser sometimes swallows the whole reply."""
        return self.written if self.written.strip() else self.reasoning


def _written_call(call: ToolCall) -> str:
    given = call.arguments
    arguments = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
    return (
        f'<tool_call>\n{{"name": {json.dumps(call.name)}, "arguments": {arguments}}}\n</tool_call>'
    )


def token_counts(
    read: Any, written: Any, *, total: Any = 0, cached: Any = 0, stored: Any = 0, thinking: Any = 0
) -> TokenCounts | None:
    """What the total holds beyond input and output is reasoning, which is billed as output."""
    if not (is_count(read) and is_count(written)):
        return None
    hidden = max(0, count(total) - read - written)
    cached = min(count(cached), read)
    stored = min(count(stored), read - cached)
    thinking = min(max(count(thinking), hidden), written + hidden)
    return TokenCounts(read, written + hidden, cached, stored, thinking)


def is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**53


def count(value: Any) -> int:
    return value if is_count(value) else 0
