"""What Parcelo sells, and how it ships."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Product:
    name: str
    department: str
    cents: int
    emoji: str
    blurb: str
    stars: float
    ratings: int
    list_price: int
    """Above `cents` for a deal."""
    colors: tuple[str, ...] = ()
    sizes: tuple[str, ...] = ()

    @property
    def brand(self) -> str:
        return self.name.split()[0]


DEPARTMENTS = {
    "Electronics": "🎧",
    "Clothing": "👕",
    "Coffee & Tea": "☕",
    "Home & Kitchen": "🍳",
    "Toys": "🧸",
    "Books": "📚",
    "Outdoors": "⛺",
    "Beauty": "🧴",
}
COLORS = {
    "Black": "#22252b",
    "White": "#f4f4f2",
    "Navy": "#27407a",
    "Green": "#3f7d58",
    "Red": "#c23b32",
}
RETURN_TRANSIT_DAYS = 5
SIZES = ("XS", "S", "M", "L", "XL")
SPEEDS = {"Standard": (4, 0), "No-rush": (7, -100), "Two-day": (2, 399), "Overnight": (1, 899)}
"""Days on the way, and the fee; a negative one is a discount."""
DEFAULT_SPEED = "Standard"
NO_WRAP = "No gift wrap"
WRAPS = {
    NO_WRAP: 0,
    "Kraft paper": 299,
    "Confetti paper": 299,
    "Fabric pouch": 449,
    "Keepsake box": 599,
}
LOCKERS = ("Union Station locker", "Central Library locker", "Old Mill Market locker")
RETURN_REASONS = (
    "Arrived damaged",
    "Too small",
    "Too large",
    "Bought by mistake",
    "Found a better price",
    "Not as pictured",
)
RETURN_METHODS = {
    "Drop off at a locker": "No box or label needed",
    "Post office": "Print the prepaid label",
    "Courier pickup": "Next business day",
}
RETURN_DAYS = 30
MOST_PER_LINE = 9

GADGET_BRANDS = ("Voltix", "Nimbus", "Arcwave", "Kestrel")
# name | price | picture | description. Each of the brands makes every one of these.
_GADGETS = """
    Power Bank | 3299 | 🔋 | 10,000 mAh, enough for two full phone charges
    Wall Charger | 1999 | 🔌 | 45 W fast charging with folding prongs
    Wireless Mouse | 2499 | 🖱️ | Quiet clicks and a year of battery life
    Headphones | 6999 | 🎧 | Over-ear, with noise canceling and 40 hours of play
    Slim Keyboard | 4499 | ⌨️ | Low-profile keys, pairs with three devices
    Pocket Speaker | 3599 | 🔊 | Waterproof, with 12 hours of play
    Phone Case | 1599 | 📱 | Grippy edges, drop tested to six feet"""
_SHELVES = {
    "Clothing": """
        Fieldhouse Fleece Hoodie | 4800 | 🧥 | Brushed inside, with a kangaroo pocket
        Fieldhouse Zip Hoodie | 5400 | 🧥 | Full zip in midweight French terry
        Fieldhouse Crew Tee | 1800 | 👕 | Combed cotton that keeps its shape
        Fieldhouse Pocket Tee | 2000 | 👕 | Garment dyed, with a chest pocket
        Fieldhouse Oxford Shirt | 4200 | 👔 | Button-down collar, washed for softness
        Fieldhouse Rain Jacket | 7900 | 🧥 | Taped seams and a packable hood
        Fieldhouse Joggers | 3800 | 👖 | Tapered leg with zip pockets
        Fieldhouse Running Shorts | 2600 | 🩳 | Quick-drying, five-inch inseam
        Fieldhouse Training Tank | 1900 | 🎽 | Light mesh for hard workouts
        Fieldhouse Merino Sweater | 6800 | 🧶 | Fine knit, machine washable""",
    "Coffee & Tea": """
        Highland Dark Roast Coffee | 1449 | ☕ | Whole beans, 12 oz. Cocoa and molasses
        Highland Medium Roast Coffee | 1449 | ☕ | Whole beans, 12 oz. Caramel and almond
        Highland Decaf Coffee | 1499 | ☕ | Whole beans, 12 oz. Water processed
        Tidewater Espresso Coffee | 1699 | ☕ | Whole beans, 12 oz. Syrupy and sweet
        Tidewater Breakfast Coffee | 1299 | ☕ | Ground, 12 oz. Mild and bright
        Solana Colombian Coffee | 1599 | ☕ | Ground, 12 oz. Red fruit and brown sugar
        Solana Ethiopian Coffee | 1799 | ☕ | Whole beans, 12 oz. Jasmine and citrus
        Solana Sumatran Coffee | 1649 | ☕ | Ground, 12 oz. Earthy, with cedar
        Leafwell Earl Grey Tea | 849 | 🫖 | 50 bags with oil of bergamot
        Leafwell Matcha Powder | 2199 | 🍵 | Stone ground, 1 oz tin""",
    "Home & Kitchen": """
        Hearth Cast Iron Skillet | 2999 | 🍳 | Ten inches, seasoned and ready to use
        Hearth Chef's Knife | 4499 | 🔪 | Eight inches of forged steel
        Hearth Stoneware Teapot | 2799 | 🫖 | Four cups, with a steel infuser
        Hearth Coffee Mug | 1299 | ☕ | Speckled stoneware, 14 oz
        Hearth Cereal Bowls | 2199 | 🥣 | Set of four, dishwasher safe
        Lumo Cedar Candle | 1899 | 🕯️ | Soy wax, burns for 50 hours
        Lumo Smart Bulb | 1399 | 💡 | Warm to cool white, dimmable
        Lumo Picture Frame | 1699 | 🖼️ | Solid oak, holds an 8 by 10 print
        Lumo Ceramic Planter | 2299 | 🪴 | Six inches, with a drainage saucer
        Lumo Woven Basket | 2599 | 🧺 | Seagrass, with two handles
        Lumo Bedside Clock | 2399 | ⏰ | Silent sweep and a soft night light""",
    "Toys": """
        Wonderkin Unicorn Plush | 1999 | 🦄 | Sixteen inches and very soft. Ages 3 and up
        Wonderkin Teddy Bear | 2199 | 🧸 | Jointed, in a knitted scarf. Ages 3 and up
        Wonderkin Rainbow Kite | 1599 | 🪁 | Flies in a light breeze. Ages 6 and up
        Wonderkin Ocean Puzzle | 1399 | 🧩 | 200 pieces. Ages 7 and up
        Wonderkin Watercolor Set | 1799 | 🎨 | 24 paints, brushes and paper. Ages 6 and up
        Wonderkin Magic Kit | 2299 | 🎩 | Fifty tricks to learn. Ages 8 and up
        Tinkerlab Junior Microscope | 3499 | 🔬 | With 12 prepared slides. Ages 8 and up
        Tinkerlab Coding Robot | 4999 | 🤖 | Build it, then program it. Ages 8 and up
        Tinkerlab Stomp Rocket | 1899 | 🚀 | Soars 100 feet on air alone. Ages 5 and up
        Tinkerlab Dinosaur Dig | 1499 | 🦖 | Chisel out a whole skeleton. Ages 6 and up
        Tinkerlab Starter Telescope | 4499 | 🔭 | See the moon's craters. Ages 8 and up""",
    "Books": """
        Oakmark Weeknight Cookbook | 2499 | 📙 | A hundred dinners in under an hour
        Oakmark World Atlas | 3499 | 🗺️ | Hardcover, with 220 maps
        Oakmark Guide to Birds | 1899 | 🐦 | 600 species, illustrated in color
        Oakmark Mystery Stories | 1499 | 📕 | Twenty cases for a rainy weekend
        Oakmark Poetry Anthology | 1699 | 📘 | Four centuries, clothbound
        Oakmark Dotted Journal | 1299 | 📓 | 192 numbered pages that lie flat""",
    "Outdoors": """
        Ridgeline Dome Tent | 11900 | ⛺ | Sleeps two and pitches in five minutes
        Ridgeline Daypack | 4599 | 🎒 | 22 liters, with a rain cover
        Ridgeline Flashlight | 1999 | 🔦 | 600 lumens, rechargeable
        Ridgeline Compass | 1499 | 🧭 | Liquid damped, with a lanyard
        Ridgeline Travel Umbrella | 2199 | ☂️ | Folds to eleven inches
        Ridgeline Flying Disc | 1099 | 🥏 | Tournament weight, 175 grams""",
    "Beauty": """
        Verbena Hand Cream | 1199 | 🧴 | Shea butter, unscented, 3 oz
        Verbena Soap Trio | 1499 | 🧼 | Lavender, oat and sea salt
        Verbena Bath Salts | 1699 | 🛁 | Eucalyptus and mint, 16 oz
        Verbena Tinted Balm | 899 | 💄 | Sheer color with SPF 15
        Verbena Bamboo Toothbrushes | 999 | 🪥 | Four, with soft bristles""",
}


def _shelf(department: str, rows: str, brand: str = "") -> Iterator[Product]:
    for row in rows.strip().splitlines():
        name, price, emoji, blurb = (cell.strip() for cell in row.split("|"))
        name = f"{brand} {name}".strip()
        rng = Random(f"shop/{name}")
        cents = int(price) + (rng.randrange(-3, 6) * 100 if brand else 0)
        yield Product(
            name,
            department,
            cents,
            emoji,
            blurb,
            stars=rng.randint(38, 49) / 10,
            ratings=rng.randint(40, 5200),
            list_price=cents + (cents // 300 * 100 if rng.random() < 0.2 else 0),
            colors=tuple(COLORS) if department in ("Electronics", "Clothing") else (),
            sizes=SIZES if department == "Clothing" else (),
        )


_SHELVED = (
    *(_shelf("Electronics", _GADGETS, brand) for brand in GADGET_BRANDS),
    *(_shelf(department, rows) for department, rows in _SHELVES.items()),
)
PRODUCTS = {product.name: product for shelf in _SHELVED for product in shelf}


def names_in(department: str) -> list[str]:
    return [name for name, product in PRODUCTS.items() if product.department == department]


COFFEES = [name for name in names_in("Coffee & Tea") if name.endswith("Coffee")]


def specifications(product: Product) -> dict[str, str]:
    rng = Random(f"shop/specifications/{product.name}")
    particular = {
        "Electronics": {"Connector": "USB-C", "Warranty": rng.choice(("1 year", "2 years"))},
        "Clothing": {"Fit": "Regular, unisex", "Care": "Machine wash cold"},
        "Coffee & Tea": {"Storage": "Cool and dry", "Best within": "9 months"},
        "Books": {"Language": "English", "Edition": rng.choice(("First", "Second"))},
    }.get(product.department, {"Warranty": "90 days"})
    return {
        "Brand": product.brand,
        "Department": product.department,
        **particular,
        "Item number": f"P{rng.randrange(100000, 999999)}",
        "Returns": f"Free for {RETURN_DAYS} days",
    }
