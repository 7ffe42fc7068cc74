"""Friday nights: the movies, and now and then a show."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from random import Random

from harness.sdk import Trait, World
from harness_apps.tickets import catalogue as on
from harness_apps.tickets.commands import buy, free_seats
from harness_apps.tickets.state import Tickets
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import FRI, Life, between

SNACKS = list(on.SNACKS)[1:]
GROUP_SIZES = (3, 4, 5, 6)

CINEMA = Trait("entertainment.cinema", on.CINEMAS, "The usual movie theater")
FORMAT = Trait("entertainment.film_format", list(on.FORMATS), "Kind of screening")
ROW = Trait("entertainment.cinema_row", on.ROWS[1:], "Row at the movies")
SNACK = Trait("entertainment.cinema_snack", SNACKS, "Snack at the movies")
SECTION = Trait("entertainment.concert_section", list(on.SECTIONS), "Section at a live show")


@routine
def friday_nights(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, 12, [FRI])
    live = sorted(rng.sample(days, 5))
    films = [day for day in days if day not in live]
    habits = {CINEMA: on.CINEMAS, FORMAT: on.FORMATS, ROW: on.ROWS, SNACK: on.SNACKS}
    choices = zip(
        *(mostly(rng, life[trait], options, 7) for trait, options in habits.items()), strict=True
    )
    for day, title, chosen in zip(films, rng.sample(list(on.PAST_FILMS), 7), choices, strict=True):
        cinema, format, row, snack = chosen
        start = datetime.combine(day, on.SHOWTIMES[format][1])
        wanted = Tickets(
            title=title,
            venue=cinema,
            start=start,
            format=format,
            section=row,
            seats=(),
            snack=snack,
        )
        yield Moment(between(rng, day, 12, 13), two_together, wanted).showing(
            dict(zip(habits, chosen, strict=True))
        )
    sections, sizes = (
        mostly(rng, life[SECTION], on.SECTIONS, 5),
        scattered(rng, (2, *GROUP_SIZES), 5),
    )
    for day, show, section, size in zip(
        live, on.PAST_EVENTS.values(), sections, sizes, strict=True
    ):
        wanted = Tickets(
            title=show.title,
            venue=show.venue,
            start=datetime.combine(day, on.DOORS),
            format=on.LIVE,
            section=section,
            seats=tuple(range(1, size + 1)),
            snack=on.NO_SNACK,
        )
        yield Moment(between(rng, day, 8, 9), buy, wanted).showing({SECTION: section})


def two_together(world: World, wanted: Tickets) -> Tickets:
    return buy(world, replace(wanted, seats=tuple(free_seats(world, wanted, wanted.section)[2:4])))
