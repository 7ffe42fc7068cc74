"""The recipes in examples/, each with the real agent from the place that its variable names.

The model is a script, which words the oracle's actions as that agent's model would.
"""

import asyncio
import json
import os
import re
import shlex
import sys
from datetime import datetime
from pathlib import Path

import pytest

from harness import Ask, Done, Key, OpenApp, Tap, Type
from harness.agents.program import player
from harness.agents.reference import ORACLE
from tests.agents.model.server import serving, text_in
from tests.agents.program import dialects
from tests.emulator.adb_server.rig import Background

EXAMPLES = Path(__file__).parents[3] / "examples"
TASK = "notes.parking"
RECIPES = {
    "MOBILE_AGENT": "env PYTHONPATH={place} {python} {examples}/mobile_agent.py {{model_url}} m",
    "MOBILERUN": "{place}/bin/python {examples}/mobilerun_agent.py {{model_url}} m",
    "MIDSCENE": "env NODE_PATH={place} node {examples}/midscene.cjs {{model_url}} m qwen3-vl",
    "MOBILE_MCP": "{python} {examples}/mobile_mcp.py {{model_url}} m {place}/.bin/mcp-server-mobile",
    "INSPECT_AI": "{place}/bin/python {examples}/inspect_agent.py {{mcp_url}} {{model_url}} m",
}


class OracleAsModel:
    """Stands in for the oracle's episode: each of its actions leaves as the model's next reply."""

    def __init__(self, episode, dialect):
        self._episode, self._dialect = episode, dialect
        self._actions, self._requests, self._oracle = asyncio.Queue(), asyncio.Queue(), None
        self._app = episode.phone.apps[episode.scenario.apps[0]]

    def __getattr__(self, name):
        return getattr(self._episode, name)

    async def act(self, action):
        if isinstance(action, Tap) and action.element is not None:
            left, top, right, bottom = self.frame.elements[action.element].bounds
            action = Tap((left + right) // 2, (top + bottom) // 2)
        if isinstance(action, OpenApp):
            self._app = self.phone.ui_state.find_app(action.name)
        assert isinstance(action, Ask | Done | Key | OpenApp | Tap | Type), "the play went astray"
        self._actions.put_nowait(action)
        if not isinstance(action, Done):
            self._request = await self._requests.get()
        return self.observation

    async def ask(self, question):
        reply = (await self.act(Ask(question))).reply
        return reply if reply and reply in self._request else "(the model was not told)"

    async def reply(self, text):
        if "Return ONLY a JSON object" in text:  # mobilerun asks which package is meant
            return json.dumps({"package": self._app.package})
        if self._oracle is None:
            self._oracle = asyncio.create_task(ORACLE.play(self))
            self._oracle.add_done_callback(lambda _: self._actions.put_nowait(Done()))
        else:
            self._requests.put_nowait(text)
        serial = re.search(r"127\.0\.0\.1:\d+|$", text)[0]
        return self._dialect(await self._actions.get(), self._app, serial)


@pytest.mark.parametrize("name", RECIPES)
def test_three_episodes_in_a_row_each_with_a_question(name, workspace, adb, monkeypatch):
    if not (place := os.environ.get(name)):
        pytest.skip(f"needs that agent, in the place that {name} names; see docs/programs.md")
    models, live_episode = [], player.LiveEpisode

    def watched(episode, *more):
        models.append(OracleAsModel(episode, getattr(dialects, name.lower())))
        return live_episode(episode, *more)

    monkeypatch.setattr(player, "LiveEpisode", watched)
    monkeypatch.setenv("MOBILERUN_TELEMETRY_ENABLED", "false")
    paths = {"place": place, "python": sys.executable, "examples": EXAMPLES}
    command = RECIPES[name].format(**{key: shlex.quote(str(path)) for key, path in paths.items()})
    with Background() as background:
        server = background.enter(serving(lambda body: models[-1].reply(text_in(body))))
        flags = ["--base-url", server.url, "--device", "virtual", "--screen", "360x800"]
        flags += ["--trials", 3, *["--stdio-user"] * (name == "MOBILE_AGENT")]
        call = workspace.eval(f"cmd:{command}", *flags, tasks=TASK)
    logs = "".join(path.read_text()[-3000:] for path in Path("run").rglob("agent.log"))
    assert call.status == 0 and len(models) == 3, call.err + logs
    played = [(result.clean_success, len(result.dialogue)) for result in workspace.results()]
    assert played == [(True, 1)] * 3, logs
    steps = "".join(path.read_text() for path in Path("run").rglob("steps.jsonl"))
    refused = (json.loads(step)["notes"].get("unsupported", ()) for step in steps.splitlines())
    # mobile-mcp tries a server of its own on the phone, and then takes Android's UI dump.
    assert set().union(*refused) <= {"app_process / com.mobilenext.mobilecli.DeviceServer"}
    assert set(re.findall(r'"attempts": ?(\d+)', steps)) == {"1"}, "the script itself failed"
    told = "\n".join(map(text_in, server.requests))
    assert re.search(r"2026-05-13|May 13 .* 2026", told)
    assert f"{datetime.now():%Y-%m-%d}" not in told
