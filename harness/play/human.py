"""A person at a phone in the browser: playing an episode, or roaming with no task."""

import asyncio
import sys
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route

from harness.actions import Key, Swipe, Type, action_from_json
from harness.episode import Episode
from harness.errors import EpisodeOver, InvalidAction
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.phone.guard import MAX_BODY
from harness.play.hands import CountedHands, Gesture, Hands, Keystroke, Wheel
from harness.play.page import closing_card, episode_panel, page
from harness.report.markup import Content, h, join
from harness.report.site import REPORT
from harness.report.viewer import viewer
from harness.report.wording import STATUSES, status
from harness.run.folder import RunFolder
from harness.run.records import Failure, Job, Json, Result
from harness.run.runner import RunTotals
from harness.world import World

_STALE = "The phone had moved on, perhaps in another tab, so that was not done. This is it now."


class HumanPlayer:
    """The player and the watcher of a run by hand.

    The page queues gestures, and `play` or `roam` carries them out, so that faults reach the run.
    With `stays`, the server outlasts the run, and so can show its report.
    """

    def __init__(self, *, stays: bool = False) -> None:
        self._stays, self._totals, self._report = stays, RunTotals(0), Path()
        self._gestures = asyncio.Queue[tuple[Gesture, asyncio.Future[Json]]]()
        self._ready, self._busy = asyncio.Event(), False
        self._state: Json = {"turn": 0}

    def app(self, token: str, out: Path | None = None) -> Starlette:
        """The token keeps other pages in the person's browser from acting for them."""
        routes = [
            Route("/", lambda request: HTMLResponse(page())),
            Route("/state", self._serve, methods=["GET", "POST"], max_body_size=MAX_BODY),
            *([Mount("/run", viewer(out))] if out else []),
        ]
        return Starlette(routes=[Mount(f"/{token}", routes=routes)])

    def began(self, run: RunFolder, totals: RunTotals) -> None:
        self._totals, self._report = totals, (run.path / REPORT).absolute()

    def scored(self, result: Result) -> None:
        print(f"{result.task}: {STATUSES[status(result)]}", flush=True)

    def failed(self, job: Job, failure: Failure, *, again: bool) -> None:
        print(f"{job.task}: {failure.message}" + " It starts again." * again, file=sys.stderr)

    async def play(self, episode: Episode) -> None:
        totals, hands = self._totals, CountedHands(episode)
        place = totals.scored + totals.errors + 1, totals.planned
        self._show(episode.frame, episode_panel(episode, *place), asks=True)
        while not episode.over:
            gesture, answer = await self._gestures.get()
            try:
                error = None
                with suppress(EpisodeOver):  # The keys before this gesture were the last step.
                    error = await hands.do(gesture)
                more = place[0] < place[1]
                last = self._closing(episode) if episode.over and not more else None
                panel = [last, episode_panel(episode, *place)]
                self._show(episode.frame, panel, error, asks=not episode.over)
                self._state |= {"over": episode.over, "more": episode.over and more}
            finally:
                answer.set_result(self._state)
                if self._state.get("more"):
                    self._ready.clear()

    async def roam(self, phone: Phone, world: World, name: str) -> None:
        about = "There is no task, and nothing is scored or kept."
        panel = h("section.card", h("h2", f"{name}’s phone"), h("p.muted", about))
        hands = Hands(phone, await phone.reset(world))
        self._show(hands.frame, panel)
        while True:
            gesture, answer = await self._gestures.get()
            try:
                error = await hands.do(gesture)
                self._show(hands.frame, panel, error)
            finally:
                answer.set_result(self._state)

    def _closing(self, episode: Episode) -> Content:
        clean = self._totals.clean_successes + episode.finish().clean_success
        tally = f"That was the last task. Clean successes: {clean} of {self._totals.planned}."
        link = "run/" if self._stays else self._report.as_uri()
        return closing_card(tally, link, str(self._report))

    def _show(
        self, frame: Frame, panel: Content, error: str | None = None, asks: bool = False
    ) -> None:
        self._state = {
            "turn": self._state["turn"] + 1,
            "screen": f"data:image/png;base64,{b64encode(frame.png or b'').decode()}",
            "panel": join(panel),
            "fault": error,
            "asks": asks,
        }
        self._ready.set()

    async def _serve(self, request: Request) -> Response:
        if request.method == "GET":
            await self._ready.wait()
            return JSONResponse(self._state)
        try:
            sent = await request.json()
            turn, gesture = sent["turn"], _gesture(sent)
        except (InvalidAction, ValueError, TypeError, KeyError, RecursionError) as invalid:
            return PlainTextResponse(f"That is no gesture: {invalid}", 400)
        await self._ready.wait()
        # A gesture is aimed at the screen that its tab shows, and means nothing on another.
        if turn != self._state["turn"] or self._busy or self._state.get("over"):
            return JSONResponse(self._state | {"fault": _STALE}, 409)
        self._busy, answer = True, asyncio.get_running_loop().create_future()
        answer.add_done_callback(lambda _: setattr(self, "_busy", False))
        self._gestures.put_nowait((gesture, answer))
        return JSONResponse(await asyncio.shield(answer))


def _gesture(sent: Json) -> Gesture:
    action = action_from_json(sent["action"])
    if sent.get("by") == "wheel" and isinstance(action, Swipe):
        return Wheel(action.x1, action.y1, action.x1 - action.x2, action.y1 - action.y2)
    if sent.get("by") == "keyboard" and isinstance(action, Type | Key):
        return Keystroke(action)
    return action
