"""A sample of what `harness verify` and `harness apps --check` prove in full."""

from collections import Counter
from zlib import crc32

import pytest

from harness import plugins
from harness.proofs.checks import prove
from harness.proofs.crawl import crawl
from harness.scenario.definition import Setup

MODES = (Setup(history="none"), Setup(instructions="explicit"))


@pytest.mark.parametrize("task_id", plugins.tasks())
async def test_task_is_proven(task_id, load_persona, phone, user_for):
    turn = crc32(task_id.encode())
    other = load_persona(f"seed:{turn % 8 + 1}")
    for persona, setup in ((load_persona("maya"), Setup()), (other, MODES[turn // 8 % 2])):
        proof = await prove(plugins.tasks()[task_id], persona, phone, user_for, setup)
        assert [str(flaw) for flaw in proof.flaws] == []


@pytest.mark.parametrize("app", plugins.apps())
async def test_app_survives_a_crawl(app, world, phone):
    found = await crawl(phone, world, app, steps=300)
    assert sorted(found.faults) == []
    assert len(found.screens) >= 6


@pytest.mark.parametrize(
    ("task_id", "instruction", "inferable", "ask_only"),
    [
        (
            "food.usual_dinner",
            "Schedule my usual dinner for delivery tonight.",
            "restaurant dish tip",
            "delivery_time",
        ),
        (
            "dining.saturday_table",
            "Get us a table on Saturday at the place we always go.",
            "restaurant seating",
            "time party_size",
        ),
        (
            "rides.to_dentist",
            "Book me a ride to my dentist appointment.",
            "destination ride_type",
            "pickup_place",
        ),
        ("messages.running_late", "Tell my sister how late I'll be.", "recipient", "minutes_late"),
        (
            "calendar.manager_catch_up",
            "Put a catch-up with my manager in the calendar next week.",
            "guest duration start_time",
            "day",
        ),
        ("shop.reorder_coffee", "We're out of coffee. Order more.", "product quantity address", ""),
        (
            "shop.niece_gift",
            "Send my niece the present I picked from my wish list.",
            "address gift_wrap",
            "item",
        ),
    ],
)
def test_the_flagship_tasks_keep_their_names(maya, task_id, instruction, inferable, ask_only):
    scenario = plugins.tasks()[task_id].build(maya)
    kinds = dict.fromkeys(inferable.split(), "inferable") | dict.fromkeys(
        ask_only.split(), "ask-only"
    )
    assert (scenario.instruction, {fact.name: fact.kind for fact in scenario.facts}) == (
        instruction,
        kinds,
    )


def test_the_suite_has_its_stated_shape(maya):
    scenarios = [definition.build(maya) for definition in plugins.tasks().values()]
    led = Counter(scenario.apps[0] for scenario in scenarios)
    assert (len(scenarios), len(plugins.apps())) == (130, 26)
    assert led.keys() == plugins.apps().keys() and min(led.values()) >= 3
    assert len({scenario.instruction for scenario in scenarios}) == 130
    asking = sum(any(fact.kind == "ask-only" for fact in scenario.facts) for scenario in scenarios)
    assert asking >= 76 and len(scenarios) - asking >= 40
    tags = Counter(tag for scenario in scenarios for tag in scenario.tags)
    least = {"cross-app": 35, "multi-app": 20, "override": 11, "drift": 10, "unavailable": 13}
    assert Counter(least | {"conditional": 15, "rule": 10}) - tags == Counter()
