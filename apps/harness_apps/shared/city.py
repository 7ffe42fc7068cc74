"""Alderport, the fictional city where everyone lives, and the places that people travel to."""

import math
from dataclasses import dataclass
from random import Random

from harness.sdk.ui import found

NAME = "Alderport"
AIRPORT, STATION = "Alderport Airport", "Union Station"
FLIGHT_CITIES = {
    "Austin": "AUS",
    "Boston": "BOS",
    "Chicago": "ORD",
    "Denver": "DEN",
    "Nashville": "BNA",
    "San Diego": "SAN",
    "Seattle": "SEA",
    "Miami": "MIA",
}
RAIL_TOWNS = ("Millbrook", "Eastvale", "Kingsford", "Lakemont", "Fairhaven", "Stonebridge")


@dataclass(frozen=True)
class Spot:
    name: str
    kind: str
    address: str
    x: int
    y: int
    """On a map 1000 square, at 100 to the mile."""

    @property
    def district(self) -> str:
        return _DISTRICTS[self.y // 334][self.x // 334]


_DISTRICTS = (
    ("Highgate", "Northside", "University"),
    ("West End", "Downtown", "Old Mill"),
    ("Southbank", "Foundry", "Harbor"),
)
_STREETS = (
    "Alder St, Birch Ave, Canal St, Dover Rd, Elm St, Ferry Ln, Garnet Ave, Holly St, Iris Way, "
    "Juniper St, Kestrel Rd, Linden Ave, Maple St, Nelson Ave, Orchard Rd, Pine St, Quarry Ln, "
    "Rowan St"
).split(", ")
_NAMES = {
    "Office": "Halden Labs, Northwind Design, Corvid Analytics, Brightline Legal, Tessera Health, "
    "Oakmark Press, Meridian Freight, Lumen Energy",
    "Dentist": "Bright Smile Dental, Harbor Dental Care, Elmwood Dental, Parkside Dentistry, "
    "Cedar Family Dental, Riverside Dental Studio",
    "Doctor": "Northside Medical, Linden Family Practice, Bayview Clinic, Union Health Center",
    "Gym": "Ironworks Gym, Pulse Studio, Summit Climbing, Harbor Swim Club, Lotus Yoga Loft",
    "Salon": "Shear Luck, The Comb Room, Fringe Studio, Copper & Curl",
    "Vet": "Paws & Claws Vet, Westend Animal Clinic, Harbor Pet Hospital",
    "Park": "Founders Park, Heron Marsh, Signal Hill, Botanic Garden",
    "Museum": "Maritime Museum, Gallery of Modern Art, Science Hall",
    "Library": "Central Library, Highgate Library",
    "School": "Maple Street School, Alderport University",
    "Market": "Old Mill Market, Harbor Fish Market",
    "Transit": f"{STATION}, Northside Station, Ferry Terminal, {AIRPORT}",
}
_PINNED = {AIRPORT: ("1 Rowan St", 50, 900), "Maple Street School": ("212 Maple St", 200, 650)}


def place(name: str, kind: str) -> Spot:
    """Gives any business a steady address on the map, for an app's own catalogue."""
    if name in _PINNED:
        return Spot(name, kind, *_PINNED[name])
    rng = Random(f"spot/{name}")
    street, x = rng.randrange(len(_STREETS)), rng.randrange(2, 17) * 50
    return Spot(name, kind, f"{x + rng.randrange(1, 49)} {_STREETS[street]}", x, 50 + street * 50)


def _home(number: int) -> Spot:
    spot = place(f"home {number}", "Address")
    return Spot(spot.address, spot.kind, spot.address, spot.x, spot.y)


LANDMARKS = tuple(place(name, kind) for kind, names in _NAMES.items() for name in names.split(", "))
HOMES = tuple({spot.address: spot for spot in map(_home, range(150))}.values())
_BY_TEXT = {text: spot for spot in (*HOMES, *LANDMARKS) for text in (spot.address, spot.name)}


def landmarks(kind: str) -> list[Spot]:
    return [spot for spot in LANDMARKS if spot.kind == kind]


def locate(text: str) -> Spot:
    """The spot with this name or address; for any other text, a steady made-up one."""
    return _BY_TEXT.get(text) or place(text, "Address")


def search(query: str) -> list[Spot]:
    spots = (*LANDMARKS, *HOMES)
    return [s for s in spots if found(query, s.name, s.kind, s.address, _long(s.address), NAME)]


def miles(start: Spot, end: Spot) -> float:
    return max(0.3, round(math.dist((start.x, start.y), (end.x, end.y)) * 1.25 / 100, 1))


def _long(address: str) -> str:
    words = {"St": "Street", "Ave": "Avenue", "Rd": "Road", "Ln": "Lane"}
    return words.get(address.rpartition(" ")[2], "")
