"""Compares the time of a step on a busy phone with that on an ordinary one.

    python benchmarks/busy_step.py [text|virtual] [EVERY]

The oracle plays every EVERY-th task of `core` for seed:1 and busy:1 in turn, with no frame cache. Only
the steps are timed, and a task that is not cleanly solved for both is left out.
"""

import asyncio
import gc
import sys
import time
from collections import Counter

from harness import plugins
from harness.actions import Action
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.errors import TaskError
from harness.observation import Observation
from harness.phone.base import DeviceOptions
from harness.selection import load_persona
from harness.user.offline import load_matcher
from harness.user.users import Users

PEOPLE = ("seed:1", "busy:1")


class Timed(Episode):
    seconds = 0.0

    async def act(self, action: Action) -> Observation:
        start = time.perf_counter()
        try:
            return await super().act(action)
        finally:
            self.seconds += time.perf_counter() - start


async def main(kind: str, every: int) -> None:
    users, seconds, steps = (
        Users(load_matcher("keywords")),
        dict.fromkeys(PEOPLE, 0.0),
        Counter[str](),
    )
    options = DeviceOptions(settings={"cache": False} if kind == "virtual" else {})
    async with plugins.open_device(kind, options) as device:
        phone = await device.new_phone()
        for task in list(plugins.tasks().values())[::every]:
            try:
                scenarios = [task.build(load_persona(spec)) for spec in PEOPLE]
            except TaskError:
                continue
            episodes = [Timed(one, phone, users.for_scenario(one)) for one in scenarios]
            for episode in episodes:
                await episode.start()
                await ORACLE.play(episode)
            if all(episode.finish().clean_success for episode in episodes):
                for spec, episode in zip(PEOPLE, episodes, strict=True):
                    seconds[spec] += episode.seconds
                    steps[spec] += episode.steps
    ordinary, busy = (1000 * seconds[spec] / steps[spec] for spec in PEOPLE)
    print(f"{dict(steps)} steps: {ordinary:.2f} ms and {busy:.2f} ms, {busy / ordinary:.2f} times")


if __name__ == "__main__":
    gc.set_threshold(50_000)
    asyncio.run(
        main(sys.argv[1] if sys.argv[1:] else "virtual", int(sys.argv[2]) if sys.argv[2:] else 5)
    )
