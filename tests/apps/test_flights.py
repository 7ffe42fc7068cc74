from datetime import timedelta
from itertools import pairwise

import pytest

from harness.sdk import Refused
from harness_apps.flights import commands
from harness_apps.flights.catalogue import PLACES, STOPS, flights_on, seats_like, side_of
from harness_apps.flights.state import SOLD_OUT, SoldOut
from harness_personas.habits.flights import SEAT_SIDE
from harness_tasks.facts.flights import seated


def leg(world):
    flight = flights_on("Miami", False, world.today + timedelta(5))[0]
    return commands.Leg(flight, seats_like(flight, "Aisle")[0])


@pytest.mark.parametrize("inbound", [False, True])
def test_highlights_tell_the_truth(world, inbound):
    for city in PLACES:
        flights = flights_on(city, inbound, world.today)
        assert min(flights, key=lambda f: f.cents).highlight == "Lowest fare"
        assert min(flights, key=lambda f: (bool(f.via), f.cents)).highlight == "Cheapest nonstop"
        assert min(flights, key=lambda f: f.minutes).highlight == "Fastest"
        assert min(flights, key=lambda f: f.co2).highlight == "Least CO2"


@pytest.mark.parametrize("inbound", [False, True])
def test_a_stop_is_on_the_way_and_takes_longer(world, inbound):
    for city in PLACES:
        flights = flights_on(city, inbound, world.today)
        slowest_nonstop = max(f.minutes for f in flights if not f.via)
        stopping = [f for f in flights if f.via]
        assert stopping
        assert all(f.via in STOPS[city] and f.minutes > slowest_nonstop for f in stopping)


def test_a_sold_out_flight_is_refused(world):
    flight = leg(world).flight
    world[SOLD_OUT].add(SoldOut(airline=flight.airline, day=flight.departs.date()))
    with pytest.raises(Refused, match="sold out"):
        commands.book(world, [leg(world)], "Main", 0)


def test_check_in_opens_the_day_before(world):
    [ticket] = commands.book(world, [leg(world)], "Main", 0)
    with pytest.raises(Refused, match="day before"):
        commands.check_in(world, ticket.id)


@pytest.mark.parametrize("spec", ["maya", "seed:1", "seed:2"])
def test_two_trips_in_a_row_never_break_the_seat_habit(spec, load_persona):
    persona = load_persona(spec)
    odd = [side_of(ticket.seat) != persona[SEAT_SIDE] for ticket in seated(persona.world)]
    assert len(odd) >= 5
    assert (True, True) not in pairwise(odd)
