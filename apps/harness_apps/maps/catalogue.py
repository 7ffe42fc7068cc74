"""Kinds of place, ways to travel, and routes."""

from dataclasses import dataclass
from random import Random

from harness.sdk.ui import hue_of, plural
from harness_apps.shared import city, venues
from harness_apps.shared.city import Spot

PLACES = (*city.LANDMARKS, *venues.SPOTS)
CATEGORIES = {
    "Restaurant": "Restaurants",
    "Cafe": "Cafes",
    "Park": "Parks",
    "Museum": "Museums",
    "Bar": "Bars",
    "Transit": "Transit",
    "Gym": "Gyms",
    "Dentist": "Dentists",
}
_LOOKS = {
    "Restaurant": ("utensils", "🍽️", 22),
    "Cafe": ("coffee", "☕", 32),
    "Park": ("trees", "🌳", 130),
    "Museum": ("landmark", "🏛️", 270),
    "Bar": ("martini", "🍸", 320),
    "Transit": ("train-front", "🚉", 212),
    "Gym": ("dumbbell", "🏋️", 190),
    "Dentist": ("cross", "🦷", 355),
    "Doctor": ("cross", "🩺", 355),
    "Office": ("briefcase", "🏢", 220),
    "Library": ("book-open", "📚", 250),
    "Market": ("store", "🧺", 45),
}
MODES = {"Drive": "car-front", "Transit": "bus", "Bike": "bike", "Walk": "footprints"}
MERITS = ("Fastest", "Shortest", "Simplest")
_MINUTES_A_MILE = {"Drive": 2.4, "Transit": 4, "Bike": 5, "Walk": 18}
_ROADS = ("Canal St", "Linden Ave", "Ferry Ln", "Nelson Ave", "Garnet Ave", "Orchard Rd")
_LINES = ("Red Line", "Green Line", "Blue Line", "Bus 12", "Bus 40", "Harbor Tram")


@dataclass(frozen=True)
class Route:
    merit: str
    via: str
    minutes: int
    miles: float
    changes: str

    @property
    def summary(self) -> str:
        return f"{self.miles:.1f} mi · {self.changes}"


def look(spot: Spot) -> tuple[str, str, int]:
    """An icon, a picture and a hue."""
    return _LOOKS.get(spot.kind, ("map-pin", "🏘️", 175))


def stars(spot: Spot) -> float:
    return 3.9 + hue_of(spot.name) % 11 / 10


def hours(spot: Spot) -> str:
    return {
        "Park": "6 AM – 10 PM",
        "Bar": "4 PM – 1 AM",
        "Cafe": "7 AM – 5 PM",
        "Gym": "6 AM – 10 PM",
        "Transit": "Open 24 hours",
        "Restaurant": "Hours vary by service",
    }.get(spot.kind, "9 AM – 6 PM")


def routes(origin: str, destination: str, mode: str) -> list[Route]:
    """Three routes, each the best at one thing, in an order that differs from trip to trip."""
    rng = Random(f"routes/{origin}/{destination}/{mode}")
    miles = city.miles(venues.locate(origin), venues.locate(destination))
    minutes, transit = round(3 + miles * _MINUTES_A_MILE[mode]), mode == "Transit"
    costs = zip(MERITS, (0, 3, 5), (0.4, 0, 0.7), (1, 2, 0) if transit else (7, 9, 3), strict=True)
    vias = rng.sample(_LINES if transit else _ROADS, 3)
    options = [
        Route(
            merit,
            via,
            minutes + later,
            miles + further,
            plural(turns, "transfer" if transit else "turn"),
        )
        for via, (merit, later, further, turns) in zip(vias, costs, strict=True)
    ]
    return rng.sample(options, 3)


def route_of(origin: str, destination: str, mode: str, merit: str) -> Route:
    return next(route for route in routes(origin, destination, mode) if route.merit == merit)
