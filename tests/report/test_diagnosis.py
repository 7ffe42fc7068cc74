import shlex
from dataclasses import replace

import pytest

from harness.agents.base import RunContext
from harness.agents.model.flags import ModelFlags
from harness.agents.model.formats import FORMATS
from harness.agents.model.settings import ModelSettings
from harness.cli import registry
from harness.report.diagnosis import diagnose
from harness.report.rerun import rerun_command
from harness.run.folder import RunFolder

WAYS = """crash loop false_done never_asked missed_ask ignored never_looked misread needless_ask
side_effect invalid"""


@pytest.mark.parametrize("way", WAYS.split())
def test_each_way_of_failing_gets_its_own_cause_and_a_step(varied, way):
    (finding,) = diagnose(varied, varied.by[way]).findings
    assert finding.cause.name.lower() == way
    assert finding.step is not None


def test_a_clean_success_has_no_cause(varied):
    assert diagnose(varied, varied.by["clean"]).findings == []


def test_a_wrong_value_is_traced_to_the_tap_that_chose_it_and_the_one_that_saved_it(varied):
    episode = varied.by["never_looked"]
    diagnosis = diagnose(varied, episode)
    (finding,) = diagnosis.findings
    tip = next(fact for fact in episode.result.facts if fact.name == "tip")
    assert tip.got in diagnosis.moments[finding.step].caption
    assert finding.step < finding.saved
    assert diagnosis.moments[finding.saved].step.events[0]["kind"] == "food.order_placed"


def test_the_rerun_command_plays_that_episode_alone(evaluate, harness, tmp_path):
    run = evaluate(
        "never-ask", "--trials", 2, "--seed", 7, "--max-steps", 55, "--screen", "450x1000"
    )
    _, second = run.episodes()
    _, *arguments = shlex.split(rerun_command(run.info, second.result))
    assert harness(*arguments, "--out", tmp_path / "again").status == 0
    again = RunFolder(tmp_path / "again")
    assert [episode.result for episode in again.episodes()] == [second.result]
    assert again.info.settings == run.info.settings


@pytest.mark.parametrize("form", FORMATS)
def test_the_rerun_command_restores_a_models_settings(varied, form):
    context = RunContext(pixels=True)
    given = ModelFlags(base_url="http://127.0.0.1:1/v1", format=form, top_p=0.5, clarify_first=True)
    stored = ModelSettings.of("m", given, context).to_json()
    info = replace(varied.info, settings=replace(varied.info.settings, agent_settings=stored))
    arguments = shlex.split(rerun_command(info, varied.by["clean"].result))[2:]
    parsed = registry.load("eval").make_context("eval", arguments).params
    flags = ModelFlags(**{name: parsed[name] for name in vars(given)})
    assert ModelSettings.of("m", flags, context).to_json() == stored
