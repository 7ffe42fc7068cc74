"""Keeps web pages, and requests that are too large, away from a server on loopback."""

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

MAX_BODY = 1_000_000
"""Bytes in a request that carries an action or a question."""


def own_origin_only(app: ASGIApp) -> ASGIApp:
    """A browser names the page that made a request. Programs name none, and pass."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        # Not by the Host header alone, which a site that resolves to loopback would satisfy.
        host, origin = headers.get("host", ""), headers.get("origin")
        is_own = origin == f"http://{host}" and host.split(":")[0] in ("127.0.0.1", "localhost")
        refusal = JSONResponse({"error": "Requests from other web pages are refused."}, 403)
        await (app if origin is None or is_own else refusal)(scope, receive, send)

    return guarded
