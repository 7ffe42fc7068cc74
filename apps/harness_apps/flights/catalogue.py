"""Routes, timetables, fares and the cabin. Every route starts or ends in Alderport."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from harness_apps.shared import city as cities

CODES = {cities.NAME: "ALP", **cities.FLIGHT_CITIES}
# Minutes in the air, picture, hue.
PLACES = {
    "Austin": (150, "🎸", 25),
    "Boston": (170, "⛵", 205),
    "Chicago": (130, "🏙️", 230),
    "Denver": (105, "🏔️", 160),
    "Nashville": (140, "🪕", 40),
    "San Diego": (85, "🏄", 185),
    "Seattle": (95, "🌲", 130),
    "Miami": (175, "🦩", 335),
}
# Airports on the way, where a flight with a stop lands.
STOPS = {
    "Austin": ("PHX", "DEN"),
    "Boston": ("ORD", "DEN"),
    "Chicago": ("DEN", "SLC"),
    "Denver": ("SLC",),
    "Nashville": ("DEN", "DFW"),
    "San Diego": ("LAX",),
    "Seattle": ("PDX",),
    "Miami": ("AUS", "DFW"),
}
# Code, tail color.
AIRLINES = {
    "Bluecrest": ("BQ", "#1d4ed8"),
    "Cirrova": ("CV", "#7c3aed"),
    "Kestrel Air": ("KE", "#c2410c"),
    "Polaris Jet": ("PJ", "#0f766e"),
    "Sunwick": ("SK", "#b45309"),
}
PERIODS = ("Morning", "Afternoon", "Evening")
HIGHLIGHTS = ("Lowest fare", "Cheapest nonstop", "Fastest", "Least CO2")
# Cents on top of the flight's price, percent refunded, what it includes.
FARES = {
    "Basic": (0, 0, ("Carry-on bag", "Seat choice for $12 a flight", "No refund")),
    "Main": (3500, 50, ("Free seat choice", "Snack and drink", "50% refund")),
    "Flex": (8000, 100, ("Priority security", "Hot meal", "Full refund")),
    "Premier": (16000, 100, ("Lounge access", "First to board", "Full refund")),
}
SEAT_FEES = {"Basic": 1200}
"""For each flight, on the fares that do not include a choice of seat."""
BAG_CENTS, MAX_BAGS = 3000, 3
SIDES = ("Window", "Middle", "Aisle")
ZONES = ("Front", "Wing", "Rear")
ROWS_PER_ZONE = 6
SEATS = tuple(f"{row}{letter}" for row in range(1, 19) for letter in "ABCDEF")
BOOKING_DAYS = 180


@dataclass(frozen=True)
class Flight:
    city: str
    inbound: bool
    number: str
    airline: str
    departs: datetime
    minutes: int
    via: str
    co2: int
    cents: int = 0
    highlight: str = ""

    @property
    def arrives(self) -> datetime:
        return self.departs + timedelta(minutes=self.minutes)

    @property
    def ends(self) -> tuple[str, str]:
        return ends(self.city, self.inbound)

    @property
    def period(self) -> str:
        return PERIODS[(self.departs.hour >= 12) + (self.departs.hour >= 17)]

    @property
    def stops(self) -> str:
        return f"1 stop, {self.via}" if self.via else "Nonstop"


def ends(city: str, inbound: bool) -> tuple[str, str]:
    return (city, cities.NAME) if inbound else (cities.NAME, city)


@lru_cache(maxsize=2048)
def flights_on(city: str, inbound: bool, day: date) -> tuple[Flight, ...]:
    """By departure. The timetable is the same every day; prices are not."""
    rng = Random(f"fares/{city}/{inbound}/{day}")
    flights = _timetable(city, inbound, day)
    floor = PLACES[city][0] // 2 + rng.randrange(20, 60) + 25 * (day.weekday() in (4, 6))
    plain = [f for f in flights if not f.highlight and not (inbound and f.period == "Morning")]
    lowest = rng.choice([f for f in plain if f.via])
    direct = rng.choice([f for f in plain if not f.via])

    def priced(flight: Flight) -> Flight:
        if flight is lowest:
            return replace(flight, cents=floor * 100, highlight="Lowest fare")
        if flight is direct:
            return replace(flight, cents=(floor + 24) * 100, highlight="Cheapest nonstop")
        return replace(flight, cents=(floor + rng.randrange(6 if flight.via else 29, 110)) * 100)

    return tuple(map(priced, flights))


def _timetable(city: str, inbound: bool, day: date) -> list[Flight]:
    """Each airline flies once in each part of the day."""
    rng, flying = Random(f"timetable/{city}/{inbound}"), PLACES[city][0]
    # The length of this list decides the later draws, and so the departure times.
    hubs = list(islice(cycle(STOPS[city]), len(PLACES) - 1))
    flights = []
    for part, (first, last) in enumerate(((7, 12), (12, 17), (17, 19))):
        starts = rng.sample(range(first * 60, last * 60, 5), len(AIRLINES))
        stopping = rng.sample(list(AIRLINES), 1 if part == 2 else 2)
        for (airline, (code, _)), start in zip(AIRLINES.items(), starts, strict=True):
            via = rng.choice(hubs) if airline in stopping else ""
            number = f"{code} {(part + 1) * 200 + list(PLACES).index(city) * 14 + inbound}"
            departs = datetime.combine(day, time(*divmod(start, 60)))
            minutes = flying + rng.randrange(10, 30, 5) + 70 * bool(via)
            co2 = flying + rng.randrange(8, 40) + 45 * bool(via)
            flights.append(Flight(city, inbound, number, airline, departs, minutes, via, co2))
    direct = [f for f in flights if not f.via and not (inbound and f.period == "Morning")]
    fastest, greenest = map(flights.index, rng.sample(direct, 2))
    flights[fastest] = replace(flights[fastest], minutes=flying, highlight="Fastest")
    flights[greenest] = replace(flights[greenest], co2=flying - 6, highlight="Least CO2")
    return sorted(flights, key=lambda flight: flight.departs)


@lru_cache(maxsize=1024)
def find_flight(city: str, inbound: bool, day: date, **wanted: str) -> Flight:
    """The day's first flight with these attributes."""
    flights = flights_on(city, inbound, day)
    return next(f for f in flights if all(getattr(f, k) == v for k, v in wanted.items()))


def side_of(seat: str) -> str:
    return SIDES["AFBECD".index(seat[-1]) // 2]


def zone_of(seat: str) -> str:
    return ZONES[(int(seat[:-1]) - 1) // ROWS_PER_ZONE]


@lru_cache(maxsize=256)
def free_seats(number: str, day: date) -> tuple[str, ...]:
    """Every zone keeps a seat of every kind."""
    rng = Random(f"cabin/{number}/{day}")
    kept = {(zone_of(seat), side_of(seat)): seat for seat in rng.sample(SEATS, len(SEATS))}
    return tuple(seat for seat in SEATS if seat in kept.values() or rng.random() < 0.45)


def seats_like(flight: Flight, side: str, zone: str = "") -> list[str]:
    free = free_seats(flight.number, flight.departs.date())
    return [seat for seat in free if side_of(seat) == side and zone in ("", zone_of(seat))]
