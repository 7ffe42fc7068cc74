"""The app server: the page that every device loads, with its script, styles and fonts.

Anything on a device can reach it, so it never serves a profile, a task, state or reset.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, get_args

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from harness.errors import UsageError
from harness.ui.assets import font_file
from harness.ui.nodes import Font

_FAMILIES: tuple[str, ...] = get_args(Font)


def page_html(*scripts: str) -> str:
    faces = "".join(
        f"@font-face{{font-family:'{family}';src:url(/fonts/{number});font-weight:100 1000}}"
        for number, family in enumerate(_FAMILIES)
    )
    tags = "".join(f'<script src="/static/{name}"></script>' for name in ("page.js", *scripts))
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Usual</title>'
        '<meta name="viewport" content="width=360,user-scalable=no"><link rel="icon" href="data:,">'
        f'<link rel="stylesheet" href="/static/page.css"><style>{faces}</style>'
        f'<div id="root"></div>{tags}</html>'
    )


def app_server(extra_routes: Sequence[BaseRoute] = ()) -> Starlette:
    async def page(request: Request) -> Response:
        return HTMLResponse(page_html())

    async def font(request: Request) -> Response:
        number = request.path_params["number"]
        if number >= len(_FAMILIES):
            return Response(status_code=404)
        return FileResponse(
            font_file(_FAMILIES[number]), headers={"cache-control": "max-age=86400"}
        )

    static = Mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    routes = [Route("/", page), Route("/fonts/{number:int}", font), static]
    return Starlette(routes=[*routes, *extra_routes])


class _EmbeddedServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C belongs to the run.


@asynccontextmanager
async def serve(
    app: ASGIApp, host: str = "127.0.0.1", port: int = 0, **more: Any
) -> AsyncIterator[str]:
    """Serves in this event loop while the block lasts, and yields the URL. `more` is for Uvicorn."""
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise UsageError(
            f"Cannot listen on {host}:{port}: {error}. Choose another port."
        ) from error
    # asyncio leaves this out for a socket made so, and each answer on a kept connection waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app, log_config=None, lifespan="off", timeout_graceful_shutdown=1, **more
    )
    server = _EmbeddedServer(config)
    with listener:
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://{host}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await running
