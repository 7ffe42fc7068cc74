"""A series at a time, movies from abroad, ratings, downloads and rentals."""

from collections.abc import Iterator
from datetime import date
from random import Random

from harness.sdk import Trait, World
from harness_apps.video import commands
from harness_apps.video.catalogue import (
    AUDIO,
    CLIPS,
    EPISODES,
    GENRES,
    QUALITIES,
    RENTAL_PRICES,
    SUBTITLES,
    TITLES,
    of_kind,
)
from harness_personas.choices import Habit, choose
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, background, routine, scattered
from harness_personas.life import (
    MON,
    SUN,
    WED,
    WEEKEND,
    Life,
    between,
)
from harness_personas.planner import Takes, plan

SERIES, MOVIES = of_kind("series"), of_kind("movie")
FOREIGN = [name for name in MOVIES if TITLES[name].foreign]
CARD_KINDS = ("Debit", "Credit")
NEW_SHOW_SINCE = date(2026, 3, 20)
_LAST_MOVIE = date(2026, 5, 8)

SHOW = Trait("entertainment.current_show", SERIES, "The series being watched")
OLD_SHOW = Trait(
    "entertainment.finished_show",
    lambda p: [name for name in SERIES if name != p[SHOW]],
    "The series before that",
)
SHOW_SUBTITLES = Trait("entertainment.series_subtitles", SUBTITLES[1:], "Subtitles for a series")
FOREIGN_AUDIO = Trait(
    "entertainment.foreign_audio", AUDIO[:2], "Audio for a foreign-language movie"
)
FOREIGN_SUBTITLES = Trait(
    "entertainment.foreign_subtitles",
    lambda p: [
        name
        for name in SUBTITLES[:4]
        if name not in (p[SHOW_SUBTITLES], "Off" * (p[FOREIGN_AUDIO] == "Original"))
    ],
    "Subtitles for a foreign-language movie",
)
GENRE = Trait("entertainment.favorite_genre", GENRES, "The movie genre that gets five stars")
MOVIE_QUALITY = Trait(
    "entertainment.movie_quality", tuple(QUALITIES), "Quality of a downloaded movie"
)
EPISODE_QUALITY = Trait(
    "entertainment.episode_quality",
    lambda p: [name for name in QUALITIES if name != p[MOVIE_QUALITY]],
    "Quality of a downloaded episode",
)
RENTAL_QUALITY = Trait("entertainment.rental_quality", ("SD", "HD"), "Quality of a rental")
RENTAL_CARD = Trait("entertainment.rental_card", CARD_KINDS, "The card for rentals")


@routine
def series(life: Life, rng: Random) -> Iterator[Moment]:
    """One show to its finale, then another, with a pilot tried on the side."""
    old, new, nights = life[OLD_SHOW], life[SHOW], (SUN, MON, WED)
    lately = [(new, episode) for episode in range(1, rng.randint(6, 8))]
    pilot = rng.choice([name for name in SERIES if name not in (old, new)])
    lately.insert(rng.randint(0, len(lately)), (pilot, 1))
    evening = Takes("home", (21, 21.7), 50)
    sat = plan(
        life,
        rng,
        len(EPISODES),
        nights,
        takes=evening,
        since=date(2025, 12, 1),
        until=NEW_SHOW_SINCE,
    )
    watched = list(zip(sat, [(old, episode) for episode in EPISODES], strict=False))
    watched += zip(
        plan(life, rng, len(lately), nights, takes=evening, since=NEW_SHOW_SINCE),
        lately,
        strict=False,
    )
    captions = choose(
        life, rng, [night.day for night, _ in watched], Habit(SHOW_SUBTITLES, SUBTITLES)
    )
    for (night, (show, episode)), picks in zip(watched, captions, strict=True):
        viewing = show, episode, AUDIO[0], picks[SHOW_SUBTITLES]
        yield (
            Moment(night.start, commands.watch, *viewing)
            .showing(picks)
            .showing({OLD_SHOW if show == old else SHOW: show})
        )
    fetched = choose(
        life, rng, [night.day for night in sat[2:7]], Habit(EPISODE_QUALITY, QUALITIES)
    )
    for picks, episode in zip(fetched, EPISODES[2:7], strict=False):
        yield Moment(
            between(rng, picks.day, 7.5, 8.5),
            commands.download,
            old,
            episode,
            picks[EPISODE_QUALITY],
        ).showing(picks)


@routine
def movies(life: Life, rng: Random) -> Iterator[Moment]:
    """One routine, so that nothing on the watchlist has been watched, rated or downloaded."""
    unused = rng.sample(MOVIES, len(MOVIES))

    def take(among: list[str]) -> str:
        name = next(name for name in unused if name in among)
        unused.remove(name)
        return name

    def days(count: int) -> list[date]:
        return life.days(rng, count, WEEKEND, until=_LAST_MOVIE)

    in_english = [name for name in MOVIES if name not in FOREIGN]
    for picks in choose(life, rng, days(6), GENRE):
        loved = take([name for name in MOVIES if TITLES[name].genre == picks[GENRE]])
        yield Moment(between(rng, picks.day, 10, 17), commands.rate, loved, 5).showing(picks)
    for day, stars in zip(days(7), scattered(rng, range(1, 5), 7), strict=True):
        rest = [name for name in in_english if TITLES[name].genre != life[GENRE]]
        yield Moment(between(rng, day, 10, 17), commands.rate, take(rest), stars)

    wanted, takes = (
        (FOREIGN_AUDIO, Habit(FOREIGN_SUBTITLES, SUBTITLES[1:])),
        Takes("home", (14, 15.5), 120),
    )
    for picks in plan(life, rng, 6, WEEKEND, *wanted, takes=takes, until=_LAST_MOVIE)[:6]:
        viewing = take(FOREIGN), 0, picks[FOREIGN_AUDIO], picks[FOREIGN_SUBTITLES]
        yield Moment(picks.start, commands.watch, *viewing).showing(picks)

    listed = [take(in_english) for _ in range(4)]
    for picks in choose(life, rng, days(6), MOVIE_QUALITY):
        yield Moment(
            between(rng, picks.day, 9, 12), commands.download, take(MOVIES), 0, picks[MOVIE_QUALITY]
        ).showing(picks)

    rentals = rng.sample(of_kind("rental"), 9)
    # What the partner would like to rent has not been rented before.
    talked_of = [event["title"] for event in life.events if event.kind == "movie-already-seen"]
    rentals.sort(key=lambda name: name in talked_of)
    listed += rentals[5:]
    for day, name in zip(days(8), rng.sample(listed, 8), strict=True):
        yield Moment(between(rng, day, 9, 22), commands.toggle_watchlist, name)
    rented = choose(life, rng, days(5), Habit(RENTAL_QUALITY, RENTAL_PRICES), RENTAL_CARD)
    for picks, name in zip(rented, rentals[:5], strict=True):
        yield Moment(
            between(rng, picks.day, 16, 17.5),
            _rent,
            name,
            picks[RENTAL_QUALITY],
            picks[RENTAL_CARD],
        ).showing(picks)


@background(2)
def trailers(life: Life, rng: Random) -> Iterator[Moment]:
    """Over lunch or on the way home."""
    names = list(TITLES)
    while True:
        when = between(rng, rng.choice(life.home_days), *rng.choice(((13.3, 13.9), (17.5, 17.9))))
        yield Moment(when, commands.watch_clip, rng.choice(names), rng.choice((CLIPS[0], *CLIPS)))


def _rent(world: World, title: str, quality: str, kind: str) -> None:
    commands.rent(world, title, quality, card_of(world, kind))
