from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.rides import commands
from harness_apps.rides.state import RIDES, SHORTAGES, Shortage
from harness_apps.shared import city

ROUTE = ("Central Library", "Union Station")


def test_a_name_and_its_address_are_one_place(world):
    with pytest.raises(Refused, match="same place"):
        commands.book(world, ROUTE[0], city.locate(ROUTE[0]).address, "Standard")


def test_a_pickup_cannot_be_in_the_past(world):
    with pytest.raises(Refused, match="at least"):
        commands.book(world, *ROUTE, "Standard", scheduled_for=world.now - timedelta(hours=1))


def test_a_shortage_lasts_one_day(world):
    world[SHORTAGES].add(Shortage(ride_type="XL", day=world.today))
    with pytest.raises(Refused, match="No XL"):
        commands.book(world, *ROUTE, "XL")
    assert commands.book(world, *ROUTE, "XL", scheduled_for=world.now + timedelta(1)).fare


def test_a_ride_is_rated_once_and_only_after_it_ends(world):
    ride = commands.book(world, *ROUTE, "Standard")
    with pytest.raises(Refused, match="after it has ended"):
        commands.rate(world, ride.id, 5, 20)
    world.now = ride.arrives_at
    commands.rate(world, ride.id, 5, 20)
    assert world[RIDES][ride.id].tip == round(ride.fare / 5)
    with pytest.raises(Refused, match="once"):
        commands.rate(world, ride.id, 5, 20)
    with pytest.raises(Refused, match="no longer"):
        commands.cancel(world, ride.id)


def test_a_driver_is_assigned_only_shortly_before_pickup(world):
    ride = commands.book(world, *ROUTE, "Standard", scheduled_for=world.now + timedelta(13))
    assert not commands.has_driver(world, ride)
    world.now = ride.starts_at - timedelta(minutes=10)
    assert commands.has_driver(world, ride)
