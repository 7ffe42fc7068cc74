"""Artists, albums and playlists, and what can be done with a song."""

from harness.sdk import Record, World, ui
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
from harness_apps.music.screens import library, player
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    DOWNLOADS,
    ENTRIES,
    LIKES,
    PLAYLISTS,
    Playlist,
)


class Artist(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        albums = albums_of(self.name)[::-1]
        listeners = (
            f"{ARTISTS[self.name]} · {210_000 + ui.hue_of(self.name) * 4_173:,} monthly listeners"
        )
        return ui.Column(
            ui.TopBar("", bg=_backdrop(self.name)),
            ui.List(
                ui.Center(
                    cover(self.name, 120, artist=True),
                    ui.Heading(self.name, size=28, center=True),
                    ui.Text(listeners, size=13),
                    gap=6,
                    pad=(0, 16, 18, 16),
                    bg=_backdrop(self.name),
                ),
                ui.Column(
                    ui.Heading("Albums", pad=(0, 0, 4, 0)),
                    [
                        source_row(
                            name,
                            f"{ALBUMS[name].year} · {ui.plural(len(ALBUMS[name].tracks), 'song')}",
                        )
                        for name in albums
                    ],
                    ui.Heading("Popular", pad=(16, 0, 4, 0)),
                    [song_row(ALBUMS[name].tracks[0], note=name) for name in albums],
                    pad=16,
                ),
            ),
            player.mini_player(world),
        )


class Collection(ui.Screen):
    """An album or a playlist."""

    name: str

    def render(self, world: World) -> ui.Node:
        name, tracks = self.name, commands.tracks_of(world, self.name)
        own = world[PLAYLISTS].first(name=name)
        records: dict[str, Record] = {
            entry.track: entry for entry in world[ENTRIES].where(playlist=name)
        }
        if name == LIKED:
            records = {like.track: like for like in world[LIKES]}
        minutes = sum(TRACKS[key].seconds for key in tracks) // 60
        start = (ui.Do(commands.play, name), ui.Go(player.NowPlaying()))
        return ui.Column(
            ui.TopBar("", bg=_backdrop(name)),
            ui.List(
                ui.Center(cover(name, 150), pad=(0, 0, 18, 0), bg=_backdrop(name)),
                ui.Column(
                    ui.Heading(name, size=25),
                    ui.Note(
                        f"{self._about(own)} · {ui.plural(len(tracks), 'song')}, {ui.duration(minutes)}",
                        shows=own,
                    ),
                    ui.Row(
                        self._actions(world, own),
                        ui.Spacer(),
                        ui.IconButton(
                            "play",
                            "Play",
                            start,
                            filled=True,
                            bg=ui.ACCENT,
                            color=ui.ON_ACCENT,
                            width=54,
                            height=54,
                        ),
                        gap=8,
                        pad=(6, 0),
                    ),
                    [song_row(key, name, shows=records.get(key)) for key in tracks]
                    or ui.Empty(
                        "list-music", "No songs yet", "Add songs from the menu beside any of them."
                    ),
                    pad=(12, 16),
                    gap=2,
                ),
            ),
            player.mini_player(world),
        )

    def _about(self, own: Playlist | None) -> str:
        if self.name in ALBUMS:
            return f"Album · {ALBUMS[self.name].year}"
        if self.name in MIXES:
            return MIXES[self.name].blurb
        return own.visibility if own else "Playlist"

    def _actions(self, world: World, own: Playlist | None) -> ui.Child:
        if album := ALBUMS.get(self.name):
            saved = world[DOWNLOADS].first(album=self.name)
            return [
                ui.Chip(album.artist, ui.Go(Artist(album.artist)), icon="user"),
                ui.IconButton(
                    "circle-check",
                    "Remove download",
                    library.remove_download(saved),
                    color=ui.ACCENT,
                )
                if saved
                else ui.IconButton(
                    "circle-arrow-down", "Download", ui.Go(DownloadSheet(self.name))
                ),
            ]
        if own is None:
            return None
        share = ui.Choose(
            "Who can see it",
            list(VISIBILITIES),
            own.visibility,
            lambda choice: ui.Do(commands.set_visibility, own.id, choice),
        )
        delete = ui.Confirm(
            "Delete playlist?",
            f"{own.name} will be gone for good.",
            "Delete",
            (ui.Do(commands.delete_playlist, own.id), ui.Restart(library.Library())),
        )
        return [
            ui.Chip("Visibility", ui.Go(share), icon="eye"),
            ui.IconButton("trash", "Delete playlist", ui.Go(delete), color=ui.MUTED),
        ]


class DownloadSheet(ui.Screen):
    overlay = True
    album: str
    quality: str = DEFAULT_QUALITY

    def render(self, world: World) -> ui.Node:
        minutes = sum(TRACKS[key].seconds for key in ALBUMS[self.album].tracks) // 60
        options = [
            ui.Option(
                name, ui.Set(quality=name), name == self.quality, detail=f"{rate * minutes} MB"
            )
            for name, rate in QUALITIES.items()
        ]
        save = (
            ui.Do(commands.download, self.album, self.quality),
            ui.Back(),
            ui.Toast("Downloaded"),
        )
        return ui.Sheet("Download quality", options, footer=ui.Button("Download album", save))


class SongMenu(ui.Screen):
    overlay = True
    track: str
    source: str

    def render(self, world: World) -> ui.Node:
        key, track = self.track, TRACKS[self.track]
        entries: list[tuple[str, str, ui.Effect]] = [
            (
                "heart",
                "Unlike" if world[LIKES].first(track=key) else "Like",
                ui.Do(commands.toggle_like, key),
            ),
            ("list-plus", "Add to playlist", ui.Go(AddToPlaylist(key))),
            (
                "list-end",
                "Add to queue",
                (ui.Do(commands.enqueue, key), ui.Toast("Added to queue")),
            ),
            ("disc-3", "Go to album", ui.Go(Collection(track.album))),
            ("user", "Go to artist", ui.Go(Artist(track.artist))),
        ]
        if entry := world[ENTRIES].first(playlist=self.source, track=key):
            entries.append(
                (
                    "circle-minus",
                    "Remove from this playlist",
                    ui.Do(commands.remove_from_playlist, entry.id),
                )
            )
        return ui.Sheet(
            "",
            ui.ListRow(track.title, f"{track.artist} · {track.genre}", lead=cover(track.album, 52)),
            [ui.ListRow(name, lead=icon, on_tap=(ui.Back(), then)) for icon, name, then in entries],
        )


class AddToPlaylist(ui.Screen):
    overlay = True
    track: str

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                name,
                lead=cover(name, 42),
                pad=(6, 0),
                on_tap=(
                    ui.Do(commands.add_to_playlist, name, self.track),
                    ui.Back(),
                    ui.Toast(f"Added to {name}"),
                ),
            )
            for name in sorted(playlist.name for playlist in world[PLAYLISTS])
        ]
        return ui.Sheet(
            "Add to playlist",
            rows or ui.Empty("list-music", "No playlists yet", "Create one in your library."),
        )


def _backdrop(name: str) -> str:
    return f"hsl({ui.hue_of(name)},30%,20%)"


def song_row(key: str, source: str = "", note: str = "", shows: Record | None = None) -> ui.Node:
    track = TRACKS[key]
    return ui.ListRow(
        track.title,
        note or f"{track.artist} · {track.genre}",
        lead=cover(track.album, 46),
        trail=ui.IconButton(
            "ellipsis-vertical",
            f"More for {key}",
            ui.Go(SongMenu(key, source)),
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
        on_tap=ui.Go(Collection(name)),
        shows=shows,
        pad=(7, 0),
    )


def artist_row(name: str) -> ui.Node:
    return ui.ListRow(
        name,
        f"Artist · {ARTISTS[name]}",
        lead=cover(name, 54, artist=True),
        on_tap=ui.Go(Artist(name)),
        pad=(7, 0),
    )


def tile(name: str, note: str) -> ui.Node:
    return ui.Column(
        cover(name, 128),
        ui.Text(name, size=14, weight=600, lines=1, margin=(6, 0, 0, 0)),
        ui.Note(note, size=12, lines=1),
        width=128,
        on_tap=ui.Go(Collection(name)),
    )
