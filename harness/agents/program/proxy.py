"""`{model_url}`: passes a program's model calls on, and knows an outage from its own failure."""

import asyncio
import json
import time
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from harness.agents.model.completion import Completion, read_chat, read_response
from harness.agents.model.cost import Prices
from harness.agents.model.endpoint import Endpoint, RequestFailed
from harness.agents.program.api import json_object
from harness.agents.program.live import LiveEpisode
from harness.errors import EndpointError, UsageError

PATH = "/v1"
_CHAT, _RESPONSES = "/chat/completions", "/responses"
_NOT_ALLOWED = (401, 402, 403)


class ModelProxy:
    """A streamed reply is held until it is whole, so that a broken one can be asked for again."""

    def __init__(self, live: LiveEpisode, endpoint: Endpoint, prices: Prices | None) -> None:
        self.route = Route(PATH + "/{path:path}", self._handle, methods=["GET", "POST"])
        self._live, self._endpoint, self._prices = live, endpoint, prices
        self._calls: set[asyncio.Task[Response]] = set()

    async def settle(self) -> None:
        """Waits for calls that the program gave up on, since they may prove to be an outage."""
        if self._calls:
            before = len(self._live.model_calls)
            await asyncio.wait(self._calls)
            if any(call.get("attempts", 1) > 1 for call in self._live.model_calls[before:]):
                self._live.fail(
                    EndpointError("The model's server recovered too late for the program.")
                )

    def cancel(self) -> None:
        for call in self._calls:
            call.cancel()

    async def _handle(self, request: Request) -> Response:
        self._live.check_open()
        body = await json_object(request) if request.method == "POST" else None
        call = asyncio.create_task(self._relay("/" + request.path_params["path"].lstrip("/"), body))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        await asyncio.wait([call])
        return Response(status_code=409) if call.cancelled() else call.result()

    async def _relay(self, path: str, body: dict[str, Any] | None) -> Response:
        answers: list[str] = []

        def read(text: str) -> Completion | None:
            answers.append(text)
            return _read(path, text)

        sent = _counted(body) if self._prices and body and path == _CHAT else body
        began = time.monotonic()
        try:
            completion = await self._endpoint.request(path, sent, read)
        except RequestFailed as failure:
            if failure.may_pass or failure.status in _NOT_ALLOWED:
                self._live.fail(failure)
            else:
                self._live.excuse(time.monotonic() - began)
                self._live.model_calls.append({"path": path, "error": str(failure)})
            status = 502 if failure.may_pass else failure.status or 502
            return JSONResponse({"error": {"message": str(failure)}}, status)
        self._live.excuse(completion.waited)
        if body is not None:
            self._live.model_calls.append(self._record(path, body, completion))
        if self._prices and completion.usage is None and path in (_CHAT, _RESPONSES):
            self._live.fail(UsageError("This server reports no token counts, so drop --prices."))
        text = answers[-1] if sent is body else _without_counts(answers[-1])
        return Response(
            text, media_type="text/event-stream" if _is_stream(text) else "application/json"
        )

    def _record(self, path: str, body: dict[str, Any], completion: Completion) -> dict[str, Any]:
        call = {
            "path": path,
            "model": body.get("model"),
            "raw": completion.raw or completion.reasoning,
            "seconds": round(completion.seconds, 3),
            "attempts": completion.attempts,
        }
        if usage := completion.usage:
            call |= {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
            if self._prices:
                call["cost"] = self._prices.of(usage)
        return call


def _counted(body: dict[str, Any]) -> dict[str, Any]:
    """A stream reports its tokens only on request."""
    if not body.get("stream") or body.get("stream_options"):
        return body
    return body | {"stream_options": {"include_usage": True}}


def _without_counts(stream: str) -> str:
    """They come in a chunk with no choices, which a program that did not ask may not expect."""

    def wanted(line: str) -> bool:
        chunk = _object(line.removeprefix("data:"))
        return chunk is None or bool(chunk.get("choices"))

    return "\n".join(filter(wanted, stream.split("\n")))


def _read(path: str, text: str) -> Completion | None:
    """None unless the server sent a whole reply."""
    streamed = _is_stream(text)
    lines = [line[5:] for line in text.split("\n") if line.startswith("data:")]
    parts = [part for part in map(_object, lines if streamed else [text]) if part is not None]
    if not parts or any(part.get("error") for part in parts):
        return None
    if path == _CHAT:
        return read_chat(_joined(parts, lines[-1].strip() == "[DONE]") if streamed else parts[0])
    if path == _RESPONSES:
        last = parts[-1].get("response") if streamed else parts[0]
        return read_response(last)
    return Completion()


def _joined(chunks: list[dict[str, Any]], closed: bool) -> dict[str, Any] | None:
    choices = [choice for chunk in chunks for choice in (chunk.get("choices") or [])[:1]]
    ending = next((c["finish_reason"] for c in choices if c.get("finish_reason")), None)
    if not choices or not (closed or ending):
        return None
    deltas = [choice.get("delta") or {} for choice in choices]
    keys = ("content", "reasoning_content")
    message = {key: "".join(delta.get(key) or "" for delta in deltas) for key in keys}
    usage = next((chunk["usage"] for chunk in reversed(chunks) if chunk.get("usage")), None)
    return {"choices": [{"message": message, "finish_reason": ending}], "usage": usage}


def _is_stream(text: str) -> bool:
    return text.lstrip().startswith(("data:", "event:", ":"))


def _object(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None
