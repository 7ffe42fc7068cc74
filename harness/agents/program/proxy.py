"""`{model_url}`: passes a program's model calls on, and knows an outage from its own failure."""

import asyncio
import re
import time
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from harness.agents.base import StopRun
from harness.agents.program.api import json_object
from harness.agents.program.live import LiveEpisode
from harness.agents.program.relayed import (
    CHAT,
    asks_for_reply,
    read_answer,
    with_counts,
    without_counts,
)
from harness.errors import EndpointError, UsageError
from harness.llm.completion import Completion
from harness.llm.cost import Prices
from harness.llm.endpoint import Endpoint, RequestFailed
from harness.llm.fields import Json, is_stream
from harness.llm.request_log import RequestLog

PATH = "/v1"
_HEADERS = ("anthropic-version", "anthropic-beta", "openai-beta")
_FREE = re.compile(r"(count_tokens|countTokens|input_tokens|tokenize)$")
_NO_SUCH_THING = (404, 405, 410)


class ModelProxy:
    """A streamed reply is held until it is whole, so that a broken one can be asked for again."""

    def __init__(self, live: LiveEpisode, endpoint: Endpoint, prices: Prices | None) -> None:
        self.route = Route(PATH + "/{path:path}", self._handle, methods=["GET", "POST"])
        self._live, self._endpoint, self._prices = live, endpoint, prices
        self._calls: set[asyncio.Task[Response]] = set()
        self._log = RequestLog()
        self._has_replied = False
        self._refusal: RequestFailed | None = None

    async def settle(self) -> None:
        """Once the program has stopped, finds the faults that only hindsight shows."""
        live = self._live
        if live.ended.is_set() and not live.episode.over:
            return  # A fault has ended it already.
        if self._calls:  # The program gave up on these, and they may prove to be an outage.
            before = len(live.model_calls)
            await asyncio.wait(self._calls)
            if any(call.get("attempts", 1) > 1 for call in live.model_calls[before:]):
                live.fail(EndpointError("The model's server recovered too late for the program."))
        if self._refusal and not self._has_replied:
            live.fail(EndpointError(f"The model's server refused every call. {self._refusal}"))

    def cancel(self) -> None:
        for call in self._calls:
            call.cancel()

    async def _handle(self, request: Request) -> Response:
        self._live.check_open()
        body = await json_object(request) if request.method == "POST" else None
        call = asyncio.create_task(self._relay(request, body))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        await asyncio.wait([call])
        return Response(status_code=409) if call.cancelled() else call.result()

    async def _relay(self, request: Request, body: Json | None) -> Response:
        path, answers = "/" + request.path_params["path"].lstrip("/"), list[str]()
        generates = body is not None and asks_for_reply(path)

        def read(text: str) -> Completion | None:
            answers.append(text)
            return read_answer(path if generates else "", text)

        sent = with_counts(body) if self._prices and body and path.endswith(CHAT) else body
        query = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != "key"])
        target = f"{path}?{query}" if query else path
        headers = {name: request.headers[name] for name in _HEADERS if name in request.headers}
        began = time.monotonic()
        try:
            reply = await self._endpoint.request(target, sent, read, headers, _key_header(request))
        except RequestFailed as failure:
            if fault := _fault(failure, generates):
                self._live.fail(fault)
                return JSONResponse({"error": {"message": str(failure)}}, _status(failure))
            self._live.excuse(time.monotonic() - began)
            self._record(path, body, {"error": str(failure)})
            if generates and failure.cause != "model":
                self._refusal = failure
            # As it came, since a program may know what to do about it.
            return _answer(failure.body, failure.status or 502)
        self._live.excuse(reply.waited)
        self._has_replied |= generates
        if body is not None:
            self._record(path, body, self._notes(reply))
            if self._prices and reply.usage is None and not _FREE.search(path):
                problem = f"This server reports no token counts for {path}, so drop --prices."
                self._live.fail(UsageError(problem))
        return _answer(answers[-1] if sent is body else without_counts(answers[-1]))

    def _record(self, path: str, body: Json | None, notes: Json) -> None:
        asked = {"model": body.get("model"), "request": self._log.add(body)} if body else {}
        self._live.model_calls.append({"path": path, **asked, **notes})

    def _notes(self, reply: Completion) -> Json:
        notes = {
            "raw": reply.answer,
            "seconds": round(reply.seconds, 3),
            "attempts": reply.attempts,
        }
        if reply.usage:
            notes |= reply.usage._asdict()
            if self._prices:
                notes["cost"] = self._prices.of(reply.usage)
        return notes


def _key_header(request: Request) -> str | None:
    """Where the API that the program speaks takes its key, unless in Authorization."""
    if "x-goog-api-key" in request.headers or "key" in request.query_params:
        return "x-goog-api-key"
    bearer = "authorization" in request.headers
    return "x-api-key" if "anthropic-version" in request.headers and not bearer else None


def _fault(failure: RequestFailed, generates: bool) -> Exception | None:
    """None for what the program or its model brought about, and must deal with."""
    if failure.status in _NO_SUCH_THING:
        advice = "Check --base-url, and the model that the program names."
        return StopRun(f"{failure}\n{advice}") if generates else None
    return None if failure.cause in ("overflow", "model", "request") else failure


def _status(failure: RequestFailed) -> int:
    return failure.status if failure.status and 400 <= failure.status < 500 else 502


def _answer(text: str, status: int = 200) -> Response:
    kind = "text/event-stream" if is_stream(text) else "application/json"
    return Response(text, status, media_type=kind)
