from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.fitness import commands

SPIN = ("Spin", "Pulse Studio")


def test_a_taken_spot_and_a_second_class_at_once_are_refused(world):
    start = world.now + timedelta(days=1)
    taken = min(set(range(1, 6)) - set(commands.free_spots(*SPIN, start, "Back row")))
    with pytest.raises(Refused, match="taken"):
        commands.reserve(world, *SPIN, start, "Back row", taken)
    commands.reserve(world, *SPIN, start, "Back row")
    with pytest.raises(Refused, match="already have a class"):
        commands.reserve(world, *SPIN, start, "Front row")


def test_a_class_cannot_be_cancelled_at_the_last_minute(world):
    held = commands.reserve(world, *SPIN, world.now + timedelta(hours=1), "Back row")
    with pytest.raises(Refused, match="two hours before"):
        commands.cancel(world, held.id)
