"""What the owner has kept, and what they have played."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    SURFACE,
    BottomBar,
    Button,
    Center,
    Chips,
    Column,
    Confirm,
    Do,
    Effect,
    Empty,
    Go,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Row,
    Screen,
    Set,
    Swap,
    Text,
    TopBar,
    day_and_time,
    plural,
    short_date,
)
from harness_apps.music import commands
from harness_apps.music.catalogue import (
    ALBUMS,
    LIKED,
    TRACKS,
    VISIBILITIES,
)
from harness_apps.music.screens import pages, parts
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


class Library(Screen):
    tab: str = "Playlists"

    def render(self, world: World) -> Node:
        return Column(
            TopBar(
                "Your library", IconButton("plus", "New playlist", Go(NewPlaylist())), back=False
            ),
            Row(
                Chips(("Playlists", "Added", "Liked", "Downloads"), self.tab, "tab", pad=(0, 12)),
                gap=6,
                pad=(0, 16, 8, 16),
            ),
            List(
                self._rows(world) or Empty("library", "Nothing here yet"),
                key=self.tab,
                pad=(0, 16, 12, 16),
            ),
            parts.dock(world, self),
        )

    def _rows(self, world: World) -> list[Node]:
        if self.tab == "Playlists":
            return [
                parts.source_row(
                    p.name,
                    f"{p.visibility} · {plural(len(commands.tracks_of(world, p.name)), 'song')}",
                    p,
                )
                for p in sorted(world[PLAYLISTS], key=lambda p: p.at)[::-1]
            ]
        if self.tab == "Added":
            return [
                parts.song_row(
                    e.track, e.playlist, f"{TRACKS[e.track].genre} · Added to {e.playlist}", e
                )
                for e in sorted(world[ENTRIES], key=lambda e: e.at)[::-1]
            ]
        if self.tab == "Liked":
            return [
                parts.song_row(like.track, LIKED, shows=like)
                for like in sorted(world[LIKES], key=lambda like: like.at)[::-1]
            ]
        return [
            parts.source_row(
                d.album, f"{ALBUMS[d.album].artist} · {d.quality} · {short_date(d.at)}", d
            )
            for d in sorted(world[DOWNLOADS], key=lambda d: d.at)[::-1]
        ]


class NewPlaylist(Screen):
    name: str = ""
    visibility: str = "Public"

    def render(self, world: World) -> Node:
        create = Do(commands.create_playlist, self.name, self.visibility).then(
            lambda playlist: Swap(pages.Collection(playlist.name))
        )
        return Column(
            TopBar("New playlist"),
            List(
                Center(cover(self.name.strip(), 110)),
                Input("Playlist name", self.name, "name"),
                Column(
                    Option(name, Set(visibility=name), name == self.visibility, note=note)
                    for name, note in VISIBILITIES.items()
                ),
                pad=16,
                gap=14,
            ),
            BottomBar(Button("Create", create)),
        )


class History(Screen):
    tab: str = "Playlists & albums"
    limit: int = _PAGE

    def render(self, world: World) -> Node:
        records: list[Song | Session | Device] = (
            [*world[PLAYS]] if self.tab == "Songs" else [*world[SESSIONS], *world[PAIRED]]
        )
        records = sorted(records, key=lambda record: record.at)[::-1]
        return Column(
            TopBar("Listening history", back=False),
            Row(Chips(("Playlists & albums", "Songs"), self.tab, "tab"), gap=6, pad=(0, 16, 8, 16)),
            List(
                [_history_row(world, record) for record in records[: self.limit]]
                or Empty("clock", "Nothing played yet"),
                len(records) > self.limit
                and Button("Show more", Set(limit=self.limit + _PAGE), look="text"),
                key=self.tab,
                pad=(0, 16, 12, 16),
            ),
            parts.dock(world, self),
        )


def remove_download(saved: Download) -> Effect:
    return Go(
        Confirm(
            "Remove download?",
            f"{saved.album} will no longer play offline.",
            "Remove",
            Do(commands.remove_download, saved.id),
        )
    )


def _history_row(world: World, record: Song | Session | Device) -> Node:
    when = day_and_time(record.at, world.today)
    if isinstance(record, Song):
        return parts.song_row(
            record.track, note=f"{TRACKS[record.track].artist} · {when}", shows=record
        )
    if isinstance(record, Device):
        return ListRow(
            f"Paired {record.name}",
            f"New device · {when}",
            lead="bluetooth",
            shows=record,
            bg=SURFACE,
            radius=10,
            pad=(10, 16),
            margin=(4, 0),
        )
    timer = f" · Sleep timer {record.sleep} min" if record.sleep else ""
    return Row(
        cover(record.source, 54),
        Column(
            Text(record.source, weight=500, lines=1),
            Note(when),
            Note(f"{record.device}{timer}", color=ACCENT, size=12.5),
            grow=True,
        ),
        gap=14,
        pad=(7, 0),
        shows=record,
        on_tap=Go(pages.Collection(record.source)),
    )
