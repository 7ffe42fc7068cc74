"""Shows a run as it goes: a bar on a terminal, plain lines anywhere else."""

import time
from itertools import islice

from rich.progress import BarColumn, Progress, TextColumn

from harness.cli.output import console, printable
from harness.plural import plural
from harness.run.folder import RunFolder
from harness.run.records import Failure, Job, Result
from harness.run.runner import RunTotals

_LINE_EVERY = 10
_CRASHES_SHOWN = 3


class RunProgress:
    _totals: RunTotals

    def __init__(self, *, estimating: bool = False) -> None:
        self._estimating = estimating
        self._console = console(stderr=True)
        self._bar = Progress(
            BarColumn(bar_width=16),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            disable=not self._console.is_interactive,
        )
        self._began = self._last_line = 0.0
        self._crashes = 0

    def __enter__(self) -> "RunProgress":
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def began(self, run: RunFolder, totals: RunTotals) -> None:
        plan, self._totals = run.info.plan, totals
        each = (plan.sessions, "session") if plan.sessions else (len(plan.tasks), "task")
        sizes = each, (len(plan.personas), "persona"), (plan.trials, "trial")
        lines = [
            f"Device: {run.info.environment['device']}",
            *[f"Name:   {run.info.name}"] * bool(run.info.name),
            f"Agent:  {run.info.settings.agent}",
            f"Suite:  {run.info.suite}",
            f"Plan:   {plural(len(plan), 'episode')} ({', '.join(plural(*size) for size in sizes)})"
            + f", {totals.resumed:,} already scored" * bool(totals.resumed),
            f"Folder: {run.path}",
        ]
        print(printable("\n".join(lines)), flush=True)
        for episode, lost in islice(totals.damaged.items(), _CRASHES_SHOWN):
            self._say(f"Playing {episode} again: {lost}")
        if (more := len(totals.damaged) - _CRASHES_SHOWN) > 0:
            self._say(f"Playing {plural(more, 'more damaged episode')} again.")
        self._began = time.monotonic()
        self._task = self._bar.add_task(self._line(), total=len(plan), completed=totals.scored)
        self._bar.start()

    def scored(self, result: Result) -> None:
        if result.ending in ("crash", "timeout", "invalid-actions"):
            self._crashes += 1
            if self._crashes <= _CRASHES_SHOWN:
                self._say(f"Lost {result.id}: {result.reason}")
        self._update()

    def failed(self, job: Job, failure: Failure, *, again: bool) -> None:
        self._say(
            f"{'Retrying' if again else 'Error in'} {job.id}: {failure.kind}: {failure.message}"
        )
        self._update()

    def _say(self, text: str) -> None:
        self._console.print(printable(text.partition("\n")[0][:300]), soft_wrap=True)

    def _update(self) -> None:
        totals = self._totals
        done = totals.scored + totals.errors
        self._bar.update(self._task, completed=done, description=self._line())
        due = time.monotonic() - self._last_line >= _LINE_EVERY or done == totals.planned
        if self._bar.disable and due:
            self._last_line = time.monotonic()
            self._say(self._line())

    def _line(self) -> str:
        totals = self._totals
        done = totals.scored + totals.errors
        if self._estimating:
            return f"Estimating: {plural(done - totals.resumed, 'episode')} played"
        parts = [f"{done:,}/{totals.planned:,}"]
        if totals.resumed < done < totals.planned:
            pace = (time.monotonic() - self._began) / (done - totals.resumed)
            parts.append(f"{_duration(pace * (totals.planned - done))} left")
        if totals.scored:
            parts.append(f"success {totals.successes / totals.scored:.0%}")
            parts.append(f"clean {totals.clean_successes / totals.scored:.0%}")
        parts.append(plural(totals.errors, "error"))
        if totals.cost:
            parts.append(f"${totals.cost:,.2f}")
        return "  ".join(parts)


def _duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}h{minutes % 60:02}m" if minutes >= 60 else f"{minutes}m{rest:02}s"
