"""Restaurants and their menus."""

from dataclasses import dataclass
from functools import cached_property

from harness_apps.shared import city


@dataclass(frozen=True)
class Dish:
    name: str
    cents: int
    emoji: str
    blurb: str
    section: str


@dataclass(frozen=True)
class Restaurant:
    name: str
    cuisine: str
    stars: float
    minutes: int
    fee: int
    hours: tuple[int, int]
    hue: int
    menu: tuple[Dish, ...]

    @cached_property
    def mains(self) -> tuple[str, ...]:
        return tuple(dish.name for dish in self.menu if dish.section == "Mains")

    def dish(self, name: str) -> Dish:
        return next(dish for dish in self.menu if dish.name == name)


CUISINES = {
    "Thai": "🍜",
    "Pizza": "🍕",
    "Indian": "🍛",
    "Sushi": "🍣",
    "Mexican": "🌮",
    "Burgers": "🍔",
    "Salads": "🥗",
    "Deli": "🥪",
}

# Six mains, then sides: name | price | picture | description.
_MENUS = {
    "Thai": """
        Chicken Pad Thai | 1495 | 🍜 | Rice noodles, tamarind, egg and crushed peanuts
        Tofu Pad Thai | 1395 | 🍜 | The classic with crisp tofu and bean sprouts
        Green Curry | 1550 | 🍲 | Coconut milk, Thai basil and bamboo shoots
        Massaman Curry | 1650 | 🍛 | Slow-cooked beef, potato and cinnamon
        Drunken Noodles | 1475 | 🍜 | Wide noodles, chili and holy basil
        Pineapple Fried Rice | 1375 | 🍚 | Jasmine rice, cashews and curry spice
        Spring Rolls | 650 | 🥟 | Four, with sweet chili sauce
        Thai Iced Tea | 450 | 🧋 | Black tea with condensed milk""",
    "Pizza": """
        Margherita | 1400 | 🍕 | Tomato, mozzarella and fresh basil
        Pepperoni | 1600 | 🍕 | Cupped pepperoni and aged mozzarella
        Hot Honey Salami | 1750 | 🍕 | Spicy salami, ricotta and chili honey
        Wild Mushroom | 1700 | 🍕 | Taleggio, thyme and roasted garlic
        Four Cheese | 1650 | 🍕 | Mozzarella, fontina, gorgonzola, parmesan
        Baked Rigatoni | 1550 | 🍝 | Sausage ragù under bubbling cheese
        Garlic Knots | 600 | 🥖 | Six, with marinara for dipping
        Tiramisu | 750 | 🍰 | Espresso, mascarpone and cocoa""",
    "Indian": """
        Butter Chicken | 1695 | 🍛 | Tandoori chicken in tomato cream
        Chicken Tikka Masala | 1695 | 🍛 | Charred chicken, onion and fenugreek
        Paneer Tikka Masala | 1550 | 🍛 | Grilled paneer in a spiced gravy
        Lamb Rogan Josh | 1850 | 🥘 | Kashmiri chili, yogurt and cardamom
        Chana Masala | 1350 | 🍲 | Chickpeas with ginger and green mango
        Vegetable Biryani | 1450 | 🍚 | Saffron basmati with raita
        Garlic Naan | 400 | 🫓 | Fresh from the tandoor
        Mango Lassi | 500 | 🥤 | Yogurt and Alphonso mango""",
    "Sushi": """
        Salmon Nigiri Set | 1900 | 🍣 | Eight pieces with miso soup
        Spicy Tuna Roll | 1250 | 🍣 | Cucumber, scallion and chili mayo
        Spicy Salmon Roll | 1200 | 🍣 | Avocado and tempura crunch
        Chicken Katsu Bento | 1750 | 🍱 | With rice, slaw and pickles
        Tonkotsu Ramen | 1650 | 🍜 | Pork broth, chashu and a soft egg
        Shrimp Tempura Don | 1700 | 🍤 | Over rice with sweet soy glaze
        Edamame | 500 | 🌱 | Steamed, with sea salt
        Pork Gyoza | 700 | 🥟 | Five, pan-fried""",
    "Mexican": """
        Carnitas Tacos | 1300 | 🌮 | Three, with salsa verde and onion
        Baja Fish Tacos | 1450 | 🌮 | Beer-battered cod and lime crema
        Chicken Burrito | 1350 | 🌯 | Rice, pinto beans and pico de gallo
        Veggie Burrito | 1200 | 🌯 | Grilled peppers, black beans, guacamole
        Steak Quesadilla | 1500 | 🫓 | Oaxaca cheese and chipotle salsa
        Mole Enchiladas | 1600 | 🫔 | Chicken, sesame and queso fresco
        Chips and Guacamole | 700 | 🥑 | Made to order
        Horchata | 400 | 🥛 | Rice milk and cinnamon""",
    "Burgers": """
        Classic Cheeseburger | 1250 | 🍔 | Cheddar, pickles and house sauce
        Double Smash | 1550 | 🍔 | Two patties and grilled onions
        Smoky Bacon Burger | 1500 | 🍔 | Barbecue sauce and onion rings
        Hot Chicken Sandwich | 1375 | 🥪 | Cayenne oil, slaw and pickles
        Black Bean Burger | 1275 | 🍔 | Avocado and pepper jack
        Chili Dog | 1050 | 🌭 | Beef chili and yellow mustard
        Skin-on Fries | 475 | 🍟 | Twice cooked
        Vanilla Shake | 600 | 🥤 | Made with frozen custard""",
    "Salads": """
        Harvest Bowl | 1395 | 🥗 | Chicken, sweet potato, apple and wild rice
        Kale Caesar | 1250 | 🥬 | Parmesan crisps and lime
        Chicken Caesar | 1375 | 🥗 | Romaine, croutons and anchovy dressing
        Falafel Bowl | 1295 | 🧆 | Hummus, tabbouleh and tahini
        Salmon Poke Bowl | 1595 | 🥗 | Edamame, mango and sesame rice
        Greek Salad | 1195 | 🥗 | Feta, olives, tomato and oregano
        Tomato Soup | 575 | 🥣 | With basil oil
        Green Juice | 650 | 🧃 | Cucumber, apple and ginger""",
    "Deli": """
        Turkey Club | 1225 | 🥪 | Bacon, lettuce and tomato on sourdough
        Pastrami on Rye | 1495 | 🥪 | Hand-cut, with deli mustard
        Tuna Melt | 1150 | 🥪 | Cheddar and pickled onion
        Caprese Baguette | 1095 | 🥖 | Mozzarella, tomato and pesto
        Lox Bagel | 1295 | 🥯 | Cream cheese, capers and dill
        Chicken Pesto Wrap | 1175 | 🌯 | Arugula and roasted peppers
        Potato Salad | 450 | 🥔 | With mustard and chives
        Chocolate Chip Cookie | 325 | 🍪 | Baked this morning""",
}


def _restaurant(
    name: str, cuisine: str, stars: float, minutes: int, fee: int, hours: tuple[int, int], hue: int
) -> Restaurant:
    rows = [
        [cell.strip() for cell in row.split("|")] for row in _MENUS[cuisine].strip().splitlines()
    ]
    markup = round((stars - 4.4) * 10) * 25
    menu = [
        Dish(dish, int(cents) + markup, emoji, blurb, "Mains" if number < 6 else "Sides and drinks")
        for number, (dish, cents, emoji, blurb) in enumerate(rows)
    ]
    turn = hue % 6  # Kitchens of one cuisine lead with different dishes.
    menu[:6] = menu[turn:6] + menu[:turn]
    return Restaurant(name, cuisine, stars, minutes, fee, hours, hue, tuple(menu))


RESTAURANTS = {
    restaurant.name: restaurant
    for restaurant in (
        _restaurant("Forno Rosso", "Pizza", 4.7, 30, 199, (11, 23), 6),
        _restaurant("Bangkok Lotus", "Thai", 4.8, 35, 249, (11, 23), 138),
        _restaurant("Green Table", "Salads", 4.6, 20, 99, (10, 16), 96),
        _restaurant("Saffron House", "Indian", 4.7, 40, 299, (11, 23), 37),
        _restaurant("Kumo Sushi", "Sushi", 4.8, 35, 349, (11, 23), 205),
        _restaurant("Patty Shack", "Burgers", 4.4, 25, 0, (11, 24), 24),
        _restaurant("Casa Limón", "Mexican", 4.6, 25, 149, (11, 23), 52),
        _restaurant("Miller's Deli", "Deli", 4.5, 20, 99, (8, 16), 30),
        _restaurant("Bangkok Garden", "Thai", 4.4, 30, 0, (11, 23), 159),
        _restaurant("Forno Nero", "Pizza", 4.5, 35, 149, (11, 23), 346),
        _restaurant("Saffron Express", "Indian", 4.3, 25, 99, (11, 23), 20),
        _restaurant("Umi Bento Bar", "Sushi", 4.5, 30, 199, (11, 23), 189),
        _restaurant("Leaf & Ladle", "Salads", 4.7, 25, 149, (10, 16), 123),
        _restaurant("Corner Counter", "Deli", 4.3, 15, 0, (8, 16), 218),
    )
}

TIPS = (0, 200, 300, 400, 500, 600, 800)
DEFAULT_TIP = 200


def spot(restaurant: str) -> city.Spot:
    return city.place(restaurant, "Restaurant")
