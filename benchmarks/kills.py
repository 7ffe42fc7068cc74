"""Kills parts of a run at random moments, and checks that its result is an undisturbed run's.

python benchmarks/kills.py [--kills 50] [--device virtual|text] [--seed 0]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

AGENT = """
import time
from harness import Ask, Done, OpenApp, Scroll

def act(obs):
    time.sleep(0.05)
    return [OpenApp("food"), Ask("What time?"), Scroll("down"), Done(obs.reply or "")][obs.step]
"""
TASKS = "food.usual_dinner,food.work_lunch"
TARGETS = {
    "harness": lambda call: " -m harness eval " in call,
    "agent": lambda call: "harness.agents.own.host" in call,
    "browser": lambda call: "--remote-debugging-pipe" in call and "--type=" not in call,
    "renderer": lambda call: "--type=renderer" in call,
}
"""A worker is a task of the harness, with an agent's process. Workers share the renderers."""


class Experiment:
    def __init__(self, folder: Path, device: str) -> None:
        self.folder, self._device = folder, device
        (folder / "myagent.py").write_text(AGENT)

    def start(self, out: str, trials: int) -> "subprocess.Popen[bytes]":
        call = f"eval --agent myagent --tasks {TASKS} --trials {trials} --out {out} --workers 3"
        how = f"--device {self._device} --screen 360x800 --matcher keywords"
        with (self.folder / "log.txt").open("a") as log:
            return subprocess.Popen(
                [sys.executable, "-m", "harness", *f"{call} {how}".split()],
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

    def processes(self) -> dict[psutil.Process, str]:
        """Ours are those that work in the experiment's own folder, orphans included."""
        found = {}
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.cwd() == str(self.folder) and process.status() != psutil.STATUS_ZOMBIE:
                    found[process] = " ".join(process.cmdline())
        return found

    def scored(self) -> int:
        return len(list(self.folder.glob("shaken/episodes/*")))

    def records(self, out: str) -> dict[Path, bytes]:
        run = self.folder / out
        files = [run / "summary.json", *run.glob("episodes/*/*.json*"), *run.glob("episodes/*/*/*")]
        return {path.relative_to(run): path.read_bytes() for path in files}


def shake(experiment: Experiment, kills: int, rng: Random) -> tuple[Counter[str], int]:
    """Returns what was killed, and how many trials the run has grown to."""
    killed, trials = Counter[str](), 4
    run = experiment.start("shaken", trials)
    while killed.total() < kills:
        # Most kills fall among episodes; the others may hit a start or a resume.
        if rng.random() < 0.8:
            before, deadline = experiment.scored(), time.monotonic() + 300
            while experiment.scored() == before and run.poll() is None:
                if time.monotonic() > deadline:
                    run.kill()
                    sys.exit(
                        f"The run hangs:\n{(experiment.folder / 'log.txt').read_text()[-3000:]}"
                    )
                time.sleep(0.02)
        time.sleep(rng.uniform(0, 0.5))
        if run.poll() is None:
            alive = experiment.processes()
            found = {name: [p for p in alive if test(alive[p])] for name, test in TARGETS.items()}
            if present := [name for name in found if found[name]]:
                with suppress(psutil.Error):
                    rng.choice(found[name := rng.choice(present)]).kill()
                    killed[name] += 1
                    print(f"{killed.total()}/{kills}: {name}", file=sys.stderr, flush=True)
                    if name == "harness":
                        run.wait()
        if run.poll() is not None:
            trials = max(trials, experiment.scored() // 2 + 8)
            run = experiment.start("shaken", trials)
    if run.wait(600) != 0:
        experiment.start("shaken", trials).wait(600)
    return killed, trials


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--device", choices=["virtual", "text"], default="virtual")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        experiment = Experiment(Path(os.path.realpath(folder)), given.device)
        killed, trials = shake(experiment, given.kills, Random(given.seed))
        experiment.start("calm", trials).wait()
        _, left = psutil.wait_procs(list(experiment.processes()), timeout=30)
        shaken, calm = experiment.records("shaken"), experiment.records("calm")
        report = {
            "killed": dict(killed),
            "planned": 2 * trials,
            "scored": experiment.scored(),
            "files_that_differ": sorted(
                str(p) for p in shaken | calm if shaken.get(p) != calm.get(p)
            ),
            "processes_left": list(experiment.processes().values()) if left else [],
            "tracebacks": Path(folder, "log.txt").read_text().count("Traceback (most recent"),
        }
        print(json.dumps(report, indent=2))
        faults = report["files_that_differ"] or report["processes_left"] or report["tracebacks"]
        if failed := bool(faults) or report["scored"] != report["planned"]:
            print(Path(folder, "log.txt").read_text()[-6000:], file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
