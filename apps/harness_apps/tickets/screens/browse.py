"""What is on."""

from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    SURFACE,
    Carousel,
    Center,
    Chevron,
    Column,
    Empty,
    Go,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Text,
    duration,
    found,
    short_money,
)
from harness_apps.shared import city
from harness_apps.tickets.catalogue import EVENTS, FILMS, SECTIONS, Show
from harness_apps.tickets.screens import buying, parts


class Home(Screen):
    def render(self, world: World) -> Node:
        films = (
            Column(
                parts.poster(film, 138),
                Note(f"{film.genre} · {duration(film.minutes)}", size=12),
                label=film.title,
                on_tap=_open(film),
                gap=6,
            )
            for film in FILMS.values()
        )
        events = sorted(EVENTS.values(), key=lambda event: event.days_ahead)
        brand = Heading("Marquee", size=27, color=ACCENT, grow=True)
        return Column(
            Row(brand, Icon("map-pin", size=15), Text(city.NAME, size=14), gap=4, pad=(8, 16)),
            List(
                Heading("In theaters", pad=(4, 16, 0, 16)),
                Carousel(films, key="Movies", gap=10, pad=(0, 16)),
                Heading("Live in town", pad=(8, 16, 0, 16)),
                (_event(world, event) for event in events),
                gap=10,
                pad=(0, 0, 14, 0),
            ),
            parts.tabs(self),
        )


class Search(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                show.title,
                show.venue or f"Movie · {show.genre}",
                lead=parts.poster(show, 40),
                trail=Chevron(),
                on_tap=_open(show),
                pad=(6, 0),
            )
            for show in (FILMS | EVENTS).values()
            if found(self.query, show.title, show.genre, show.venue)
        ]
        return Column(
            SearchField("Movies, artists, venues", self.query, margin=(8, 16)),
            List(
                rows or Empty("search-x", "Nothing is playing by that name"),
                key=self.query,
                pad=(0, 16),
            ),
            parts.tabs(self),
        )


def _open(show: Show) -> Go:
    return Go(buying.EventPage(show.title) if show.venue else buying.Showtimes(show.title))


def _event(world: World, event: Show) -> Node:
    day = world.today + timedelta(event.days_ahead)
    return Row(
        Center(
            Text(f"{day:%b}".upper(), size=12, weight=700, color=ACCENT),
            Heading(str(day.day), size=24),
            width=40,
        ),
        Column(
            Text(event.title, weight=700),
            Note(f"{event.venue} · from {short_money(min(SECTIONS.values()))}"),
            grow=True,
        ),
        parts.poster(event, 42),
        label=event.title,
        on_tap=_open(event),
        gap=12,
        pad=10,
        margin=(0, 16),
        radius=14,
        bg=SURFACE,
    )
