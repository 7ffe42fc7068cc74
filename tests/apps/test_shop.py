from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.shop import commands
from harness_apps.shop.catalogue import PRODUCTS
from harness_apps.shop.feed import ranked
from harness_apps.shop.state import SOLD_OUT, Line, SoldOut

TEE = "Fieldhouse Crew Tee"
KITE = Line("Wonderkin Rainbow Kite")


def test_clothes_need_a_color_and_a_size(world):
    with pytest.raises(Refused, match="color"):
        commands.add_to_cart(world, Line(TEE))
    with pytest.raises(Refused, match="size"):
        commands.add_to_cart(world, Line(TEE, color="Red"))


def test_the_cart_merges_only_equal_variants(world):
    for size in "MML":
        commands.add_to_cart(world, Line(TEE, 1, "Red", size))
    assert [(line.size, line.quantity) for line in commands.cart_lines(world)] == [
        ("M", 2),
        ("L", 1),
    ]


def test_an_item_goes_back_once_and_only_after_delivery(world):
    order = commands.place_order(world, [KITE], "236 Alder St")
    form = (order.id, KITE.product, "Arrived damaged", "Post office")
    with pytest.raises(Refused, match="after delivery"):
        commands.start_return(world, *form)
    world.now += timedelta(days=5)
    with pytest.raises(Refused, match="no longer"):
        commands.cancel_order(world, order.id)
    commands.start_return(world, *form)
    with pytest.raises(Refused, match="already"):
        commands.start_return(world, *form)


def test_the_feed_holds_everything_in_stock_once(world):
    world[SOLD_OUT].add(SoldOut(product=KITE.product))
    assert sorted(p.name for p in ranked(world)) == sorted(set(PRODUCTS) - {KITE.product})
