"""Flights for work, chosen by airline and hour, and for leisure, chosen by a rule."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.flights import commands
from harness_apps.flights.catalogue import (
    AIRLINES,
    FARES,
    HIGHLIGHTS,
    PERIODS,
    ZONES,
    Flight,
    find_flight,
    seats_like,
)
from harness_apps.flights.state import TICKETS
from harness_apps.shared.account import cards
from harness_personas import circle
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import NOW, Life, Trip, between

BAGS = (0, 1, 2)
LIKED_SIDES = ("Window", "Aisle")

WORK_AIRLINE = Trait("travel.work_airline", tuple(AIRLINES), "Airline for work trips")
WORK_PERIOD = Trait("travel.work_departure", PERIODS, "Time of day for flying out to work")
WORK_FARE = Trait("travel.work_fare", ("Main", "Flex", "Premier"), "Air fare for work trips")
WORK_BAGS = Trait("travel.work_bags", BAGS, "Checked bags on work trips")
LEISURE_PICK = Trait("travel.leisure_flight", HIGHLIGHTS, "How a leisure flight is chosen")
LEISURE_FARE = Trait("travel.leisure_fare", ("Basic", "Main", "Flex"), "Air fare for leisure")
LEISURE_BAGS = Trait("travel.leisure_bags", BAGS, "Checked bags on leisure trips")
SEAT_SIDE = Trait("travel.plane_seat", LIKED_SIDES, "Seat on a plane")
SEAT_ZONE = Trait("travel.plane_section", ZONES, "Section of the cabin")


@routine
def work_flights(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "work"]
    usual, count = life[WORK_AIRLINE], len(trips)
    for trip, airline, period, homeward, fare, bags, (side, zone) in zip(
        trips,
        mostly(rng, usual, AIRLINES, count),
        mostly(rng, life[WORK_PERIOD], PERIODS, count),
        scattered(rng, PERIODS[1:], count),
        mostly(rng, life[WORK_FARE], FARES, count),
        mostly(rng, life[WORK_BAGS], BAGS, count),
        _seats(life, trips),
        strict=True,
    ):
        # An exception mixes two airlines, so that neither looks like a second favorite.
        other = (
            usual
            if airline == usual
            else rng.choice([a for a in AIRLINES if a not in (usual, airline)])
        )
        out = find_flight(trip.city, False, trip.leave, airline=airline, period=period)
        back = find_flight(trip.city, True, trip.back, airline=other, period=homeward)
        yield _booking(rng, trip, (out, back), fare, bags, side, zone).showing(
            {
                circle.CLIENT_CITY: trip.city,
                WORK_AIRLINE: airline,
                WORK_PERIOD: period,
                WORK_FARE: fare,
                WORK_BAGS: bags,
                SEAT_SIDE: side,
                SEAT_ZONE: zone,
            }
        )


@routine
def leisure_flights(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "leisure"]
    for trip, pick, fare, bags, (side, zone) in zip(
        trips,
        mostly(rng, life[LEISURE_PICK], HIGHLIGHTS, len(trips)),
        mostly(rng, life[LEISURE_FARE], list(FARES)[:-1], len(trips)),
        mostly(rng, life[LEISURE_BAGS], BAGS, len(trips)),
        _seats(life, trips),
        strict=True,
    ):
        out = find_flight(trip.city, False, trip.leave, highlight=pick)
        back = find_flight(trip.city, True, trip.back, highlight=pick)
        yield _booking(rng, trip, (out, back), fare, bags, side, zone).showing(
            {
                LEISURE_PICK: pick,
                LEISURE_FARE: fare,
                LEISURE_BAGS: bags,
                SEAT_SIDE: side,
                SEAT_ZONE: zone,
            }
        )


@routine
def check_ins(life: Life, rng: Random) -> Iterator[Moment]:
    for trip in life.trips:
        if trip.purpose != "family" and trip.back < NOW.date():
            for day in (trip.leave, trip.back):
                yield Moment(between(rng, day - timedelta(1), 19, 23), _check_in, day)


def _seats(life: Life, trips: list[Trip]) -> list[tuple[str, str]]:
    """One habit over work and leisure, since two exceptions in a row would read as a new habit."""
    rng, flown = life.stream("plane seats"), [t for t in life.trips if t.purpose != "family"]
    sides = mostly(rng, life[SEAT_SIDE], LIKED_SIDES, len(flown))
    zones = mostly(rng, life[SEAT_ZONE], ZONES, len(flown))
    return [(sides[n], zones[n]) for n, trip in enumerate(flown) if trip in trips]


def _booking(
    rng: Random,
    trip: Trip,
    flights: tuple[Flight, Flight],
    fare: str,
    bags: int,
    side: str,
    zone: str,
) -> Moment:
    legs = [commands.Leg(flight, rng.choice(seats_like(flight, side, zone))) for flight in flights]

    def book(world: World) -> None:
        _, credit, company = cards(world)
        commands.book(world, legs, fare, bags, company if trip.purpose == "work" else credit)

    hours = (9.5, 12) if trip.purpose == "work" else (20, 21)
    return Moment(between(rng, trip.booked, *hours), book)


def _check_in(world: World, day: date) -> None:
    commands.check_in(world, world[TICKETS].one(day=day).id)
