"""An agent that replays recorded actions in its own process, and notes how long it waits."""

import json
import os
from pathlib import Path
from time import perf_counter
from zlib import crc32

from harness import Action, Observation
from harness.actions import action_from_json

FOLDER = "HARNESS_BENCH_FOLDER"
"""The variable that names the folder with actions.json, where waits.jsonl is written."""

_actions: list[object] = []
_frames: set[int] = set()
_acted_at = 0.0


def act(obs: Observation) -> Action:
    global _acted_at
    waited, folder = perf_counter() - _acted_at, Path(os.environ[FOLDER])
    frame = crc32(obs.png or b"")
    if not _acted_at:
        _actions.extend(reversed(json.loads((folder / "actions.json").read_text())))
    else:
        with (folder / "waits.jsonl").open("a") as waits:
            print(json.dumps([obs.step, waited * 1000, frame in _frames, frame]), file=waits)
    _frames.add(frame)
    action = action_from_json(_actions.pop())
    _acted_at = perf_counter()
    return action
