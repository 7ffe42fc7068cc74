"""Finding something to watch."""

from functools import cache

from harness.sdk import World, ui
from harness_apps.video.catalogue import (
    GENRES,
    TITLES,
    Title,
    part_name,
)
from harness_apps.video.feed import picked, rank
from harness_apps.video.screens import details, parts, player
from harness_apps.video.screens.artwork import still
from harness_apps.video.state import (
    PLAYER,
)

_ROWS = {
    "movie": "Popular movies",
    "series": "Series to settle into",
    "rental": "New to rent",
    "upcoming": "Coming soon",
}
_PAGE = 12


class Home(ui.Screen):
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        picks = picked(world)
        return ui.Column(
            ui.Row(
                ui.Heading("Lumora", size=26, color=ui.ACCENT, grow=True),
                ui.IconButton("search", "Search", ui.Restart(Explore())),
                height=52,
                pad=(0, 6, 0, 16),
            ),
            self._picks(picks) if picks else self._rows(world),
        )

    def _picks(self, picks: list[Title]) -> ui.Node:
        return ui.List(
            ui.Heading("Picked for you", size=18),
            ui.Grid(2, map(_pick, picks[: self.shown]), gap=12),
            self.shown < len(picks)
            and ui.Button("Show more", ui.Set(shown=self.shown + _PAGE), bg=ui.SURFACE),
            gap=12,
            pad=(0, 16, 16, 16),
        )

    def _rows(self, world: World) -> ui.Node:
        feed, playing = rank(world, TITLES.values()), world[PLAYER].first()
        rows = {name: [t for t in feed if t.kind == kind][:8] for kind, name in _ROWS.items()}
        rows["World cinema"] = [title for title in feed if title.foreign][:8]
        return ui.List(
            _hero(world, next(title for title in feed if title.kind == "movie")),
            playing is not None
            and ui.ListRow(
                "Continue watching",
                part_name(playing.title, playing.episode),
                lead=still(TITLES[playing.title], 48, width=76),
                trail=ui.Icon("circle-play"),
                on_tap=ui.Go(player.Watching()),
                pad=(0, 16),
            ),
            ui.Carousel(
                (ui.Chip(genre, ui.Go(Genre(genre)), radius=6) for genre in GENRES),
                key="Genres",
                gap=8,
                pad=(0, 16),
            ),
            [
                ui.Column(
                    ui.Heading(name, size=18, pad=(0, 16)),
                    ui.Carousel(map(details.tile, titles), key=name, gap=8, pad=(0, 16)),
                    gap=8,
                )
                for name, titles in rows.items()
            ],
            gap=18,
            pad=(0, 0, 16, 0),
        )


class Explore(ui.Screen):
    kept = ("query",)
    query: str = ""

    def render(self, world: World) -> ui.Node:
        body: ui.Child = [
            ui.Heading("Genres", pad=(8, 0, 12, 0)),
            ui.Grid(2, map(_genre_card, GENRES), gap=10),
        ]
        if self.query.strip():
            hits = [t for t in TITLES.values() if ui.found(self.query, t.name, parts.summary(t))][
                :40
            ]
            body = [
                details.title_row(t.name, parts.summary(t), str(t.year)) for t in hits
            ] or ui.Empty("film", "No matches", "Try a title, a genre or a language.")
        return ui.Column(
            ui.SearchField("Movies, series or genres", self.query, margin=(12, 16, 8, 16)),
            ui.List(body, key=self.query, pad=(0, 16, 12, 16)),
        )


class Genre(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        titles = rank(world, (title for title in TITLES.values() if title.genre == self.name))
        sections = [
            [
                ui.Heading(name, size=17),
                ui.Row((details.tile(t) for t in titles if t.kind == kind), wrap=True, gap=8),
            ]
            for kind, name in _ROWS.items()
        ]
        return ui.Column(ui.TopBar(self.name), ui.List(sections, gap=12, pad=(0, 16, 16, 16)))


def _hero(world: World, title: Title) -> ui.Node:
    caption = ui.Center(
        ui.Heading(title.name, size=27, center=True),
        ui.Text(f"{title.genre} · {title.year} · {ui.duration(title.minutes)}", size=13),
        at=(None, 12, 14, 12),
        gap=2,
    )
    return ui.Column(
        still(
            title,
            300,
            caption,
            radius=14,
            size=112,
            label=title.name,
            on_tap=ui.Go(details.Details(title.name)),
        ),
        ui.Row(
            ui.Button(
                "Play",
                player.start(title.name),
                icon="play",
                bg=ui.INK,
                color=ui.BACKGROUND,
                grow=True,
            ),
            parts.watchlist_button(world, title.name),
            gap=8,
        ),
        gap=10,
        pad=(0, 16),
    )


@cache
def _pick(title: Title) -> ui.Node:
    return ui.Column(
        still(title, 124, radius=8),
        ui.Text(title.name, size=14, weight=600, lines=1),
        ui.Note(parts.summary(title), size=12, lines=1),
        title.kind != "upcoming" and ui.Rating(title.score, f"· {title.year}"),
        on_tap=ui.Go(details.Details(title.name)),
        gap=3,
    )


def _genre_card(genre: str) -> ui.Node:
    face = next(title for title in TITLES.values() if title.genre == genre)
    return still(
        face,
        150,
        ui.Heading(genre, size=17, center=True, at=(None, 0, 10, 0)),
        size=54,
        radius=10,
        on_tap=ui.Go(Genre(genre)),
    )
