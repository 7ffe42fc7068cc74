import re
import shlex
from dataclasses import replace

import pytest
from lxml import html

from harness.agents.base import RunContext
from harness.agents.model.flags import ModelFlags
from harness.agents.model.formats import FORMATS
from harness.agents.model.settings import ModelSettings
from harness.cli import registry
from harness.report.diagnosis import diagnose
from harness.report.episode_cards import action_card, evidence_card, findings_card
from harness.report.episode_page import episode_page
from harness.report.rerun import rerun_command
from harness.run.folder import RunFolder
from harness.run.records import ClueResult, TwistResult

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


def test_a_tap_whose_words_only_resemble_the_value_did_not_choose_it(evaluate):
    run = evaluate("defaults", "--tasks", "pharmacy.out_of_painkillers")
    diagnosis = diagnose(run, run.episode("pharmacy.out_of_painkillers--maya--0"))
    (counter,) = (finding for finding in diagnosis.findings if "got Counter" in finding.text)
    assert any("Over the counter" in m.caption for m in diagnosis.moments[: counter.step])
    assert counter.step == counter.saved


def test_what_an_earlier_session_told_was_forgotten(forgetful):
    diagnosis = diagnose(forgetful, [*forgetful.episodes()][1])
    assert any("told in session 1, and forgotten" in f.text for f in diagnosis.findings)
    page = episode_page(forgetful, diagnosis)["html"]
    assert "Session 2 of 2" in page and "notes before" in page


@pytest.mark.parametrize(
    ("live", "seen", "cause"),
    [
        (True, False, "twist-unseen"),
        (True, True, "twist-ignored"),
        (False, True, "decoy"),
        (False, False, "never-looked"),
    ],
)
def test_a_miss_is_put_down_to_its_twist(varied, live, seen, cause):
    episode, clue = varied.by["never_looked"], ClueResult("messages.texts:1", "Tip less.", seen)
    twist = TwistResult("thrift", "superseded", live, "Saving up.", ("tip",), (clue,))
    episode = replace(episode, result=replace(episode.result, twists=(twist,)))
    diagnosis = diagnose(varied, episode)
    assert [finding.cause.key for finding in diagnosis.findings] == [cause]
    assert ("Tip less." in findings_card(diagnosis)) == (live or seen)


def test_a_deciding_record_that_came_up_after_the_order_was_missed(varied):
    episode = varied.by["never_looked"]
    saved, views = diagnose(varied, episode).findings[0].saved, episode.views()
    earlier = {record for view in views[: saved + 1] for record in view.seen}
    clue = ClueResult(min(set(views[-1].seen) - earlier), "Tip less.", seen=True)
    twist = TwistResult("thrift", "superseded", True, "Saving up.", ("tip",), (clue,))
    diagnosis = diagnose(varied, replace(episode, result=replace(episode.result, twists=(twist,))))
    assert diagnosis.findings[0].cause.key == "twist-unseen"
    assert "on screen too late" in findings_card(diagnosis)


def test_evidence_counts_agree_within_an_episode(varied):
    diagnosis = diagnose(varied, varied.by["misread"])
    card = html.fromstring(evidence_card(varied, diagnosis))
    assert diagnosis.sightings["tip"].in_time
    for fact in card.iter("details"):
        on_screen = int(re.search(r": (\d+) of", fact[0].text_content())[1])
        assert on_screen == len(fact.xpath(".//td[button and not(small)]"))


def test_a_criterion_says_what_its_field_holds(varied):
    card = action_card(diagnose(varied, varied.by["clean"]))
    assert "“cancelled” in food.orders<small>It is: no" in card and "as required" in card


def test_a_run_by_hand_is_repeated_by_hand(varied):
    settings = replace(varied.info.settings, agent="human", device="virtual", seed=4)
    command = rerun_command(replace(varied.info, settings=settings), varied.by["loop"].result)
    _, name, *arguments = shlex.split(command)
    parsed = registry.load(name).make_context(name, arguments).params
    assert (name, parsed["task"], parsed["seed"]) == ("play", "food.usual_dinner", 4)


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
    maker = FORMATS[form].maker or "openai"
    stored = ModelSettings.of("m", given, context, maker).to_json()
    settings = replace(varied.info.settings, agent_settings=stored)
    info = replace(varied.info, format=1, settings=settings)
    arguments = shlex.split(rerun_command(info, varied.by["clean"].result))[2:]
    parsed = registry.load("eval").make_context("eval", arguments).params
    flags = ModelFlags(**{name: parsed[name] for name in vars(given)})
    assert ModelSettings.of("m", flags, context, maker).to_json() == stored
