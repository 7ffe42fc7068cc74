from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import ITEMS
from harness_apps.groceries.state import ORDERS, OUT_OF_STOCK, Line, OutOfStock

TERMS = {"substitutions": "Refund it", "handoff": "Hand it to me"}


def order_honey(world, hours):
    slot = world.now + timedelta(hours=hours)
    return commands.place_order(world, [Line("Honey")], slot, "236 Alder St", **TERMS)


def test_a_slot_needs_two_hours_of_notice(world):
    with pytest.raises(Refused, match="closed"):
        order_honey(world, 1)


def test_an_item_out_of_stock_is_refused(world):
    world[OUT_OF_STOCK].add(OutOfStock(item="Honey"))
    with pytest.raises(Refused, match="out of stock"):
        order_honey(world, 5)


def test_an_order_can_be_edited_until_shopping_starts(world):
    order = order_honey(world, 5)
    commands.change_order(world, order.id, [Line("Honey", 2)], order.slot)
    assert world[ORDERS][order.id].total == order.total + ITEMS["Honey"].cents
    world.now += timedelta(hours=4)
    with pytest.raises(Refused, match="too late"):
        commands.cancel_order(world, order.id)
