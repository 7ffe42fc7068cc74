"""Serves a run's report from its records as they now stand, and writes nothing."""

from pathlib import Path
from threading import Lock

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from harness.errors import HarnessError
from harness.report.overview import overview
from harness.report.rows import Row
from harness.report.site import known_rows, page_script, stamp, try_diagnose
from harness.run.folder import RunFolder
from harness.run.summary import summarize

_FRESH = {"cache-control": "no-store"}


def viewer(path: Path) -> Starlette:
    rows, reading = dict[str, Row](), Lock()

    def progress() -> str:
        watched = (path / name for name in ("run.json", "episodes", "errors"))
        return "-".join(str(place.stat().st_mtime_ns) for place in watched if place.exists())

    def index(request: Request) -> Response:
        with reading:
            now, run, listed = progress(), RunFolder(path), []
            rows.update({} if rows else known_rows(run))
            for episode in run.episodes():
                if (key := stamp(run, episode)) not in rows:
                    rows[key] = Row.of(episode.result, try_diagnose(run, episode))
                listed.append(rows[key])
            html = overview(run, summarize(run), listed, live=now)
        return HTMLResponse(html.encode(errors="replace"), headers=_FRESH)

    def page(request: Request) -> Response:
        run = RunFolder(path)
        episode = run.episode(request.path_params["id"])
        script = page_script(run, episode, try_diagnose(run, episode))
        return Response(script, media_type="text/javascript", headers=_FRESH)

    def frame(request: Request) -> Response:
        episode = RunFolder(path).episode(request.path_params["id"])
        file = episode.path / "frames" / f"{request.path_params['number']:03}.png"
        return FileResponse(file) if file.is_file() else Response(status_code=404)

    def missing(request: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error), 404)

    routes = [
        Route("/", index),
        Route("/report.html", index),
        Route("/progress", lambda request: PlainTextResponse(progress(), headers=_FRESH)),
        Route("/report/{id}.js", page),
        Route("/episodes/{id}/frames/{number:int}.png", frame),
    ]
    return Starlette(routes=routes, exception_handlers={HarnessError: missing})
