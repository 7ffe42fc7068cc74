"""Daytime errands, nights out, and the way to the airport and the station."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.flights.state import TICKETS as FLIGHTS
from harness_apps.rides.catalogue import RIDE_TYPES, TIP_PERCENTS
from harness_apps.rides.commands import book, rate
from harness_apps.rides.state import RIDES
from harness_apps.shared import city, venues
from harness_apps.trains.state import TICKETS as TRAINS
from harness_personas import circle, unlisted
from harness_personas.choices import Change, Habit, choose
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import (
    FRI,
    NOW,
    SAT,
    THU,
    WEEKDAYS,
    Life,
    at,
    between,
)
from harness_personas.planner import Takes, plan

CARD_KINDS = ("Debit", "Credit", "Company")
NIGHTS_CHANGED = date(2026, 2, 1)

ERRAND_TYPE = Trait("transport.daytime_ride", tuple(RIDE_TYPES), "Ride type for daytime errands")
OLD_NIGHT_TYPE = Trait(
    "transport.former_night_ride", tuple(RIDE_TYPES), "Ride type on nights out, until February"
)
NIGHT_TYPE = Trait(
    "transport.night_ride",
    lambda p: [name for name in RIDE_TYPES if name != p[OLD_NIGHT_TYPE]],
    "Ride type on nights out",
)
AIRPORT_TYPE = Trait("transport.airport_ride", tuple(RIDE_TYPES), "Ride type to the airport")
AIRPORT_CARD = Trait("transport.airport_card", CARD_KINDS, "Card for a work trip's airport ride")
TIP_PERCENT = Trait("transport.driver_tip", TIP_PERCENTS[1:-1], "Tip, as a percentage of the fare")
CARD = unlisted.card("money.ride_card", "The card for rides in town")

_LAST_STRAWS = (
    "Third bad {} ride at night. I'm switching for evenings from now on.",
    "Waited ages in the cold again. No more {} on nights out.",
    "That's the last time I take {} after dark.",
)


@routine
def errands(life: Life, rng: Random) -> Iterator[Moment]:
    sister = next(person.address for person in life.people if person.relation == "Sister")
    starts = (life.home, life.office, sister, "Central Library", "Old Mill Market")
    if life.busy:  # whose other errands and meetings show them to be at work that day
        starts = (life.office, life.office, "Central Library", "Old Mill Market", life.office)
    salon = next(person.company for person in life.people if person.relation == "Hairdresser")
    ends = (life[circle.CLINIC], salon, "Maritime Museum", "Science Hall", "Highgate Library")
    rides = plan(
        life, rng, life.many(9, 38), WEEKDAYS, ERRAND_TYPE, CARD, takes=Takes("out", (13.5, 16), 60)
    )
    routes = zip(scattered(rng, starts, len(rides)), scattered(rng, ends, len(rides)), strict=True)
    for ride, route in zip(rides, routes, strict=True):
        yield Moment(ride.start, _ride, *route, ride[ERRAND_TYPE], ride[CARD]).showing(ride)


@routine
def nights_out(life: Life, rng: Random) -> Iterator[Moment]:
    """Out to a bar after work, or home from one late. Tipping began with the fourth ride."""
    kind = Habit(NIGHT_TYPE, RIDE_TYPES, Change(OLD_NIGHT_TYPE, 6, NIGHTS_CHANGED))
    weekdays = (THU, FRI, SAT) if life.busy else (FRI,)
    nights = plan(
        life,
        rng,
        life.many(11, 32),
        weekdays,
        kind,
        CARD,
        takes=Takes("out", (22.75, 23.2), 45),
        minding=[TIP_PERCENT],
    )
    bars = scattered(rng, [bar.name for bar in venues.BARS], len(nights))
    tipped = [night.day for night in nights[3:]]
    tips = dict(
        zip(tipped, choose(life, rng, tipped, Habit(TIP_PERCENT, TIP_PERCENTS[1:])), strict=True)
    )
    ratings = scattered(rng, (3, 4, 5), len(nights))
    for number, (night, bar, stars) in enumerate(zip(nights, bars, ratings, strict=True)):
        when, route, early = night.start, (bar, life.home), between(rng, night.day, 17.75, 18.25)
        if number % 4 == 0 and life.diary.is_free(early, 90):
            life.diary.book(early, 90)
            when, route = early, (life.home, bar)
        yield Moment(when, _ride, *route, night[NIGHT_TYPE], night[CARD]).showing(night)
        if tip := tips.get(night.day):
            comment = rng.choice(_LAST_STRAWS).format(night[NIGHT_TYPE]) * night.last_of_old
            rating = 2 if comment else stars, tip[TIP_PERCENT], comment
            yield Moment(when + timedelta(minutes=50), _rate_latest, *rating).showing(tip)


@routine
def departures(life: Life, rng: Random) -> Iterator[Moment]:
    past = [trip for trip in life.trips if trip.back < NOW.date()]
    flown = [t.leave for t in past if t.purpose == "work" or (life.busy and t.purpose == "leisure")]
    for_work = [trip.leave for trip in past if trip.purpose == "work"]
    private = [day for day in flown if day not in for_work]
    cards = {
        p.day: p
        for p in (*choose(life, rng, for_work, AIRPORT_CARD), *choose(life, rng, private, CARD))
    }
    for ride in choose(life, rng, flown, AIRPORT_TYPE):
        evening, paid = between(rng, ride.day - timedelta(1), 20, 22), cards[ride.day]
        (card,) = paid.values()
        yield (
            Moment(evening, _to_airport, life.home, ride[AIRPORT_TYPE], ride.day, card)
            .showing(ride)
            .showing(paid)
        )
    visits = sorted(rng.sample([t.leave for t in past if t.purpose == "family"], life.many(2, 5)))
    for ride in choose(life, rng, visits, Habit(ERRAND_TYPE, ()), CARD):
        evening = between(rng, ride.day - timedelta(1), 20, 22)
        yield Moment(
            evening, _to_station, life.home, ride[ERRAND_TYPE], ride.day, ride[CARD]
        ).showing(ride)


def airport_pickup(world: World, day: date) -> datetime:
    """On the quarter hour, at least two and a half hours before that day's flight."""
    latest = world[FLIGHTS].one(day=day).flight.departs - timedelta(minutes=150)
    return latest - timedelta(minutes=latest.minute % 15)


def _to_airport(world: World, home: str, kind: str, day: date, card: str) -> None:
    due = airport_pickup(world, day)
    book(world, home, city.AIRPORT, kind, scheduled_for=due, card=card_of(world, card))


def _to_station(world: World, home: str, kind: str, day: date, card: str) -> None:
    due = at(day, world[TRAINS].one(day=day).hour) - timedelta(minutes=40)
    book(world, home, city.STATION, kind, scheduled_for=due, card=card_of(world, card))


def _ride(world: World, start: str, end: str, kind: str, card: str) -> None:
    book(world, start, end, kind, card=card_of(world, card))


def _rate_latest(world: World, stars: int, tip_percent: int, comment: str) -> None:
    begun = (ride for ride in world[RIDES] if ride.starts_at <= world.now)
    latest = max(begun, key=lambda ride: ride.starts_at)
    rate(world, latest.id, stars, tip_percent, comment)
