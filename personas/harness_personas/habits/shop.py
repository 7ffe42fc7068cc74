"""Coffee, gadgets, clothes and presents from Parcelo."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.shop.catalogue import (
    COFFEES,
    COLORS,
    GADGET_BRANDS,
    LOCKERS,
    SIZES,
    SPEEDS,
    WRAPS,
    names_in,
)
from harness_apps.shop.commands import place_order, start_return, toggle_wish
from harness_apps.shop.state import ORDERS, Line
from harness_personas import unlisted
from harness_personas.choices import Change, Habit, Picks, choose
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import (
    ANY_DAY,
    NOW,
    Life,
    between,
)
from harness_personas.planner import RECENT, plan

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
CARD = unlisted.card("money.shopping_card", "The card for Parcelo")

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
    wanted = COFFEE, COFFEE_BAGS, Habit(COFFEE_DESTINATION, DESTINATIONS), Habit(SPEED, ()), CARD
    for picks in plan(life, rng, life.many(7, 14), ANY_DAY, *wanted, until=_LAST_ORDER):
        line, address = (
            Line(picks[COFFEE], picks[COFFEE_BAGS]),
            life.address(picks[COFFEE_DESTINATION]),
        )
        yield Moment(between(rng, picks.day, 7, 8.5), _order, line, address, picks).showing(picks)


@routine
def parcels(life: Life, rng: Random) -> Iterator[Moment]:
    """Gadgets, clothes and things for the house. The last in the old size goes back as too small."""
    bought = [*_gadgets(life, rng), *_clothes(life, rng), *_odds_and_ends(life, rng)]
    bought.sort(key=lambda purchase: purchase[0].day)
    days = [picks.day for picks, _ in bought]
    shipping = choose(life, rng, days, PARCEL_DESTINATION, Habit(SPEED, SPEEDS), CARD)
    for (picks, line), sent in zip(bought, shipping, strict=True):
        when, address = between(rng, picks.day, 21, 23), life.address(sent[PARCEL_DESTINATION])
        yield Moment(when, _order, line, address, sent).showing(picks).showing(sent)
        if picks.last_of_old:
            yield Moment(when + timedelta(8), _too_small, line)


@routine
def presents(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, len(_GIFTS), until=_LAST_ORDER)
    people = [
        next(p for p in life.people if p.relation == relation)
        for relation in rng.sample(list(_GIFTS), len(days))
    ]
    wrapped = choose(
        life, rng, days, GIFT_WRAP, Habit(SPEED, ()), CARD, company=[[p.name] for p in people]
    )
    for picks, person in zip(wrapped, people, strict=True):
        department, note = _GIFTS[person.relation]
        # The first of each shelf are never wished for, so no wish looks already granted.
        line = Line(rng.choice(names_in(department)[:3]))
        yield Moment(
            between(rng, picks.day, 12, 13),
            _order,
            line,
            person.address,
            picks,
            recipient=person.name,
            wrap=picks[GIFT_WRAP],
            note=note,
        ).showing(picks)


@routine
def wishes(life: Life, rng: Random) -> Iterator[Moment]:
    """Five ideas for a child, all saved in one sitting, among things for grown-ups."""
    sitting = between(rng, life.days(rng, 1, since=NOW.date() - timedelta(40))[0], 21, 22)
    for number, toy in enumerate(rng.sample(names_in("Toys")[3:], 5)):
        yield Moment(sitting + timedelta(minutes=3 * number), toggle_wish, toy)
    for day, name in zip(life.days(rng, 3), _wished(life), strict=True):
        yield Moment(between(rng, day, 21, 23), toggle_wish, name)


def _too_small(world: World, line: Line) -> None:
    start_return(
        world, world[ORDERS].one(lines=(line,)).id, line.product, "Too small", "Post office"
    )


def _gadgets(life: Life, rng: Random) -> Iterator[tuple[Picks, Line]]:
    made = plan(
        life, rng, len(_GADGETS), ANY_DAY, GADGET_BRAND, GADGET_COLOR, until=_last_treat(life)
    )
    for picks, kind in zip(made, rng.sample(_GADGETS, len(_GADGETS)), strict=False):
        yield picks, Line(f"{picks[GADGET_BRAND]} {kind}", color=picks[GADGET_COLOR])


def _clothes(life: Life, rng: Random) -> Iterator[tuple[Picks, Line]]:
    days = life.days(rng, 3, until=_NEW_SIZE_FROM - timedelta(9))
    days += life.days(rng, 5, since=_NEW_SIZE_FROM, until=_last_treat(life))
    sizes = choose(life, rng, days, Habit(SIZE, (), Change(SIZES[SIZES.index(life[SIZE]) - 1], 3)))
    names = rng.sample([name for name in names_in("Clothing") if "Hoodie" not in name], len(days))
    for picks, name, color in zip(sizes, names, scattered(rng, COLORS, len(days)), strict=True):
        yield picks, Line(name, color=color, size=picks[SIZE])


def _odds_and_ends(life: Life, rng: Random) -> Iterator[tuple[Picks, Line]]:
    """A busy person's. Nothing that is given as a present or wished for."""
    if life.busy:
        names = [
            *names_in("Beauty")[3:],
            *(n for n in names_in("Coffee & Tea") if n not in COFFEES),
        ]
        names += [name for name in names_in("Home & Kitchen")[3:] if name not in _wished(life)]
        made = plan(
            life, rng, 32, ANY_DAY, until=_LAST_ORDER, minding=[PARCEL_DESTINATION, SPEED, CARD]
        )
        yield from zip(made, map(Line, scattered(rng, names, len(made))), strict=True)


def _last_treat(life: Life) -> date:
    """A busy person's latest parcels are odds and ends, which thin out when the habit changes."""
    return RECENT if life.busy else _LAST_ORDER


def _wished(life: Life) -> list[str]:
    rng = life.stream("wishes")
    return [rng.choice(names_in(shelf)[3:]) for shelf in ("Outdoors", "Books", "Home & Kitchen")]


def _order(world: World, /, line: Line, address: str, picks: Picks, **gift: str) -> None:
    place_order(
        world, [line], address, speed=picks[SPEED], card=card_of(world, picks[CARD]), **gift
    )
