"""Checks that time grows no faster than the work, and that 32 slow episodes run at once.

python benchmarks/scale.py [events] [episodes] [workers]
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness import plugins
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.persona import Persona
from harness.phone.text import text_phone
from harness.scenario.definition import Setup
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness_personas.history import EVENTS, live
from harness_personas.life import Life

THINKING_SECONDS = 5
ACTIONS = (
    {"action": "scroll", "direction": "down"},
    {"action": "click", "coordinate": [500, 300]},
    {"action": "click", "coordinate": [300, 400]},
    {"action": "click", "coordinate": [700, 500]},
    {"action": "ask_user", "text": "What time?"},
)


def events() -> dict[int, Any]:
    """Processor time to live a history, and for the oracle to play every task on it."""
    person, figures = plugins.persona_source().load("seed:1"), {}
    for count in (EVENTS, 10 * EVENTS):
        start = time.process_time()
        world, occasions = live(Life(person, 1), count)
        lived = time.process_time()
        persona = replace(person, world=world, evidence={}, occasions=occasions)
        steps = asyncio.run(_play_every_task(persona))
        figures[len(world.events)] = {
            "persona_s": round(lived - start, 2),
            "all_tasks_s": round(time.process_time() - lived, 1),
            "steps": steps,
        }
    return figures


async def _play_every_task(persona: Persona) -> int:
    phone, users, steps = text_phone(plugins.apps()), Users(load_matcher("keywords")), 0
    for task in plugins.tasks().values():
        scenario = task.build(persona, Setup())
        episode = Episode(scenario, phone, users.for_scenario(scenario))
        await episode.start()
        await ORACLE.play(episode)
        steps += episode.steps
    return steps


def episodes() -> dict[int, Any]:
    """Whole runs of the oracle on the text phone, with their reports."""
    figures = {}
    for trials in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            cost = _evaluate(f"--agent oracle --device text --trials {trials}", Path(folder))
            figures[len(list(Path(folder).glob("episodes/*")))] = cost
    return figures


class _Model(BaseHTTPRequestHandler):
    """Answers slowly, and from the screenshot, so that a frame for the wrong phone would show."""

    seconds, waiting, most_waiting, lock = 0, 0, 0, threading.Lock()

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["content-length"]))
        with self.lock:
            _Model.waiting += 1
            _Model.most_waiting = max(_Model.most_waiting, _Model.waiting)
        time.sleep(self.seconds)
        with self.lock:
            _Model.waiting -= 1
        action = ACTIONS[sha256(request).digest()[0] % len(ACTIONS)]
        message = {"role": "assistant", "content": f"Action: {json.dumps(action)}"}
        body = json.dumps({"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


def workers() -> dict[str, Any]:
    """64 episodes of 8 steps on the virtual phone. One worker's model answers at once."""
    figures, records = dict[str, Any](), []
    with _Server(("127.0.0.1", 0), _Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        call = f"--agent openai:slow --base-url http://127.0.0.1:{server.server_port}/v1"
        for count, _Model.seconds in ((1, 0), (32, THINKING_SECONDS)):
            with tempfile.TemporaryDirectory() as name:
                cost = _evaluate(f"{call} --limit 64 --max-steps 8 --workers {count}", Path(name))
                records.append(_records(Path(name)))
            figures[str(count)] = {"wall_s": cost["wall_s"], "at_once": _Model.most_waiting}
        server.shutdown()
    different = {frame for _, _, frames in records[0].values() for frame in frames}
    return figures | {"identical": records[0] == records[1], "different_frames": len(different)}


def _records(run: Path) -> dict[str, Any]:
    """All but the model's latency."""
    records = {}
    for episode in run.glob("episodes/*"):
        result = json.loads((episode / "result.json").read_text()) | {"usage": None}
        lines = (episode / "steps.jsonl").read_text().splitlines()
        steps = [json.loads(line) | {"notes": None} for line in lines]
        frames = [sha256(png.read_bytes()).digest() for png in sorted(episode.glob("frames/*"))]
        records[episode.name] = result, steps, frames
    return records


def _evaluate(call: str, out: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "harness", "eval", *call.split(), "--out", str(out)]
    start = time.perf_counter()
    process = subprocess.Popen([*command, "--matcher", "keywords"], stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return {
        "wall_s": round(time.perf_counter() - start, 1),
        "processor_s": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_mb": round(usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)),
    }


if __name__ == "__main__":
    for experiment in (episodes, workers, events):
        if experiment.__name__ in (sys.argv[1:] or [experiment.__name__]):
            print(json.dumps({experiment.__name__: experiment()}), flush=True)
