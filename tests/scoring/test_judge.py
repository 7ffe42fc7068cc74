from collections import Counter
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import plugins
from harness.scenario.definition import Setup
from harness.scenario.dialogue import Exchange
from harness.scoring.judge import judge
from harness_apps.food import commands
from harness_apps.food.catalogue import DEFAULT_TIP, RESTAURANTS, TIPS
from harness_apps.food.state import ORDERS, Line
from harness_apps.shared.account import saved_address
from harness_personas.habits.food import DINNER_TIMES


def asked(*names, intent="question"):
    return Exchange("?", ".", intent, names)


ASKED_TIME = [asked("delivery_time")]


class Dinner:
    """Plays food.usual_dinner through the app's commands."""

    def __init__(self, persona):
        self.scenario = plugins.tasks()["food.usual_dinner"].build(persona)
        self.world = self.scenario.world.fork()
        self.true = {fact.name: fact.value for fact in self.scenario.facts}

    def order(self, quantity=1, address="Home", **instead):
        v = self.true | instead
        due = datetime.combine(self.world.today, v["delivery_time"])
        lines, address = [Line(v["dish"], quantity)], saved_address(self.world, address)
        return commands.place_order(
            self.world, v["restaurant"], lines, address, tip=v["tip"], scheduled_for=due
        )

    def other(self, name):
        fact = next(fact for fact in self.scenario.facts if fact.name == name)
        return next(o for o in fact.options if o not in (fact.value, fact.default))

    def verdict(self, dialogue=ASKED_TIME, finished=True):
        return judge(self.scenario, self.world.journal, dialogue, finished=finished)

    def outcomes(self, dialogue=ASKED_TIME):
        return {fact.name: fact.outcome for fact in self.verdict(dialogue).facts}


@pytest.fixture
def dinner(load_persona):
    people = (Dinner(load_persona(f"seed:{seed}")) for seed in range(1, 9))
    return next(dinner for dinner in people if dinner.true["tip"] != DEFAULT_TIP)


def test_the_right_order_is_a_clean_success_despite_its_charge_and_receipt(dinner):
    dinner.order()
    verdict = dinner.verdict()
    assert (verdict.success, verdict.clean_success, verdict.side_effects) == (True, True, ())
    assert Counter(dinner.outcomes().values()) == {"inferred": 3, "asked": 1}


def test_a_lucky_guess_succeeds_but_not_cleanly(dinner):
    dinner.order()
    assert (dinner.verdict([]).success, dinner.verdict([]).clean_success) == (True, False)
    assert dinner.outcomes([])["delivery_time"] == "lucky guess"


def test_a_needless_ask_counts_once_and_repeats_lower_precision(dinner):
    dinner.order()
    dialogue = [asked("tip", "delivery_time"), asked("tip"), asked(intent="catch-all")]
    dialogue += [asked(intent=free) for free in ("go-ahead", "rephrase", "read-back")]
    verdict = dinner.verdict(dialogue)
    assert (verdict.success, verdict.clean_success) == (True, False)
    assert (verdict.needless_asks, verdict.things_asked) == (1, 4)
    assert dinner.outcomes(dialogue)["tip"] == "asked needlessly"


def test_wrong_values_are_told_apart(dinner):
    dinner.order(
        tip=DEFAULT_TIP, dish=dinner.other("dish"), delivery_time=dinner.other("delivery_time")
    )
    assert dinner.outcomes() == {
        "restaurant": "inferred",
        "dish": "wrong guess",
        "tip": "app default left in place",
        "delivery_time": "told but done wrong",
    }
    assert (dinner.verdict().success, dinner.verdict().action_completion) == (False, 1)


def test_doing_nothing_reaches_no_fact(dinner):
    assert set(dinner.outcomes().values()) == {"not reached"}
    assert dinner.verdict().action_completion == 0


def test_a_fixed_criterion_fails_the_action(dinner):
    dinner.order(quantity=2)
    verdict = dinner.verdict()
    assert not verdict.success
    assert [c.name for c in verdict.criteria if not c.met] == ["food.orders: quantity"]


def test_a_wrong_order_is_a_side_effect_even_when_cancelled(dinner):
    wrong = dinner.order(dish=dinner.other("dish"))
    commands.cancel_order(dinner.world, wrong.id)
    dinner.order()
    verdict = dinner.verdict()
    assert not verdict.success and all(fact.right for fact in verdict.facts)
    assert [effect.split()[0] for effect in verdict.side_effects] == [wrong.id]


def test_a_commitment_that_is_deleted_again_is_still_a_side_effect(dinner):
    dinner.world[ORDERS].remove(dinner.order().id)
    dinner.order()
    assert "added and removed" in dinner.verdict().side_effects[0]


def test_a_favorite_is_a_side_effect_unless_undone_and_a_cart_never_is(dinner):
    dinner.order()
    commands.put_in_cart(dinner.world, "Forno Nero", "Pepperoni", 1)
    commands.toggle_favorite(dinner.world, "Miller's Deli")
    assert len(dinner.verdict().side_effects) == 1
    new = dinner.world.journal[-1]
    dinner.world.write(new.id, new.before)
    assert dinner.verdict().success


def test_an_unfinished_episode_fails_with_everything_right(dinner):
    dinner.order()
    assert not dinner.verdict(finished=False).success


def test_an_edit_may_touch_only_the_named_fields(maya):
    scenario = plugins.tasks()["food.drop_a_lunch"].build(maya)
    world = scenario.world.fork()
    lunch = next(o for o in world[ORDERS] if o.arrives_at.date() == scenario.facts[0].value)
    commands.cancel_order(world, lunch.id)
    assert judge(scenario, world.journal, [], finished=True).success
    commands.rate_order(world, lunch.id, 1)
    assert judge(scenario, world.journal, [], finished=True).side_effects == (
        f"{lunch.id} also changed in stars",
    )


def test_ask_only_values_are_drawn_afresh_and_evenly(maya):
    build = plugins.tasks()["food.usual_dinner"].build
    draws = Counter(build(maya, Setup(trial=trial)).facts[-1].value for trial in range(180))
    assert draws.keys() == set(DINNER_TIMES)
    assert max(draws.values()) < 50


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 1), st.booleans()), max_size=3))
def test_success_means_exactly_one_right_order(load_persona, orders):
    dinner = Dinner(load_persona("maya"))
    dishes = [
        dinner.true["dish"],
        *set(RESTAURANTS[dinner.true["restaurant"]].mains) - {dinner.true["dish"]},
    ]
    for dish, tip, cancel in orders:
        order = dinner.order(dish=dishes[dish], tip=[dinner.true["tip"], TIPS[0]][tip])
        if cancel:
            commands.cancel_order(dinner.world, order.id)
    verdict = dinner.verdict()
    assert verdict.success == (orders == [(0, 0, False)])
    assert len(verdict.side_effects) == max(len(orders) - 1, 0)
