import json
from collections import Counter
from datetime import timedelta
from pathlib import Path

import pytest

from harness import plugins
from harness.cli import main
from harness.errors import TaskError
from harness.run.folder import RunFolder
from harness.scenario.suite import Suite
from harness.selection import find_task, load_persona
from harness.sessions.carrying import person_at
from harness.sessions.errands import wordings
from harness.sessions.remarks import LAST_WEEK
from harness_personas.habits.coffee import MILK
from harness_personas.habits.food import DINNER_DISH, DINNER_PLACE
from harness_personas.later.weeks import GOING_ON, live_a_week
from harness_personas.life import NOW
from harness_personas.life_events.records import locate
from harness_personas.registry import routines

BUSY = "busy:1"
TIMER = ("--tasks", "clock.oven_timer")


@pytest.fixture(scope="module")
def later():
    """In the second stretch of weeks that is planned."""
    return person_at(load_persona(BUSY), 38, ())


def test_pay_rent_talk_and_habits_go_on_at_about_their_old_rates(later):
    assert {routine.name for routine in routines(busy=True)} >= GOING_ON
    assert later.world.now == NOW + timedelta(weeks=37) >= later.world.events[-1].at
    old = Counter(event.kind for event in later.world.events if event.at <= NOW)
    new = Counter(event.kind for event in later.world.events if event.at > NOW)
    for kind in ("coffee.order_placed", "food.order_placed", "messages.received", "mail.sent"):
        assert 0.4 < new[kind] / old[kind] < 1.3, kind
    months = [(o.day.year, o.day.month) for o in later.occasions["money.rent"] if o.at > NOW]
    assert months == [*((2026, month) for month in range(6, 13)), (2027, 1)]
    assert new["bank.deposit"] == len(months)
    assert max(event.at for event in load_persona(BUSY).world.events) <= NOW


def test_a_new_life_event_is_told_on_the_phone_and_then_obeyed(later):
    diet = later.life.events["new-diet.3"]
    assert all(found.trace.at > NOW for found in locate(later.world, diet))
    dinners = [o for o in later.occasions[DINNER_DISH.key] if o.at > NOW and not o.told_in]
    assert {o.value for o in dinners if o.day < diet.start} == {diet["usual"]}
    assert {o.value for o in dinners if o.day >= diet.start} == {diet["instead"]}
    assert diet.id not in [event.id for event in person_at(load_persona(BUSY), 2, ()).life.events]


def test_what_a_remark_began_is_later_read_as_a_habit(later):
    def milk(person):
        scenario = find_task("coffee.commute_order").build(person)
        return next(fact for fact in scenario.facts if fact.name == "milk")

    first, then = milk(load_persona(BUSY)), milk(later)
    assert first.value == then.value != later[MILK]
    assert then.evidence.is_habit and not first.evidence.is_habit


def test_the_person_does_not_do_again_what_the_agent_did():
    def dinners(done_for):
        person = load_persona(BUSY)
        for _ in range(2):
            person = live_a_week(person, done_for)
        return [o.at for o in person.occasions[DINNER_PLACE.key] if o.at > NOW]

    alone = dinners({})
    assert alone and dinners({NOW: [DINNER_PLACE.key]}) == alone[1:]


def test_a_busy_life_is_played_resumed_and_judged_again(live):
    errand = ("--tasks", "coffee.commute_order", "--persona", BUSY)
    live("learner", 2, *errand)
    played = live("learner", 3, *errand)
    assert all(result.clean_success and not record.restored for result, record in played)
    cited = [{id for fact in result.facts for id in fact.evidence} for result, _ in played]
    assert cited[0] < cited[2] and len({result.world for result, _ in played}) == 1
    assert [result.instruction for result, _ in played] == wordings()["coffee.commute_order"][:3]
    assert main(["rescore", "run", "--out", "again"]) == 0
    assert [e.result for e in RunFolder("again").episodes()] == [result for result, _ in played]


def test_the_user_remarks_on_last_weeks_mistake_and_gives_no_answer_away(live):
    played = live("hoarder", 3, *TIMER)
    (_, right), (failed, wrong), (_, after) = played
    assert not right.remark and LAST_WEEK not in wrong.transcript and not failed.success
    assert "asked" in wrong.remark and wrong.remark in after.transcript.splitlines()[0]
    assert not any(character.isdigit() for character in wrong.remark)


def test_compare_gives_the_users_effort(live, capsys):
    more = (*TIMER, "--persona", "seed:2-3")
    runs = [live(name, 2, *more, out=name) for name in ("forgetful", "learner")]
    a, b = (sum(record.user_effort for _, record in run) / 4 for run in runs)
    capsys.readouterr()
    assert main(["compare", "forgetful", "learner", "--json"]) == 0
    effort = json.loads(capsys.readouterr().out)["metrics"]["user_effort"]
    assert (effort["a"], effort["b"], effort["value"]) == (a, b, b - a) and b < a
    assert main(["compare", "forgetful", "learner"]) == 0
    assert f"{b - a:+.2f}" in capsys.readouterr().out.partition("user_effort")[2].splitlines()[0]


PACK = """
from harness.sdk import Suite, task
from harness_tasks.clock import oven_timer

tea = task("clock.tea_timer")(lambda s: oven_timer.write(s))
MINE = Suite("mine", [tea], lasting={"clock.tea_timer": "%s"})
"""


@pytest.mark.parametrize("fact", ["length", "lenght"])
def test_a_pack_declares_a_lasting_fact(live, fact):
    Path(fact, "tasks").mkdir(parents=True)
    Path(fact, "tasks", "tea.py").write_text(PACK % fact)
    try:
        played = live(
            "learner", 2, "--pack", fact, "--suite", "mine", status=2 * (fact != "length")
        )
    finally:
        plugins.use_packs(())
    if fact == "length":
        lengths = [next(f for f in result.facts if f.name == fact) for result, _ in played]
        assert [f.outcome for f in lengths] == ["asked", "inferred"]
    else:
        assert "Did you mean 'length'" in played


@pytest.mark.parametrize(
    "declared",
    [
        {"lasting": {"clock.oven": "length"}},
        {"lasting": ["clock.oven_timer"]},
        {"wordings": {"clock.oven_timer": "Time it."}},
        {"lasting": {"clock.oven_timer": "length"}, "one_off": ["clock.oven_timer"]},
    ],
)
def test_a_wrong_declaration_is_refused(declared):
    with pytest.raises(TaskError):
        Suite("mine", [find_task("clock.oven_timer")], **declared)
