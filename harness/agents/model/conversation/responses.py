"""OpenAI's Responses. The server keeps the conversation."""

from harness.agents.model.conversation.base import CallResult, Turn
from harness.agents.model.conversation.growing import Growing
from harness.agents.model.prompting import lines
from harness.agents.model.settings import ModelSettings
from harness.llm.fields import Json


class Responses(Growing):
    @staticmethod
    def plain(settings: ModelSettings, system: str, text: str, *images: str) -> Json:
        given = [_user(text, *images)] if images else text
        return {
            **settings.sampling,
            "model": settings.model,
            "instructions": system,
            "input": given,
        }

    def request(self) -> Json:
        # Left to itself the server would make every argument required.
        tools = [t | {"strict": False} if t["type"] == "function" else t for t in self.tools]
        body = self.plain(self.settings, self.system, "") | {"input": self._items, "tools": tools}
        if tools[0]["type"] == "computer_use_preview":
            body.setdefault("truncation", "auto")  # It demands this, which may drop the task.
        return body | ({"previous_response_id": self._previous} if self._previous else {})

    def _first(self, text: str, image: str | None) -> list[Json]:
        return [_user(lines(self.history, text), image)]

    def _next(self, last: Turn, present: Turn) -> list[Json]:
        outputs = [self._output(result, present.image) for result in last.results]
        unsaid = (r.text for r in last.results if r.call.item["type"] == "computer_call")
        text = lines(*unsaid, last.news, present.screen)
        # With the computer tool, screenshots come only as its output.
        image = None if self.settings.format.needs_pixels else present.image
        return [*outputs, _user(text, image)] if text or image else outputs

    def _output(self, result: CallResult, image: str | None) -> Json:
        call = result.call.item
        output = {"type": f"{call['type']}_output", "call_id": result.call.id}
        if call["type"] == "function_call":
            look = " Take a screenshot to see the result." * self.settings.format.needs_pixels
            return output | {"output": result.text or f"Done.{look}"}
        if checks := call.get("pending_safety_checks"):
            output["acknowledged_safety_checks"] = checks  # Nothing on this phone is real.
        return output | {"output": {"type": "computer_screenshot", "image_url": image}}


def _user(text: str, *images: str | None) -> Json:
    words = [{"type": "input_text", "text": text}] if text else []
    shown = [{"type": "input_image", "image_url": url, "detail": "auto"} for url in images if url]
    return {"role": "user", "content": words + shown}
