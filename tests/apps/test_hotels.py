from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.hotels import commands
from harness_apps.hotels.catalogue import CITIES


def book(world, nights=2, **choices):
    choices = {"room": "Classic Queen", "rate": "Saver"} | choices
    return commands.book(
        world, "Ardell Miami", world.today, world.today + timedelta(nights), **choices
    )


def test_highlights_tell_the_truth():
    for hotels in CITIES.values():
        assert min(hotels, key=lambda h: h.cents).highlight == "Lowest price"
        assert max(hotels, key=lambda h: h.score).highlight == "Top rated"
        assert min(hotels, key=lambda h: h.miles).highlight == "Most central"


def test_a_stay_needs_a_night_and_enough_beds(world):
    with pytest.raises(Refused, match="nights"):
        book(world, nights=0)
    with pytest.raises(Refused, match="sleeps 2"):
        book(world, guests=3)


def test_the_saver_rate_is_not_refunded(world):
    assert commands.refund(book(world)) == 0
    flexible = book(world, rate="Flexible")
    assert commands.refund(flexible) == flexible.total
