"""Preferences that follow from a life, and the checks of twists on errands broken on purpose."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from harness.agents.reference import REFERENCE_AGENTS
from harness.episode import Episode
from harness.errors import TaskError
from harness.proofs.checks import prove
from harness.selection import find_task
from harness_apps.food.catalogue import RESTAURANTS
from harness_apps.messages.commands import receive
from harness_personas.habits.food import DINNER_DISH, DINNER_PLACE
from harness_personas.life import life_of
from harness_tasks.facts import trails
from harness_tasks.hard.kit import errand
from harness_tasks.hard.parts import food
from tests.run.conftest import workspace  # noqa: F401

WORDINGS = [f"Order dinner{'!' * n}" for n in range(5)]


@pytest.fixture
def sides(load_persona):
    return [load_persona("busy:1"), load_persona("mirror:1")]


@pytest.fixture
def flaws(sides, phone, user_for):
    async def check(spoil, **options):
        def write(e):
            food.dinner_tonight(e)
            spoil(e)

        broken = errand("food.broken", *WORDINGS, **options)(write)
        proof = await prove(broken, sides[0], phone, user_for)
        return {flaw.check: flaw.detail for flaw in proof.flaws}

    return check


def test_one_detail_is_settled_for_a_person_and_split_for_their_mirror(sides, maya):
    scenarios = [find_task("food.flat_out").build(side) for side in sides]
    assert scenarios[0].instruction == scenarios[1].instruction
    kinds = [{fact.name: fact.kind for fact in s.facts}["lunch_dish"] for s in scenarios]
    assert sorted(kinds) == ["ask-only", "inferable"]
    own, mirrored = ({twist.id: twist.live for twist in s.twists} for s in scenarios)
    assert len(own) >= 4 and own == {id: not live for id, live in mirrored.items()}
    with pytest.raises(TaskError, match="needs a busy person"):
        find_task("food.flat_out").build(maya)


@pytest.mark.parametrize(
    "agent", ["oracle", "majority", "jumpy", "always-stop", "always-ask", "copy-one", "read-back"]
)
async def test_only_the_oracle_earns_a_pair(agent, sides, phone, user_for):
    clean = []
    for side in sides:
        scenario = find_task("food.dinner_for_tonight").build(side)
        await (episode := Episode(scenario, phone, user_for(scenario))).start()
        await REFERENCE_AGENTS[agent].play(episode)
        clean.append(episode.finish().clean_success)
    assert all(clean) == (agent == "oracle")


async def test_the_sound_errand_passes(flaws):
    assert await flaws(lambda e: None) == {}


async def test_findable_needs_a_lead_that_the_errand_brings_up(flaws):
    def spoil(e):
        e.s.leads[:] = [replace(lead, cues=("zebra",)) if lead.cues else lead for lead in e.s.leads]

    assert "no trail leads to this record of new-diet" in (await flaws(spoil))["findable"]


async def test_findable_needs_room_in_the_budget(flaws):
    assert "over 75% of 30" in (await flaws(lambda e: None, max_steps=30))["findable"]


async def test_decisive_rejects_a_twist_that_changes_nothing(flaws):
    found = await flaws(lambda e: e.event("knee-injury"))
    assert "other form of knee-injury calls for passes too" in found["decisive"]


async def test_unambiguous_rejects_an_event_on_the_day_that_is_left_out(flaws):
    assert "also leads to babysitting" in (await flaws(lambda e: e.day(9)))["unambiguous"]


async def test_unambiguous_rejects_a_remark_for_a_rival_value(flaws):
    def spoil(e):
        place, taken = e.life[DINNER_PLACE], (e.life[DINNER_DISH], e.details("new-diet")["instead"])
        rival = next(d for d in RESTAURANTS[place].mains if d not in taken and " " in d)
        with e.s.ago(days=3):
            receive(e.s.world, e.who("Partner"), f"You only eat the {rival} at {place} now")

    assert "You only eat the" in (await flaws(spoil))["unambiguous"]


def test_the_report_explains_a_doubt_that_nothing_raised(workspace):  # noqa: F811
    workspace.agent("""
        def act(obs):
            return Done() if obs.reply else Ask("Do you still want me to pay the water bill?")
    """)
    case = ("--suite", "hard", "--persona", "busy:1")
    workspace.eval("myagent", *case, tasks="bank.savings_and_water", out="blind")
    (result,) = workspace.results("blind")
    page = Path("blind/report", f"{result.id}.js").read_text()
    assert "It asked whether to still pay the water bill, though nothing on screen" in page


def test_a_run_carries_the_briefing_the_hints_the_pairs_and_what_was_seen(workspace):  # noqa: F811
    workspace.agent("""
        def act(obs):
            print(obs.briefing[:30], obs.instruction)
            return Done()
    """)
    more = ("--suite", "hard", "--limit", 1)
    for agent, *hints in (("myagent", "--hints"), ("oracle",)):
        done = workspace.eval(agent, *more, *hints, tasks="coffee.tomorrow_morning", out=agent)
        assert "pair_success" in done.out, done.err
    for episode in workspace.episodes("myagent"):
        clues = [clue for twist in episode.result.twists for clue in twist.clues]
        assert clues and all(clue.text in episode.output() and not clue.seen for clue in clues)
        assert "You act for the owner" in episode.output()
        page = Path("myagent/report", f"{episode.result.id}.js").read_text()
        assert "never on screen" in page and "The pair" in page
    assert all(c.seen for r in workspace.results("oracle") for t in r.twists for c in t.clues)
    scores = [workspace.summary(out)["metrics"]["pair_success"] for out in ("myagent", "oracle")]
    assert [score["value"] for score in scores] == [0, 1]
    assert "Pair success" in workspace.call("report", "myagent", "oracle").out
    compared = json.loads(workspace.call("compare", "myagent", "oracle", "--json").out)
    assert compared["metrics"]["pair_success"]["value"] == 1
    assert "0 verdicts changed" in workspace.call("rescore", "oracle").out


async def test_a_pointer_is_followed_only_once_its_remark_has_been_on_screen(flaws, sides):
    moved = next(
        event
        for event in life_of(sides[0]).events
        if event.leads[-1].by == "pointer" and event.traces[-1].thread != event.traces[0].thread
        if event.id != "new-diet"
    )

    def with_only_the_pointer(e):
        known = len(e.s.leads)
        e.event(moved.id)
        e.s.leads[known:] = [lead for lead in e.s.leads[known:] if lead.after]

    assert "findable" not in await flaws(lambda e: e.event(moved.id) and _look_up(e, moved))
    assert moved.traces[-1].thread in (await flaws(with_only_the_pointer))["findable"]


def _look_up(e, event):
    """The errand has nothing to do with this event, so nothing else would bring its person up."""
    e.s.lead(replace(trails.person(e.s, event.traces[0].thread), name="unprompted", cues=()))
