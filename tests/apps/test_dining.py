from dataclasses import replace
from datetime import datetime

import pytest

from harness.sdk import Refused
from harness_apps.dining import commands
from harness_apps.dining.state import CLOSURES, RESERVATIONS, Closure, Reservation

TABLE = Reservation(restaurant="Hinoki", start=datetime(2026, 5, 16, 19), party=2, seating="Booth")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"start": datetime(2026, 5, 18, 19)}, "no table"),
        ({"start": datetime(2026, 5, 12, 19)}, "no table"),
        ({"party": 7}, "too small"),
        ({"party": 0}, "Tables seat"),
    ],
)
def test_impossible_tables_are_refused(world, change, reason):
    with pytest.raises(Refused, match=reason):
        commands.reserve(world, replace(TABLE, **change))


def test_a_closure_affects_one_area(world):
    world[CLOSURES].add(Closure(restaurant="Hinoki", day=TABLE.start.date(), seating="Booth"))
    with pytest.raises(Refused, match="fully booked"):
        commands.reserve(world, TABLE)
    assert commands.reserve(world, replace(TABLE, seating="Bar")).id in world[RESERVATIONS]


def test_a_booking_can_be_changed_but_not_doubled(world):
    made = commands.reserve(world, TABLE)
    with pytest.raises(Refused, match="already have"):
        commands.reserve(world, replace(TABLE, restaurant="Tinto"))
    commands.reserve(world, replace(made, party=4))
    assert [table.party for table in world[RESERVATIONS].where(start=TABLE.start)] == [4]
    commands.cancel(world, made.id)
    with pytest.raises(Refused, match="no longer"):
        commands.reserve(world, made)
