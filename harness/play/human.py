"""A person at a phone in the browser: playing an episode, or roaming with no task."""

import asyncio
import sys
from base64 import b64encode

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from harness.actions import Action, action_from_json
from harness.episode import Episode
from harness.errors import InvalidAction
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.report.document import document
from harness.report.episode_page import facts_card
from harness.report.markup import Content, h, join
from harness.report.wording import STATUSES, status
from harness.run.folder import RunFolder
from harness.run.records import Failure, Job, Json, Result
from harness.run.runner import RunTotals
from harness.world import World


class HumanPlayer:
    """The player and the watcher of a run by hand.

    The page queues actions, and `play` or `roam` carries them out, so that faults reach the run.
    """

    def __init__(self) -> None:
        self._left = 0
        self._actions = asyncio.Queue[tuple[Action, asyncio.Future[Json]]]()
        self._ready = asyncio.Event()
        self._state: Json = {}

    def app(self, token: str) -> Starlette:
        """The token keeps other pages in the person's browser from acting for them."""
        routes = [
            Route(f"/{token}/", lambda request: HTMLResponse(_page())),
            Route(f"/{token}/state", self._serve, methods=["GET", "POST"]),
        ]
        return Starlette(routes=routes)

    def began(self, run: RunFolder, totals: RunTotals) -> None:
        self._left = totals.planned - totals.scored

    def scored(self, result: Result) -> None:
        print(f"{result.task}: {STATUSES[status(result)]}", flush=True)

    def failed(self, job: Job, failure: Failure, *, again: bool) -> None:
        print(f"{job.task}: {failure.message}" + " It starts again." * again, file=sys.stderr)

    async def play(self, episode: Episode) -> None:
        self._show(episode.frame, _episode_panel(episode), asks=True)
        while not episode.over:
            action, answer = await self._actions.get()
            try:
                error = (await episode.act(action)).error
                self._show(episode.frame, _episode_panel(episode), error, asks=not episode.over)
                if episode.over:
                    self._left -= 1
                    self._state |= {"over": True, "more": self._left > 0}
            finally:
                answer.set_result(self._state)
                if episode.over:
                    self._ready.clear()

    async def roam(self, phone: Phone, world: World, name: str) -> None:
        about = "There is no task, and nothing is scored or kept."
        panel = h("section.card", h("h2", f"{name}’s phone"), h("p.muted", about))
        self._show(frame := await phone.reset(world), panel)
        while True:
            action, answer = await self._actions.get()
            try:
                self._show(frame := await phone.perform(action), panel)
            except InvalidAction as invalid:
                self._show(frame, panel, str(invalid))
            finally:
                answer.set_result(self._state)

    def _show(
        self, frame: Frame, panel: Content, error: str | None = None, asks: bool = False
    ) -> None:
        self._state = {
            "screen": f"data:image/png;base64,{b64encode(frame.png or b'').decode()}",
            "panel": join([panel, error and h("p.notice.alarm", error)]),
            "asks": asks,
        }
        self._ready.set()

    async def _serve(self, request: Request) -> Response:
        if request.method == "GET":
            await self._ready.wait()
            return JSONResponse(self._state)
        try:
            action = action_from_json(await request.json())
        except (InvalidAction, ValueError) as invalid:
            return PlainTextResponse(str(invalid), 400)
        if not self._ready.is_set() or not self._actions.empty():
            return PlainTextResponse("The phone is not ready for that. Reload the page.", 409)
        answer = asyncio.get_running_loop().create_future()
        self._actions.put_nowait((action, answer))
        return JSONResponse(await asyncio.shield(answer))


def _episode_panel(episode: Episode) -> Content:
    used = f"{episode.steps} of {episode.max_steps} steps used"
    task = h("section.card", h("small", used), h("h1", episode.scenario.instruction))
    turns = [(h("p.question", e.question), h("p.reply", e.reply)) for e in episode.dialogue]
    hint = "Find out what you can from the phone, and ask for what only its owner knows."
    chat = h("section.card", h("h3", "Conversation"), turns or h("p.muted", hint))
    if not episode.over:
        return task, chat
    verdict = episode.finish()
    faults = [episode.reason, *(f"Side effect: {effect}" for effect in verdict.side_effects)]
    faults += [f"Not met: {criterion.name}" for criterion in verdict.criteria if not criterion.met]
    badge = h(f"span.badge.{status(verdict)}", STATUSES[status(verdict)], id="verdict")
    return task, h("section.card", badge, (h("p", f) for f in faults)), facts_card(verdict), chat


def _page() -> str:
    keys = ("back", "home", "enter", "backspace", "clear")
    controls = h(
        "section.card",
        _form("ask", "question", "Ask the phone’s owner", "Ask"),
        _form("type", "text", "Text for the field that is focused on the phone", "Type"),
        h(
            "div.filters",
            (h("button", key.capitalize(), data_key=key) for key in keys),
            h("button.primary", "I’m done", id="done"),
        ),
        h("small", "Click to tap, hold to long-press, drag or use the wheel to scroll."),
        id="controls",
    )
    side = h(
        "div.notes",
        h("div.notes", h("p.muted", "Starting the phone…"), id="panel"),
        h("p.notice.alarm", id="fault", hidden=""),
        controls,
        h("button.primary", "Next task", id="next", hidden=""),
    )
    phone = h("div.phone", h("img", id="screen", alt="The phone", draggable="false"))
    header = h("header", h("a.brand", "Usual"), h("span.muted", "by hand"))
    return document("Usual by hand", "play.js", header, h("main.play", phone, side))


def _form(action: str, field: str, hint: str, label: str) -> Content:
    text = h(
        "input", name=field, placeholder=hint, aria_label=hint, required="", autocomplete="off"
    )
    return h("form.filters", text, h("button", label), id=action)
