"""The measurements of `harness bench` that bear on training. docs/performance.md defines each."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from time import perf_counter

import psutil

from harness import plugins
from harness.actions import OpenApp, Scroll
from harness.rollout.settings import Settings
from harness.serve.episodes import Episodes, open_episodes

_TASK, _FURTHER, _FORKS, _PEOPLE = "food.usual_dinner", 8, 25, 3
_APPS = ("messages", "mail", "calendar", "food")


@dataclass(frozen=True)
class TrainingFigures:
    env_mb: float
    fork_ms: float
    busy_persona_ms: float


async def measure_training(browser: str | None) -> TrainingFigures:
    """In a fresh worker, whose memory no earlier measure has left room in."""
    settings = Settings(suite="core", browser=browser, matcher="keywords")
    async with open_episodes(settings, workers=1) as episodes:
        worker = psutil.Process(episodes.status()["workers"][0]["pid"])
        # The first episodes load the fonts and open the browser's pages, which all then share.
        first, _ = await asyncio.gather(*(_play(episodes, f"busy:{n}") for n in (1, 2)))
        before = _megabytes(worker)
        for number in range(_FURTHER):
            await _play(episodes, f"busy:{3 + number}")
        env_mb, forks = (_megabytes(worker) - before) / _FURTHER, []
        for _ in range(_FORKS):
            start = perf_counter()
            await episodes.fork(first)
            forks.append((perf_counter() - start) * 1000)
    return TrainingFigures(env_mb, median(forks), _busy_persona_time())


async def _play(episodes: Episodes, persona: str, apps: Sequence[str] = _APPS) -> str:
    id: str = json.loads(await episodes.reset(0, {"task": _TASK, "persona": persona}))["episode"]
    for app in apps:
        await episodes.step(id, OpenApp(app))
        await episodes.step(id, Scroll("down"))
    return id


def _megabytes(worker: psutil.Process) -> float:
    """Of the server, its worker and the browser: PSS where the system has it, else USS."""
    processes = psutil.Process(), worker, *worker.children(recursive=True)
    memories = [process.memory_full_info() for process in processes]
    return sum(getattr(memory, "pss", memory.uss) for memory in memories) / 1e6


def _busy_persona_time() -> float:
    times = []
    for seed in range(_PEOPLE):
        start = perf_counter()
        plugins.persona_source().load(f"busy:{5000 + seed}")
        times.append((perf_counter() - start) * 1000)
    return median(times)
