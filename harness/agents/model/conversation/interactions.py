"""Gemini's Interactions. The server keeps the conversation."""

import json

from harness.agents.model.conversation.base import CallResult, Turn
from harness.agents.model.conversation.growing import Growing, base64_of
from harness.agents.model.prompting import lines
from harness.agents.model.settings import ModelSettings
from harness.llm.fields import Json, at

_GENERATION = (
    *("temperature", "top_p", "max_output_tokens", "seed"),
    *("thinking_level", "thinking_summaries", "stop_sequences"),
)


class Interactions(Growing):
    @staticmethod
    def plain(settings: ModelSettings, system: str, text: str, *images: str) -> Json:
        body = dict(settings.sampling)
        if config := {key: body.pop(key) for key in _GENERATION if key in body}:
            body["generation_config"] = config | body.get("generation_config", {})
        given = [_user(text, *images)]
        return body | {"model": settings.model, "system_instruction": system, "input": given}

    def request(self) -> Json:
        body = self.plain(self.settings, self.system, "")
        body |= {"input": self._items, "tools": self.tools}
        return body | ({"previous_interaction_id": self._previous} if self._previous else {})

    def _first(self, text: str, image: str | None) -> list[Json]:
        return [_user(lines(self.history, text), image)]

    def _next(self, last: Turn, present: Turn) -> list[Json]:
        if not last.results:
            return [_user(lines(last.news, present.screen), present.image)]
        *earlier, final = last.results
        steps = [_function_result(result, "", self._image(result.obs)) for result in earlier]
        steps.append(_function_result(final, present.screen, present.image))
        return [*steps, _user(last.news)] if last.news else steps


def _function_result(result: CallResult, screen: str, image: str | None) -> Json:
    call = result.call
    said: Json = {"status": "error" if result.failed else "ok"}
    if result.text:
        said["error" if result.failed else "result"] = result.text
    if call.name == "list_apps":
        said["apps"] = result.obs.apps
    if at(call.arguments, "safety_decision"):
        said["safety_acknowledgement"] = True  # Nothing on this phone is real.
    content = _content(json.dumps(said, ensure_ascii=False)) + _content(screen, image)
    return {"type": "function_result", "name": call.name, "call_id": call.id, "result": content}


def _user(text: str, *images: str | None) -> Json:
    return {"type": "user_input", "content": _content(text, *images)}


def _content(text: str, *images: str | None) -> list[Json]:
    parts = [{"type": "text", "text": text}] if text else []
    for image in filter(None, images):
        parts.append({"type": "image", "data": base64_of(image), "mime_type": "image/png"})
    return parts
