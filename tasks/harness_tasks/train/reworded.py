"""The training split of `core`, with more wordings. They stand in `reworded.toml`."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from harness.sdk import Refused, Scene, Task
from harness_tasks.core import CORE

ON_BUSY_PHONES = (
    *("bank.help_family", "clock.lie_in", "clock.new_pills"),
    *("coffee.thank_a_colleague", "contacts.add_birthday", "contacts.new_client"),
    *("contacts.save_roofer", "fitness.log_run", "notes.action_item", "notes.finished_book"),
    *("notes.parking", "pay.gas_money", "rides.home_after_drinks", "shop.send_one_back"),
    *("teamchat.lunch_status", "todos.push_back", "video.for_the_flight", "video.next_episode"),
    "video.rate_and_line_up",
)
"""No life event bears on these, so they are fair on a busy phone too."""

_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _reworded(id: str) -> Any:
    original = CORE.definitions[id]

    def write(s: Scene) -> Task:
        task = original.write(s)
        slots = _slots(id, task.instruction or "")
        others = [words.format(**slots) for words in _FILE["wordings"][id]]
        own = [] if id in _FILE["only_reworded"] else [task.instruction]
        rng = Random(f"train/{id}/{s.persona.id}")
        return replace(task, instruction=rng.choice([*own, *others]))

    return replace(original, write=write)


def _slots(id: str, request: str) -> dict[str, str]:
    """What differs from person to person in the task's own request."""
    pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(_FILE["slots"].get(id, "")))
    if (match := re.search(pattern, request)) is None:
        raise Refused(f"its request no longer fits its slots in reworded.toml: {request}")
    return match.groupdict()


REWORDED = [_reworded(id) for id in _FILE["wordings"]]
