"""Reads what a model's server answered to a program, whole or as a stream of events."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from harness.llm import replies
from harness.llm.completion import Completion, token_counts
from harness.llm.fields import Json, at, decoded, is_stream, objects, objects_in, text_in, word

_DONE = re.compile(r"data: ?\[DONE\]\s*\Z")


def _join_chat(chunks: list[Json]) -> Any:
    choices = [choice for chunk in chunks for choice in objects(chunk.get("choices"))[:1]]
    if not choices:
        return None
    deltas = [choice.get("delta") for choice in choices]
    keys = ("content", "reasoning_content", "reasoning")
    message: Json = {key: "".join(text_in(at(delta, key)) for delta in deltas) for key in keys}
    calls: dict[str, Json] = {}
    for piece in (call for delta in deltas for call in objects(at(delta, "tool_calls"))):
        function = calls.setdefault(str(piece.get("index")), {"name": "", "arguments": ""})
        for key in function:
            function[key] += word(at(piece, "function", key))
    message["tool_calls"] = [{"function": function} for function in calls.values()]
    choice = {"message": message, "finish_reason": _last(choices, "finish_reason")}
    return {"choices": [choice], "usage": _last(chunks, "usage")}


def _join_response(events: list[Json]) -> Any:
    ends = objects(events, "response.completed", "response.incomplete")
    return _last(ends, "response")


def _join_message(events: list[Json]) -> Any:
    blocks: dict[str, Json] = {}
    for event in objects(events, "content_block_start", "content_block_delta"):
        block = blocks.setdefault(str(event.get("index")), {})
        block.update(*objects([event.get("content_block")]))
        for key, into in (("text", "text"), ("thinking", "thinking"), ("partial_json", "input")):
            if piece := word(at(event, "delta", key)):
                block[into] = word(block.get(into)) + piece
    counts = objects([at(event, "message", "usage") or event.get("usage") for event in events])
    return {
        "content": list(blocks.values()),
        "stop_reason": _last([event.get("delta") for event in events], "stop_reason"),
        "usage": {key: n for usage in counts for key, n in usage.items() if n is not None},
    }


def _join_interaction(events: list[Json]) -> Any:
    ends = [event for event in events if event.get("event_type") == "interaction.completed"]
    if not isinstance(last := _last(ends, "interaction"), dict):
        return None
    said = objects([event.get("delta") for event in events], "text")
    return last | {"steps": last.get("steps") or [{"type": "model_output", "content": said}]}


def _join_generated(chunks: list[Json]) -> Any:
    candidates = [first for chunk in chunks for first in objects(chunk.get("candidates"))[:1]]
    parts = [part for one in candidates for part in objects(at(one, "content", "parts"))]
    whole = {"content": {"parts": parts}, "finishReason": _last(candidates, "finishReason")}
    rest = {key: _last(chunks, key) for key in ("usageMetadata", "promptFeedback")}
    return {"candidates": [whole], **rest}


def _last(parts: list[Any], key: str) -> Any:
    return next(filter(None, (at(part, key) for part in reversed(parts))), None)


class _Api(NamedTuple):
    read: Callable[[Any], Completion | None]
    join: Callable[[list[Json]], Any]
    """Makes of a stream's events what an answer in one piece would have been."""


CHAT = "/chat/completions"
_APIS = {
    CHAT: _Api(replies.read_chat, _join_chat),
    "/responses": _Api(replies.read_response, _join_response),
    "/messages": _Api(replies.read_message, _join_message),
    "/interactions": _Api(replies.read_interaction, _join_interaction),
    ":generateContent": _Api(replies.read_generated, _join_generated),
    ":streamGenerateContent": _Api(replies.read_generated, _join_generated),
}


def asks_for_reply(path: str) -> bool:
    return path.endswith(tuple(_APIS))


def read_answer(path: str, text: str) -> Completion | None:
    """None unless the server sent a whole reply."""
    parts = objects_in(text)
    if not parts or any(part.get("error") for part in parts):
        return None
    api = next((api for end, api in _APIS.items() if path.endswith(end)), None)
    if api is None:
        usage = _last(parts, "usage")  # as of /completions and /embeddings
        written = at(usage, "completion_tokens") or 0
        return Completion(usage=token_counts(at(usage, "prompt_tokens"), written))
    if not is_stream(text) and len(parts) == 1:
        return api.read(parts[0])
    completion = api.read(api.join(parts))
    if completion and path.endswith(CHAT) and not (completion.ending or _DONE.search(text)):
        return None
    return completion


def with_counts(request: Json) -> Json:
    """A stream reports its tokens only on request."""
    if not request.get("stream") or request.get("stream_options"):
        return request
    return request | {"stream_options": {"include_usage": True}}


def without_counts(stream: str) -> str:
    """They come in a chunk with no choices, which a program that did not ask may not expect."""

    def wanted(line: str) -> bool:
        chunk = decoded(line.removeprefix("data:"))
        return not isinstance(chunk, dict) or bool(chunk.get("choices"))

    return "\n".join(filter(wanted, stream.split("\n")))
