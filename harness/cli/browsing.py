"""What the commands that serve a page to a person share."""

import os
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Thread
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from starlette.types import ASGIApp

Port = Annotated[
    int, Option(min=0, max=65535, metavar="N", help="On 127.0.0.1. 0 takes a free one.")
]
Open = Annotated[bool, Option(help="Open the page in your browser.")]


@asynccontextmanager
async def show(app: "ASGIApp", port: int, open: bool, path: str = "/") -> AsyncIterator[None]:
    """Serves the app on loopback while the block lasts, and says where."""
    from starlette.middleware.trustedhost import TrustedHostMiddleware

    from harness.phone.guard import own_origin_only
    from harness.phone.server import serve

    guarded = own_origin_only(TrustedHostMiddleware(app, ["127.0.0.1", "localhost"]))
    async with serve(guarded, port=port) as url:
        print(f"Open {url}{path}  (Ctrl-C stops)", flush=True)
        # Without a desktop, Python would start a text browser in this terminal.
        desktop = sys.platform == "darwin" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}
        if open and desktop:
            Thread(target=webbrowser.open, args=(url + path,), daemon=True).start()
        yield
