"""Saturday dinners, lunches with colleagues, and Sunday brunch with the sister."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from harness.sdk import Trait
from harness_apps.dining.catalogue import RESTAURANTS, SEATING, serving
from harness_apps.dining.commands import reserve, toggle_bookmark, write_review
from harness_apps.dining.state import Reservation
from harness_personas import circle
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import FRI, SAT, SUN, THU, Life, between

DINNER_PLACES = [name for name in serving("Dinner") if name not in serving("Lunch")]
LUNCH_PLACES, BRUNCH_PLACES = serving("Lunch"), serving("Brunch")
DINNER_TIMES = [time(hour, minute) for hour in (18, 19, 20) for minute in (0, 30)]
LUNCH_TIMES = [time(11, 30), time(12), time(12, 30), time(13)]
BRUNCH_TIMES = [time(10), time(10, 30), time(11), time(11, 30)]
PARTIES = range(2, 7)
LUNCH_MOVED = date(2026, 2, 2)

DINNER_PLACE = Trait("dining.saturday_restaurant", DINNER_PLACES, "Where Saturday dinners are")
DINNER_SEATING = Trait("dining.saturday_seating", tuple(SEATING), "Seating at dinner")
OLD_LUNCH_PLACE = Trait(
    "dining.former_lunch_restaurant", LUNCH_PLACES, "Where work lunches used to be"
)
LUNCH_PLACE = Trait(
    "dining.lunch_restaurant",
    lambda p: [name for name in LUNCH_PLACES if name != p[OLD_LUNCH_PLACE]],
    "Where work lunches have been since February",
)
LUNCH_TIME = Trait("dining.lunch_time", LUNCH_TIMES, "When a work lunch starts")
LUNCH_SEATING = Trait("dining.lunch_seating", tuple(SEATING), "Seating at a work lunch")
BRUNCH_PLACE = Trait("dining.brunch_restaurant", BRUNCH_PLACES, "Where brunch with the sister is")
BRUNCH_TIME = Trait("dining.brunch_time", BRUNCH_TIMES, "When brunch starts")
BRUNCH_SEATING = Trait("dining.brunch_seating", tuple(SEATING), "Seating at brunch")

_COMPLAINTS = (
    "New owners, and an hour's wait for mains. I'm moving our work lunches elsewhere.",
    "Used to be great. Cold food twice running, so the team won't be back.",
    "They've turned the music up so far that we can't talk shop. Our last lunch here.",
)


@routine
def saturday_dinners(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 11, (SAT,))
    places = mostly(rng, life[DINNER_PLACE], DINNER_PLACES, len(days))
    seats = mostly(rng, life[DINNER_SEATING], SEATING, len(days))
    times, parties = scattered(rng, DINNER_TIMES, len(days)), scattered(rng, PARTIES, len(days))
    for day, place, seating, slot, party in zip(days, places, seats, times, parties, strict=True):
        table = Reservation(
            restaurant=place,
            start=datetime.combine(day, slot),
            party=party,
            seating=seating,
            occasion="Date night" if party == 2 else "",
        )
        yield _booked(rng, table).showing({DINNER_PLACE: place, DINNER_SEATING: seating})


@routine
def work_lunches(life: Life, rng: Random) -> Iterator[Moment]:
    old, new = life[OLD_LUNCH_PLACE], life[LUNCH_PLACE]
    before = life.days(rng, 6, (THU, FRI), until=LUNCH_MOVED)
    days = before + life.days(rng, 5, (THU, FRI), since=LUNCH_MOVED)
    places = [old] * 6 + mostly(rng, new, [name for name in LUNCH_PLACES if name != old], 5)
    times = [life[LUNCH_TIME]] * 6 + mostly(rng, life[LUNCH_TIME], LUNCH_TIMES, 5)
    seats = [life[LUNCH_SEATING]] * 6 + mostly(rng, life[LUNCH_SEATING], SEATING, 5)
    for day, place, slot, seating in zip(days, places, times, seats, strict=True):
        table = Reservation(
            restaurant=place,
            start=datetime.combine(day, slot),
            party=rng.randint(3, 6),
            seating=seating,
            occasion="Business meal",
        )
        yield _booked(rng, table).showing(
            {OLD_LUNCH_PLACE: place, LUNCH_PLACE: place, LUNCH_TIME: slot, LUNCH_SEATING: seating}
        )
    yield Moment(between(rng, before[-1], 15, 17), write_review, old, 2, rng.choice(_COMPLAINTS))


@routine
def brunches(life: Life, rng: Random) -> Iterator[Moment]:
    sister, seating = life[circle.SISTER].split()[0], life[BRUNCH_SEATING]
    notes = (
        f"Meeting my sister {sister}",
        f"{sister} may get there first",
        f"Please seat {sister} if I'm late",
        f"Me and my sister, {sister}",
        f"My sister {sister} is joining me",
    )
    places = mostly(rng, life[BRUNCH_PLACE], BRUNCH_PLACES, 5)
    times = mostly(rng, life[BRUNCH_TIME], BRUNCH_TIMES, 5)
    for day, place, slot, note in zip(
        life.days(rng, 5, (SUN,)), places, times, rng.sample(notes, 5), strict=True
    ):
        start = datetime.combine(day, slot)
        table = Reservation(restaurant=place, start=start, party=2, seating=seating, note=note)
        yield _booked(rng, table).showing(
            {BRUNCH_PLACE: place, BRUNCH_TIME: slot, BRUNCH_SEATING: seating}
        )


@routine
def bookmarks(life: Life, rng: Random) -> Iterator[Moment]:
    for day, place in zip(life.days(rng, 3), rng.sample(list(RESTAURANTS), 3), strict=True):
        yield Moment(between(rng, day, 12, 22), toggle_bookmark, place)


def _booked(rng: Random, table: Reservation) -> Moment:
    return Moment(
        between(rng, table.start.date() - timedelta(rng.randint(1, 2)), 8, 21), reserve, table
    )
