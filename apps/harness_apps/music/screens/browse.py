"""Finding music."""

from harness.sdk import World, ui
from harness_apps.music.catalogue import (
    ALBUMS,
    ARTISTS,
    GENRES,
    LIKED,
    MIXES,
    SHELVES,
    TRACKS,
    on_shelf,
)
from harness_apps.music.screens import pages, player
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    PLAYLISTS,
)


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        hour = world.now.hour
        greeting = (
            "Good morning" if hour < 12 else "Good afternoon" if hour < 17 else "Good evening"
        )
        own = [LIKED, *sorted(playlist.name for playlist in world[PLAYLISTS])][:6]
        newest = sorted(ALBUMS, key=lambda name: -ALBUMS[name].year)[:8]
        shelves = [
            _shelf(shelf, [pages.tile(name, MIXES[name].blurb) for name in on_shelf(shelf)])
            for shelf in SHELVES
        ]
        return ui.Column(
            ui.TopBar(
                greeting, ui.Icon("audio-lines", color=ui.ACCENT, margin=(0, 12)), back=False
            ),
            ui.List(
                ui.Grid(2, map(_shortcut, own), gap=8, pad=(0, 16)),
                _shelf("New releases", [pages.tile(name, ALBUMS[name].artist) for name in newest]),
                shelves,
                _shelf("Artists", [_portrait(name) for name in ARTISTS]),
                gap=20,
                pad=(0, 0, 16, 0),
            ),
            player.mini_player(world),
        )


class Search(ui.Screen):
    kept = ("query",)
    query: str = ""

    def render(self, world: World) -> ui.Node:
        body: ui.Child = [
            ui.Heading("Browse all", pad=(8, 0, 12, 0)),
            ui.Grid(2, map(_category, (*GENRES, *SHELVES)), gap=10),
        ]
        if self.query.strip():
            body = self._results(world) or ui.Empty(
                "search-x", "No results", "Check the spelling, or try an artist."
            )
        return ui.Column(
            ui.TopBar("Search", back=False),
            ui.SearchField(
                "Songs, artists or playlists", self.query, margin=(0, 16, 8, 16), radius=8
            ),
            ui.List(body, key=self.query, pad=(0, 16, 12, 16)),
            player.mini_player(world),
        )

    def _results(self, world: World) -> list[ui.Node]:
        query = self.query
        rows = [
            pages.artist_row(name)
            for name, genre in ARTISTS.items()
            if ui.found(query, name, genre)
        ]
        rows += [
            pages.source_row(p.name, "Playlist · You")
            for p in world[PLAYLISTS]
            if ui.found(query, p.name)
        ]
        rows += [
            pages.source_row(name, "Playlist · Wavelet")
            for name, mix in MIXES.items()
            if ui.found(query, name, mix.shelf)
        ]
        rows += [
            pages.source_row(name, f"Album · {album.artist}")
            for name, album in ALBUMS.items()
            if ui.found(query, name, album.artist)
        ][:12]
        rows += [
            pages.song_row(key)
            for key, track in TRACKS.items()
            if ui.found(query, key, track.genre)
        ][:32]
        return rows[:40]


def _shelf(name: str, tiles: list[ui.Node]) -> ui.Node:
    return ui.Column(
        ui.Heading(name, pad=(0, 16)), ui.Carousel(tiles, key=name, gap=12, pad=(0, 16)), gap=10
    )


def _shortcut(name: str) -> ui.Node:
    return ui.Row(
        cover(name, 48),
        ui.Text(name, size=13.5, weight=600, lines=2, grow=True),
        gap=9,
        bg=ui.SURFACE,
        radius=6,
        on_tap=ui.Go(pages.Collection(name)),
    )


def _portrait(name: str) -> ui.Node:
    return ui.Column(
        cover(name, 96, artist=True),
        ui.Text(name, size=13, weight=600, center=True, lines=1),
        gap=6,
        width=96,
        on_tap=ui.Go(pages.Artist(name)),
    )


def _category(name: str) -> ui.Node:
    return ui.Column(
        ui.Text(name, size=17, weight=700),
        ui.Column(cover(name, 54), at=(None, -4, -4, None), css="transform:rotate(18deg)"),
        height=90,
        pad=12,
        radius=8,
        clip=True,
        bg=f"hsl({ui.hue_of(name)},48%,32%)",
        on_tap=ui.Set(query=name),
    )
