"""Saturday dinners, lunches with colleagues, and Sunday brunch with the sister."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from harness.sdk import Trait
from harness_apps.dining.catalogue import RESTAURANTS, SEATING, serving
from harness_apps.dining.commands import reserve, toggle_bookmark, write_review
from harness_apps.dining.state import Reservation
from harness_personas import circle
from harness_personas.choices import Change, Habit, allowed
from harness_personas.kit import Moment, busy_routine, routine, scattered
from harness_personas.life import (
    FRI,
    SAT,
    START,
    SUN,
    THU,
    TUE,
    WED,
    Life,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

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
DINNER_TIME = Unlisted("dining.saturday_time", DINNER_TIMES, "When Saturday dinner starts")
DINNER_PARTY = Unlisted("dining.saturday_party", PARTIES, "How many come to Saturday dinner")
LUNCH_PARTY = Unlisted("dining.lunch_party", PARTIES[1:], "How many come to a work lunch")

_COMPLAINTS = (
    "New owners, and an hour's wait for mains. I'm moving our work lunches elsewhere.",
    "Used to be great. Cold food twice running, so the team won't be back.",
    "They've turned the music up so far that we can't talk shop. Our last lunch here.",
)


@routine
def saturday_dinners(life: Life, rng: Random) -> Iterator[Moment]:
    wanted, takes = (
        (DINNER_PLACE, DINNER_SEATING, DINNER_TIME, DINNER_PARTY),
        Takes("out", DINNER_TIME, 120),
    )
    for dinner in plan(
        life, rng, life.many(11, 20), (SAT,), *wanted, takes=takes, company=[life[circle.PARTNER]]
    ):
        table = Reservation(
            restaurant=dinner[DINNER_PLACE],
            start=dinner.start,
            party=dinner[DINNER_PARTY],
            seating=dinner[DINNER_SEATING],
            occasion="Date night" if dinner[DINNER_PARTY] == 2 else "",
        )
        yield _booked(rng, table).showing(dinner)


@routine
def work_lunches(life: Life, rng: Random) -> Iterator[Moment]:
    place = Habit(LUNCH_PLACE, LUNCH_PLACES, Change(OLD_LUNCH_PLACE, 6, LUNCH_MOVED))
    wanted, takes = (place, LUNCH_TIME, LUNCH_SEATING, LUNCH_PARTY), Takes("out", LUNCH_TIME, 90)
    for lunch in plan(life, rng, life.many(11, 30), (THU, FRI), *wanted, takes=takes):
        table = Reservation(
            restaurant=lunch[LUNCH_PLACE],
            start=lunch.start,
            party=lunch[LUNCH_PARTY],
            seating=lunch[LUNCH_SEATING],
            occasion="Business meal",
        )
        yield _booked(rng, table).showing(lunch)
        if lunch.last_of_old:
            when = between(rng, lunch.day, 15, 17)
            yield Moment(when, write_review, table.restaurant, 2, rng.choice(_COMPLAINTS))


@routine
def brunches(life: Life, rng: Random) -> Iterator[Moment]:
    sister = life[circle.SISTER].split()[0]
    notes = (
        f"Meeting my sister {sister}",
        f"{sister} may get there first",
        f"Please seat {sister} if I'm late",
        f"Me and my sister, {sister}",
        f"My sister {sister} is joining me",
    )
    wanted, takes = (
        (BRUNCH_PLACE, BRUNCH_TIME, Habit(BRUNCH_SEATING, ())),
        Takes("out", BRUNCH_TIME, 90),
    )
    made = plan(
        life, rng, life.many(5, 12), (SUN,), *wanted, takes=takes, company=[life[circle.SISTER]]
    )
    for brunch, note in zip(made, scattered(rng, notes, len(made)), strict=True):
        table = Reservation(
            restaurant=brunch[BRUNCH_PLACE],
            start=brunch.start,
            party=2,
            seating=brunch[BRUNCH_SEATING],
            note=note,
        )
        yield _booked(rng, table).showing(brunch)


@busy_routine
def weeknights_out(life: Life, rng: Random) -> Iterator[Moment]:
    """Tables with no habit to them, at places that Saturday's habit allows."""
    times = scattered(rng, DINNER_TIMES, 14)
    for day, slot in zip(
        life.days(rng, 14, (TUE, WED, THU), since=START + timedelta(3)), times, strict=True
    ):
        start = datetime.combine(day, slot)
        places = [
            name
            for name in allowed(life, DINNER_PLACE, day, DINNER_PLACES)
            if name != life[DINNER_PLACE]
        ]
        seating = life.events.on(DINNER_SEATING, day).value
        if places and seating and day not in life.cue_days and life.diary.is_free(start, 120):
            life.diary.book(start, 120)
            yield _booked(
                rng,
                Reservation(
                    restaurant=rng.choice(places),
                    start=start,
                    party=rng.randint(2, 4),
                    seating=seating,
                ),
            )


@routine
def bookmarks(life: Life, rng: Random) -> Iterator[Moment]:
    for day, place in zip(life.days(rng, 3), rng.sample(list(RESTAURANTS), 3), strict=True):
        yield Moment(between(rng, day, 12, 22), toggle_bookmark, place)


def _booked(rng: Random, table: Reservation) -> Moment:
    return Moment(
        between(rng, table.start.date() - timedelta(rng.randint(1, 2)), 8, 21), reserve, table
    )
