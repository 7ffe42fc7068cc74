from contextlib import AsyncExitStack

import httpx2
import pytest

from harness.actions import action_to_json
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.rollout.settings import Settings
from harness.scenario.definition import Setup
from harness.selection import find_task
from harness.serve.app import listen
from harness.serve.episodes import Limits, open_episodes
from harness.serve.host import Host
from harness.serve.process import WorkerLost

QUICK = {"suite": "core", "device": "text", "matcher": "keywords"}
DINNER = {"task": "food.usual_dinner", "persona": "maya", "seed": 3}


class NearLink:
    """A worker in the test's own process, which saves starting one."""

    pid = None

    def __init__(self):
        self.host, self.is_dead = Host(), False

    async def call(self, method, *arguments):
        if self.is_dead:
            raise WorkerLost("dead")
        return await self.host.call(method, *arguments)

    async def end(self, *, gently):
        await self.host.stop()


class Server:
    def __init__(self, url, episodes, links, http):
        self.url, self.episodes, self.links, self.http = url, episodes, links, http

    async def post(self, route, status=200, **body):
        answer = await self.http.post(route, json=body)
        assert answer.status_code == status, answer.text
        return answer.json()

    async def reset(self, **more):
        return (await self.post("reset", **{"options": DINNER} | more))["episode"]

    async def play(self, episode, actions):
        """Returns the last answer."""
        return [await self.post("step", episode=episode, action=action) for action in actions][-1]


@pytest.fixture
async def start(monkeypatch):
    for module in ("host", "worker"):  # Hashing the sources would be most of the time.
        monkeypatch.setattr(f"harness.serve.{module}.versions", dict)

    async def start(limits=None, workers=1, token="", routes=lambda episodes: [], **settings):
        links = []

        async def near():
            links.append(NearLink())
            return links[-1]

        opening = open_episodes(Settings(**QUICK | settings), workers, limits or Limits(), near)
        episodes = await stack.enter_async_context(opening)
        url = await stack.enter_async_context(listen(episodes, token=token, more=routes(episodes)))
        http = await stack.enter_async_context(httpx2.AsyncClient(base_url=url, verify=False))
        return Server(url, episodes, links, http)

    async with AsyncExitStack() as stack:
        yield start


@pytest.fixture
async def solution(maya, phone, user_for):
    """The oracle's actions for DINNER, as JSON."""
    steps, scenario = [], find_task(DINNER["task"]).build(maya, Setup(seed=3))
    episode = Episode(scenario, phone, user_for(scenario), on_step=steps.append)
    await episode.start()
    await ORACLE.play(episode)
    return [action_to_json(step.action) for step in steps]
