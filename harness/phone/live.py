"""The host's end of pages that run in someone else's browser, such as an Android WebView.

The page (static/live.js) reports touches, text and what it has drawn; the session stays here.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, FiniteFloat, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from harness.errors import DeviceError
from harness.phone.frame import Frame
from harness.phone.geometry import STATUS_BAR
from harness.phone.markup import scroll_offsets, webview_html
from harness.phone.server import page_html
from harness.phone.ui_state import UiState
from harness.ui.screen import App

LONG_PRESS_MS = 500
_POLL_SECONDS = 20
Gesture = Literal["tap", "double", "long"]


class PageEvent(BaseModel):
    type: Literal[
        "touch", "swipe", "scroll", "input", "enter", "tab", "back", "blur", "sync", "drawn"
    ]
    x: FiniteFloat = 0
    y: FiniteFloat = 0
    dx: FiniteFloat = 0
    dy: FiniteFloat = 0
    held: float = 0
    field: str = ""
    text: str = ""
    offsets: list[FiniteFloat | None] = []


class _Report(BaseModel):
    """An event, with what the page showed when it happened."""

    page: str
    number: int
    event: PageEvent
    version: int
    layout: list[Annotated[list[FiniteFloat], Field(min_length=5, max_length=5)]]
    size: tuple[Annotated[int, Field(gt=0)], Annotated[int, Field(gt=0)]]
    ping: int
    busy: bool


class _Start(BaseModel):
    agent: str


class _Wait(BaseModel):
    page: str
    heard: int


@dataclass
class LivePage:
    """The page that last came to the front. Its id is a secret that ends with the episode."""

    launched: App
    showing: App
    """Not always the app that was launched: one app may link into another."""
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    left: bool = False
    """Back was pressed on the app's first screen."""
    view: dict[str, Any] = field(default_factory=dict)
    version: int = 0
    ping: int = 0
    idle: bool = False
    report: _Report | None = None
    answer: dict[str, Any] = field(default_factory=dict)


class Link:
    """One device's pages, at `/TOKEN/APP/`."""

    def __init__(self, apps: Mapping[str, App]) -> None:
        self.apps, self.token = apps, secrets.token_urlsafe(16)
        self.ui_state: UiState | None = None
        self.page: LivePage | None = None
        self.events: list[PageEvent] = []
        """What pages have reported since the caller last emptied this list."""
        self.gesture: Gesture | None = None
        """Set by a caller that is touching the screen, since timing is unreliable under load."""
        self.launched: set[str] = set()
        self.user_agent = ""
        self._fault = ""
        self._changed = asyncio.Event()

    def show(self, ui_state: UiState | None) -> None:
        """Starts an episode. Pages of earlier ones can no longer act."""
        self.ui_state, self.page, self._fault = ui_state, None, ""
        self.events.clear()
        self._notify()

    async def until(self, condition: Callable[[], object], timeout: float) -> bool:
        """Waits for pages to make the condition true. Raises DeviceError if an app crashed."""
        try:
            async with asyncio.timeout(timeout):
                while not (self._fault or condition()):
                    await self._changed.wait()
        except TimeoutError:
            return False
        if self._fault:
            raise DeviceError(self._fault)
        return True

    async def idle(self, timeout: float) -> bool:
        """Waits until the page has sent all that it had and has painted the session as it is."""
        page = self.page
        if page is None:
            return False
        page.ping, page.idle = page.ping + 1, False
        self._notify()
        await self.until(lambda: page.idle or page.left or self.page is not page, timeout)
        return page.idle and not page.left and self.page is page

    def frame(
        self,
        pixels_wide: float | None = None,
        origin: tuple[float, float] = (0, 0),
        size: tuple[int, int] | None = None,
    ) -> Frame:
        """What the idle page shows, given where it lies in a screenshot."""
        assert self.ui_state and self.page and self.page.report
        report = self.page.report
        scale = pixels_wide / report.size[0] if pixels_wide else 1
        viewport = (0, 0 if self.ui_state.announced is None else STATUS_BAR, *report.size)
        return Frame(self.ui_state, report.layout, viewport, scale=scale, origin=origin, size=size)

    async def answer(self, app: App, call: str, body: bytes) -> dict[str, Any] | None:
        """None tells the page that it is not wanted."""
        if call == "wait":
            return await self._wait(_Wait.model_validate_json(body))
        message = (_Start if call == "start" else _Report).model_validate_json(body)
        try:
            if isinstance(message, _Report):
                return self._receive(message)
            assert isinstance(message, _Start)
            return self._start(app, message)
        except Exception as error:
            # A bug in an app must never be scored as the agent's failure.
            self._fault = f"The app {app.id} crashed: {error!r}"
            raise
        finally:
            self._notify()

    def _start(self, app: App, start: _Start) -> dict[str, Any] | None:
        self.launched.add(app.id)
        self.user_agent = start.agent
        if self.ui_state is None:
            return None
        app = self.ui_state.apps[app.id]
        self.ui_state.open(app)
        self.page = LivePage(app, app)
        return {"page": self.page.id}

    async def _wait(self, wait: _Wait) -> dict[str, Any] | None:
        page = self.page
        if page is None or page.id != wait.page or self._fault:
            return None
        await self.until(lambda: self.page is not page or page.ping > wait.heard, _POLL_SECONDS)
        return {"ping": page.ping} if self.page is page else None

    def _receive(self, report: _Report) -> dict[str, Any] | None:
        page, ui_state = self.page, self.ui_state
        if page is None or ui_state is None or page.id != report.page or page.left:
            return None
        if page.report and report.number <= page.report.number:
            return page.answer
        page.report, page.answer, page.idle = report, {}, False
        if ui_state.app is ui_state.launcher:  # in the background: its keyboard closes, no more
            return page.answer
        if report.event.type not in ("sync", "drawn") and report.version == page.version > 0:
            self._apply(ui_state, report.event)
            self.events.append(report.event)
        if ui_state.app is ui_state.launcher:
            page.left = True
            return None
        beneath = ui_state.beneath()
        view = {
            "html": webview_html(ui_state, beneath),
            "offsets": scroll_offsets(ui_state, beneath),
            "focus": ui_state.focus,
            "selected": ui_state.selected,
            "last": ui_state.back_leaves,
        }
        page.showing = ui_state.app
        # After typing, the field may hold text that the app did not take.
        if view != page.view or report.event.type == "input":
            page.view, page.version = view, page.version + 1
            page.answer = {"view": {**view, "version": page.version}}
        else:
            page.idle = report.ping == page.ping and not report.busy
        return page.answer

    def _apply(self, ui_state: UiState, event: PageEvent) -> None:
        if event.type == "touch":
            self._touch(ui_state, event)
        elif event.type == "swipe" and (event.dx or event.dy):
            effect = self.frame().drag_effect(event.x, event.y, event.dx, event.dy)
            if effect is not None:
                ui_state.run(effect)
        elif event.type == "scroll":
            frame, scrollers = self.frame(), list(ui_state.top.scrollers)
            # The page lists those of the layers beneath a dialog first.
            for scroller, offset in zip(scrollers[::-1], event.offsets[::-1], strict=False):
                if offset is not None:
                    ui_state.top.scroll_to(scroller, round(offset), frame.limit(scroller))
        elif event.type == "input" and event.field in ui_state.top.fields:
            ui_state.focus = event.field
            ui_state.set_text(event.text)
        elif event.type == "enter" and ui_state.focused_field is not None:
            ui_state.enter()
        elif event.type == "tab":
            ui_state.focus_next()
        elif event.type == "blur":
            ui_state.focus = None
        elif event.type == "back":
            ui_state.back()

    def _touch(self, ui_state: UiState, touch: PageEvent) -> None:
        if self.gesture == "double" and any(event.type == "touch" for event in self.events):
            return
        ui_state.toast = ""
        gesture = self.gesture or ("long" if touch.held >= LONG_PRESS_MS else "tap")
        if (control := self.frame().control_at(touch.x, touch.y)) is None:
            return
        if gesture == "long" or (gesture == "double" and control.role == "field"):
            ui_state.long_press(control)
        else:
            ui_state.tap(control)

    def _notify(self) -> None:
        changed, self._changed = self._changed, asyncio.Event()
        changed.set()


def live_routes(links: Mapping[str, Link]) -> list[BaseRoute]:
    """For `app_server`. `links` is keyed by token, and may change while the server runs."""

    async def handle(request: Request) -> Response:
        link = links.get(request.path_params["token"])
        app = link.apps.get(request.path_params["app"]) if link else None
        call = request.path_params.get("call")
        if link is None or app is None or call not in (None, "start", "event", "wait"):
            return Response(status_code=404)
        if call is None:
            return HTMLResponse(page_html("live.js"), headers={"cache-control": "no-store"})
        try:
            answer = await link.answer(app, call, await request.body())
        except (ValidationError, ClientDisconnect):
            return Response(status_code=400)
        except DeviceError:
            return Response(status_code=500)
        return Response(status_code=409) if answer is None else JSONResponse(answer)

    return [
        Route("/{token}/{app}/", handle),
        Route("/{token}/{app}/{call}", handle, methods=["POST"]),
    ]
