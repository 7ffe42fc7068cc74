"""The server's routes, and who may call them."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from hmac import compare_digest
from ipaddress import ip_address
from typing import Any

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from harness.agents.program.api import json_object
from harness.errors import HarnessError, InfrastructureError, UsageError, did_you_mean
from harness.phone.guard import MAX_BODY, own_origin_only
from harness.phone.server import serve
from harness.rollout.stage import read_action
from harness.serve.episodes import Episodes, Full, NoSuchEpisode
from harness.serve.host import Move

TOKEN_VARIABLE = "HARNESS_SERVE_TOKEN"
SHORTEST_TOKEN = 16
_STATUSES = {Full: 429, NoSuchEpisode: 404, InfrastructureError: 503}


def check_access(host: str, token: str) -> None:
    is_loopback = host == "localhost"
    with suppress(ValueError):
        is_loopback = ip_address(host).is_loopback
    is_sound = len(token) >= SHORTEST_TOKEN and all("!" <= letter <= "~" for letter in token)
    if (token or not is_loopback) and not is_sound:
        why = (
            "" if is_loopback else f"Other machines can reach --host {host}, so it needs a token. "
        )
        raise UsageError(
            f"{why}Set {TOKEN_VARIABLE} to at least {SHORTEST_TOKEN} letters and digits, as with: "
            f"export {TOKEN_VARIABLE}=$(openssl rand -hex 16)"
        )


@asynccontextmanager
async def listen(
    episodes: Episodes,
    host: str = "127.0.0.1",
    port: int = 0,
    token: str = "",
    more: Sequence[BaseRoute] = (),
) -> AsyncIterator[str]:
    """Yields the URL."""
    check_access(host, token)
    handlers = {HarnessError: explain, HTTPException: explain}
    routes = [*_routes(episodes), *more]
    app = Starlette(routes=routes, exception_handlers=handlers, max_body_size=MAX_BODY)
    guarded = _bearers_only(app, token) if token else own_origin_only(app)
    # A model thinks for long between two calls, and a connection closed meanwhile can lose one.
    idle = episodes.limits.idle_seconds
    tuned = {"timeout_keep_alive": idle + 60, "ws_ping_timeout": idle, "ws_max_size": MAX_BODY}
    async with serve(_quietly(guarded), host, port, **tuned) as url:
        yield url


def read_move(action: object, text: object) -> Move:
    if (action is None) == (text is None) or not isinstance(text, str | None):
        raise UsageError("Give either an action, or as text a model's reply.")
    return read_action(action) if text is None else text


def _routes(episodes: Episodes) -> list[Route]:
    async def reset(request: Request) -> Response:
        given = await _body(request, "seed", "options", "format", "format_options")
        return _json(await episodes.reset(**given))

    async def step(request: Request) -> Response:
        given = await _body(request, "episode", "action", "text")
        move = read_move(given.get("action"), given.get("text"))
        return _json(await episodes.step(given["episode"], move))

    async def fork(request: Request) -> Response:
        return _json(await episodes.fork((await _body(request, "episode"))["episode"]))

    async def close(request: Request) -> Response:
        was_open = await episodes.close((await _body(request, "episode"))["episode"])
        return JSONResponse({"was_open": was_open})

    async def status(request: Request) -> Response:
        return JSONResponse(episodes.status())

    posts = (Route(f"/{p.__name__}", p, methods=["POST"]) for p in (reset, step, fork, close))
    return [*posts, Route("/status", status)]


async def _body(request: Request, *keys: str) -> dict[str, Any]:
    given = await json_object(request)
    for key in given.keys() - keys:
        hint = did_you_mean(key[:60], keys)
        raise UsageError(f"{request.url.path} takes {', '.join(keys)}; not {key!r:.60}.{hint}")
    if "episode" in keys and not isinstance(given.get("episode"), str):
        raise UsageError("Give the episode that reset or fork returned.")
    return given


def _quietly(app: ASGIApp) -> ASGIApp:
    """A trainer that is killed, or Ctrl-C here, would print a traceback for every call under way."""

    async def quiet(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        except ClientDisconnect:
            pass
        except asyncio.CancelledError:
            with suppress(RuntimeError):  # An answer may have been begun.
                await _refusal(503, "The server is stopping.")(scope, receive, send)

    return quiet


def _bearers_only(app: ASGIApp, token: str) -> ASGIApp:
    wanted = f"Bearer {token}".encode()
    refusal = _refusal(401, f"Send the server's {TOKEN_VARIABLE} as `Authorization: Bearer TOKEN`.")

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        given = Headers(scope=scope).get("authorization", "").encode()
        await (app if compare_digest(given, wanted) else refusal)(scope, receive, send)

    return guarded


async def explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _refusal(error.status_code, error.detail)
    status = next((code for cls, code in _STATUSES.items() if isinstance(error, cls)), 400)
    return _refusal(status, str(error))


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def _refusal(status: int, reason: str) -> Response:
    return Response(json.dumps({"error": reason}), status, media_type="application/json")
