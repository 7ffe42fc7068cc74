import pytest

from harness.sdk import Refused
from harness_apps.maps import commands
from harness_apps.maps.catalogue import MODES, routes
from harness_apps.maps.state import CLOSURES, SAVED, Closure


@pytest.mark.parametrize("mode", MODES)
def test_each_route_is_best_at_what_it_claims(mode):
    options = routes("Central Library", "Union Station", mode)
    assert min(options, key=lambda route: route.minutes).merit == "Fastest"
    assert min(options, key=lambda route: route.miles).merit == "Shortest"
    assert min(options, key=lambda route: int(route.changes.split()[0])).merit == "Simplest"


def test_no_guidance_to_a_closed_place(world):
    world[CLOSURES].add(Closure(place="Signal Hill", reason="storm damage"))
    with pytest.raises(Refused, match="closed"):
        commands.start_journey(world, "Central Library", "Signal Hill", "Walk", "Fastest")


def test_list_names_are_unique_and_full_lists_stay(world):
    with pytest.raises(Refused, match="already"):
        commands.create_list(world, " favorites ")
    with pytest.raises(Refused, match="places first"):
        commands.delete_list(world, world[SAVED].one().list_name)
