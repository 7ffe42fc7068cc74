"""Ride types, fares and drivers."""

from dataclasses import dataclass
from datetime import timedelta

from harness_apps.shared import city, venues

TIP_PERCENTS = (0, 10, 15, 20, 25, 30)


@dataclass(frozen=True)
class RideType:
    name: str
    blurb: str
    seats: int
    rate: float
    wait: int
    paint: str
    car: str

    def fare(self, pickup: str, destination: str) -> int:
        return round((520 + 185 * miles(pickup, destination)) * self.rate)


RIDE_TYPES = {
    kind.name: kind
    for kind in (
        RideType("Standard", "Everyday cars", 4, 1, 3, "#d5d9df", "Silver sedan"),
        RideType("Saver", "Wait a little, pay less", 4, 0.85, 9, "#f4c542", "Yellow hatchback"),
        RideType("Electric", "Zero emissions", 4, 1.1, 5, "#4cc38a", "Green hatchback"),
        RideType("Comfort", "More legroom", 4, 1.3, 4, "#5b8def", "Blue sedan"),
        RideType("XL", "Groups and luggage", 6, 1.6, 7, "#9aa1ad", "Gray minivan"),
        RideType("Premium", "Top-rated drivers", 4, 2.1, 6, "#26282d", "Black sedan"),
    )
}


@dataclass(frozen=True)
class Driver:
    name: str
    stars: float
    plate: str


DRIVERS = (
    Driver("Amadou", 4.9, "7KDR214"),
    Driver("Bernice", 4.8, "5TLM902"),
    Driver("Costas", 4.7, "8WPA377"),
    Driver("Dolores", 5.0, "6HZN541"),
    Driver("Emeka", 4.9, "9BVC168"),
    Driver("Farid", 4.8, "4JXE730"),
    Driver("Gloria", 4.9, "3RUF825"),
    Driver("Huan", 4.6, "2MGS493"),
    Driver("Ignacio", 4.8, "7YQT056"),
    Driver("Jolanta", 4.9, "5NCK619"),
    Driver("Kwame", 4.7, "8DFW342"),
)


def miles(pickup: str, destination: str) -> float:
    return city.miles(venues.locate(pickup), venues.locate(destination))


def drive_time(pickup: str, destination: str) -> timedelta:
    return timedelta(minutes=round(4 + miles(pickup, destination) * 2))


def tip_on(fare: int, percent: int) -> int:
    return round(fare * percent / 100)
