from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.state import PRESCRIPTIONS
from harness_apps.shared.account import saved_address

WHERE = ("Canal Square", "Counter")


def test_refills_run_out_and_a_cancellation_gives_one_back(world):
    script = world[PRESCRIPTIONS].one()
    for _ in range(commands.refills_left(world, script)):
        order = commands.place_order(world, script.medicine, *WHERE, supply=30)
    with pytest.raises(Refused, match="No refills"):
        commands.place_order(world, script.medicine, *WHERE, supply=30)
    commands.cancel_order(world, order.id)
    assert commands.refills_left(world, script) == 1


def test_an_order_needs_a_branch(world):
    with pytest.raises(Refused, match="branch"):
        commands.place_order(world, "Zinc", "", "Counter")


def test_a_vaccine_is_booked_once(world):
    start = world.now + timedelta(days=1)
    commands.book_vaccine(world, "Typhoid", "Canal Square", start)
    with pytest.raises(Refused, match="already"):
        commands.book_vaccine(world, "Typhoid", "Foundry Row", start)


@pytest.mark.parametrize("method", ["Counter", "Home delivery"])
async def test_only_a_delivery_arrives_and_shows_the_address(hands, world, method):
    commands.place_order(world, "Zinc", "Canal Square", method)
    await hands.open("pharmacy")
    await hands.tap("History")
    await hands.tap("Zinc")
    words, delivered = " ".join(hands.words), method == "Home delivery"
    assert ("Arrives by" if delivered else "Ready by") in words
    assert (saved_address(world, "Home") in words) == delivered
