"""Music for the evening and for sleep, playlists, likes and downloads."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from harness.sdk import Trait
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    ALBUMS,
    ARTISTS,
    PHONE,
    QUALITIES,
    SPEAKERS,
    TIMERS,
    TRACKS,
    VISIBILITIES,
    on_shelf,
)
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, background, routine, scattered
from harness_personas.life import (
    ANY_DAY,
    MON,
    START,
    SUN,
    WED,
    WEEKEND,
    Life,
    at,
    between,
)
from harness_personas.planner import Takes, plan

SLEEP_MIXES, EVENING_MIXES = on_shelf("Sleep"), on_shelf("Unwind")
PLAYLIST_NAMES = ("Keepers", "Side B", "Window Seat", "Loose Change", "Good Stuff", "Shoebox")
PAIRED_ON = date(2026, 3, 14)
_PLAYLISTS_MADE = date(2025, 11, 1)

SLEEP_MIX = Trait("entertainment.sleep_playlist", SLEEP_MIXES, "What plays at bedtime")
SLEEP_TIMER = Trait("entertainment.sleep_timer", TIMERS[1:], "The sleep timer, in minutes")
SLEEP_DEVICE = Trait(
    "entertainment.sleep_device",
    ("Halo Lamp", "Pillow Pod", "Snooze Band"),
    "The new device for bedtime music",
)
WEEKDAY_MIX = Trait("entertainment.after_work_playlist", EVENING_MIXES, "What plays after work")
WEEKEND_MIX = Trait(
    "entertainment.weekend_playlist",
    lambda p: [name for name in EVENING_MIXES if name != p[WEEKDAY_MIX]],
    "What plays early on a weekend evening",
)
SPEAKER = Trait("entertainment.speaker", SPEAKERS[1:], "The speaker for evening music")
ARTIST = Trait("entertainment.favorite_artist", tuple(ARTISTS), "Favorite artist")
QUALITY = Trait("entertainment.music_quality", tuple(QUALITIES), "Quality of music downloads")
VISIBILITY = Trait(
    "entertainment.playlist_visibility", tuple(VISIBILITIES), "Who can see a new playlist"
)
JAZZ_LIST = Trait("entertainment.jazz_playlist", PLAYLIST_NAMES, "Where jazz is saved")
ELECTRONIC_LIST = Trait(
    "entertainment.electronic_playlist",
    lambda p: [name for name in PLAYLIST_NAMES if name != p[JAZZ_LIST]],
    "Where electronic music is saved",
)
FILED = {"Jazz": JAZZ_LIST, "Electronic": ELECTRONIC_LIST}


@routine
def bedtimes(life: Life, rng: Random) -> Iterator[Moment]:
    """On the bedroom speaker, until a new device took its place."""
    device = Habit(SLEEP_DEVICE, [PHONE], Change(SPEAKERS[0], 7, PAIRED_ON))
    yield Moment(at(START if life.busy else PAIRED_ON, 7, 20), commands.pair, life[SLEEP_DEVICE])
    nights = plan(
        life,
        rng,
        life.many(14, 40),
        (SUN, MON, WED),
        SLEEP_MIX,
        device,
        SLEEP_TIMER,
        takes=Takes("home", (22.6, 23.5), 30),
    )
    for night in nights:
        yield Moment(
            night.start, commands.listen, night[SLEEP_MIX], night[SLEEP_DEVICE], night[SLEEP_TIMER]
        ).showing(night)


@routine
def evenings(life: Life, rng: Random) -> Iterator[Moment]:
    for trait, weekdays, count in (
        (WEEKDAY_MIX, (MON, WED), life.many(9, 24)),
        (WEEKEND_MIX, WEEKEND, life.many(7, 14)),
    ):
        wanted = Habit(trait, EVENING_MIXES), Habit(SPEAKER, ())
        for picks in plan(life, rng, count, weekdays, *wanted, takes=Takes("home", (18, 18.6), 20)):
            yield Moment(picks.start, commands.listen, picks[trait], picks[SPEAKER]).showing(picks)


@routine
def playlists(life: Life, rng: Random) -> Iterator[Moment]:
    names = rng.sample(PLAYLIST_NAMES, len(PLAYLIST_NAMES))
    made = choose(life, rng, life.days(rng, len(names), until=_PLAYLISTS_MADE), VISIBILITY)
    for picks, name in zip(made, names, strict=True):
        yield Moment(
            between(rng, picks.day, 12, 22), commands.create_playlist, name, picks[VISIBILITY]
        ).showing(picks)
    for genre, trait in FILED.items():
        songs = rng.sample([key for key, track in TRACKS.items() if track.genre == genre], 7)
        filed = plan(life, rng, 7, ANY_DAY, Habit(trait, names), since=_PLAYLISTS_MADE)
        for picks, song in zip(filed, songs, strict=False):
            yield Moment(
                between(rng, picks.day, 8, 22), commands.add_to_playlist, picks[trait], song
            ).showing(picks)
    rest = [name for name in names if name not in (life[JAZZ_LIST], life[ELECTRONIC_LIST])]
    songs = rng.sample([key for key, track in TRACKS.items() if track.genre not in FILED], 12)
    for day, song, home in zip(
        life.days(rng, 12, since=_PLAYLISTS_MADE), songs, scattered(rng, rest, 12), strict=True
    ):
        yield Moment(between(rng, day, 8, 22), commands.add_to_playlist, home, song)


@routine
def likes(life: Life, rng: Random) -> Iterator[Moment]:
    unliked = rng.sample(list(TRACKS), len(TRACKS))
    for picks in choose(life, rng, life.days(rng, 12), ARTIST):
        song = next(key for key in unliked if TRACKS[key].artist == picks[ARTIST])
        unliked.remove(song)
        yield Moment(between(rng, picks.day, 8, 22), commands.toggle_like, song).showing(picks)


@routine
def downloads(life: Life, rng: Random) -> Iterator[Moment]:
    """Never the favorite artist, so that nothing hints at which of their albums comes next."""
    albums = rng.sample([name for name, album in ALBUMS.items() if album.artist != life[ARTIST]], 7)
    for picks, album in zip(plan(life, rng, 7, ANY_DAY, QUALITY), albums, strict=False):
        yield Moment(
            between(rng, picks.day, 19, 22), commands.download, album, picks[QUALITY]
        ).showing(picks)


@background(6)
def songs_by_day(life: Life, rng: Random) -> Iterator[Moment]:
    """Short runs of songs, clear of the evening and bedtime playlists."""
    songs = list(TRACKS)
    songs += [key for key in songs if TRACKS[key].artist == life[ARTIST]] * 6
    while True:
        for day in rng.sample(life.home_days, len(life.home_days)):
            when = between(rng, day, *rng.choice(((8, 8.7), (12, 13), (14, 17))))
            for song in rng.sample(songs, rng.randint(1, 4)):
                yield Moment(when, commands.hear, song)
                when += timedelta(seconds=TRACKS[song].seconds)
