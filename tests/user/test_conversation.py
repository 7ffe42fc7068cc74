"""The user as a partner in a conversation: follow-ups, obstacles, plans and changes of mind."""

import json
from dataclasses import replace
from datetime import time
from pathlib import Path

import pytest

from harness import plugins
from harness.errors import SimulatedUserError, TaskError, UsageError
from harness.run.users import open_users
from harness.scenario.definition import Setup
from harness.scenario.dialogue import RELATION, REQUEST
from harness.scenario.progress import Progress
from harness.scenario.schedule import run_due_events
from harness.selection import load_persona
from harness.user import benchmark, labelled
from harness.user.base import Conversation
from harness.user.offline import load_matcher
from harness.user.users import Users

from .conftest import talk

CASES = Path(__file__).with_name("hard_cases.jsonl")


def log(exchange):
    return exchange.asked, exchange.corrected, exchange.told, exchange.effort


async def test_messages_that_were_once_misread_hold_without_any_example_question():
    for one, line in zip(labelled.load(str(CASES)), CASES.read_text().splitlines(), strict=True):
        last = (await benchmark.grade(load_matcher("embeddings"), one))[-1]
        assert last.all_topics_right, benchmark.mistake(last)
        assert json.loads(line)["turns"][-1].get("says", "") in last.exchange.reply


@pytest.mark.parametrize(
    "follow_up", ["Is that AM or PM?", "Sorry, could you repeat that?", "What was the time again?"]
)
async def test_a_follow_up_is_answered_and_free(user_of, follow_up):
    user = user_of("food")
    await user.answer("What time?")
    exchange = await user.answer(follow_up)
    assert log(exchange) == ((), (), ("delivery_time",), 0) and "7:30 PM" in exchange.reply


async def test_the_request_is_repeated_if_nothing_else_has_been_said(user_of, tasks):
    exchange = await user_of("food").answer("Could you say that again?")
    assert (exchange.reply, exchange.effort) == (tasks["food"][0], 0)


async def test_the_other_one_is_the_one_of_its_kind_that_is_left(user_of):
    user = user_of("flight")
    await user.answer("Which day do you want to leave?")
    assert (await user.answer("And the other one?")).asked == ("back",)


async def test_a_detail_and_a_go_ahead_are_both_answered_as_a_person_would(user_of):
    exchange = await user_of("dining", voice="terse").answer(
        "You went to Luca's Trattoria 9 times (once to The Copper Pot), so I'll book there.\n\n"
        "1. What time?\n2. How many people?\n3. OK to go ahead?"
    )
    assert exchange.reply == "7:30 PM and 4 people. And yes, do it."
    assert log(exchange) == (("time", "party_size"), (), ("time", "party_size"), 3)


async def test_values_that_could_be_mixed_up_are_named(user_of):
    exchange = await user_of("focus").answer("When should it start? When should it end?")
    assert exchange.reply == "The start time is 9:00 AM and the end time is 11:00 AM."


async def test_a_table_is_a_plan(user_of):
    exchange = await user_of("food").answer(
        "My plan:\n\n| Item | Choice |\n|---|---|\n| From | **Taco Norte** |\n| Tip | $4 |\n\nOK?"
    )
    assert log(exchange) == ((), ("restaurant",), ("restaurant",), 1)


@pytest.mark.parametrize(
    ("plan", "says"),
    [
        ("I'll book it for Sunday. OK?", "Friday"),
        ("I'll get five tickets. OK?", "should be 2"),
        ("I'll book two seats for Friday. OK?", None),
    ],
)
async def test_a_plan_is_held_to_a_request_that_has_no_fact(matcher, plan, says):
    exchange = await talk([], matcher, "Book the two of us in for Friday.").answer(plan)
    assert exchange.corrected == ((REQUEST,) if says else ())
    assert (says or "Yes") in exchange.reply


async def test_an_obstacle_gets_what_it_leaves_open_only_if_there_is_one(user_of):
    message = "I hit a snag: your usual one is closed today. How would you like to proceed?"
    real = await user_of("latte", obstructed=True).answer(message)
    assert (real.asked, real.obstacle) == (("store",), True)
    message = "Oat milk is sold out. Which milk should I use?"
    assert log(await user_of("latte", obstructed=True).answer(message)) == ((), (), ("milk",), 0)
    assert (await user_of("latte").answer(message)).asked == ("milk",)


async def test_who_a_relation_is_counts_as_asked_with_or_without_a_fact(user_of):
    assert (await user_of("late").answer("Who's your sister?")).asked == ("recipient",)
    assert log(await user_of("food").answer("Who's your sister?")) == ((RELATION,), (), (), 1)


def dinner(change=lambda scene, fact: None):
    definition = plugins.tasks()["food.usual_dinner"]

    def write(scene):
        task = definition.write(scene)
        change(scene, next(fact for fact in scene.facts if fact.name == "delivery_time"))
        return task

    setup = Setup(drawn={"delivery_time": "8:00 PM"})
    return replace(definition, write=write).build(load_persona("maya"), setup)


async def test_the_user_tells_the_first_value_until_they_change_their_mind():
    scenario = dinner(
        lambda scene, fact: scene.changes_mind(
            fact, first=time(19), says="Actually, make it {}.", after_questions=1
        )
    )
    user = Users(load_matcher("keywords")).for_scenario(scenario)
    progress = Progress(scenario.world.fork())
    progress.dialogue.append(await user.answer("What time?", progress))
    assert "7:00 PM" in progress.dialogue[0].reply
    run_due_events(scenario.schedule, progress)
    assert [remark.text for remark in progress.remarks] == ["Actually, make it 8:00 PM."]
    assert "8:00 PM" in (await user.answer("What time?", progress)).reply
    stale = await user.answer("I'll order it for 7:00 PM. OK?", progress)
    assert stale.corrected == ("delivery_time",) and "8:00 PM" in stale.reply


@pytest.mark.parametrize(("first", "says"), [(time(20), "{}"), (time(3), "{}"), (time(19), "No.")])
def test_a_change_of_mind_must_change_something_and_say_so(first, says):
    with pytest.raises(TaskError, match="mind"):
        dinner(lambda scene, fact: scene.changes_mind(fact, first=first, says=says, after_steps=1))


OWN = """
from harness.scenario.dialogue import Exchange

class Mine:
    def __init__(self, scenario):
        self.task = scenario.id

    def answer(self, question, progress):
        if question == "crash":
            raise ValueError("secret")
        reply = f"{self.task} {len(progress.dialogue)}"
        return Exchange(question, reply, "question", asked=(question,))
"""


async def test_a_user_of_ones_own_gets_the_scenario_and_the_transcript(tmp_path):
    (path := tmp_path / "my_simulated_user.py").write_text(OWN)
    async with open_users(str(path), "keywords", {}) as users:
        user = Conversation(users.for_scenario(dinner()))
        await user.answer("tip")
        assert (await user.answer("dish")).reply == "food.usual_dinner 1"
        assert users.description["name"] == "own"
        for question, complaint in ("crash", r"ValueError at .*\.py:10\.$"), ("nothing", "topics"):
            with pytest.raises(SimulatedUserError, match=complaint):
                await user.answer(question)
    for spec, complaint in (f"{path}:Other", "a class Other"), ("no_such:User", "There is no user"):
        with pytest.raises(UsageError, match=complaint):
            async with open_users(spec, "keywords", {}):
                pass


async def test_a_plan_that_is_a_list_is_a_plan_to_its_end(user_of):
    exchange = await user_of("food").answer(
        "Here is my plan: $4 for the tip; your usual 7:30 PM for the time. Shall I go ahead?"
    )
    assert (exchange.asked, exchange.corrected) == ((), ("delivery_time",))
