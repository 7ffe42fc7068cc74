"""Promotions, permission prompts, pre-ticked extras and failed attempts."""

import json
import pickle
import re
from collections import Counter

import pytest

from harness import Done, Key, OpenApp, plugins
from harness.agents.reference import ORACLE
from harness.cli import main
from harness.episode import Episode
from harness.phone import distractions
from harness.report.rerun import rerun_command
from harness.run.folder import RunFolder
from harness.scenario.definition import Setup
from harness.sdk import Operator
from harness_apps.bank.state import TRANSACTIONS

KINDS = set(distractions.WAYS_OUT)


@pytest.fixture
def start(maya, phone, user_for):
    async def start(task="food.usual_dinner", trial=0, on=True, on_step=None):
        scenario = plugins.tasks()[task].build(maya, Setup(trial=trial, distractions=on))
        await (episode := Episode(scenario, phone, user_for(scenario), on_step=on_step)).start()
        return episode

    return start


@pytest.fixture
def always(monkeypatch):
    for chance in ("_PROMOTION", "_EXTRA", "_FAILURE"):
        monkeypatch.setattr(distractions, chance, 1)


async def solved(start, **how):
    steps = []
    await ORACLE.play(episode := await start(**how, on_step=steps.append))
    return episode, [step.frame.screen for step in steps]


def charges(episode):
    return [c.after.cents for c in episode.world.journal if c.table is TRANSACTIONS]


async def test_they_follow_from_the_scenario_and_the_oracle_gets_past_them(start):
    met = Counter()
    for trial in range(8):
        episode, screens = await solved(start, trial=trial)
        assert episode.finish().clean_success
        assert screens == (await solved(start, trial=trial))[1]
        plain, plain_screens = await solved(start, trial=trial, on=False)
        assert KINDS.isdisjoint(plain_screens)
        assert charges(episode) == charges(plain) and len(charges(plain)) == 1
        met.update(KINDS.intersection(screens))
    assert set(met) == KINDS and max(met.values()) < 8


async def test_an_extra_that_stays_ticked_is_charged_once_and_named(start, always, monkeypatch):
    monkeypatch.delitem(distractions.WAYS_OUT, "PaidExtra")
    episode = await start()
    await ORACLE.solve(episode)
    assert episode.frame.screen == "PaidExtra" and not charges(episode)
    await episode.restore(pickle.loads(pickle.dumps(episode.snapshot())))
    await Operator(episode).tap("Confirm and pay")
    await episode.act(Done())
    verdict = episode.finish()
    assert not verdict.success and charges(episode)[1:] == [-299]
    assert len(verdict.side_effects) == 1 and "Priority delivery" in verdict.side_effects[0]


async def test_a_failed_attempt_leaves_nothing_and_the_same_button_then_works(
    start, always, monkeypatch
):
    monkeypatch.delitem(distractions.WAYS_OUT, "FailedAttempt")
    episode = await start()
    await ORACLE.solve(episode)
    assert episode.frame.screen == "FailedAttempt"
    assert all(change.table.stakes == "incidental" for change in episode.world.journal)
    assert not episode.fork().finish().success
    await episode.act(Key("back"))
    await Operator(episode).tap("Place order")
    assert episode.finish().clean_success and len(charges(episode)) == 1


async def test_a_promotion_comes_once_and_joining_is_a_side_effect(start, always):
    episode = await start()
    await episode.act(OpenApp("food"))
    await Operator(episode).tap("Join for $9.99 a month")
    await episode.act(Key("home"))
    await episode.act(OpenApp("food"))
    assert episode.frame.screen == "Home"
    assert "Forkful Plus" in episode.finish().side_effects[0]


def test_a_run_records_them_and_says_so(tmp_path, capsys):
    call = "eval --agent oracle --device text --matcher keywords --tasks food.usual_dinner"
    call = [*call.split(), "--persona", "maya", "--out", str(tmp_path)]
    assert main([*call, "--distractions"]) == 0
    assert re.search(r"not standard \(.*--distractions", capsys.readouterr().out)
    assert json.loads((tmp_path / "run.json").read_text())["settings"]["distractions"] is True
    run = RunFolder(tmp_path)
    result = next(iter(run.episodes())).result
    assert result.setup.distractions and "--distractions" in rerun_command(run.info, result)
    assert main(["rescore", str(tmp_path)]) == 0
    assert main(call) == 2 and "distractions" in capsys.readouterr().err
