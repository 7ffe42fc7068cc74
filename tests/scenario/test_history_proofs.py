"""Where the search for a fact's history holds back, and that it still speaks up beside each case."""

from dataclasses import replace
from datetime import timedelta

import pytest

from harness.proofs.history import contradicted_by_records, settled_by_history
from harness.sdk import Added, Day, Fixed, Free, Money, Place, Reads, Task, habit, task
from harness_apps.food import flows
from harness_apps.food.catalogue import RESTAURANTS, TIPS
from harness_apps.food.state import ORDERS

PLACES = list(RESTAURANTS)


def only_orders(s, *orders):
    """The phone's orders are replaced by these, each given by its fields. Returns them."""
    past = list(s.world[ORDERS])
    for order in past[len(orders) :]:
        s.world[ORDERS].remove(order.id)
    for order, fields in zip(past, orders, strict=False):
        s.world[ORDERS].update(order.id, **fields)
    return list(s.world[ORDERS])


def ordering(**judged):
    return Task(
        "Order.", None, [Added(ORDERS, **dict.fromkeys(ORDERS.chosen_fields, Free()) | judged)]
    )


@pytest.mark.parametrize(
    ("by_place", "by_note", "settled"),
    [
        ([TIPS[1]] * 6, [TIPS[1]] * 6, True),
        ([TIPS[1]] * 6, TIPS[:3] * 2, False),
        (TIPS[:3] * 2, [TIPS[1]] * 6, False),
    ],
)
def test_a_history_settles_a_fact_only_in_both_orders_of_narrowing(
    maya, by_place, by_note, settled
):
    def write(s):
        only_orders(
            s,
            *({"restaurant": PLACES[0], "note": "", "tip": tip} for tip in by_place),
            *({"restaurant": PLACES[1], "note": "Knock", "tip": tip} for tip in by_note),
        )
        tip = s.ask_only("tip", Money(), options=TIPS, past=[])
        return ordering(restaurant=Fixed(PLACES[0]), note=Fixed("Knock"), tip=tip)

    scenario = task("food.small")(write).build(maya)
    assert bool(settled_by_history(scenario, scenario.facts[0])) is settled


@pytest.mark.parametrize(("note", "settled"), [("For May 14", True), ("For tomorrow", False)])
def test_an_old_tomorrow_is_not_the_day_after_today(maya, note, settled):
    def write(s):
        only_orders(s, *[{"note": note}] * 6)
        kind, days = Day(s.world.today), [s.world.today + timedelta(n) for n in range(1, 5)]
        assert list(kind.mentions(note, days)) == days[:1]
        day = s.ask_only("day", kind, options=days, past=[])
        return ordering(note=Reads(day, lambda text: next(iter(kind.mentions(text, days)))))

    scenario = task("food.small")(write).build(maya)
    assert bool(settled_by_history(scenario, scenario.facts[0])) is settled


@pytest.mark.parametrize(
    ("place", "alike"),
    [(PLACES[0], True), (PLACES[3], True), (PLACES[4], False)],
    ids=["as cited", "another option", "neither"],
)
def test_added_records_count_only_if_a_detail_that_varies_is_of_the_same_kind(maya, place, alike):
    added = set()

    def write(s):
        orders = only_orders(
            s,
            *({"restaurant": name, "tip": TIPS[1]} for name in PLACES[:3] * 2),
            *[{"restaurant": place, "tip": TIPS[2]}] * 3,
        )
        added.update(order.id for order in orders[6:])
        usual = habit(lambda _: orders[:6], lambda order: order.tip, look=flows.open_orders)
        tip = s.inferable("tip", Money(), TIPS[1], replace(usual, trait="tip"), options=TIPS)
        where = s.stated("place", Place(), PLACES[1], options=PLACES[1:4])
        return ordering(restaurant=where, tip=tip)

    scenario = task("food.small")(write).build(maya)
    scenario = replace(scenario, persona=replace(maya, added=frozenset(added)))
    found = contradicted_by_records(scenario, scenario.facts[0])
    assert ("the records like them" in found) if alike else found is None
