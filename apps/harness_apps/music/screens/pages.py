"""Artists, albums and playlists, and what can be done with a song."""

from harness.sdk import Record, World
from harness.sdk.ui import (
    ACCENT,
    MUTED,
    ON_ACCENT,
    Back,
    Button,
    Center,
    Child,
    Chip,
    Choose,
    Column,
    Confirm,
    Do,
    Effect,
    Empty,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Restart,
    Row,
    Screen,
    Set,
    Sheet,
    Spacer,
    Text,
    Toast,
    TopBar,
    duration,
    hue_of,
    plural,
)
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    ALBUMS,
    ARTISTS,
    DEFAULT_QUALITY,
    LIKED,
    MIXES,
    QUALITIES,
    TRACKS,
    VISIBILITIES,
    albums_of,
)
from harness_apps.music.screens import library, parts, player
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    DOWNLOADS,
    ENTRIES,
    LIKES,
    PLAYLISTS,
    Playlist,
)


class Artist(Screen):
    name: str

    def render(self, world: World) -> Node:
        albums = albums_of(self.name)[::-1]
        listeners = (
            f"{ARTISTS[self.name]} · {210_000 + hue_of(self.name) * 4_173:,} monthly listeners"
        )
        return Column(
            TopBar("", bg=_backdrop(self.name)),
            List(
                Center(
                    cover(self.name, 120, artist=True),
                    Heading(self.name, size=28, center=True),
                    Text(listeners, size=13),
                    gap=6,
                    pad=(0, 16, 18, 16),
                    bg=_backdrop(self.name),
                ),
                Column(
                    Heading("Albums", pad=(0, 0, 4, 0)),
                    [
                        parts.source_row(
                            name,
                            f"{ALBUMS[name].year} · {plural(len(ALBUMS[name].tracks), 'song')}",
                        )
                        for name in albums
                    ],
                    Heading("Popular", pad=(16, 0, 4, 0)),
                    [parts.song_row(ALBUMS[name].tracks[0], note=name) for name in albums],
                    pad=16,
                ),
            ),
            parts.mini_player(world),
        )


class Collection(Screen):
    """An album or a playlist."""

    name: str

    def render(self, world: World) -> Node:
        name, tracks = self.name, commands.tracks_of(world, self.name)
        own = world[PLAYLISTS].first(name=name)
        records: dict[str, Record] = {
            entry.track: entry for entry in world[ENTRIES].where(playlist=name)
        }
        if name == LIKED:
            records = {like.track: like for like in world[LIKES]}
        minutes = sum(TRACKS[key].seconds for key in tracks) // 60
        start = (Do(commands.play, name), Go(player.NowPlaying()))
        return Column(
            TopBar("", bg=_backdrop(name)),
            List(
                Center(cover(name, 150), pad=(0, 0, 18, 0), bg=_backdrop(name)),
                Column(
                    Heading(name, size=25),
                    Note(
                        f"{self._about(own)} · {plural(len(tracks), 'song')}, {duration(minutes)}",
                        shows=own,
                    ),
                    Row(
                        self._actions(world, own),
                        Spacer(),
                        IconButton(
                            "play",
                            "Play",
                            start,
                            filled=True,
                            bg=ACCENT,
                            color=ON_ACCENT,
                            width=54,
                            height=54,
                        ),
                        gap=8,
                        pad=(6, 0),
                    ),
                    [parts.song_row(key, name, shows=records.get(key)) for key in tracks]
                    or Empty(
                        "list-music", "No songs yet", "Add songs from the menu beside any of them."
                    ),
                    pad=(12, 16),
                    gap=2,
                ),
            ),
            parts.mini_player(world),
        )

    def _about(self, own: Playlist | None) -> str:
        if self.name in ALBUMS:
            return f"Album · {ALBUMS[self.name].year}"
        if self.name in MIXES:
            return MIXES[self.name].blurb
        return own.visibility if own else "Playlist"

    def _actions(self, world: World, own: Playlist | None) -> Child:
        if album := ALBUMS.get(self.name):
            saved = world[DOWNLOADS].first(album=self.name)
            return [
                Chip(album.artist, Go(Artist(album.artist)), icon="user"),
                IconButton(
                    "circle-check", "Remove download", library.remove_download(saved), color=ACCENT
                )
                if saved
                else IconButton("circle-arrow-down", "Download", Go(DownloadSheet(self.name))),
            ]
        if own is None:
            return None
        share = Choose(
            "Who can see it",
            list(VISIBILITIES),
            own.visibility,
            lambda choice: Do(commands.set_visibility, own.id, choice),
        )
        delete = Confirm(
            "Delete playlist?",
            f"{own.name} will be gone for good.",
            "Delete",
            (Do(commands.delete_playlist, own.id), Restart(library.Library())),
        )
        return [
            Chip("Visibility", Go(share), icon="eye"),
            IconButton("trash", "Delete playlist", Go(delete), color=MUTED),
        ]


class DownloadSheet(Screen):
    overlay = True
    album: str
    quality: str = DEFAULT_QUALITY

    def render(self, world: World) -> Node:
        minutes = sum(TRACKS[key].seconds for key in ALBUMS[self.album].tracks) // 60
        options = [
            Option(name, Set(quality=name), name == self.quality, detail=f"{rate * minutes} MB")
            for name, rate in QUALITIES.items()
        ]
        save = (Do(commands.download, self.album, self.quality), Back(), Toast("Downloaded"))
        return Sheet("Download quality", options, footer=Button("Download album", save))


class SongMenu(Screen):
    overlay = True
    track: str
    source: str

    def render(self, world: World) -> Node:
        key, track = self.track, TRACKS[self.track]
        entries: list[tuple[str, str, Effect]] = [
            (
                "heart",
                "Unlike" if world[LIKES].first(track=key) else "Like",
                Do(commands.toggle_like, key),
            ),
            ("list-plus", "Add to playlist", Go(AddToPlaylist(key))),
            ("list-end", "Add to queue", (Do(commands.enqueue, key), Toast("Added to queue"))),
            ("disc-3", "Go to album", Go(Collection(track.album))),
            ("user", "Go to artist", Go(Artist(track.artist))),
        ]
        if entry := world[ENTRIES].first(playlist=self.source, track=key):
            entries.append(
                (
                    "circle-minus",
                    "Remove from this playlist",
                    Do(commands.remove_from_playlist, entry.id),
                )
            )
        return Sheet(
            "",
            ListRow(track.title, f"{track.artist} · {track.genre}", lead=cover(track.album, 52)),
            [ListRow(name, lead=icon, on_tap=(Back(), then)) for icon, name, then in entries],
        )


class AddToPlaylist(Screen):
    overlay = True
    track: str

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                name,
                lead=cover(name, 42),
                pad=(6, 0),
                on_tap=(
                    Do(commands.add_to_playlist, name, self.track),
                    Back(),
                    Toast(f"Added to {name}"),
                ),
            )
            for name in sorted(playlist.name for playlist in world[PLAYLISTS])
        ]
        return Sheet(
            "Add to playlist",
            rows or Empty("list-music", "No playlists yet", "Create one in your library."),
        )


def _backdrop(name: str) -> str:
    return f"hsl({hue_of(name)},30%,20%)"
