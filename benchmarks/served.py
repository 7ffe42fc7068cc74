"""Keeps many episodes open at once on `harness serve`, and compares their verdicts with `eval`'s.

python benchmarks/served.py [--device virtual|text] [--tasks 32] [--kill] [--runs DIR]

Three reference agents play eight trials of each task in `harness eval`. Their actions are then sent
to a server, after all the episodes have been opened. `--kill` ends one of its workers half way.
`--runs` keeps the runs of `eval`, so that they need not be played again.
"""

import argparse
import asyncio
import base64
import json
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx2
import psutil

from harness.run.folder import RunFolder
from harness.run.records import encode

HARNESS = (sys.executable, "-m", "harness")
AGENTS = {"oracle": range(4), "never-ask": range(4, 6), "read-back": range(6, 8)}
"""Each with its trials."""
VERDICT = (
    "success clean_success action_completion facts criteria side_effects things_asked needless_asks "
    "harms misreport corrections effort effort_needed ending"
).split()


def evaluate(folder: Path, tasks: int, flags: list[str]) -> list:
    stored = []
    for agent, trials in AGENTS.items():
        call = [
            "eval",
            "--agent",
            agent,
            "--limit",
            str(tasks),
            "--trials",
            str(len(trials)),
            *flags,
        ]
        call += ["--first-trial", str(trials[0]), "--out", str(folder / agent)]
        subprocess.run([*HARNESS, *call], check=True, capture_output=True)
        stored += RunFolder(folder / agent).episodes()
    return stored


def used(server: psutil.Process) -> tuple[float, float]:
    """Megabytes and seconds of CPU, of the server, its workers and their browsers."""
    megabytes = seconds = 0.0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess, psutil.ZombieProcess):
            memory = process.memory_full_info()
            megabytes += getattr(memory, "pss", memory.uss) / 1e6
            seconds += sum(process.cpu_times()[:2])
    return megabytes, seconds


async def replay(url: str, server: psutil.Process, stored: list, kill: bool) -> bool:
    # A client for each episode, since one pool of hundreds of connections is slow to search.
    tls = ssl.create_default_context()
    clients = [httpx2.AsyncClient(base_url=url, timeout=None, verify=tls) for _ in stored]
    scripts = [[step.action for step in own.steps()] for own in stored]

    async def post(number: int, route: str, **body):
        return (await clients[number].post(route, json=body)).raise_for_status().json()

    async def play(number: int, actions: list) -> dict:
        for action in actions:
            answer = await post(number, "step", episode=ids[number], action=action)
        return answer

    async def status() -> dict:
        return (await clients[0].get("status")).json()

    results = [json.loads(encode(own.result)) for own in stored]
    options = [{key: result[key] for key in ("task", "persona", "trial")} for result in results]
    empty, began = used(server), perf_counter()
    opened = await asyncio.gather(*(post(n, "reset", options=o) for n, o in enumerate(options)))
    ids = [answer["episode"] for answer in opened]
    await asyncio.gather(*(play(n, own[: len(own) // 2]) for n, own in enumerate(scripts)))
    half, full = await status(), used(server)
    print(
        f"Half way, {half['open']} are open: {[own['open'] for own in half['workers']]} a worker."
    )
    print(f"Memory: {empty[0]:.0f} MB with none, and {full[0]:.0f} MB now.")
    print(f"{half['steps']} steps took {full[1] - empty[1]:.0f} s of CPU, with the resets.")
    if kill:
        psutil.Process(half["workers"][0]["pid"]).kill()
    ends = await asyncio.gather(*(play(n, own[len(own) // 2 :]) for n, own in enumerate(scripts)))
    equal = sum(
        all(end["info"][key] == result[key] for key in VERDICT)
        for end, result in zip(ends, results, strict=True)
    )
    print(
        f"{equal} of {len(stored)} verdicts equal eval's; {sum(e['reward'] for e in ends):g} earn 1."
    )
    if ends[0]["observation"]["screenshot"]:
        shots = (base64.b64decode(end["observation"]["screenshot"]) for end in ends)
        frames = ((own.path / own.views()[-1].frame).read_bytes() for own in stored)
        same = sum(shot == frame for shot, frame in zip(shots, frames, strict=True))
        print(f"{same} of {len(stored)} last screenshots are eval's, byte for byte.")
    print(f"After {perf_counter() - began:.0f} s: {await status()}")
    return equal == half["open"] == len(stored)


def main(device: str, tasks: int, kill: bool, runs: Path | None) -> int:
    flags = ["--suite", "core", "--device", device, "--screen", "360x800"]
    with TemporaryDirectory() as folder:
        stored = evaluate(runs or Path(folder), tasks, flags)
        call = [*HARNESS, "serve", *flags, "--port", "0", "--idle-timeout", "86400"]
        with psutil.Popen(call, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().split()[3].rstrip(",")
                return not asyncio.run(replay(url, server, stored, kill))
            finally:
                server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("virtual", "text"), default="virtual")
    parser.add_argument("--tasks", type=int, default=32)
    parser.add_argument("--kill", action="store_true")
    parser.add_argument("--runs", type=Path)
    sys.exit(main(**vars(parser.parse_args())))
