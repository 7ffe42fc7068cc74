"""Basketry's aisles, and its terms of delivery."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time

from harness.sdk.ui import clock_time


@dataclass(frozen=True)
class Item:
    name: str
    aisle: str
    cents: int
    emoji: str
    unit: str


AISLES = {
    "Produce": ("🥕", 100),
    "Dairy & Eggs": ("🥛", 205),
    "Bakery": ("🥖", 35),
    "Meat & Fish": ("🐟", 355),
    "Pantry": ("🥫", 20),
    "Household": ("🧻", 260),
}
RANGES = {"Value": 75, "Organic": 140, "Farmstand": 120, "Heirloom": 160}
"""Every fruit and vegetable comes in each range, at this percentage of its price."""
WINDOWS = tuple(time(hour) for hour in range(8, 22, 2))
DAYS_AHEAD = 10
SUBSTITUTIONS = {
    "Best match": "Your shopper picks the closest thing",
    "Call me first": "We call before swapping",
    "Cheapest swap": "Never more than you would have paid",
    "Refund it": "No swaps at all",
}
HANDOFFS = ("Hand it to me", "Leave at the door", "Leave in the lobby", "Leave with a neighbor")
MOST_PER_LINE = 12

# name | price | picture | unit
_SHELVES = {
    "Produce": """Apples|399|🍎|2 lb; Bananas|179|🍌|bunch; Carrots|199|🥕|1 lb; Tomatoes|329|🍅|1 lb;
        Spinach|299|🥬|8 oz; Lemons|249|🍋|4 ct; Onions|219|🧅|2 lb; Broccoli|269|🥦|head;
        Cucumbers|189|🥒|2 ct; Potatoes|349|🥔|3 lb""",
    "Dairy & Eggs": """Whole Milk|349|🥛|half gallon; Low-Fat Milk|339|🥛|half gallon;
        Skim Milk|329|🥛|half gallon; Oat Milk|479|🌾|half gallon; Almond Milk|429|🌰|half gallon;
        Soy Milk|399|🫘|half gallon; Coconut Milk|459|🥥|half gallon; Large White Eggs|329|🥚|dozen;
        Free-Range Eggs|499|🥚|dozen; Jumbo Brown Eggs|449|🥚|dozen; Pasture-Raised Eggs|649|🥚|dozen;
        Salted Butter|449|🧈|8 oz; Sharp Cheddar|529|🧀|8 oz; Parmesan|699|🧀|6 oz;
        Greek Yogurt|549|🥣|32 oz""",
    "Bakery": """Sourdough Bread|549|🍞|loaf; Whole Wheat Bread|399|🍞|loaf; Rye Bread|479|🍞|loaf;
        Multigrain Bread|449|🍞|loaf; Brioche Bread|599|🍞|loaf; Ciabatta Bread|429|🥖|loaf;
        Croissants|599|🥐|4 ct; Plain Bagels|449|🥯|6 ct; Corn Tortillas|299|🫓|12 ct""",
    "Meat & Fish": """Chicken Thighs|749|🍗|1.5 lb; Ground Beef|699|🥩|1 lb; Smoked Bacon|649|🥓|12 oz;
        Salmon Fillets|1299|🐟|2 ct; Raw Shrimp|1099|🦐|1 lb; Firm Tofu|279|🧊|14 oz""",
    "Pantry": """Chicken Noodle Soup|329|🥫|can; Lentil Soup|299|🥫|can; Minestrone Soup|309|🥫|can;
        Miso Soup|349|🍜|3 ct; Split Pea Soup|299|🥫|can; Spaghetti|189|🍝|1 lb; Jasmine Rice|399|🍚|2 lb;
        Black Beans|139|🫘|can; Olive Oil|999|🫒|17 oz; Peanut Butter|429|🥜|16 oz; Honey|649|🍯|12 oz;
        Dark Chocolate|349|🍫|bar; Curry Paste|379|🌶️|4 oz; Orange Juice|449|🍊|52 oz""",
    "Household": """Paper Towels|699|🧻|4 rolls; Dish Soap|349|🧴|18 oz; Sponges|299|🧽|3 ct;
        Laundry Pods|1199|🧺|30 ct; Trash Bags|849|🗑️|40 ct""",
}


def _items() -> Iterator[Item]:
    for aisle, shelf in _SHELVES.items():
        for row in shelf.split(";"):
            name, cents, emoji, unit = row.strip().split("|")
            for prefix, percent in (RANGES if aisle == "Produce" else {"": 100}).items():
                price = int(cents) * percent // 1000 * 10 + 9
                yield Item(f"{prefix} {name}".strip(), aisle, price, emoji, unit)


ITEMS = {item.name: item for item in _items()}
PRODUCE = [name.removeprefix("Value ") for name in ITEMS if name.startswith("Value ")]
MILKS, EGGS, BREADS, SOUPS = (
    [name for name in ITEMS if name.endswith(kind)] for kind in ("Milk", "Eggs", "Bread", "Soup")
)


def window_text(start: time) -> str:
    """8 AM–10 AM"""
    return "–".join(clock_time(time(start.hour + n)).replace(":00", "") for n in (0, 2))
