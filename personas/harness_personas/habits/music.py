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
from harness_personas.kit import Moment, background, mostly, routine, scattered
from harness_personas.life import MON, SUN, WED, WEEKEND, Life, at, between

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
    nights = (SUN, MON, WED)
    days = life.days(rng, 7, nights, until=PAIRED_ON) + life.days(rng, 7, nights, since=PAIRED_ON)
    devices = [SPEAKERS[0]] * 7 + mostly(rng, life[SLEEP_DEVICE], [PHONE], 7)
    mixes = mostly(rng, life[SLEEP_MIX], SLEEP_MIXES, len(days))
    timers = mostly(rng, life[SLEEP_TIMER], TIMERS[1:], len(days))
    yield Moment(at(PAIRED_ON, 7, 20), commands.pair, life[SLEEP_DEVICE])
    for day, mix, device, timer in zip(days, mixes, devices, timers, strict=True):
        yield Moment(between(rng, day, 22.6, 23.5), commands.listen, mix, device, timer).showing(
            {SLEEP_MIX: mix, SLEEP_DEVICE: device, SLEEP_TIMER: timer}
        )


@routine
def evenings(life: Life, rng: Random) -> Iterator[Moment]:
    for trait, weekdays, count in ((WEEKDAY_MIX, (MON, WED), 9), (WEEKEND_MIX, WEEKEND, 7)):
        mixes = mostly(rng, life[trait], EVENING_MIXES, count)
        for day, mix in zip(life.days(rng, count, weekdays), mixes, strict=True):
            yield Moment(between(rng, day, 18, 18.6), commands.listen, mix, life[SPEAKER]).showing(
                {trait: mix, SPEAKER: life[SPEAKER]}
            )


@routine
def playlists(life: Life, rng: Random) -> Iterator[Moment]:
    names = rng.sample(PLAYLIST_NAMES, len(PLAYLIST_NAMES))
    shared = mostly(rng, life[VISIBILITY], VISIBILITIES, len(names))
    for day, name, visibility in zip(
        life.days(rng, len(names), until=_PLAYLISTS_MADE), names, shared, strict=True
    ):
        yield Moment(between(rng, day, 12, 22), commands.create_playlist, name, visibility).showing(
            {VISIBILITY: visibility}
        )

    def filing(songs: list[str], homes: list[str]) -> Iterator[tuple[Moment, str]]:
        days = life.days(rng, len(homes), since=_PLAYLISTS_MADE)
        for day, song, home in zip(days, rng.sample(songs, len(homes)), homes, strict=True):
            yield Moment(between(rng, day, 8, 22), commands.add_to_playlist, home, song), home

    for genre, trait in FILED.items():
        songs = [key for key, track in TRACKS.items() if track.genre == genre]
        for moment, home in filing(songs, mostly(rng, life[trait], names, 7)):
            yield moment.showing({trait: home})
    rest = [name for name in names if name not in (life[JAZZ_LIST], life[ELECTRONIC_LIST])]
    songs = [key for key, track in TRACKS.items() if track.genre not in FILED]
    yield from (moment for moment, _ in filing(songs, scattered(rng, rest, 12)))


@routine
def likes(life: Life, rng: Random) -> Iterator[Moment]:
    unliked = rng.sample(list(TRACKS), len(TRACKS))
    for day, artist in zip(life.days(rng, 12), mostly(rng, life[ARTIST], ARTISTS, 12), strict=True):
        song = next(key for key in unliked if TRACKS[key].artist == artist)
        unliked.remove(song)
        yield Moment(between(rng, day, 8, 22), commands.toggle_like, song).showing({ARTIST: artist})


@routine
def downloads(life: Life, rng: Random) -> Iterator[Moment]:
    """Never the favorite artist, so that nothing hints at which of their albums comes next."""
    albums = rng.sample([name for name, album in ALBUMS.items() if album.artist != life[ARTIST]], 7)
    for day, album, quality in zip(
        life.days(rng, 7), albums, mostly(rng, life[QUALITY], QUALITIES, 7), strict=True
    ):
        yield Moment(between(rng, day, 19, 22), commands.download, album, quality).showing(
            {QUALITY: quality}
        )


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
