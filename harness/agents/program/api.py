"""The HTTP API of one episode. It offers screens, actions and the user, and nothing else."""

import json
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from harness.agents.program.live import LiveEpisode, describe
from harness.errors import EpisodeOver, HarnessError
from harness.phone.guard import MAX_BODY, own_origin_only
from harness.phone.server import serve

MAX_MODEL_REQUEST = 100_000_000
"""Bytes. A request to {model_url} may carry a whole episode's screenshots."""


@asynccontextmanager
async def serve_api(live: LiveEpisode, more: Sequence[BaseRoute] = ()) -> AsyncIterator[str]:
    """Yields HARNESS_URL, whose token is good for this episode alone."""
    routes = [*episode_routes(live), *more]
    root = f"/{secrets.token_hex(16)}"
    handlers = {HarnessError: _explain, HTTPException: _explain}
    mounted = Mount(root, routes=routes, max_body_size=MAX_MODEL_REQUEST)
    async with serve(
        own_origin_only(Starlette(routes=[mounted], exception_handlers=handlers))
    ) as url:
        yield url + root


def episode_routes(live: LiveEpisode) -> list[Route]:
    async def observe(request: Request) -> Response:
        return JSONResponse(describe(live, await live.observe()))

    async def screenshot(request: Request) -> Response:
        return Response(await live.screenshot(), media_type="image/png")

    async def act(request: Request) -> Response:
        return JSONResponse(describe(live, await live.act(await json_object(request))))

    async def ask(request: Request) -> Response:
        seen = await live.act(await json_object(request) | {"type": "ask"})
        said = {"reply": seen.reply} | ({"message": seen.message} if seen.message else {})
        return _refusal(400, seen.error) if seen.error else JSONResponse(said)

    async def done(request: Request) -> Response:
        seen = await live.act(await json_object(request) | {"type": "done"})
        return _refusal(400, seen.error) if seen.error else JSONResponse({"over": True})

    async def error(request: Request) -> Response:
        live.report_error(str((await json_object(request)).get("message", "")))
        return JSONResponse({"over": True})

    posts: list[Callable[[Request], Awaitable[Response]]] = [act, ask, done, error]
    return [
        *(Route(f"/{read.__name__}", read) for read in (observe, screenshot)),
        *(Route(f"/{p.__name__}", p, methods=["POST"], max_body_size=MAX_BODY) for p in posts),
    ]


async def json_object(request: Request) -> dict[str, Any]:
    try:
        data = json.loads(await request.body() or b"{}")
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise HTTPException(400, "The body must be a JSON object.")
    return data


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _refusal(error.status_code, error.detail)
    if isinstance(error, EpisodeOver):
        return _refusal(409, str(error))
    # The fault's own text may name the run's folder.
    return _refusal(503, "The harness has met a fault, and this attempt is over.")


def _refusal(status: int, reason: str) -> Response:
    return Response(json.dumps({"error": reason}), status, media_type="application/json")
