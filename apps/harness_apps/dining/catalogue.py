"""Restaurants, their menus and their hours."""

from dataclasses import dataclass
from datetime import time
from random import Random

from harness_apps.shared import venues
from harness_apps.shared.city import Spot

SEATING = {
    "Dining room": "A table on the main floor",
    "Window": "Along the street front",
    "Booth": "Upholstered, for up to 6",
    "Bar": "Counter stools, for up to 6",
    "Patio": "Outdoors, covered and heated",
}
SMALL_AREAS, SMALL_PARTY, LARGEST_PARTY = ("Booth", "Bar"), 6, 10
OCCASIONS = ("Birthday", "Anniversary", "Date night", "Business meal")
SERVICES = {"Brunch": (9, 13), "Lunch": (11.5, 14.5), "Dinner": (17.5, 22)}


@dataclass(frozen=True)
class Restaurant:
    name: str
    cuisine: str
    stars: float
    price: str
    services: tuple[str, ...]
    hue: int
    blurb: str

    @property
    def spot(self) -> Spot:
        return venues.locate(self.name)

    @property
    def menu(self) -> list[tuple[str, str, str, int]]:
        """Each dish's picture, name, description and price."""
        rows = (line.split("|") for line in _MENUS[self.cuisine].strip().splitlines())
        markup = 2 * len(self.price) - 4
        return [(emoji, name, about, (int(usd) + markup) * 100) for emoji, name, about, usd in rows]

    @property
    def closed_mondays(self) -> bool:
        return self.services == ("Dinner",)

    def times(self, service: str) -> list[time]:
        first, last = SERVICES[service]
        return [time(half // 2, half % 2 * 30) for half in range(int(first * 2), int(last * 2))]

    def reviews(self) -> list[tuple[str, int, str]]:
        rng = Random(f"reviews/{self.name}")
        picks = zip(rng.sample(_DINERS, 5), rng.sample(_VERDICTS, 5), self.menu, strict=False)
        return [(who, stars, text.format(dish[1])) for who, (stars, text), dish in picks]


_MENUS = {
    "Italian": """
🍝|Tagliatelle al Ragù|Eight-hour beef and pork sauce|22
🧀|Burrata|Charred peach and basil oil|15
🍄|Porcini Risotto|Aged parmesan and thyme|24
🐟|Branzino|Lemon, capers and fennel|29
🍰|Tiramisu|Made each morning|11""",
    "French": """
🥘|Coq au Vin|Red wine, lardons and mushrooms|27
🧅|Onion Soup|Under a Gruyère crust|13
🥩|Steak Frites|With béarnaise|31
🦆|Duck Confit|Green lentils and mustard|29
🍮|Crème Brûlée|Vanilla bean|11""",
    "Japanese": """
🍣|Chef's Nigiri|Eight pieces from the day's catch|32
🥟|Pork Gyoza|Crisp skirt, black vinegar|11
🍤|Shrimp Tempura|With matcha salt|18
🐟|Miso Black Cod|Marinated for three days|30
🍡|Mochi Trio|Yuzu, sesame and red bean|9""",
    "Seafood": """
🦞|Butter-Poached Lobster|Sweet corn and chives|38
🦪|Half Dozen Oysters|Shallot mignonette|19
🦀|Crab Cakes|Celery root slaw|21
🦑|Grilled Squid|Chili and lime|17
🥧|Key Lime Pie|Graham crust|10""",
    "Steakhouse": """
🥩|Dry-Aged Ribeye|Fourteen ounces, over oak|46
🥬|Wedge Salad|Blue cheese and bacon|13
🍖|Short Rib|Horseradish mash|34
🥔|Duck Fat Potatoes|Rosemary salt|9
🍫|Chocolate Torte|Salted cream|12""",
    "Spanish": """
🥘|Seafood Paella|Saffron rice, mussels and shrimp|28
🥔|Patatas Bravas|Smoked paprika aioli|9
🐙|Galician Octopus|Olive oil and sea salt|21
🦐|Garlic Shrimp|Served sizzling|16
🍮|Orange Flan|Burnt caramel|9""",
    "Brunch": """
🥞|Ricotta Pancakes|Blueberries and maple butter|15
🍳|Eggs Benedict|On a house muffin|17
🥑|Avocado Toast|Radish and pickled onion|13
🧇|Chicken and Waffles|Hot honey|19
🥐|Pastry Basket|Three, warm from the oven|10""",
}
_DINERS = ("Harriet B", "Joel M", "Sunita R", "Cormac D", "Wendy L", "Tobias K", "Paloma S")
_VERDICTS = (
    (5, "Order the {}. We are still talking about it."),
    (5, "Seated on the dot and never rushed. The {} was the highlight."),
    (4, "Lovely room, a little loud later on. Good {}."),
    (4, "Not cheap, but the {} earns its price."),
    (3, "The {} was fine. We waited a while for the check."),
    (5, "Brought my parents, and Dad ordered the {} twice."),
    (4, "Kind staff who took my allergy seriously. Try the {}."),
)
# Name | stars | price | services | hue | description.
_LISTINGS = """
Osteria Luca|4.8|$$$|Dinner|12|Hand-rolled pasta by candlelight, in a former print shop.
The Salt Room|4.7|$$$|Dinner|200|Whatever the boats brought in, cooked simply.
Bistro Colette|4.5|$$|Lunch Dinner|340|A zinc bar, paper tablecloths and a brisk set lunch.
Early Bird|4.6|$|Brunch|42|Tall pancakes and bottomless filter coffee.
Hinoki|4.9|$$$$|Dinner|150|A hushed cedar room with a menu that follows the seasons.
Ember & Oak|4.6|$$$$|Dinner|22|Everything here meets the wood fire at least once.
Trattoria Bruna|4.4|$$|Lunch Dinner|95|Three generations, one ragù, generous plates.
Casa Marisol|4.7|$$|Dinner|30|Paella pans the size of wagon wheels.
The Larder|4.5|$$|Brunch|80|A farm shop in front, a sunny dining room behind.
Maison Verte|4.8|$$$$|Dinner|135|Classic cooking under a glass roof full of ferns.
Yuzu House|4.3|$$|Lunch Dinner|52|Bright, quick and good for a crowd.
Dockside Grill|4.2|$$|Lunch Dinner|212|Nautical without the kitsch. Ask about the catch.
Luca's Wine Bar|4.3|$$|Dinner|325|Ninety wines by the glass, and plates to match.
Honeycomb|4.7|$$|Brunch|36|A bakery that keeps its own bees on the roof.
Tinto|4.5|$$|Lunch Dinner|352|Sherry, small plates and elbows on the table.
Pearl & Anchor|4.4|$$$|Dinner|185|An oyster house with marble counters.
Hinoki Counter|4.4|$$|Lunch|165|Hinoki's daytime sibling, in and out in an hour.
The Copper Ox|4.3|$$$|Lunch Dinner|16|Leather, brass and a serious martini.
Le Petit Quai|4.6|$$$|Dinner|235|Twenty years of the same short, perfect menu.
Sunday Best|4.4|$$|Brunch|280|Records on the turntable, eggs any way you like.
"""


def _listing(line: str) -> Restaurant:
    name, stars, price, services, hue, blurb = line.split("|")
    cuisine = next(cuisine for cuisine, names in venues.CUISINES.items() if name in names)
    return Restaurant(name, cuisine, float(stars), price, tuple(services.split()), int(hue), blurb)


RESTAURANTS = {place.name: place for place in map(_listing, _LISTINGS.strip().splitlines())}


def serving(service: str) -> list[str]:
    return [name for name, place in RESTAURANTS.items() if service in place.services]
