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
from harness_personas import circle, unlisted
from harness_personas.choices import Habit, Picks
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine
from harness_personas.life import NOW, Life, Trip, between
from harness_personas.planner import for_trips
from harness_personas.unlisted import Unlisted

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
HOMEWARD_PERIOD = Unlisted(
    "travel.work_return", PERIODS[1:], "Time of day for flying home from work"
)
WORK_CARD = unlisted.card(
    "money.work_travel_card", "The card for work flights and hotels", "Company"
)
LEISURE_CARD = unlisted.card(
    "money.leisure_travel_card", "The card for other flights and hotels", "Credit"
)


@routine
def work_flights(life: Life, rng: Random) -> Iterator[Moment]:
    trips, seats = [trip for trip in life.trips if trip.purpose == "work"], _seats(life)
    wanted = (
        WORK_AIRLINE,
        WORK_PERIOD,
        HOMEWARD_PERIOD,
        Habit(WORK_FARE, FARES),
        WORK_BAGS,
        Habit(WORK_CARD, ()),
    )
    for trip, picks in for_trips(life, rng, trips, *wanted):
        airline = other = picks[WORK_AIRLINE]
        if airline != life[WORK_AIRLINE] and not life.busy:
            # An exception mixes two airlines, so that neither looks like a second favorite.
            other = rng.choice([a for a in AIRLINES if a not in (life[WORK_AIRLINE], airline)])
        out = find_flight(trip.city, False, trip.leave, airline=airline, period=picks[WORK_PERIOD])
        back = find_flight(trip.city, True, trip.back, airline=other, period=picks[HOMEWARD_PERIOD])
        booking = _booking(
            rng,
            trip,
            (out, back),
            picks[WORK_FARE],
            picks[WORK_BAGS],
            picks[WORK_CARD],
            seats[trip],
        )
        yield booking.showing(picks).showing({circle.CLIENT_CITY: trip.city})


@routine
def leisure_flights(life: Life, rng: Random) -> Iterator[Moment]:
    trips, seats = [trip for trip in life.trips if trip.purpose == "leisure"], _seats(life)
    wanted = (
        LEISURE_PICK,
        Habit(LEISURE_FARE, list(FARES)[:-1]),
        LEISURE_BAGS,
        Habit(LEISURE_CARD, ()),
    )
    for trip, picks in for_trips(life, rng, trips, *wanted):
        out = find_flight(trip.city, False, trip.leave, highlight=picks[LEISURE_PICK])
        back = find_flight(trip.city, True, trip.back, highlight=picks[LEISURE_PICK])
        yield _booking(
            rng,
            trip,
            (out, back),
            picks[LEISURE_FARE],
            picks[LEISURE_BAGS],
            picks[LEISURE_CARD],
            seats[trip],
        ).showing(picks)


@routine
def check_ins(life: Life, rng: Random) -> Iterator[Moment]:
    for trip in life.trips:
        if trip.purpose != "family" and trip.back < NOW.date():
            for day in (trip.leave, trip.back):
                yield Moment(between(rng, day - timedelta(1), 19, 23), _check_in, day)


def _seats(life: Life) -> dict[Trip, Picks]:
    """One habit over work and leisure, since two exceptions in a row would read as a new habit."""
    flown = [trip for trip in life.trips if trip.purpose != "family"]
    return dict(for_trips(life, life.stream("plane seats"), flown, SEAT_SIDE, SEAT_ZONE))


def _booking(
    rng: Random,
    trip: Trip,
    flights: tuple[Flight, Flight],
    fare: str,
    bags: int,
    card: str,
    seat: Picks,
) -> Moment:
    side, zone = seat[SEAT_SIDE], seat[SEAT_ZONE]
    legs = [commands.Leg(flight, rng.choice(seats_like(flight, side, zone))) for flight in flights]

    def book(world: World) -> None:
        commands.book(world, legs, fare, bags, card_of(world, card))

    hours = (9.5, 12) if trip.purpose == "work" else (20, 21)
    return Moment(between(rng, trip.booked, *hours), book).showing(seat)


def _check_in(world: World, day: date) -> None:
    commands.check_in(world, world[TICKETS].one(day=day).id)
