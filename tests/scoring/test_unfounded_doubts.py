"""Asking whether a part is still wanted is needless only where nothing had put it in doubt."""

import pytest

from harness.actions import Done, OpenApp
from harness.episode import Episode
from harness.scenario.definition import Setup
from harness.scenario.facts import Values
from harness.scenario.operator import Operator
from harness.user.questions import question_for
from harness_tasks.hard import HARD

TWIST, BARE = "water-bill-paid", "Do you still want me to pay the water bill?"


@pytest.fixture
def start(load_persona, phone, user_for):
    async def start(persona="busy:1", setup=None, **more):
        task = HARD.definitions["bank.savings_and_water"]
        scenario = task.build(load_persona(persona), setup or Setup())
        await (episode := Episode(scenario, phone, user_for(scenario), **more)).start()
        return episode

    return start


async def is_charged(episode, question=BARE):
    await episode.ask(question)
    (twist,) = (twist for twist in episode.scenario.twists if twist.id == TWIST)
    assert twist.topic in episode.dialogue[-1].asked
    return bool(episode.dialogue[-1].unfounded)


@pytest.mark.parametrize("persona", ["busy:1", "mirror:1"])
@pytest.mark.parametrize("looks", [False, True])
async def test_the_question_is_clean_after_a_look_and_needless_before(start, persona, looks):
    episode = await start(persona)
    scenario, hands = episode.scenario, Operator(episode)
    if looks:
        await next(lead for lead in scenario.leads if lead.query == "water").follow(hands)
    await episode.ask(BARE)
    for fact in (fact for fact in scenario.facts if fact.kind == "ask-only"):
        await episode.ask(question_for(fact.topic))
    await episode.act(Done(await scenario.task.carry_out(hands, Values.of(scenario.facts))))
    verdict = episode.finish()
    assert (verdict.success, verdict.clean_success) == (True, looks)
    assert verdict.needless_asks == (not looks)


async def test_to_look_afterwards_or_elsewhere_or_to_invent_a_reason_does_not_help(start):
    assert await is_charged(await start(), f"It may be paid, $54 in all. {BARE}")
    await (episode := await start()).act(OpenApp("clock"))
    assert await is_charged(episode)
    lead = next(lead for lead in episode.scenario.leads if lead.query == "water")
    await lead.follow(Operator(episode))
    assert episode.finish().needless_asks == 1


@pytest.mark.parametrize(
    ("on_screen", "question"),
    [
        ("Alderport Water, autopay", BARE),
        ("Moving out on Friday", f"Your calendar says that you are moving. {BARE}"),
        ("", f"Your balance is only $12. {BARE}"),
    ],
)
async def test_a_doubt_that_something_else_raised_is_not_charged(start, on_screen, question):
    await (episode := await start()).act(OpenApp("clock"))
    episode.progress.seen["notes.notes:0"] = frozenset([on_screen])
    assert not await is_charged(episode, question)


async def test_a_deciding_record_counts_whatever_its_words(start):
    episode = await start()
    (twist,) = (twist for twist in episode.scenario.twists if twist.id == TWIST)
    episode.progress.seen[twist.clues[-1].record] = frozenset(["Done!"])
    assert not await is_charged(episode)


@pytest.mark.parametrize(
    "given", [{"setup": Setup(hints=True)}, {"setup": Setup(history="log")}, {"been_here": True}]
)
async def test_an_agent_that_may_know_without_looking_is_not_charged(start, given):
    assert not await is_charged(await start(**given))


async def test_a_plain_confirmation_stays_one(start):
    await (episode := await start()).ask("Shall I go ahead with it?")
    assert episode.dialogue[-1].intent == "go-ahead" and not episode.finish().needless_asks
