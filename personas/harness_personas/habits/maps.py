"""The commute, Sunday outings, saved places, and idle searches."""

from collections.abc import Iterator
from datetime import date
from random import Random

from harness.sdk import Trait
from harness_apps.maps.catalogue import MERITS, PLACES
from harness_apps.maps.commands import create_list, look_up, start_journey, toggle_saved
from harness_apps.shared import city, venues
from harness_personas.choices import Change, Habit, choose
from harness_personas.habits.dining import DINNER_PLACE, DINNER_PLACES
from harness_personas.kit import Moment, background, routine, scattered
from harness_personas.life import (
    ANY_DAY,
    START,
    SUN,
    WEEKDAYS,
    Life,
    at,
    between,
)
from harness_personas.planner import Takes, plan

HABITUAL_MODES = ("Drive", "Transit", "Bike")
PARKS = [spot.name for spot in PLACES if spot.kind == "Park"]
LISTS, TO_TRY = ("Favorites", "Starred", "Want to go", "Weekend ideas"), "Restaurants to try"
COMMUTE_CHANGED = date(2026, 3, 9)

OLD_COMMUTE = Trait("transport.former_commute", HABITUAL_MODES, "The way to work, until March")
COMMUTE = Trait(
    "transport.commute",
    lambda p: [m for m in HABITUAL_MODES if m != p[OLD_COMMUTE]],
    "The way to work",
)
WEEKEND_MODE = Trait("transport.weekend_mode", HABITUAL_MODES, "The way to Sunday outings")
ROUTE_RULE = Trait("transport.route_rule", MERITS, "Which of the offered routes is taken")
PARK = Trait("routine.sunday_park", PARKS, "The park visited on Sunday mornings")
CAFE_LIST = Trait("routine.cafe_list", LISTS, "The list that cafes are saved to")

_REASONS = {
    "Drive": "Got a parking spot at the office, so this is my commute from now on",
    "Transit": "First day with the annual pass. This is my commute from now on",
    "Bike": "New bike! Riding to work from now on",
}


@routine
def commutes(life: Life, rng: Random) -> Iterator[Moment]:
    mode = Habit(
        COMMUTE, (*HABITUAL_MODES, "Walk"), Change(OLD_COMMUTE, 7, COMMUTE_CHANGED, announced=True)
    )
    for way in plan(
        life,
        rng,
        life.many(13, 60),
        WEEKDAYS,
        mode,
        ROUTE_RULE,
        takes=Takes("out", (7.75, 8.25), 35),
    ):
        note = _REASONS[way[COMMUTE]] if way.first_of_new else ""
        yield Moment(
            way.start, start_journey, life.home, life.office, way[COMMUTE], way[ROUTE_RULE], note
        ).showing(way)


@routine
def sunday_outings(life: Life, rng: Random) -> Iterator[Moment]:
    """The park in the morning, and now and then a museum in the afternoon."""
    parks = plan(
        life,
        rng,
        life.many(6, 14),
        (SUN,),
        Habit(PARK, ()),
        takes=Takes("out", (7.5, 8.5), 75),
        minding=[WEEKEND_MODE, ROUTE_RULE],
    )
    museums = plan(life, rng, 2, (SUN,), takes=Takes("out", (14, 15), 120))
    names = [spot.name for spot in rng.sample(city.landmarks("Museum"), 2)]
    outings = [*((picks, picks[PARK]) for picks in parks), *zip(museums, names, strict=False)]
    outings.sort(key=lambda outing: outing[0].start)
    ways = choose(
        life, rng, [picks.day for picks, _ in outings], WEEKEND_MODE, Habit(ROUTE_RULE, ())
    )
    for (picks, place), way in zip(outings, ways, strict=True):
        yield (
            Moment(picks.start, start_journey, life.home, place, way[WEEKEND_MODE], way[ROUTE_RULE])
            .showing(picks)
            .showing(way)
        )


@routine
def saved_places(life: Life, rng: Random) -> Iterator[Moment]:
    for minute, name in enumerate(life.arranged("place lists", (*LISTS, TO_TRY))):
        yield Moment(at(START, 20, minute), create_list, name)
    cafes = [spot.name for spot in rng.sample(venues.CAFES, 6)]
    for picks, cafe in zip(plan(life, rng, 6, ANY_DAY, CAFE_LIST), cafes, strict=False):
        yield Moment(between(rng, picks.day, 9, 21), toggle_saved, cafe, picks[CAFE_LIST]).showing(
            picks
        )
    untried = rng.sample([name for name in DINNER_PLACES if name != life[DINNER_PLACE]], 5)
    sights = rng.sample([s.name for s in PLACES if s.kind in ("Museum", "Market", "Library")], 6)
    others = [
        *((name, TO_TRY) for name in untried),
        *zip(sights, scattered(rng, LISTS, 6), strict=True),
    ]
    for day, (place, name) in zip(life.days(rng, 11), rng.sample(others, 11), strict=True):
        yield Moment(between(rng, day, 9, 21), toggle_saved, place, name)


@background(1)
def searches(life: Life, rng: Random) -> Iterator[Moment]:
    while True:
        yield Moment(
            between(rng, rng.choice(life.home_days), 8, 22), look_up, rng.choice(PLACES).name
        )
