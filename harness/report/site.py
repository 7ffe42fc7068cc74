"""Writes a run's report: report.html, and under report/ a script with each episode's page.

Scripts, because a page that was opened from a file may not fetch other files.
"""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import harness
from harness.digest import digest
from harness.errors import HarnessError
from harness.report.diagnosis import Diagnosis, diagnose
from harness.report.episode_page import episode_page
from harness.report.files import replacing
from harness.report.markup import h, script_json
from harness.report.overview import overview
from harness.report.rows import Row
from harness.run.folder import DamagedRecord, RunFolder, StoredEpisode
from harness.run.records import encode
from harness.run.summary import Summary, summarize
from harness.run.versions import source_hash

REPORT = "report.html"
_PAGES = "report"
_ROWS = "report/.rows"


def write_report(run: RunFolder, summary: Summary | None = None) -> Path:
    """Only episodes that are new or have changed are read in full."""
    known, rows = known_rows(run), {}
    try:
        (run.path / _PAGES).mkdir(exist_ok=True)
        for episode in run.episodes():
            key, page = stamp(run, episode), run.path / _PAGES / f"{episode.result.id}.js"
            if key in known and page.exists():
                rows[key] = known[key]
            else:
                diagnosis = try_diagnose(run, episode)
                page.write_bytes(page_script(run, episode, diagnosis))
                rows[key] = Row.of(episode.result, diagnosis)
        _replace(run.path / _ROWS, encode(rows))
        html = overview(run, summary or summarize(run), list(rows.values()))
        _replace(run.path / REPORT, html.encode(errors="replace"))
    except OSError as error:
        raise HarnessError(
            f"Cannot write the report to {run.path}: {error.strerror}. `harness view {run.path}` "
            "shows it without writing."
        ) from error
    return run.path / REPORT


def known_rows(run: RunFolder) -> dict[str, Row]:
    """By `stamp`, from the last time that the report was written."""
    try:
        return {key: Row(**row) for key, row in json.loads((run.path / _ROWS).read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def stamp(run: RunFolder, episode: StoredEpisode) -> str:
    written = 0
    with suppress(OSError):
        written = (episode.path / "steps.jsonl").stat().st_mtime_ns
    return digest(encode((_engine(), written, episode.result, run.twin(episode.result))))


def try_diagnose(run: RunFolder, episode: StoredEpisode) -> Diagnosis | None:
    """None when the steps are damaged, which must not cost the other episodes their report."""
    try:
        return diagnose(run, episode)
    except (DamagedRecord, ArithmeticError, LookupError, TypeError):
        return None


def page_script(run: RunFolder, episode: StoredEpisode, diagnosis: Diagnosis | None) -> bytes:
    damaged = h(
        "p.notice.alarm", "This episode's steps are damaged. Resume the run to play it again."
    )
    page = episode_page(run, diagnosis) if diagnosis else {"html": damaged, "screens": []}
    return f"loaded({script_json(episode.result.id)},{script_json(page)})\n".encode()


@cache
def _engine() -> str:
    return source_hash([Path(harness.__file__).parent])


def _replace(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
