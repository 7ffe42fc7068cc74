"""Anthropic's Messages. Each request repeats the last one exactly, and so is read from the cache."""

from harness.agents.model.conversation.base import CallResult, Turn
from harness.agents.model.conversation.growing import Growing, base64_of
from harness.agents.model.settings import ModelSettings
from harness.llm.fields import Json, word


class Messages(Growing):
    @staticmethod
    def plain(settings: ModelSettings, system: str, text: str, *images: str) -> Json:
        messages = [{"role": "user", "content": _blocks(text, *images)}]
        sampling = {key: v for key, v in settings.sampling.items() if key != "tool_choice"}
        return {**sampling, "model": settings.model, "system": system, "messages": messages}

    def request(self) -> Json:
        return {
            **self.settings.sampling,
            "model": self.settings.model,
            "system": self._shared(self.system),
            "tools": [*map(_tool, self.tools)],
            "messages": self._items,
        }

    def _shared(self, text: str) -> list[Json]:
        """Other episodes begin with the same text, so the cache gets an entry that ends here."""
        caching = self.settings.sampling.get("cache_control")
        return [block | ({"cache_control": caching} if caching else {}) for block in _blocks(text)]

    def _first(self, text: str, image: str | None) -> list[Json]:
        return [{"role": "user", "content": self._shared(self.history) + _blocks(text, image)}]

    def _accept(self, last: Turn) -> None:
        blocks = [
            b for b in last.reply.items if b.get("type") != "text" or word(b.get("text")).strip()
        ]
        self._items = [*self._items, {"role": "assistant", "content": blocks}]

    def _next(self, last: Turn, present: Turn) -> list[Json]:
        """The screen comes with the last result, which saves the model a request to look."""
        results, screen = (
            [*map(self._tool_result, last.results)],
            _blocks(present.screen, present.image),
        )
        if results and not last.results[-1].failed:
            results[-1]["content"] = _blocks(last.results[-1].text) + screen
            screen = []
        return [{"role": "user", "content": results + _blocks(last.news) + screen}]

    def _tool_result(self, result: CallResult) -> Json:
        looked = result.call.name == "screenshot" and not result.failed
        content = _blocks("", self._image(result.obs)) if looked else []
        block = {"type": "tool_result", "tool_use_id": result.call.id, "is_error": result.failed}
        if toolset := result.call.item.get("toolset_name"):
            block["toolset_name"] = toolset
        return block | {"content": content or _blocks(result.text or "OK")}


def _tool(tool: Json) -> Json:
    if tool["type"] != "function":
        return tool
    schema = tool["parameters"]
    return {"name": tool["name"], "description": tool["description"], "input_schema": schema}


def _blocks(text: str, *images: str | None) -> list[Json]:
    blocks: list[Json] = [{"type": "text", "text": text}] if text else []
    for image in filter(None, images):
        kind = image.partition(";")[0].removeprefix("data:")
        source = {"type": "base64", "media_type": kind, "data": base64_of(image)}
        blocks.append({"type": "image", "source": source})
    return blocks
