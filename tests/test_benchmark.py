"""A sample of what `harness verify` and `harness apps --check` prove in full."""

from zlib import crc32

import pytest

from harness import plugins
from harness.crawl import crawl
from harness.task.definition import Setup
from harness.verify import prove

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
    trial = plugins.tasks()[task_id].build(maya)
    kinds = dict.fromkeys(inferable.split(), "inferable") | dict.fromkeys(
        ask_only.split(), "ask-only"
    )
    assert (trial.instruction, {fact.name: fact.kind for fact in trial.facts}) == (
        instruction,
        kinds,
    )
