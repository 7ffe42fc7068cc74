"""What the owner has kept, and what they have played."""

from harness.sdk import World, ui
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    ALBUMS,
    LIKED,
    TRACKS,
    VISIBILITIES,
)
from harness_apps.music.screens import pages, player
from harness_apps.music.screens.covers import cover
from harness_apps.music.state import (
    DOWNLOADS,
    ENTRIES,
    LIKES,
    PAIRED,
    PLAYLISTS,
    PLAYS,
    SESSIONS,
    Device,
    Download,
    Session,
    Song,
)

_PAGE = 40


class Library(ui.Screen):
    tab: str = "Playlists"

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.TopBar(
                "Your library",
                ui.IconButton("plus", "New playlist", ui.Go(NewPlaylist())),
                back=False,
            ),
            ui.Row(
                ui.Chips(
                    ("Playlists", "Added", "Liked", "Downloads"), self.tab, "tab", pad=(0, 12)
                ),
                gap=6,
                pad=(0, 16, 8, 16),
            ),
            ui.List(
                self._rows(world) or ui.Empty("library", "Nothing here yet"),
                key=self.tab,
                pad=(0, 16, 12, 16),
            ),
            player.mini_player(world),
        )

    def _rows(self, world: World) -> list[ui.Node]:
        if self.tab == "Playlists":
            return [
                pages.source_row(
                    p.name,
                    f"{p.visibility} · {ui.plural(len(commands.tracks_of(world, p.name)), 'song')}",
                    p,
                )
                for p in sorted(world[PLAYLISTS], key=lambda p: p.at)[::-1]
            ]
        if self.tab == "Added":
            return [
                pages.song_row(
                    e.track, e.playlist, f"{TRACKS[e.track].genre} · Added to {e.playlist}", e
                )
                for e in sorted(world[ENTRIES], key=lambda e: e.at)[::-1]
            ]
        if self.tab == "Liked":
            return [
                pages.song_row(like.track, LIKED, shows=like)
                for like in sorted(world[LIKES], key=lambda like: like.at)[::-1]
            ]
        return [
            pages.source_row(
                d.album, f"{ALBUMS[d.album].artist} · {d.quality} · {ui.short_date(d.at)}", d
            )
            for d in sorted(world[DOWNLOADS], key=lambda d: d.at)[::-1]
        ]


class NewPlaylist(ui.Screen):
    guarded = ("name",)
    name: str = ""
    visibility: str = "Public"

    def render(self, world: World) -> ui.Node:
        create = ui.Do(commands.create_playlist, self.name, self.visibility).then(
            lambda playlist: ui.Swap(pages.Collection(playlist.name))
        )
        return ui.Column(
            ui.TopBar("New playlist"),
            ui.List(
                ui.Center(cover(self.name.strip(), 110)),
                ui.Input("Playlist name", self.name, "name"),
                ui.Column(
                    ui.Option(name, ui.Set(visibility=name), name == self.visibility, note=note)
                    for name, note in VISIBILITIES.items()
                ),
                pad=16,
                gap=14,
            ),
            ui.BottomBar(ui.Button("Create", create)),
        )


class History(ui.Screen):
    tab: str = "Playlists & albums"
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        records: list[Song | Session | Device] = (
            [*world[PLAYS]] if self.tab == "Songs" else [*world[SESSIONS], *world[PAIRED]]
        )
        records = sorted(records, key=lambda record: record.at)[::-1]
        return ui.Column(
            ui.TopBar("Listening history", back=False),
            ui.Row(
                ui.Chips(("Playlists & albums", "Songs"), self.tab, "tab"),
                gap=6,
                pad=(0, 16, 8, 16),
            ),
            ui.List(
                [_history_row(world, record) for record in records[: self.shown]]
                or ui.Empty("clock", "Nothing played yet"),
                ui.ShowMore(len(records), self.shown, _PAGE),
                key=self.tab,
                pad=(0, 16, 12, 16),
            ),
            player.mini_player(world),
        )


def remove_download(saved: Download) -> ui.Effect:
    return ui.Go(
        ui.Confirm(
            "Remove download?",
            f"{saved.album} will no longer play offline.",
            "Remove",
            ui.Do(commands.remove_download, saved.id),
        )
    )


def _history_row(world: World, record: Song | Session | Device) -> ui.Node:
    when = ui.day_and_time(record.at, world.today)
    if isinstance(record, Song):
        return pages.song_row(
            record.track, note=f"{TRACKS[record.track].artist} · {when}", shows=record
        )
    if isinstance(record, Device):
        return ui.ListRow(
            f"Paired {record.name}",
            f"New device · {when}",
            lead="bluetooth",
            shows=record,
            bg=ui.SURFACE,
            radius=10,
            pad=(10, 16),
            margin=(4, 0),
        )
    timer = f" · Sleep timer {record.sleep} min" if record.sleep else ""
    return ui.Row(
        cover(record.source, 54),
        ui.Column(
            ui.Text(record.source, weight=500, lines=1),
            ui.Note(when),
            ui.Note(f"{record.device}{timer}", color=ui.ACCENT, size=12.5),
            grow=True,
        ),
        gap=14,
        pad=(7, 0),
        shows=record,
        on_tap=ui.Go(pages.Collection(record.source)),
    )
