"""Restores pickled snapshots in this process, and plays each on with the actions beside it."""

import asyncio
import pickle
import runpy
import sys
from pathlib import Path

from harness import plugins
from harness.episode import Episode
from harness.phone.base import DeviceOptions
from harness.selection import load_persona
from harness.user.offline import load_matcher
from harness.user.users import Users

incoming = runpy.run_path(str(Path(__file__).with_name("small_pack.py")))["incoming"]


def new_episode(task, phone, **more):
    definition = incoming if task == incoming.id else plugins.tasks()[task]
    scenario = definition.build(load_persona("maya"))
    return Episode(scenario, phone, Users(load_matcher("keywords")).for_scenario(scenario), **more)


async def play_on(device_name, cases):
    async with plugins.open_device(device_name, DeviceOptions(width=360)) as device:
        played = []
        for task, snapshot, actions in cases:
            episode = new_episode(task, await device.new_phone())
            seen = [await episode.restore(snapshot)]
            seen += [await episode.act(action) for action in actions]
            played.append((seen, episode.finish()))
        return played


if __name__ == "__main__":
    plugins.apps()
    path = Path(sys.argv[2])
    played = asyncio.run(play_on(sys.argv[1], pickle.loads(path.read_bytes())))
    path.write_bytes(pickle.dumps(played))
