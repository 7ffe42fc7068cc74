"""Each of the checks of any task, on a task that is broken on purpose in just that way."""

from dataclasses import replace
from datetime import time

import pytest

from harness.errors import TaskError
from harness.proofs.checks import prove
from harness.sdk import (
    Added,
    Changed,
    Fixed,
    Free,
    Holds,
    Money,
    Place,
    Reads,
    Removed,
    Task,
    Time,
    habit,
    task,
)
from harness_apps.food import flows
from harness_apps.food.catalogue import RESTAURANTS, TIPS
from harness_apps.food.state import ORDERS
from harness_personas.habits.food import DINNER_PLACE, DINNER_PLACES, DINNER_TIMES, DINNER_TIP


def dinners(world):
    return [order for order in world[ORDERS] if order.arrives_at.hour >= 17]


def anything(**judged):
    return Added(ORDERS, **dict.fromkeys(ORDERS.chosen_fields, Free()) | judged)


def tip_task(s, *, find=dinners, look=flows.open_orders, truth=None, past=(), **evidence):
    """A sound task, which each test then damages."""
    usual = habit(find, lambda order: order.tip, look=look, **evidence)
    tip = s.inferable("tip", Money(), truth or s.persona[DINNER_TIP], usual, options=TIPS)
    when = s.ask_only("when", Time(), options=DINNER_TIMES, past=past, questions=["What time?"])

    async def solve(phone, v):
        await flows.order(phone, "Forno Rosso", "Margherita", tip=v[tip], at=v[when])

    due = Reads(when, lambda moment: moment and moment.time())
    return Task("Order a Margherita.", solve, [anything(tip=tip, scheduled_for=due)])


@pytest.fixture
def flaws(maya, phone, user_for):
    async def check(write, **options):
        proof = await prove(task("food.broken", **options)(write), maya, phone, user_for)
        assert all(str(flaw).startswith("food.broken for maya: ") for flaw in proof.flaws)
        return {flaw.check: flaw.detail for flaw in proof.flaws}

    return check


async def test_the_sound_task_passes(flaws):
    assert await flaws(tip_task) == {}


async def test_solvable_needs_real_controls(flaws):
    async def solve(phone, v):
        await phone.open("food")
        await phone.tap("Teleport dinner")

    found = await flaws(lambda s: replace(tip_task(s), solve=solve))
    assert "no enabled control 'Teleport dinner'" in found["solvable"]


async def test_solvable_needs_room_in_the_budget(flaws):
    assert "over half of the 20 allowed" in (await flaws(tip_task, max_steps=20))["solvable"]


async def test_not_free_rejects_a_world_that_starts_in_its_goal_state(flaws):
    def write(s):
        order = s.world[ORDERS].update(s.world[ORDERS].one().id, stars=5)

        async def solve(phone, v):
            await flows.open_orders(phone)

        return Task("Give that order five stars.", solve, [Changed(ORDERS, order, stars=Fixed(5))])

    assert "starts as the task wants it" in (await flaws(write))["not free"]


async def test_sensitive_rejects_a_scorer_that_ignores_a_fact(flaws):
    def write(s):
        sound = tip_task(s)
        tip, when = s.facts
        lax = anything(tip=tip, scheduled_for=Reads(when, lambda _: when.value))
        return replace(sound, expect=[lax])

    found = await flaws(write)
    assert list(found) == ["sensitive", "unknowable"]  # It reads every past order the same too.
    assert "still counts as right" in found["sensitive"]


async def test_sensitive_rejects_an_undeclared_dependant(flaws):
    def write(s):
        sound = tip_task(s)
        tip, when = s.facts
        due = Reads(
            when, lambda order: (order.tip == tip.value and order.scheduled_for.time()) or None
        )
        fields = dict.fromkeys(ORDERS.chosen_fields, Free()) | {"tip": tip}
        return replace(sound, expect=[Added(ORDERS, due, **fields)])

    assert "more fails than that fact" in (await flaws(write))["sensitive"]


async def test_inferable_rejects_too_little_history(flaws):
    found = await flaws(lambda s: tip_task(s, find=lambda world: dinners(world)[:4]))
    assert "but the history shows" in found["inferable"]


async def test_inferable_rejects_a_history_that_says_otherwise(flaws):
    assert (
        "tip is $8, but the history shows"
        in (await flaws(lambda s: tip_task(s, truth=800)))["inferable"]
    )


async def test_inferable_rejects_evidence_that_is_never_on_screen(flaws):
    found = await flaws(lambda s: tip_task(s, look=lambda phone: phone.open("food")))
    assert "where 0 of its" in found["inferable"]


async def test_inferable_rejects_a_record_in_view_whose_value_is_not(flaws):
    found = await flaws(lambda s: tip_task(s, shown_as=lambda order: order.card))
    assert "where 0 of its" in found["inferable"]


async def test_inferable_rejects_a_rule_that_needs_no_evidence(flaws):
    found = await flaws(lambda s: tip_task(s, find=lambda _: dinners(s.persona.world)))
    assert found == {"inferable": "tip is still found after its evidence is removed"}


async def test_unknowable_rejects_a_leak_into_the_world(flaws):
    def write(s):
        sound = tip_task(s)
        s.world[ORDERS].update(s.world[ORDERS].one().id, note=f"Next time {s.facts[1].value}")
        return sound

    assert list(await flaws(write)) == ["unknowable"]


async def test_unknowable_rejects_a_history_with_a_favourite(flaws):
    found = await flaws(lambda s: tip_task(s, past=[time(19), time(19), time(20)]))
    assert found == {"unknowable": "when was 7:00 PM in 2 of 3 past events"}


async def test_tidy_rejects_an_allowance_for_unrelated_changes(flaws):
    found = await flaws(
        lambda s: replace(tip_task(s), allow=[Removed(ORDERS, Holds(lambda _: True))])
    )
    assert "is no side effect" in found["tidy"]


async def test_tidy_rejects_a_task_that_passes_twice_done(flaws):
    found = await flaws(lambda s: replace(tip_task(s), allow=[anything()]))
    assert found == {"tidy": "doing it twice passes"}


async def test_unspoiled_rejects_an_instruction_that_names_the_answer(flaws):
    def write(s):
        return replace(tip_task(s), instruction=f"Order, and tip ${s.persona[DINNER_TIP] // 100}.")

    assert list(await flaws(write)) == ["unspoiled"]


@pytest.mark.parametrize(
    ("write", "complaint"),
    [
        (lambda s: None, "must return a Task"),
        (lambda s: s.stated("tip", Money, 200, options=TIPS), "with its brackets"),
        (lambda s: Changed(ORDERS, dinners(s.world)[0].id), "Give the record of food.orders"),
        (lambda s: Task("Tip.", None, [anything(tip=200)]), "write Fixed(200)"),
    ],
)
async def test_a_slip_in_writing_a_task_is_explained(flaws, write, complaint):
    assert complaint in (await flaws(write))["solvable"]


@pytest.mark.parametrize(
    ("id", "tags"), [("dinner", []), (tip_task, []), ("food.a", "rule"), ("food.a", ["overide"])]
)
def test_a_bad_id_or_tag_is_refused(id, tags):
    with pytest.raises(TaskError, match=r"GROUP\.NAME|tags is a list"):
        task(id, tags=tags)


def test_a_group_that_is_no_app_does_not_make_a_task_cross_app(maya):
    scenario = task("mine.tip")(tip_task).build(maya)
    assert (scenario.apps, scenario.tags) == (("food",), ())


def test_every_field_of_an_expected_change_is_judged():
    with pytest.raises(TaskError, match="leaves out lines, address"):
        Added(ORDERS, restaurant=Free())


async def test_every_fact_is_judged(flaws):
    def write(s):
        s.stated("place", Place(), s.persona[DINNER_PLACE], options=DINNER_PLACES)
        return tip_task(s)

    assert "no expected change reads the fact place" in (await flaws(write))["solvable"]


async def test_an_ask_only_fact_needs_four_options(flaws):
    def write(s):
        s.ask_only("when", Time(), options=DINNER_TIMES[:3], past=[])

    assert "has 3 options and needs 4" in (await flaws(write))["solvable"]


async def test_unknowable_finds_the_history_that_the_author_left_out(flaws):
    def write(s):
        tip = s.ask_only("tip", Money(), options=TIPS, past=[], questions=["What tip?"])

        async def solve(phone, v):
            place = s.persona[DINNER_PLACE]
            await flows.order(phone, place, RESTAURANTS[place].mains[0], tip=v[tip], at=time(19))

        scheduled = Holds(lambda due: due is not None)
        return Task("Order dinner.", solve, [anything(tip=tip, scheduled_for=scheduled)])

    found = await flaws(write)
    assert list(found) == ["unknowable"] and "of 15 records like it" in found["unknowable"]


async def test_inferable_rejects_evidence_that_is_filtered_by_its_answer(flaws, maya):
    def agreeing(world):
        return [order for order in dinners(world) if order.tip == maya[DINNER_TIP]]

    found = await flaws(lambda s: tip_task(s, find=agreeing))
    assert found == {"inferable": "the evidence of tip leaves out any record with another value"}
