"""Coffee, gadgets, clothes and presents from Parcelo."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from harness.sdk import Trait, World
from harness_apps.shop.catalogue import (
    COFFEES,
    COLORS,
    GADGET_BRANDS,
    LOCKERS,
    PRODUCTS,
    SIZES,
    SPEEDS,
    WRAPS,
    names_in,
)
from harness_apps.shop.commands import place_order, start_return, toggle_wish
from harness_apps.shop.state import ORDERS, Line
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import NOW, Life, between

DESTINATIONS = ("Home", "Work", *LOCKERS)
QUANTITIES = (1, 2, 3, 4)

COFFEE = Trait("shopping.coffee", COFFEES, "The coffee kept in stock")
COFFEE_BAGS = Trait("shopping.coffee_bags", QUANTITIES, "Bags of coffee in one order")
COFFEE_DESTINATION = Trait("shopping.coffee_destination", DESTINATIONS[:4], "Where coffee is sent")
PARCEL_DESTINATION = Trait("shopping.parcel_destination", DESTINATIONS, "Where other parcels go")
SPEED = Trait("shopping.shipping_speed", tuple(SPEEDS)[:3], "Shipping speed")
GADGET_BRAND = Trait("shopping.gadget_brand", GADGET_BRANDS, "The brand of every gadget")
GADGET_COLOR = Trait("shopping.gadget_color", tuple(COLORS), "The color of every gadget")
SIZE = Trait("shopping.clothing_size", SIZES[1:], "Clothing size, one up from last fall's")
GIFT_WRAP = Trait("shopping.gift_wrap", tuple(WRAPS), "How presents are wrapped")

_GADGETS = (
    "Wall Charger",
    "Wireless Mouse",
    "Headphones",
    "Slim Keyboard",
    "Pocket Speaker",
    "Phone Case",
)
_NEW_SIZE_FROM = date(2026, 1, 19)
_LAST_ORDER = NOW.date() - timedelta(8)
"""Even the slowest parcel has arrived by today."""
_GIFTS = {
    "Mother": ("Home & Kitchen", "Saw this and thought of you. Love you!"),
    "Father": ("Books", "For the long evenings."),
    "Sister": ("Beauty", "You've earned a night off."),
    "Nephew": ("Toys", "Heard about the report card. Well done!"),
    "Best friend": ("Outdoors", "No more excuses, we're going."),
    "Aunt": ("Home & Kitchen", "Thank you for having us."),
}


def address_of(destination: str, home: str, office: str) -> str:
    return {"Home": home, "Work": office}.get(destination, destination)


@routine
def coffee(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 7, until=_LAST_ORDER)
    products = mostly(rng, life[COFFEE], COFFEES, len(days))
    bags = mostly(rng, life[COFFEE_BAGS], QUANTITIES, len(days))
    places = mostly(rng, life[COFFEE_DESTINATION], DESTINATIONS, len(days))
    for day, product, count, place in zip(days, products, bags, places, strict=True):
        address = address_of(place, life.home, life.office)
        yield Moment(
            between(rng, day, 7, 8.5),
            place_order,
            [Line(product, count)],
            address,
            speed=life[SPEED],
        ).showing({COFFEE: product, COFFEE_BAGS: count, COFFEE_DESTINATION: place})


@routine
def parcels(life: Life, rng: Random) -> Iterator[Moment]:
    """Gadgets and clothes. The last thing in the old size goes back as too small."""
    clothes = list(_clothes(life, rng))
    bought = sorted([*_gadgets(life, rng), *clothes], key=lambda purchase: purchase[0])
    places = mostly(rng, life[PARCEL_DESTINATION], DESTINATIONS, len(bought))
    speeds = mostly(rng, life[SPEED], SPEEDS, len(bought))
    for (when, line), place, speed in zip(bought, places, speeds, strict=True):
        product = PRODUCTS[line.product]
        shown: dict[Trait[Any], object] = {PARCEL_DESTINATION: place, SPEED: speed}
        shown |= (
            {SIZE: line.size}
            if line.size
            else {GADGET_BRAND: product.brand, GADGET_COLOR: line.color}
        )
        address = address_of(place, life.home, life.office)
        yield Moment(when, place_order, [line], address, speed=speed).showing(shown)
    when, line = clothes[2]
    yield Moment(when + timedelta(8), _too_small, line)


@routine
def presents(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, len(_GIFTS), until=_LAST_ORDER)
    wraps = mostly(rng, life[GIFT_WRAP], WRAPS, len(days))
    for day, relation, wrap in zip(days, rng.sample(list(_GIFTS), len(days)), wraps, strict=True):
        person = next(person for person in life.people if person.relation == relation)
        department, note = _GIFTS[relation]
        # The first of each shelf are never wished for, so no wish looks already granted.
        line = Line(rng.choice(names_in(department)[:3]))
        yield Moment(
            between(rng, day, 12, 13),
            place_order,
            [line],
            person.address,
            speed=life[SPEED],
            recipient=person.name,
            wrap=wrap,
            note=note,
        ).showing({GIFT_WRAP: wrap})


@routine
def wishes(life: Life, rng: Random) -> Iterator[Moment]:
    """Five ideas for a child, all saved in one sitting, among things for grown-ups."""
    sitting = between(rng, life.days(rng, 1, since=NOW.date() - timedelta(40))[0], 21, 22)
    for number, toy in enumerate(rng.sample(names_in("Toys")[3:], 5)):
        yield Moment(sitting + timedelta(minutes=3 * number), toggle_wish, toy)
    for day, department in zip(
        life.days(rng, 3), ("Outdoors", "Books", "Home & Kitchen"), strict=True
    ):
        yield Moment(between(rng, day, 21, 23), toggle_wish, rng.choice(names_in(department)[3:]))


def _gadgets(life: Life, rng: Random) -> Iterator[tuple[datetime, Line]]:
    days = life.days(rng, len(_GADGETS), until=_LAST_ORDER)
    brands = mostly(rng, life[GADGET_BRAND], GADGET_BRANDS, len(days))
    colors = mostly(rng, life[GADGET_COLOR], COLORS, len(days))
    for day, kind, brand, color in zip(
        days, rng.sample(_GADGETS, len(days)), brands, colors, strict=True
    ):
        yield between(rng, day, 21, 23), Line(f"{brand} {kind}", color=color)


def _clothes(life: Life, rng: Random) -> Iterator[tuple[datetime, Line]]:
    days = life.days(rng, 3, until=_NEW_SIZE_FROM - timedelta(9))
    days += life.days(rng, 5, since=_NEW_SIZE_FROM, until=_LAST_ORDER)
    sizes = [SIZES[SIZES.index(life[SIZE]) - 1]] * 3 + [life[SIZE]] * 5
    names = rng.sample([name for name in names_in("Clothing") if "Hoodie" not in name], len(days))
    for day, name, color, size in zip(
        days, names, scattered(rng, COLORS, len(days)), sizes, strict=True
    ):
        yield between(rng, day, 21, 23), Line(name, color=color, size=size)


def _too_small(world: World, line: Line) -> None:
    start_return(
        world, world[ORDERS].one(lines=(line,)).id, line.product, "Too small", "Post office"
    )
