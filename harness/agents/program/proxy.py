"""`{model_url}`: passes a program's model calls on, and knows an outage from its own failure."""

import asyncio
import time
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from harness.agents.program.api import json_object
from harness.agents.program.live import LiveEpisode
from harness.agents.program.relayed import (
    CHAT,
    RESPONSES,
    is_stream,
    read_answer,
    with_counts,
    without_counts,
)
from harness.errors import EndpointError, UsageError
from harness.llm.completion import Completion
from harness.llm.cost import Prices
from harness.llm.endpoint import Endpoint, RequestFailed

PATH = "/v1"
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
            return read_answer(path, text)

        sent = with_counts(body) if self._prices and body and path == CHAT else body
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
        if self._prices and completion.usage is None and path in (CHAT, RESPONSES):
            self._live.fail(UsageError("This server reports no token counts, so drop --prices."))
        text = answers[-1] if sent is body else without_counts(answers[-1])
        return Response(
            text, media_type="text/event-stream" if is_stream(text) else "application/json"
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
