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
from harness_personas import circle
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import FRI, NOW, WEEKDAYS, Life, at, between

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

_LAST_STRAWS = (
    "Third bad {} ride at night. I'm switching for evenings from now on.",
    "Waited ages in the cold again. No more {} on nights out.",
    "That's the last time I take {} after dark.",
)


@routine
def errands(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 9, WEEKDAYS)
    sister = next(person.address for person in life.people if person.relation == "Sister")
    starts = (life.home, life.office, sister, "Central Library", "Old Mill Market")
    salon = next(person.company for person in life.people if person.relation == "Hairdresser")
    ends = (
        life[circle.CLINIC],
        salon,
        "Maritime Museum",
        "Science Hall",
        "Highgate Library",
    )
    types = mostly(rng, life[ERRAND_TYPE], RIDE_TYPES, len(days))
    for day, start, end, kind in zip(
        days, scattered(rng, starts, 9), scattered(rng, ends, 9), types, strict=True
    ):
        yield Moment(between(rng, day, 13.5, 16), book, start, end, kind).showing(
            {ERRAND_TYPE: kind}
        )


@routine
def nights_out(life: Life, rng: Random) -> Iterator[Moment]:
    old, new = life[OLD_NIGHT_TYPE], life[NIGHT_TYPE]
    days = life.days(rng, 6, (FRI,), until=NIGHTS_CHANGED) + life.days(
        rng, 5, (FRI,), since=NIGHTS_CHANGED
    )
    types = [old] * 6 + mostly(rng, new, [name for name in RIDE_TYPES if name != old], 5)
    bars = scattered(rng, [bar.name for bar in venues.BARS], len(days))
    tips = iter(mostly(rng, life[TIP_PERCENT], TIP_PERCENTS[1:], 8))
    ratings = iter(scattered(rng, (3, 4, 5), 8))
    for number, (day, kind, bar) in enumerate(zip(days, types, bars, strict=True)):
        going_out = number % 4 == 0
        when = between(rng, day, 17.75, 18.25) if going_out else between(rng, day, 22.75, 23.5)
        route = (life.home, bar) if going_out else (bar, life.home)
        yield Moment(when, book, *route, kind).showing({OLD_NIGHT_TYPE: kind, NIGHT_TYPE: kind})
        afterwards = when + timedelta(minutes=50)
        if number == 5:
            yield Moment(
                afterwards, _rate_latest, 2, next(tips), rng.choice(_LAST_STRAWS).format(old)
            )
        elif number >= 3:
            tip = next(tips)
            yield Moment(afterwards, _rate_latest, next(ratings), tip).showing({TIP_PERCENT: tip})


@routine
def departures(life: Life, rng: Random) -> Iterator[Moment]:
    past = [trip for trip in life.trips if trip.back < NOW.date()]
    flights = [trip for trip in past if trip.purpose == "work"]
    types = mostly(rng, life[AIRPORT_TYPE], RIDE_TYPES, len(flights))
    paid = mostly(rng, life[AIRPORT_CARD], CARD_KINDS, len(flights))
    for trip, kind, card in zip(flights, types, paid, strict=True):
        evening = between(rng, trip.leave - timedelta(1), 20, 22)
        yield Moment(evening, _to_airport, life.home, kind, trip.leave, card).showing(
            {AIRPORT_TYPE: kind, AIRPORT_CARD: card}
        )
    for trip in rng.sample([trip for trip in past if trip.purpose == "family"], 2):
        evening = between(rng, trip.leave - timedelta(1), 20, 22)
        yield Moment(evening, _to_station, life.home, life[ERRAND_TYPE], trip.leave)


def airport_pickup(world: World, day: date) -> datetime:
    """On the quarter hour, at least two and a half hours before that day's flight."""
    latest = world[FLIGHTS].one(day=day).flight.departs - timedelta(minutes=150)
    return latest - timedelta(minutes=latest.minute % 15)


def _to_airport(world: World, home: str, kind: str, day: date, card: str) -> None:
    due = airport_pickup(world, day)
    book(world, home, city.AIRPORT, kind, scheduled_for=due, card=card_of(world, card))


def _to_station(world: World, home: str, kind: str, day: date) -> None:
    due = at(day, world[TRAINS].one(day=day).hour) - timedelta(minutes=40)
    book(world, home, city.STATION, kind, scheduled_for=due)


def _rate_latest(world: World, stars: int, tip_percent: int, comment: str = "") -> None:
    begun = (ride for ride in world[RIDES] if ride.starts_at <= world.now)
    latest = max(begun, key=lambda ride: ride.starts_at)
    rate(world, latest.id, stars, tip_percent, comment)
