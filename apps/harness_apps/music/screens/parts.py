"""Pieces that several screens share."""

from harness.sdk import Record, World, ui
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    ARTISTS,
    TRACKS,
)
from harness_apps.music.screens import browse, library, pages, player
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    PLAYER,
)


def dock(world: World, current: ui.Screen) -> list[ui.Child]:
    """The mini player and the tabs."""
    tabs = ui.BottomNav(
        current,
        ("house", "Home", browse.Home()),
        ("search", "Search", browse.Search()),
        ("library", "Library", library.Library()),
        ("clock", "History", library.History()),
    )
    return [mini_player(world), tabs]


def mini_player(world: World) -> ui.Node | None:
    if (now := world[PLAYER].first()) is None:
        return None
    track = TRACKS[now.track]
    return ui.Row(
        cover(track.album, 40),
        ui.Column(
            ui.Text(track.title, weight=600, lines=1),
            ui.Note(f"{track.artist} · {now.device}", lines=1),
            grow=True,
        ),
        ui.IconButton(
            "play" if now.paused else "pause",
            "Resume" if now.paused else "Pause",
            ui.Do(commands.adjust, paused=not now.paused),
            filled=True,
        ),
        label="Now playing",
        on_tap=ui.Go(player.NowPlaying()),
        bg="#17463c",
        radius=10,
        pad=6,
        gap=10,
        margin=(4, 8),
    )


def song_row(key: str, source: str = "", note: str = "", shows: Record | None = None) -> ui.Node:
    track = TRACKS[key]
    return ui.ListRow(
        track.title,
        note or f"{track.artist} · {track.genre}",
        lead=cover(track.album, 46),
        trail=ui.IconButton(
            "ellipsis-vertical",
            f"More for {key}",
            ui.Go(pages.SongMenu(key, source)),
            color=ui.MUTED,
            size=18,
        ),
        on_tap=ui.Do(commands.play, source or track.album, key),
        shows=shows,
        pad=(6, 0),
    )


def source_row(name: str, note: str, shows: Record | None = None) -> ui.Node:
    return ui.ListRow(
        name,
        note,
        lead=cover(name, 54),
        on_tap=ui.Go(pages.Collection(name)),
        shows=shows,
        pad=(7, 0),
    )


def artist_row(name: str) -> ui.Node:
    return ui.ListRow(
        name,
        f"Artist · {ARTISTS[name]}",
        lead=cover(name, 54, artist=True),
        on_tap=ui.Go(pages.Artist(name)),
        pad=(7, 0),
    )


def tile(name: str, note: str) -> ui.Node:
    return ui.Column(
        cover(name, 128),
        ui.Text(name, size=14, weight=600, lines=1, margin=(6, 0, 0, 0)),
        ui.Note(note, size=12, lines=1),
        width=128,
        on_tap=ui.Go(pages.Collection(name)),
    )


def length(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
