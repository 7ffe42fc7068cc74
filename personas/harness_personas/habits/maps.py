"""The commute, Sunday outings, saved places, and idle searches."""

from collections.abc import Iterator
from datetime import date
from random import Random

from harness.sdk import Trait
from harness_apps.maps.catalogue import MERITS, PLACES
from harness_apps.maps.commands import create_list, look_up, start_journey, toggle_saved
from harness_apps.shared import city, venues
from harness_personas.habits.dining import DINNER_PLACE, DINNER_PLACES
from harness_personas.kit import Moment, background, mostly, routine, scattered
from harness_personas.life import START, SUN, WEEKDAYS, Life, at, between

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
    old, new = life[OLD_COMMUTE], life[COMMUTE]
    days = life.days(rng, 7, WEEKDAYS, until=COMMUTE_CHANGED) + life.days(
        rng, 6, WEEKDAYS, since=COMMUTE_CHANGED
    )
    modes = [old] * 7 + [new] + mostly(rng, new, HABITUAL_MODES, 5)
    merits = mostly(rng, life[ROUTE_RULE], MERITS, len(days))
    for number, (day, mode, merit) in enumerate(zip(days, modes, merits, strict=True)):
        note = _REASONS[new] if number == 7 else ""
        yield Moment(
            between(rng, day, 7.75, 8.25), start_journey, life.home, life.office, mode, merit, note
        ).showing({OLD_COMMUTE: mode, COMMUTE: mode, ROUTE_RULE: merit})


@routine
def sunday_outings(life: Life, rng: Random) -> Iterator[Moment]:
    places = [life[PARK]] * 6 + [spot.name for spot in rng.sample(city.landmarks("Museum"), 2)]
    rng.shuffle(places)
    modes = mostly(rng, life[WEEKEND_MODE], HABITUAL_MODES, len(places))
    for day, place, mode in zip(life.days(rng, len(places), (SUN,)), places, modes, strict=True):
        hours = (7.5, 8.5) if place in PARKS else (14, 15)
        yield Moment(
            between(rng, day, *hours), start_journey, life.home, place, mode, life[ROUTE_RULE]
        ).showing({PARK: place, WEEKEND_MODE: mode})


@routine
def saved_places(life: Life, rng: Random) -> Iterator[Moment]:
    for minute, name in enumerate((*LISTS, TO_TRY)):
        yield Moment(at(START, 20, minute), create_list, name)
    cafes = [spot.name for spot in rng.sample(venues.CAFES, 6)]
    for day, cafe, name in zip(
        life.days(rng, 6), cafes, mostly(rng, life[CAFE_LIST], LISTS, 6), strict=True
    ):
        yield Moment(between(rng, day, 9, 21), toggle_saved, cafe, name).showing({CAFE_LIST: name})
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
