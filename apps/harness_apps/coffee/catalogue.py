"""The menu, the stores and the gift cards."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from harness_apps.shared import city
from harness_apps.shared.city import Spot

SIZES = {"Small": 0, "Medium": 50, "Large": 100}
"""Each with its surcharge in cents, as for the milks."""
MILKS = {
    "Whole milk": 0,
    "Skim milk": 0,
    "Oat milk": 60,
    "Almond milk": 60,
    "Soy milk": 50,
    "Coconut milk": 60,
}
NO_MILK, NO_SYRUP = "No milk", "No syrup"
SYRUPS = (NO_SYRUP, "Vanilla", "Caramel", "Hazelnut", "Cinnamon", "Maple")
DEFAULT_SIZE, DEFAULT_MILK = "Medium", "Whole milk"
SHOT_CENTS, SYRUP_CENTS, MOST_SHOTS = 80, 50, 5
POUR_CARD = "Pour Card"
STAMPS_FOR_A_DRINK = 10
RELOADS = (1000, 1500, 2000, 2500, 3000, 4000, 5000, 7500)
GIFT_AMOUNTS = (500, 1000, 1500, 2000, 2500, 5000)
DESIGNS = {
    "Sunrise": ("🌞", "#e9973a"),
    "Confetti": ("🎉", "#c9506b"),
    "Bouquet": ("💐", "#5f8f62"),
    "Gold Star": ("⭐", "#34507a"),
    "Warm Mug": ("☕", "#8a5a3c"),
    "Balloons": ("🎈", "#3f93a8"),
}


@dataclass(frozen=True)
class Product:
    name: str
    group: str
    cents: int
    about: str
    look: str
    """A drink's color, or a pastry's emoji."""
    shots: int = 0
    milk: str = DEFAULT_MILK

    @property
    def is_drink(self) -> bool:
        return self.group != "Bakery"


MENU = {
    product.name: product
    for product in (
        Product("Latte", "Espresso", 425, "Steamed milk, a thin cap of foam", "#c69c6d", 2),
        Product("Cappuccino", "Espresso", 410, "Equal parts milk and deep foam", "#b98552", 2),
        Product("Flat White", "Espresso", 435, "Short shots under velvety milk", "#c08e5c", 2),
        Product("Cortado", "Espresso", 385, "Cut with just a little milk", "#a9713f", 2),
        Product("Mocha", "Espresso", 465, "With bittersweet cocoa", "#7b4a2d", 2),
        Product("White Mocha", "Espresso", 485, "With white chocolate", "#dcbb8e", 2),
        Product("Macchiato", "Espresso", 365, "Marked with a spoon of foam", "#8f5a30", 2),
        Product("Americano", "Espresso", 325, "Lengthened with hot water", "#42281a", 2, NO_MILK),
        Product("Iced Latte", "Iced", 455, "Cold milk and espresso on ice", "#cfa97c", 2),
        Product("Iced Mocha", "Iced", 495, "Cocoa and espresso on ice", "#84553a", 2),
        Product("Cold Brew", "Iced", 415, "Steeped for eighteen hours", "#3b2314", 0, NO_MILK),
        Product("Iced Matcha", "Iced", 505, "Green tea shaken with milk", "#9cbf6b"),
        Product("Berry Cooler", "Iced", 395, "Hibiscus, berries and lime", "#cf4664", 0, NO_MILK),
        Product("Chai Latte", "Tea", 435, "Black tea, ginger and cardamom", "#cd9557"),
        Product("Matcha Latte", "Tea", 475, "Stone-ground green tea", "#8fb562"),
        Product("London Fog", "Tea", 425, "Earl Grey with lavender", "#c4ab9a"),
        Product("Rooibos Latte", "Tea", 415, "Red bush tea, no caffeine", "#c9703f"),
        Product("Mint Tea", "Tea", 295, "Whole peppermint leaves", "#c3c35a", 0, NO_MILK),
        Product("Butter Croissant", "Bakery", 345, "Baked every morning", "🥐"),
        Product("Almond Croissant", "Bakery", 415, "Filled with frangipane", "🥐"),
        Product("Blueberry Muffin", "Bakery", 325, "With a crumb topping", "🧁"),
        Product("Sesame Bagel", "Bakery", 295, "Toasted, with cream cheese", "🥯"),
        Product("Glazed Donut", "Bakery", 245, "Raised overnight", "🍩"),
        Product("Banana Bread", "Bakery", 335, "A thick slice with walnuts", "🍞"),
        Product("Apple Tart", "Bakery", 425, "Flaky and not too sweet", "🥧"),
        Product("Chocolate Cookie", "Bakery", 265, "Soft, with sea salt", "🍪"),
    )
}
GROUPS = tuple(dict.fromkeys(product.group for product in MENU.values()))


def in_group(group: str) -> list[str]:
    return [name for name, product in MENU.items() if product.group == group]


@dataclass(frozen=True)
class Store:
    name: str
    weekdays: tuple[int, int]
    weekends: tuple[int, int] | None
    perks: str

    @property
    def spot(self) -> Spot:
        return _spot(self.name)

    def hours(self, day: date) -> tuple[int, int] | None:
        return self.weekdays if day.weekday() < 5 else self.weekends


@cache
def _spot(name: str) -> Spot:
    return city.place(f"Daily Pour {name}", "Cafe")


STORES = {
    store.name: store
    for store in (
        Store("Clock Tower", (6, 19), (7, 17), "Wi-Fi · Patio"),
        Store("Foundry Yard", (6, 16), None, "Walk-up window"),
        Store("Harbor Walk", (6, 20), (7, 19), "Wi-Fi · Waterfront seats"),
        Store("Market Square", (6, 19), (7, 18), "Wi-Fi · Restrooms"),
        Store("Market Street", (6, 18), (8, 16), "Drive-through"),
        Store("Mill Bridge", (6, 18), (7, 17), "Patio · Dogs welcome"),
        Store("Station Arcade", (5, 21), (6, 20), "Walk-up window"),
        Store("University Gate", (6, 21), (8, 18), "Wi-Fi · Study tables"),
    )
}
