"""Friday nights: the movies, and now and then a show."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from random import Random

from harness.sdk import Trait, World
from harness_apps.tickets import catalogue as on
from harness_apps.tickets.commands import buy, free_seats
from harness_apps.tickets.state import Tickets
from harness_personas import circle
from harness_personas.choices import Habit
from harness_personas.kit import Moment, routine
from harness_personas.life import (
    FRI,
    SAT,
    SUN,
    THU,
    Life,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

SNACKS = list(on.SNACKS)[1:]
GROUP_SIZES = (3, 4, 5, 6)
_EVENING = Takes("out", time(19), 210)

CINEMA = Trait("entertainment.cinema", on.CINEMAS, "The usual movie theater")
FORMAT = Trait("entertainment.film_format", list(on.FORMATS), "Kind of screening")
ROW = Trait("entertainment.cinema_row", on.ROWS[1:], "Row at the movies")
SNACK = Trait("entertainment.cinema_snack", SNACKS, "Snack at the movies")
SECTION = Trait("entertainment.concert_section", list(on.SECTIONS), "Section at a live show")
PARTY = Unlisted("entertainment.concert_party", (2, *GROUP_SIZES), "How many come to a live show")


@routine
def films(life: Life, rng: Random) -> Iterator[Moment]:
    wanted = CINEMA, FORMAT, Habit(ROW, on.ROWS), Habit(SNACK, on.SNACKS)
    nights = plan(
        life, rng, life.many(7, 10), [FRI], *wanted, takes=_EVENING, company=[life[circle.PARTNER]]
    )
    for night, title in zip(
        nights[::-1], rng.sample(list(on.PAST_FILMS), len(on.PAST_FILMS)), strict=False
    ):
        seats = Tickets(
            title=title,
            venue=night[CINEMA],
            start=datetime.combine(night.day, on.SHOWTIMES[night[FORMAT]][1]),
            format=night[FORMAT],
            section=night[ROW],
            seats=(),
            snack=night[SNACK],
        )
        yield Moment(between(rng, night.day, 12, 13), two_together, seats).showing(night)


@routine
def shows(life: Life, rng: Random) -> Iterator[Moment]:
    nights = plan(life, rng, len(on.PAST_EVENTS), [FRI], SECTION, PARTY, takes=_EVENING)
    # It takes all the shows to make a habit, so where Fridays are full they go to other nights.
    for weekday in (SAT, THU, SUN):
        if missing := len(on.PAST_EVENTS) - len(nights):
            nights += plan(life, rng, missing, [weekday], SECTION, PARTY, takes=_EVENING)
    nights.sort(key=lambda night: night.day)
    for night, show in zip(nights, on.PAST_EVENTS.values(), strict=False):
        seats = Tickets(
            title=show.title,
            venue=show.venue,
            start=datetime.combine(night.day, on.DOORS),
            format=on.LIVE,
            section=night[SECTION],
            seats=tuple(range(1, night[PARTY] + 1)),
            snack=on.NO_SNACK,
        )
        yield Moment(between(rng, night.day, 8, 9), buy, seats).showing(night)


def two_together(world: World, wanted: Tickets) -> Tickets:
    return buy(world, replace(wanted, seats=tuple(free_seats(world, wanted, wanted.section)[2:4])))
