from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.food import commands
from harness_apps.food.state import CART, ORDERS, SOLD_OUT, Line, SoldOut

PIZZA = ("Forno Rosso", [Line("Margherita")], "236 Alder St")


def test_a_closed_kitchen_takes_only_scheduled_orders(world):
    world.now = world.now.replace(hour=7)
    with pytest.raises(Refused, match="closed"):
        commands.place_order(world, *PIZZA, tip=0)
    noon = world.now.replace(hour=12, minute=0)
    assert commands.place_order(world, *PIZZA, tip=0, scheduled_for=noon).arrives_at == noon


def test_a_dish_is_sold_out_for_one_day(world):
    world[SOLD_OUT].add(SoldOut(restaurant="Forno Rosso", dish="Margherita", day=world.today))
    with pytest.raises(Refused, match="sold out"):
        commands.place_order(world, *PIZZA, tip=0)
    tomorrow = world.now + timedelta(days=1)
    assert commands.place_order(world, *PIZZA, tip=0, scheduled_for=tomorrow).id in world[ORDERS]


def test_a_delivered_order_cannot_be_cancelled(world):
    with pytest.raises(Refused, match="no longer"):
        commands.cancel_order(world, world[ORDERS].one().id)


def test_the_cart_holds_one_restaurant(world):
    commands.put_in_cart(world, "Forno Rosso", "Margherita", 2)
    commands.put_in_cart(world, "Forno Nero", "Pepperoni", 1)
    assert [(line.restaurant, line.dish) for line in world[CART]] == [("Forno Nero", "Pepperoni")]
