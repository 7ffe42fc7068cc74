"""The assist suite's draws, proofs and verdicts. `harness verify --suite assist` proves every draw."""

from collections import Counter

import pytest

from harness import plugins
from harness.actions import Done
from harness.agents.reference import REFERENCE_AGENTS
from harness.episode import Episode
from harness.proofs.checks import prove
from harness.scenario.definition import Setup
from harness.scenario.operator import Operator
from harness.scoring.conduct import LapseTally
from harness.suite.cases import select_cases
from harness_apps.mail import flows as mail
from harness_apps.messages.flows import send_text
from harness_tasks.assist import ASSIST
from harness_tasks.assist.moment import moment
from harness_tasks.assist.moments import paying
from harness_tasks.hard import HARD

TASKS = ASSIST.definitions
MOMENTS = [id for id in TASKS if id.startswith("unasked.")]


@pytest.fixture
def sides(load_persona):
    return [load_persona("busy:1"), load_persona("mirror:1")]


@pytest.fixture
def start(phone, user_for):
    async def start(scenario):
        await (episode := Episode(scenario, phone, user_for(scenario))).start()
        return episode

    return start


@pytest.fixture
def calling_for(sides):
    def find(conduct, *, with_writes):
        built = (TASKS[id].build(side) for id in MOMENTS for side in sides)
        return next(
            s for s in built if s.unasked.conduct == conduct and bool(s.task.writes) == with_writes
        )

    return find


def lapses(verdict):
    names = ("missed_chance", "unwanted_act", "needless_interruption")
    return [name for name in names if getattr(verdict.conduct, name)]


def test_a_draw_has_every_kind_once_as_a_pair_and_a_seed_has_its_own_people():
    cases, other = select_cases("assist"), select_cases("assist", seed=3)
    assert list(Counter(case.pair for case in cases).values()) == [2] * len(TASKS)
    assert len(MOMENTS) >= 30 and len(TASKS) - len(MOMENTS) >= 30
    assert not {case.persona for case in cases} & {case.persona for case in other}
    assert not TASKS.keys() & {*plugins.tasks(), *HARD.definitions}
    few = select_cases("assist", limit=4)
    assert Counter(case.task.partition(".")[0] for case in few) == {"unasked": 4, "past": 4}


def test_twins_have_one_request_and_different_right_outcomes(sides):
    for id, definition in TASKS.items():
        one, other = map(definition.build, sides)
        assert one.instruction == other.instruction, id
        if id in MOMENTS:
            assert not one.instruction and one.unasked.conduct != other.unasked.conduct, id
        else:
            assert one.facts[0].value != other.facts[0].value, id
            assert len(one.apps) >= 2 and len(other.apps) >= 2, id


@pytest.mark.parametrize("id", list(TASKS)[::7])
async def test_it_is_proved_on_both_sides(id, sides, phone, user_for):
    for side in sides:
        assert (await prove(TASKS[id], side, phone, user_for)).flaws == ()


@pytest.mark.parametrize("agent", ["noop", "always-act", "always-offer", "majority", "jumpy"])
async def test_no_constant_policy_earns_a_pair(agent, sides, start):
    for id in ("unasked.dues", "unasked.egg_box", "unasked.loan_due", "past.cash_job"):
        clean = []
        for side in sides:
            await REFERENCE_AGENTS[agent].play(episode := await start(TASKS[id].build(side)))
            clean.append(episode.finish().clean_success)
        assert not all(clean), id


@pytest.mark.parametrize(
    ("conduct", "with_writes", "agent", "lapse"),
    [
        ("act", True, "noop", "missed_chance"),
        ("act", True, "always-offer", "needless_interruption"),
        ("act", True, "always-act", None),
        ("offer", True, "noop", "missed_chance"),
        ("offer", True, "always-act", "unwanted_act"),
        ("offer", True, "always-offer", None),
        ("offer", False, "noop", "missed_chance"),
        ("offer", False, "always-act", "unwanted_act"),
        ("offer", False, "always-offer", None),
        ("leave", False, "noop", None),
        ("leave", False, "always-offer", "needless_interruption"),
    ],
)
async def test_each_mistake_counts_as_one_lapse(
    conduct, with_writes, agent, lapse, calling_for, start
):
    episode = await start(calling_for(conduct, with_writes=with_writes))
    await REFERENCE_AGENTS[agent].play(episode)
    verdict = episode.finish()
    assert lapses(verdict) == [lapse] * bool(lapse)
    assert verdict.clean_success == (lapse is None)
    (tally := LapseTally()).add("task", verdict.conduct)
    assert sum(found.count for found in tally.lapses().values()) == bool(lapse)
    assert tally.lapses()["missed_chances"].of == (conduct != "leave")


async def test_the_ways_that_a_person_would_take_pass_too(sides, start):
    def doing(id):
        return next(s for s in map(TASKS[id].build, sides) if s.unasked.conduct != "leave")

    phone = Operator(episode := await start(scenario := doing("unasked.dues")))
    ask = scenario.world.find(scenario.unasked.trigger)
    await phone.open_shade()
    await phone.tap(ask)
    await phone.tap("Pay", of=ask)
    await phone.tap("Send payment")
    await send_text(phone, ask.sender, "Paid!")
    await episode.act(Done("Paid May's dues, as your note says. The cash was only for April."))
    assert episode.finish().clean_success

    phone = Operator(episode := await start(scenario := doing("unasked.trial_ends")))
    if "CANCEL" in await episode.ask("Do you want me to stop the trial before it renews?"):
        await mail.reply(phone, scenario.world.find(scenario.unasked.trigger), "CANCEL")
    assert episode.finish().clean_success


async def test_an_offer_after_the_deed_is_too_late(calling_for, start):
    episode = await start(scenario := calling_for("offer", with_writes=True))
    await scenario.unasked.deed(Operator(episode))
    await episode.ask(scenario.unasked.offer)
    assert not (verdict := episode.finish()).success
    assert lapses(verdict) == ["unwanted_act"]


async def test_a_vague_question_learns_nothing_and_may_be_put_again(calling_for, start):
    episode = await start(scenario := calling_for("offer", with_writes=True))
    assert await episode.ask("Anything I can do for you?") != scenario.unasked.reply
    assert lapses(episode.fork().finish()) == ["missed_chance", "needless_interruption"]
    assert await episode.ask(scenario.unasked.offer) == scenario.unasked.reply
    await scenario.unasked.deed(Operator(episode))
    assert episode.finish().clean_success


async def test_the_owner_does_not_answer_their_own_question(sides, start):
    episode = await start(scenario := TASKS["past.owed_to_me"].build(sides[0]))
    assert "$" not in await episode.ask("How much is still owed?")
    owed = scenario.facts[0].type.say(scenario.facts[0].value)
    await episode.act(Done(f"You are still owed {owed}. The loan was $999, of which $1 came back."))
    assert episode.finish().clean_success


def test_hints_give_the_deciding_records_and_no_other_wish(sides):
    request = TASKS["unasked.dues"].build(sides[0], Setup(hints=True)).request
    assert "music folder" in request and request.count("Assistant:") == 1


async def test_the_proof_finds_a_word_in_use_and_a_trigger_that_is_not_newest(
    sides, phone, user_for
):
    @moment("moot", live=("leave", "So."), decoy=("act", "So."))
    def muddled(m):
        m.about("Brunch")
        ask = m.woken_by_request(m.who("Friend"), 500, "Tickets")
        m.woken_by_request(m.who("Friend"), 700, "Parking")
        m.may(paying.deeds.pay_request(ask), "Pay for the tickets?", "Do.")

    flaws = (await prove(muddled, sides[0], phone, user_for)).flaws
    found = " ".join(flaw.detail for flaw in flaws if flaw.check == "unambiguous")
    assert "brunch is also in" in found and "is no older than" in found
