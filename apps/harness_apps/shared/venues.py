"""Places to go out to, which the dining, rides and maps apps all know."""

from harness.sdk.ui import found
from harness_apps.shared import city
from harness_apps.shared.city import Spot

CUISINES = {
    "Italian": ("Osteria Luca", "Luca's Wine Bar", "Trattoria Bruna"),
    "French": ("Maison Verte", "Bistro Colette", "Le Petit Quai"),
    "Japanese": ("Hinoki", "Hinoki Counter", "Yuzu House"),
    "Seafood": ("The Salt Room", "Pearl & Anchor", "Dockside Grill"),
    "Steakhouse": ("Ember & Oak", "The Copper Ox"),
    "Spanish": ("Casa Marisol", "Tinto"),
    "Brunch": ("Early Bird", "The Larder", "Honeycomb", "Sunday Best"),
}
RESTAURANTS = tuple(city.place(name, "Restaurant") for names in CUISINES.values() for name in names)
BARS = tuple(
    city.place(name, "Bar")
    for name in ("The Lantern", "Velvet Lounge", "Hop Yard", "Blue Heron Tavern", "Night Owl")
)
CAFES = tuple(
    city.place(name, "Cafe")
    for name in (
        *("Fern & Filter", "Little Wren", "Crema Lab", "Paper Cup", "Moka Corner", "Tin Kettle"),
        *("Slow Drip", "Juniper Beans", "Half Moon Bakery", "Second Sip", "Wren's Nest"),
    )
)
PARKS = tuple(city.place(name, "Park") for name in ("Kite Meadow", "Willow Lake"))
SPOTS = (*RESTAURANTS, *BARS, *CAFES, *PARKS)
_BY_NAME = {spot.name: spot for spot in SPOTS}


def locate(text: str) -> Spot:
    """As `city.locate`, with the venues."""
    return _BY_NAME.get(text) or city.locate(text)


def search(query: str) -> list[Spot]:
    """As `city.search`, with the venues. Names that match come before addresses that do."""
    spots = [*city.search(query), *(s for s in SPOTS if found(query, s.name, s.kind, s.address))]
    return sorted(spots, key=lambda spot: not found(query, spot.name))
