"""Hotels, rooms and rates. Every city has one hotel of each chain, and five of its own."""

from dataclasses import dataclass
from random import Random

CHAINS = ("Ardell", "Bellmont", "Corvane", "Northlight", "Tavola")
HIGHLIGHTS = ("Lowest price", "Top rated", "Most central")
# Cents a night on top of the hotel's price, guests, description.
ROOMS = {
    "Classic Queen": (0, 2, "240 sq ft · 1 queen bed"),
    "Deluxe King": (2000, 2, "300 sq ft · 1 king bed"),
    "Twin Double": (2500, 4, "320 sq ft · 2 double beds"),
    "Studio": (4000, 3, "380 sq ft · kitchenette"),
    "Corner Suite": (7500, 4, "520 sq ft · living room"),
}
# Cents a night, terms.
RATES = {
    "Saver": (0, "Room only, no refund"),
    "Flexible": (1500, "Room only, free cancellation"),
    "Breakfast": (3200, "Breakfast, free cancellation"),
}
NO_REQUEST = "No request"
REQUESTS = (
    "High floor",
    "Away from elevator",
    "Feather-free bedding",
    "Bathtub",
    "Blackout curtains",
)
AMENITIES = {
    "Pool": "droplets",
    "Gym": "dumbbell",
    "Spa": "flower",
    "Parking": "square-parking",
    "Pets welcome": "paw-print",
    "Restaurant": "utensils",
}
MAX_NIGHTS, MAX_GUESTS = 21, 4

_INDEPENDENTS = {
    "Austin": "The Bluebonnet, Hotel Armadillo, Pecan Court, Limestone Lodge, Casa Violeta",
    "Boston": "The Lamplighter, Wharfside Inn, Hotel Quill, Brownstone House, The Cobble",
    "Chicago": "The Girder, Lakeglass Hotel, Hotel Marquette Row, Prairie House, The Elevated",
    "Denver": "The Timberline, Hotel Columbine, Aspen Yard, Foothill Lodge, The Assay",
    "Nashville": "The Fiddleback, Hotel Encore, Magnolia Porch, Pickers Inn, The Tin Chord",
    "San Diego": "The Tidepool, Casa Gaviota, Hotel Jacaranda, Driftwood Court, The Longboard",
    "Seattle": "The Drizzle, Hotel Madrona, Ferryman Inn, Cedar Sound Lodge, The Roastery",
    "Miami": "The Coralina, Hotel Flamenco, Palmetto Court, Casa Brisa, The Neon Shell",
}
_AREAS = ("Downtown", "Old Town", "Arts District", "Riverside", "Midtown", "Uptown")
_REVIEWS = (
    "Spotless room, and the front desk remembered my name.",
    "Great bed. The elevators are slow at breakfast time.",
    "Walked everywhere from here. Would stay again.",
    "Smaller than the photos, but quiet and well kept.",
    "They held our bags all day and found us a table for dinner.",
    "Fast Wi-Fi and a proper desk. Coffee could be better.",
    "Some street noise on Saturday night, otherwise lovely.",
    "The shower alone is worth the price.",
)
_REVIEWERS = ("Marta", "Glenn", "Aiko", "Desmond", "Paloma", "Rhys", "Odette", "Tariq")


@dataclass(frozen=True)
class Hotel:
    name: str
    city: str
    chain: str
    area: str
    cents: int
    score: float
    miles: float
    highlight: str
    hue: int
    amenities: tuple[str, ...]
    reviews: tuple[tuple[str, str], ...]


def _hotels(city: str) -> list[Hotel]:
    rng = Random(f"hotels/{city}")
    named = [(f"{chain} {city}", chain) for chain in CHAINS]
    named += [(name, "") for name in _INDEPENDENTS[city].split(", ")]
    # No chain hotel holds a highlight, so loyalty to a chain never looks like a rule.
    highlights = dict(zip(rng.sample(range(len(CHAINS), len(named)), 3), HIGHLIGHTS, strict=True))
    hotels = []
    for number, (name, chain) in enumerate(named):
        best = highlights.get(number, "")
        hotels.append(
            Hotel(
                name=name,
                city=city,
                chain=chain,
                area=_AREAS[0] if best == "Most central" else rng.choice(_AREAS[1:]),
                cents=100
                * (rng.randrange(84, 99) if best == "Lowest price" else rng.randrange(102, 190)),
                score=(rng.randrange(95, 98) if best == "Top rated" else rng.randrange(78, 95))
                / 10,
                miles=(1 if best == "Most central" else rng.randrange(3, 38)) / 10,
                highlight=best,
                hue=rng.randrange(360),
                amenities=tuple(sorted(rng.sample(list(AMENITIES), 4))),
                reviews=tuple(zip(rng.sample(_REVIEWERS, 3), rng.sample(_REVIEWS, 3), strict=True)),
            )
        )
    return rng.sample(hotels, len(hotels))


CITIES = {city: _hotels(city) for city in sorted(_INDEPENDENTS)}
HOTELS = {hotel.name: hotel for hotels in CITIES.values() for hotel in hotels}


def find_hotel(city: str, pick: str) -> Hotel:
    """The city's hotel of this chain, or with this highlight."""
    return next(hotel for hotel in CITIES[city] if pick in (hotel.chain, hotel.highlight))


def nightly(hotel: str, room: str, rate: str) -> int:
    return HOTELS[hotel].cents + ROOMS[room][0] + RATES[rate][0]
