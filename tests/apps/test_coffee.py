from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import POUR_CARD
from harness_apps.coffee.state import CLOSURES, SOLD_OUT, Closure, SoldOut
from harness_apps.shared.account import cards

LATTE = [commands.standard("Latte")]


def test_a_closed_store_takes_only_orders_for_another_day(world):
    world[CLOSURES].add(Closure(store="Clock Tower", day=world.today, reason="repairs"))
    with pytest.raises(Refused, match="closed"):
        commands.place_order(world, "Clock Tower", LATTE)
    tomorrow = world.now + timedelta(days=1)
    assert commands.place_order(world, "Clock Tower", LATTE, pickup=tomorrow).ready_at == tomorrow


def test_canceling_gives_back_the_money_and_the_stamp(world):
    commands.top_up(world, 2000, cards(world)[0])
    before = commands.balance(world), commands.stamps(world)
    order = commands.place_order(world, "Clock Tower", LATTE)
    assert (commands.balance(world), commands.stamps(world)) == (
        before[0] - order.total,
        before[1] + 1,
    )
    commands.cancel_order(world, order.id)
    assert (commands.balance(world), commands.stamps(world)) == before


def test_the_pour_card_cannot_be_overdrawn(world):
    with pytest.raises(Refused, match="has only"):
        commands.place_order(world, "Clock Tower", LATTE * 99, payment=POUR_CARD)


def test_a_sold_out_drink_is_refused(world):
    world[SOLD_OUT].add(SoldOut(product="Latte", day=world.today))
    with pytest.raises(Refused, match="sold out"):
        commands.place_order(world, "Clock Tower", LATTE)
