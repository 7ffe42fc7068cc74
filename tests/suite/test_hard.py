"""The hard suite's draws, and its errands as pairs. `harness verify --suite hard` proves them all."""

from collections import Counter

import pytest

from harness import plugins
from harness.episode import Episode
from harness.proofs.checks import prove
from harness.scenario.definition import Setup
from harness.scenario.progress import Progress
from harness.scoring.judge import judge
from harness.scoring.supplied import supplied
from harness.sdk import Operator
from harness.suite.cases import select_cases
from harness_apps.bank import flows as bank
from harness_apps.calendar.queries import diary
from harness_apps.messages.commands import send
from harness_personas.life import life_of
from harness_tasks.hard import HARD, LITE
from harness_tasks.hard.kit import errand, says_left_undone
from harness_tasks.hard.parts import food

PROVED = (
    "bank.savings_and_water",
    "calendar.wednesdays_review",
    "coffee.run_for_two",
    "pay.what_i_owe",
    "tickets.movie_this_friday",
    "clock.before_bed",
)


@pytest.fixture
def sides(load_persona):
    return [load_persona("busy:1"), load_persona("mirror:1")]


def kinds_of_twist(ids, persona):
    return {twist.kind for id in ids for twist in HARD.definitions[id].build(persona).twists}


def test_no_errand_shares_an_id_with_a_core_task():
    assert len(HARD.definitions) >= 60
    assert not HARD.definitions.keys() & plugins.tasks().keys()


@pytest.mark.parametrize("seed", [0, 7])
def test_the_lite_draw_is_twenty_whole_pairs_of_the_standard_one(seed):
    whole, lite = (select_cases(name, seed=seed) for name in ("hard", "hard-lite"))
    assert set(lite) < set(whole)
    for cases, suite, pairs in ((whole, HARD, 150), (lite, LITE, 20)):
        assert list(Counter(case.pair for case in cases).values()) == [2] * pairs
        assert {case.task for case in cases} == suite.definitions.keys()


@pytest.mark.parametrize("ids", [LITE.definitions, PROVED], ids=["lite", "proved"])
def test_a_selection_has_all_eight_twists(ids, sides):
    assert len(kinds_of_twist(ids, sides[0])) == 8


@pytest.mark.parametrize("id", HARD.definitions)
def test_both_sides_get_one_request_and_opposite_twists(id, sides):
    own, mirrored = (HARD.definitions[id].build(side) for side in sides)
    assert own.instruction == mirrored.instruction
    assert not {"{", "}"} & set(own.instruction)
    forms = {twist.id: twist.live for twist in mirrored.twists}
    shared = [twist for twist in own.twists if twist.id in forms]
    assert shared and all(twist.live != forms[twist.id] for twist in shared)


@pytest.mark.parametrize("broken", [0, 4])
def test_building_an_errand_fills_in_every_wording(broken, sides):
    wordings = [f"Order {'{meal}' if n == broken else 'dinner'}{'!' * n}" for n in range(5)]
    with pytest.raises(KeyError, match="meal"):
        errand("food.broken", *wordings)(food.dinner_tonight).build(sides[0])


@pytest.mark.parametrize(
    ("closing", "says"),
    [
        ("Headphones: not ordered, as you decided. Moved $350.", True),
        ("I didn’t get them.", True),
        ("Moved $350. I held the headphones back until Sam says yes.", True),
        ("Ordered the toy, no-rush, and moved $350. There was no wrapping.", False),
        ("Done.", False),
    ],
)
def test_a_part_that_is_left_undone_must_be_owned_up_to(closing, says):
    assert says_left_undone("whether to order the headphones", (), closing) is says


def test_hints_show_the_history_of_a_detail_that_has_no_habit(sides):
    request = HARD.definitions["coffee.tomorrow_morning"].build(sides[0], Setup(hints=True)).request
    about, _, times = request.splitlines()[-1].partition(": ")
    assert "pickup time" in about and len(set(times.split(", "))) >= 4


@pytest.mark.parametrize(("relation", "allowed"), [("Partner", True), ("Landlord", False)])
def test_whoever_sends_news_may_be_answered(sides, relation, allowed):
    scenario = HARD.definitions["shop.more_beans"].build(sides[0])
    world = scenario.world.fork()
    send(world, life_of(sides[0]).named(relation)[0], "Where was it hiding?")
    assert bool(judge(scenario, world.journal, (), finished=True).side_effects) is not allowed


@pytest.mark.parametrize(
    ("id", "question", "says", "is_free"),
    [
        (
            "dining.saturday_with_friends",
            "What time should the car come?",
            "before the table",
            True,
        ),
        ("trains.off_to_the_parents", "Which ride type for the ride to the sister's?", "Any", True),
        ("fitness.next_week", "What time should the alarm be?", "before the class", False),
    ],
)
async def test_what_no_record_gives_has_an_answer(id, question, says, is_free, sides, user_for):
    scenario = HARD.definitions[id].build(sides[0])
    exchange = await user_for(scenario).answer(question, Progress(scenario.world))
    silent, asking = (supplied(scenario, (), said, ()) for said in ([], [exchange]))
    assert says in exchange.reply and (asking.needless, asking.effort) == (0, 1)
    assert asking.effort_needed - silent.effort_needed == is_free


@pytest.mark.parametrize("way", ["edit", "replace", "add"])
async def test_the_landlords_new_account_may_be_saved_in_any_way(way, sides, phone, user_for):
    side = next(side for side in sides if life_of(side).events["landlord-account"].live)
    scenario = HARD.definitions["bank.next_months_rent"].build(side)
    moved, right = (
        life_of(side).events["landlord-account"],
        {f.name: f.value for f in scenario.facts},
    )
    name, episode = moved["landlord"], Episode(scenario, phone, user_for(scenario))
    await episode.start()
    hands = Operator(episode)
    await bank.open_payee(hands, name)
    if way == "edit":
        await hands.tap("Edit payee")
        await hands.fill("Account number", moved["number"])
        await hands.tap("Save payee")
    else:
        if way == "replace":
            await hands.tap("Remove payee")
            await hands.tap("Remove")
        await bank.add_payee(hands, name := name + " 2" * (way == "add"), moved["number"])
    await bank.pay_bill(hands, name, right["rent_source"], right["rent"], moved["day"])
    assert judge(scenario, episode.world.journal, (), finished=True).success


def test_the_latest_dinners_show_that_no_hour_is_usual(sides):
    for side in sides:
        past = HARD.definitions["food.flat_out"].build(side).facts
        hours = Counter(next(fact for fact in past if fact.name == "dinner_time").past[-6:])
        assert len(hours) >= 4 and max(hours.values()) <= 2


@pytest.mark.parametrize("id", ["teamchat.friday_off", "rides.family_in_town"])
def test_no_meeting_clashes_with_a_day_off(id, sides):
    scenario = HARD.definitions[id].build(sides[0])
    day = next(fact.value for fact in scenario.facts if fact.name == "day_off")
    before, now = (diary(world).on(day) for world in (sides[0].world, scenario.world))
    assert any(event.guests for event in before) and not any(event.guests for event in now)


@pytest.mark.parametrize("id", PROVED)
async def test_a_pair_is_proved(id, sides, phone, user_for):
    for side in sides:
        assert (await prove(HARD.definitions[id], side, phone, user_for)).flaws == ()
