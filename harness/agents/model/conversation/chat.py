"""Chat Completions. Each request holds the whole conversation, with the latest screenshots."""

import json

from harness.agents.model.conversation.base import Conversation, Turn
from harness.agents.model.formats.functions import arguments_of
from harness.agents.model.prompting import lines
from harness.agents.model.settings import ModelSettings
from harness.errors import InvalidAction
from harness.llm.completion import ToolCall
from harness.llm.fields import Json

_REASONING = ("reasoning_content", "reasoning", "reasoning_details", "extra_content")
"""Servers that send these with a call expect them back."""


class Chat(Conversation):
    @staticmethod
    def plain(settings: ModelSettings, system: str, text: str, *images: str) -> Json:
        messages = [{"role": "system", "content": system}, user_message(text, *images)]
        return {**settings.sampling, "model": settings.model, "messages": messages}

    def request(self) -> Json:
        arrange = self._digest if self.settings.format.layout == "digest" else self._turn_by_turn
        messages = [{"role": "system", "content": self.system}, *arrange()]
        return {**self.settings.sampling, "model": self.settings.model, "messages": messages}

    def _turn_by_turn(self) -> list[Json]:
        *earlier, present = self._kept
        messages, news = [], lines(self.history, self._opening)
        for turn in earlier:
            stand_in = "" if turn.image else "(an earlier screen)"
            messages += [user_message(news or stand_in, turn.image), *self._reply(turn)]
            news = turn.news
        return [*messages, user_message(lines(news, present.screen), present.image)]

    def _digest(self) -> list[Json]:
        text = lines(self.history, self._opening, self._steps_so_far(), self.turns[-1].screen)
        return [user_message(text, *(turn.image for turn in self._kept))]

    def _reply(self, turn: Turn) -> list[Json]:
        return [{"role": "assistant", "content": turn.said}]


class CallingChat(Chat):
    """A tool's result cannot hold an image here, so each screen follows as the user's message."""

    @property
    def functions(self) -> list[Json]:
        bare = ({k: value for k, value in tool.items() if k != "type"} for tool in self.tools)
        return [{"type": "function", "function": function} for function in bare]

    def request(self) -> Json:
        return super().request() | {"tools": self.functions}

    def _reply(self, turn: Turn) -> list[Json]:
        if not turn.results:
            return super()._reply(turn)
        [sent] = turn.reply.items
        message = {
            "role": "assistant",
            "content": turn.reply.text or None,
            "tool_calls": [_well_formed(result.call) for result in turn.results],
            **{key: sent[key] for key in _REASONING if sent.get(key)},
        }
        results = (
            {"role": "tool", "tool_call_id": result.call.id, "content": result.text or "Done."}
            for result in turn.results
        )
        return [message, *results]


def _well_formed(call: ToolCall) -> Json:
    """Servers refuse a conversation that repeats broken JSON, and that would void the episode."""
    try:
        arguments = json.dumps(arguments_of(call), ensure_ascii=False, allow_nan=False)
    except (InvalidAction, ValueError):
        arguments = "{}"
    name = call.name if call.name.isascii() and call.name.isidentifier() else "unknown"
    function = {"name": name[:64], "arguments": arguments}
    extra = {key: call.item[key] for key in _REASONING if key in call.item}
    return {"id": call.id, "type": "function", "function": function, **extra}


def user_message(text: str, *images: str | None) -> Json:
    parts: list[Json] = [{"type": "image_url", "image_url": {"url": u}} for u in images if u]
    if not parts:
        return {"role": "user", "content": text}
    return {"role": "user", "content": [{"type": "text", "text": text}, *parts] if text else parts}
