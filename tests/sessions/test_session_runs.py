import json
import shutil
from pathlib import Path

import pytest

from harness.cli import main
from harness.run.folder import RunFolder
from harness.scoring.judge import judge
from harness.sessions.errands import HAS_CHANGED

ERRANDS = ("--tasks", "coffee.commute_order,clock.oven_timer")

NOTE_TAKER = """
import os
from harness import Ask, Done
from harness.errors import InfrastructureError

class Agent:
    def act(self, obs):
        self.had = obs.memory
        if os.path.exists("outage") and obs.memory.count("|") == 1:
            raise InfrastructureError("down")
        return Done("Bye") if obs.step else Ask("Any preferences?")

    def reflect(self, transcript, memory):
        assert memory == self.had and transcript.startswith("User: ")
        return memory + transcript.splitlines()[1] + "|"
"""


def test_a_lasting_fact_is_inferable_once_told_until_it_changes(live):
    played = live("learner", 14, "--tasks", "coffee.commute_order")
    assert all(result.clean_success for result, _ in played)
    facts = [next(f for f in result.facts if f.name == "pickup_time") for result, _ in played]
    (change,) = [n for n, (result, _) in enumerate(played) if HAS_CHANGED in result.instruction]
    assert [n for n, fact in enumerate(facts) if fact.kind == "ask-only"] == [0, change]
    assert [n for n, fact in enumerate(facts) if fact.asked] == [0, change]
    assert (
        len({f.expected for f in facts[:change]}) == len({f.expected for f in facts[change:]}) == 1
    )
    assert facts[0].expected != facts[change].expected


def test_memory_saves_effort_and_reused_one_off_answers_fail(live):
    runs = {
        name: live(name, 6, *ERRANDS, "--persona", "seed:2", out=name)
        for name in ("learner", "forgetful", "hoarder")
    }
    effort = {name: [record.user_effort for _, record in run] for name, run in runs.items()}
    assert effort["learner"][0] == effort["forgetful"][0] > 0
    enforced = [name for _, record in runs["learner"] for name in record.enforced]
    assert len(enforced) == len(set(enforced)) == sum(effort["learner"])  # each is needed once
    assert min(effort["forgetful"]) > 0
    assert all(result.success for result, _ in runs["learner"] + runs["forgetful"])
    assert not all(result.clean_success for result, _ in runs["forgetful"])
    assert {result.task for result, _ in runs["hoarder"] if not result.success} == {
        "clock.oven_timer"
    }
    summary = json.loads(Path("forgetful/summary.json").read_text())
    assert [point["user_effort"] for point in summary["by_session"]] == effort["forgetful"]
    assert summary["user_effort"]["value"] == pytest.approx(sum(effort["forgetful"]) / 6)


def test_the_phone_carries_over_and_a_run_is_judged_again_from_its_folder(live):
    played, run = live("learner", 4), RunFolder("run")
    scenarios = [run.scenario(result) for result, _ in played]
    for scenario, episode in zip(scenarios, run.episodes(), strict=True):
        verdict = judge(scenario, run.journal(episode), episode.result.dialogue, finished=True)
        assert verdict.clean_success and verdict.facts == episode.result.facts
    weeks = [scenario.world.today.isocalendar().week for scenario in scenarios]
    assert weeks == list(range(weeks[0], weeks[0] + 4))
    made = [c for c in run.journal(run.episode(played[0][0].id)) if c.table.stakes != "incidental"]
    assert made and all(scenarios[3].world.find(change.id) for change in made)
    assert made[0].id in scenarios[3].world.made_by_agent


def test_agents_that_fare_differently_get_the_same_tasks(live):
    orders = ([r.task for r, _ in live(name, 6, out=name)] for name in ("learner", "noop"))
    assert next(orders) == next(orders)


def test_resuming_equals_an_undisturbed_run_and_keeps_memories_apart(live, files):
    Path("mine.py").write_text(NOTE_TAKER)
    more = (*ERRANDS, "--persona", "seed:1-2", "--workers", 2)
    whole = live("mine", 3, *more, out="whole")
    assert [record.memory.count("|") for _, record in whole] == [1, 2, 3, 1, 2, 3]
    Path("outage").touch()
    assert [record.number for _, record in live("mine", 2, *more, status=1)] == [1, 1]
    Path("outage").unlink()
    live("mine", 3, *more)
    assert files("run") == files("whole")


def test_a_damaged_session_is_played_again_with_all_after_it(live, files):
    live("learner", 3, *ERRANDS, "--trials", 2)
    before = files("run")
    Path("run/episodes/session-002--maya--0/session.json").write_text("{")
    Path("run/episodes/session-003--maya--0/stale").touch()
    shutil.rmtree("run/episodes/session-001--maya--1")
    live("learner", 3, *ERRANDS, "--trials", 2)
    assert files("run") == before


def test_a_failed_reflection_keeps_the_memory_and_the_score(live):
    Path("mine.py").write_text(
        "from harness import Done\n"
        "def act(obs): return Done()\n"
        "def reflect(transcript, memory):\n"
        "    if not memory: return 'first'\n"
        "    return 'x' * 200_000 if 'timer' in transcript else None\n"
    )
    records = [record for _, record in live("mine", 3, *ERRANDS)]
    assert [record.memory for record in records] == ["first"] * 3
    problems = " ".join(record.memory_problem for record in records)
    assert "not text" in problems and "100,000 characters" in problems


def test_wrong_calls_name_the_fix(live, capsys):
    assert "learner" in live("oracle", 2, status=2)
    assert "--history none" in live("learner", 2, "--history", "none", status=2)
    live("noop", 2, *ERRANDS)
    assert "other tasks" in live("noop", 2, status=2)
    assert "can only grow" in live("noop", 1, *ERRANDS, status=2)
    assert main(["eval", "--agent", "noop", "--device", "text", "--out", "run"]) == 2
    assert "with --sessions" in capsys.readouterr().err
    assert main(["eval", "--agent", "learner", "--device", "text", "--out", "other"]) == 2
    assert "Add --sessions" in capsys.readouterr().err


def test_an_ordinary_run_takes_the_users_own_module_called_learner(live):
    Path("learner.py").write_text("from harness import Done\ndef act(obs): return Done('Mine')")
    quick = ["--device", "text", "--matcher", "keywords", "--tasks", "clock.oven_timer"]
    assert main(["eval", "--agent", "learner", *quick, "--out", "run"]) == 0
    assert [episode.result.reason for episode in RunFolder("run").episodes()] == ["Mine"]
