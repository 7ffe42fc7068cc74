"""What is on."""

from datetime import timedelta

from harness.sdk import World, ui
from harness_apps.shared import city
from harness_apps.tickets.catalogue import EVENTS, FILMS, SECTIONS, Show
from harness_apps.tickets.screens import buying, parts


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        films = (
            ui.Column(
                parts.poster(film, 138),
                ui.Note(f"{film.genre} · {ui.duration(film.minutes)}", size=12),
                label=film.title,
                on_tap=_open(film),
                gap=6,
            )
            for film in FILMS.values()
        )
        events = sorted(EVENTS.values(), key=lambda event: event.days_ahead)
        brand = ui.Heading("Marquee", size=27, color=ui.ACCENT, grow=True)
        return ui.Column(
            ui.Row(
                brand, ui.Icon("map-pin", size=15), ui.Text(city.NAME, size=14), gap=4, pad=(8, 16)
            ),
            ui.List(
                ui.Heading("In theaters", pad=(4, 16, 0, 16)),
                ui.Carousel(films, key="Movies", gap=10, pad=(0, 16)),
                ui.Heading("Live in town", pad=(8, 16, 0, 16)),
                (_event(world, event) for event in events),
                gap=10,
                pad=(0, 0, 14, 0),
            ),
        )


class Search(ui.Screen):
    kept = ("query",)
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                show.title,
                show.venue or f"Movie · {show.genre}",
                lead=parts.poster(show, 40),
                trail=ui.Chevron(),
                on_tap=_open(show),
                pad=(6, 0),
            )
            for show in (FILMS | EVENTS).values()
            if ui.found(self.query, show.title, show.genre, show.venue)
        ]
        return ui.Column(
            ui.SearchField("Movies, artists, venues", self.query, margin=(8, 16)),
            ui.List(
                rows or ui.Empty("search-x", "Nothing is playing by that name"),
                key=self.query,
                pad=(0, 16),
            ),
        )


def _open(show: Show) -> ui.Go:
    return ui.Go(buying.EventPage(show.title) if show.venue else buying.Showtimes(show.title))


def _event(world: World, event: Show) -> ui.Node:
    day = world.today + timedelta(event.days_ahead)
    return ui.Row(
        ui.Center(
            ui.Text(f"{day:%b}".upper(), size=12, weight=700, color=ui.ACCENT),
            ui.Text(str(day.day), size=24, weight=700),
            width=40,
        ),
        ui.Column(
            ui.Text(event.title, weight=700),
            ui.Note(f"{event.venue} · from {ui.short_money(min(SECTIONS.values()))}"),
            grow=True,
        ),
        parts.poster(event, 42),
        label=event.title,
        on_tap=_open(event),
        gap=12,
        pad=10,
        margin=(0, 16),
        radius=14,
        bg=ui.SURFACE,
    )
