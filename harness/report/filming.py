"""`eval --video`: makes each episode's replay while the run goes on."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import Self

from harness.errors import HarnessError
from harness.report.video import video_path, write_video
from harness.run.folder import RunFolder
from harness.run.records import Failure, Job, Result
from harness.run.runner import RunTotals, Watcher


class Filming:
    """A watcher that passes everything on to another."""

    def __init__(
        self, watcher: Watcher, waiting: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        """`waiting` is entered for as long as the last videos take, after the run has ended."""
        self._waiting = waiting
        self._watcher, self._studio = watcher, ThreadPoolExecutor(1)
        self._films: list[Future[None]] = []

    def began(self, run: RunFolder, totals: RunTotals) -> None:
        self._run = RunFolder(run.path)  # one of its own, since it is read in another thread
        self._watcher.began(run, totals)
        for episode in run.episodes():
            if not video_path(run, episode).exists():
                self._films.append(self._studio.submit(self._film, episode.result.id))

    def scored(self, result: Result) -> None:
        self._watcher.scored(result)
        self._films.append(self._studio.submit(self._film, result.id))

    def failed(self, job: Job, failure: Failure, *, again: bool) -> None:
        self._watcher.failed(job, failure, again=again)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: object, *_: object) -> None:
        """Waits for the videos. One that cannot be written costs the run nothing."""
        try:
            with self._waiting():
                for film in () if fault else self._films:
                    film.result()
        except HarnessError as error:
            print(f"Warning: {error} `harness replay` makes the videos later.", file=sys.stderr)
        except KeyboardInterrupt:
            print("Not all videos were made. `harness replay` makes them later.", file=sys.stderr)
        finally:
            self._studio.shutdown(cancel_futures=True)

    def _film(self, episode_id: str) -> None:
        episode = self._run.episode(episode_id)
        write_video(self._run, [episode], video_path(self._run, episode))
