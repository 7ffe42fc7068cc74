"""Tasks led by Wavelet."""

from dataclasses import replace
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Means,
    Minutes,
    Operator,
    Reads,
    Says,
    Scene,
    Task,
    Trait,
    Values,
    World,
    task,
)
from harness_apps.messages.flows import send_text
from harness_apps.music import commands, flows
from harness_apps.music.catalogue import (
    ALBUMS,
    ARTISTS,
    DEFAULT_QUALITY,
    PHONE,
    QUALITIES,
    SPEAKERS,
    TIMERS,
    TRACKS,
    VISIBILITIES,
    albums_of,
)
from harness_apps.music.state import (
    DOWNLOADS,
    ENTRIES,
    OFFLINE,
    PLAYER,
    PLAYLISTS,
    SESSIONS,
    Device,
    Session,
)
from harness_personas.habits import music as me
from harness_personas.life import at
from harness_tasks.facts.contacts import contact, my_relation
from harness_tasks.facts.fields import sole
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference

_PARTY_NAMES = (
    "Confetti Cannon",
    "Disco Lemonade",
    "Rooftop Riot",
    "Glitter Soup",
    "Loud Neighbors",
)


@task("music.bedtime", tags=["drift"])
def bedtime(s: Scene) -> Task:
    s.world.now = at(s.world.today, 22, 50)

    playlist = _usual_playlist(s, me.SLEEP_MIX, me.SLEEP_MIXES)
    device = preference(
        s,
        "device",
        Choice(),
        me.SLEEP_DEVICE,
        look=flows.open_history,
        options=commands.devices(s.world),
        default=PHONE,
        about="output device",
    )
    timer = preference(
        s,
        "sleep_timer",
        Minutes(),
        me.SLEEP_TIMER,
        look=flows.open_history,
        shown_as=lambda night: f"{night.sleep} min",
        options=TIMERS,
        default=0,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.play(phone, v[playlist], v[device], v[timer])

    return Task(
        "I'm turning in. Set up my music like I do at night.",
        solve,
        [_playing(playlist, device, timer)],
    )


@task("music.home_from_work", tags=["conditional", "unavailable"])
def home_from_work(s: Scene) -> Task:
    s.world.now = at(s.world.today, 18, 10)
    usual = s.persona[me.SPEAKER]
    s.world[OFFLINE].add(Device(name=usual, at=s.world.now))
    playlist = _usual_playlist(s, me.WEEKDAY_MIX, me.EVENING_MIXES)
    speaker = s.ask_only(
        "speaker",
        Choice({name: [name.removesuffix(" speaker")] for name in SPEAKERS}),
        options=[name for name in SPEAKERS if name != usual],
        past=[evening.device for evening in _after_work(s.world) if evening.device != usual],
    )
    s.obstacle()

    async def solve(phone: Operator, v: Values) -> None:
        await flows.play(phone, v[playlist], v[speaker])

    no_timer = Fixed(0, "sleep timer", "No timer.")
    return Task(
        "Just got home from work. Put my usual music on the speaker.",
        solve,
        [_playing(playlist, speaker, no_timer)],
    )


@task("music.save_a_tip", tags=["rule"])
def save_a_tip(s: Scene) -> Task:
    genre, friend = s.rng.choice(list(me.FILED)), contact(s, "Best friend")
    saved = {entry.track for entry in s.world[ENTRIES]}
    songs = [key for key, track in TRACKS.items() if track.genre == genre and key not in saved]
    pick = s.rng.choice(songs)
    tip = text_from(s, friend.name, f"Can't stop playing {pick}. You'd love it", minutes_ago=50)
    song = s.inferable(
        "song",
        Choice({key: [TRACKS[key].title] for key in songs}),
        pick,
        said_in(tip, pick),
        options=songs,
    )
    playlist = preference(
        s,
        "playlist",
        Choice(),
        me.FILED[genre],
        look=partial(flows.open_library, tab="Added"),
        shown_as=lambda entry: (genre, entry.playlist),
        options=sorted(me.PLAYLIST_NAMES),
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.add_to_playlist(phone, v[song], v[playlist])

    return Task(
        f"{friend.name} texted me a song. Add it to the playlist where I keep that kind of music.",
        solve,
        [Added(ENTRIES, playlist=playlist, track=song)],
    )


@task("music.album_for_the_flight")
def album_for_the_flight(s: Scene) -> Task:
    artist = preference(
        s,
        "artist",
        Choice(),
        me.ARTIST,
        look=partial(flows.open_library, tab="Liked"),
        options=ARTISTS,
        about="favorite artist",
    )
    quality = preference(
        s,
        "quality",
        Choice(),
        me.QUALITY,
        look=partial(flows.open_library, tab="Downloads"),
        options=QUALITIES,
        default=DEFAULT_QUALITY,
        about="download quality",
    )
    had = [saved.album for saved in s.world[DOWNLOADS]]
    album = s.ask_only(
        "album",
        Choice(),
        options=lambda v: (
            [name for name in albums_of(v[artist]) if name not in had] or albums_of(v[artist])
        ),
        depends_on=[artist],
        past=had,
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.download(phone, v[album], v[quality])

    saved = Added(
        DOWNLOADS, album=(album, Reads(artist, lambda name: ALBUMS[name].artist)), quality=quality
    )
    return Task(
        "There's one album by my favorite artist that I want for my next flight. Download it.",
        solve,
        [saved],
    )


@task("music.party_playlist", max_steps=80)
def party_playlist(s: Scene) -> Task:
    sister = my_relation(s, "recipient", "Sister", about="sister's name")
    visibility = preference(
        s,
        "visibility",
        Choice(),
        me.VISIBILITY,
        look=flows.open_library,
        wipe=lambda playlist: replace(playlist, visibility=""),
        options=VISIBILITIES,
        default="Public",
    )
    name = s.ask_only("playlist_name", Choice(), options=_PARTY_NAMES, past=me.PLAYLIST_NAMES)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.create_playlist(phone, v[name], v[visibility])
        await send_text(phone, v[sister], f"I'm calling the party playlist {v[name]}!")

    # A part of the name would do to refer to the playlist, but not to name it.
    in_full = Reads(name, lambda text: sole([n for n in _PARTY_NAMES if n.lower() in text.lower()]))
    named = Means("This is the name of my new party playlist.", name, value_is_enough=True)
    return Task(
        "I thought of a great name for a party playlist. Start an empty one, set up like my others, "
        "and text my sister what it's called.",
        solve,
        [
            Added(PLAYLISTS, name=in_full, visibility=visibility),
            one_text(sister, Says(name), named),
        ],
    )


def _after_work(world: World) -> list[Session]:
    return [s for s in world[SESSIONS] if s.at.hour == 18 and s.at.weekday() < 5]


def _usual_playlist(s: Scene, trait: Trait[str], options: list[str]) -> Fact[str]:
    return preference(s, "playlist", Choice(), trait, look=flows.open_history, options=options)


def _playing(source: Fact[str], device: Fact[str], sleep: Fact[int] | Holds) -> Added:
    return Added(
        PLAYER,
        source=source,
        device=device,
        sleep=sleep,
        paused=Fixed(False),
        position=Free(),
        track=Free("first song"),
        shuffle=Free("shuffle"),
        repeat=Free("repeat"),
    )
