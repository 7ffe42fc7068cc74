"""Reads each API's reply. None means that the server sent none; an empty one is the model's."""

from typing import Any

from harness.llm.completion import Completion, TokenCounts, ToolCall, count, is_count, token_counts
from harness.llm.fields import Json, at, objects, text_in, word


def read_chat(data: Any) -> Completion | None:
    """Chat Completions."""
    choice = next(iter(objects(at(data, "choices"))), None)
    message, ending = at(choice, "message"), word(at(choice, "finish_reason"))
    if not isinstance(message, dict) and not ending:
        return None
    calls = (
        ToolCall(
            word(call.get("id")) or f"call_{number}",
            word(at(call, "function", "name")),
            at(call, "function", "arguments"),
            call,
        )
        for number, call in enumerate(objects(at(message, "tool_calls")))
    )
    return Completion(
        text=text_in(at(message, "content")) or text_in(at(message, "refusal")),
        reasoning=text_in(at(message, "reasoning_content") or at(message, "reasoning")),
        calls=tuple(calls),
        items=tuple(objects([message])),
        ending=ending,
        cut_off=ending == "length",
        usage=openai_usage(data.get("usage"), "prompt", "completion"),
    )


def read_response(data: Any) -> Completion | None:
    """OpenAI's Responses."""
    if not isinstance(at(data, "output"), list) or data.get("error") or _unfinished(data):
        return None
    items = objects(data["output"])
    messages = objects(items, "message")
    calls = [
        ToolCall(word(i.get("call_id")), word(i.get("name")), i.get("arguments"), i)
        if i["type"] == "function_call"
        else ToolCall(word(i.get("call_id")), "computer", i.get("actions") or [i.get("action")], i)
        for i in objects(items, "function_call", "computer_call")
    ]
    said = (text_in(m.get("content")) or text_in(m.get("content"), "refusal") for m in messages)
    return Completion(
        text="\n".join(said),
        reasoning="\n".join(text_in(item.get("summary")) for item in objects(items, "reasoning")),
        calls=tuple(calls),
        items=tuple(items),
        id=word(data.get("id")),
        ending=word(at(data, "incomplete_details", "reason")),
        final=any(message.get("phase") == "final_answer" for message in messages),
        cut_off=data.get("status") == "incomplete",
        usage=openai_usage(data.get("usage"), "input", "output"),
    )


def read_message(data: Any) -> Completion | None:
    """Anthropic's Messages."""
    if not isinstance(at(data, "content"), list) or not (ending := word(data.get("stop_reason"))):
        return None
    blocks, usage = objects(data["content"]), data.get("usage")
    fresh = at(usage, "input_tokens")  # Unlike the others, this API leaves out the cache's part.
    cached, stored = (count(at(usage, f"cache_{k}_input_tokens")) for k in ("read", "creation"))
    return Completion(
        text=text_in(objects(blocks, "text")),
        reasoning=text_in(objects(blocks, "thinking"), "thinking"),
        calls=_calls(objects(blocks, "tool_use"), "input"),
        items=tuple(blocks),
        ending=ending,
        final=ending == "end_turn",
        cut_off=ending == "max_tokens",
        usage=token_counts(
            fresh + cached + stored if is_count(fresh) else None,
            at(usage, "output_tokens"),
            cached=cached,
            stored=stored,
            thinking=at(usage, "output_tokens_details", "thinking_tokens"),
        ),
    )


def read_interaction(data: Any) -> Completion | None:
    """Gemini's Interactions."""
    if not (status := word(at(data, "status"))) or _unfinished(data):
        return None
    steps = objects(data.get("steps"), "thought", "model_output", "function_call")
    calls = _calls(objects(steps, "function_call"), "arguments")
    if not calls and (data.get("errors") or any(step.get("error") for step in steps)):
        return None
    read, tools, written, thinking, cached = (
        at(data, "usage", f"total_{part}_tokens")
        for part in ("input", "tool_use", "output", "thought", "cached")
    )
    return Completion(
        text="".join(text_in(step.get("content")) for step in objects(steps, "model_output")),
        reasoning="".join(text_in(step.get("summary")) for step in objects(steps, "thought")),
        calls=calls,
        items=tuple(steps),
        id=word(data.get("id")),
        ending=status,
        final=status == "completed",
        cut_off=status in ("incomplete", "budget_exceeded"),
        usage=_gemini_usage(read, tools, written, thinking, cached),
    )


def read_generated(data: Any) -> Completion | None:
    """Gemini's generateContent, which only programs use."""
    candidate = next(iter(objects(at(data, "candidates"))), None)
    ending = word(at(candidate, "finishReason") or at(data, "promptFeedback", "blockReason"))
    if not ending:
        return None
    parts = objects(at(candidate, "content", "parts"))
    counts = (
        at(data, "usageMetadata", f"{part}TokenCount")
        for part in ("prompt", "toolUsePrompt", "candidates", "thoughts", "cachedContent")
    )
    return Completion(
        text=text_in([part for part in parts if not part.get("thought")]),
        reasoning=text_in([part for part in parts if part.get("thought")]),
        calls=_calls(objects([part.get("functionCall") for part in parts]), "args"),
        ending=ending,
        cut_off=ending == "MAX_TOKENS",
        usage=_gemini_usage(*counts),
    )


def openai_usage(usage: Any, read: str, written: str) -> TokenCounts | None:
    return token_counts(
        at(usage, f"{read}_tokens"),
        at(usage, f"{written}_tokens"),
        total=at(usage, "total_tokens"),
        cached=at(usage, f"{read}_tokens_details", "cached_tokens"),
        stored=at(usage, f"{read}_tokens_details", "cache_write_tokens"),
        thinking=at(usage, f"{written}_tokens_details", "reasoning_tokens"),
    )


def _gemini_usage(*counts: Any) -> TokenCounts | None:
    """It leaves out counts of zero, and counts thoughts beside the output."""
    read, tools, written, thinking, cached = map(count, counts)
    if not read:
        return None
    return token_counts(read + tools, written + thinking, cached=cached, thinking=thinking)


def _unfinished(data: Json) -> bool:
    waiting = data.get("status") in ("queued", "in_progress") and not data.get("background")
    return waiting or data.get("status") in ("failed", "cancelled")


def _calls(items: list[Json], key: str) -> tuple[ToolCall, ...]:
    return tuple(ToolCall(word(i.get("id")), word(i.get("name")), i.get(key), i) for i in items)
