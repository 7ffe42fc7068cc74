"""Finding a hotel."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from harness.sdk import Refused, World, ui
from harness_apps.hotels.catalogue import AMENITIES, CITIES, HOTELS, MAX_GUESTS, Hotel
from harness_apps.hotels.screens import hotel, nights, parts
from harness_apps.hotels.screens.photos import Photo
from harness_apps.hotels.state import FAVORITES

_SORTS: dict[str, Callable[[Hotel], float]] = {
    "Featured": lambda place: 0,
    "Price": lambda place: place.cents,
    "Guest rating": lambda place: -place.score,
    "Distance": lambda place: place.miles,
}


@dataclass(frozen=True)
class Visit:
    check_in: date
    check_out: date
    guests: int = 1


def tonight(world: World) -> Visit:
    return Visit(world.today, world.today + timedelta(1))


class Home(ui.Screen):
    kept = ("city", "nights", "guests")
    city: str = ""
    nights: tuple[date, date] | None = None
    guests: int = 1

    def render(self, world: World) -> ui.Node:
        when = nights.Nights(lambda start, end: ui.Set(nights=(start, end)), *(self.nights or ()))
        form = ui.Column(
            ui.ListRow(
                "Where",
                self.city or "Choose a city",
                lead="map-pin",
                on_tap=ui.Go(Destinations()),
                pad=(8, 0),
            ),
            ui.Divider(),
            ui.ListRow(
                "When",
                parts.span(*self.nights) if self.nights else "Add dates",
                lead="calendar-range",
                on_tap=ui.Go(when),
                pad=(8, 0),
            ),
            ui.Divider(),
            ui.ListRow(
                "Guests",
                lead="users",
                trail=ui.Stepper("guests", self.guests, "guests", 1, MAX_GUESTS),
                pad=(8, 0),
            ),
            ui.Button("Search hotels", ui.Do(self._results).then(ui.Go)),
            margin=(0, 16),
            pad=(4, 16, 14, 16),
            radius=24,
            bg=ui.BACKGROUND,
            shadow=True,
        )
        loved = (max(hotels, key=lambda place: place.score) for hotels in CITIES.values())
        tiles = (
            ui.Column(
                Photo("Exterior", place.name, place.hue, height=120),
                ui.Text(place.name, weight=600, size=14, lines=1, pad=(6, 0, 0, 0)),
                ui.Note(f"{place.city} · from {ui.short_money(place.cents)}"),
                on_tap=ui.Go(
                    hotel.HotelPage(
                        place.name,
                        Visit(*self.nights, self.guests) if self.nights else tonight(world),
                    )
                ),
                width=190,
            )
            for place in loved
        )
        return ui.Column(
            ui.List(
                ui.Row(
                    ui.Icon("moon-star", size=20),
                    ui.Heading("Nightly", size=20),
                    color=ui.ACCENT,
                    gap=6,
                    pad=(10, 20, 0, 20),
                ),
                ui.Heading("Sleep somewhere good", size=26, pad=(4, 20, 14, 20)),
                form,
                ui.Heading("Guests love these", pad=(20, 16, 10, 16)),
                ui.Carousel(tiles, key="Hotels", gap=12, pad=(0, 16, 16, 16)),
                bg=ui.SURFACE,
            ),
        )

    def _results(self, world: World) -> ui.Screen:
        if not self.city:
            raise Refused("Choose a city.")
        if self.nights is None:
            raise Refused("Add your dates.")
        return Results(self.city, Visit(*self.nights, self.guests))


class Destinations(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                city,
                ui.plural(len(hotels), "hotel"),
                lead=Photo("Exterior", city, ui.hue_of(city), width=64, height=46, radius=10),
                on_tap=(ui.Back(), ui.Set(city=city)),
                pad=(8, 0),
            )
            for city, hotels in CITIES.items()
            if ui.found(self.query, city, *(place.name for place in hotels))
        ]
        return ui.Column(
            ui.TopBar("Where to?"),
            ui.SearchField("City or hotel", self.query, margin=(0, 16, 6, 16)),
            ui.List(
                rows or ui.Empty("map-pin-off", "No hotels there yet"), key=self.query, pad=(0, 16)
            ),
        )


class Results(ui.Screen):
    city: str
    visit: Visit
    sort: str = "Featured"
    needs: frozenset[str] = frozenset()

    def render(self, world: World) -> ui.Node:
        places = sorted(
            (p for p in CITIES[self.city] if self.needs <= set(p.amenities)), key=_SORTS[self.sort]
        )
        sort = ui.Choose("Sort by", list(_SORTS), self.sort, "sort")
        chips = (
            ui.Chip(
                name,
                ui.Set(needs=self.needs ^ {name}),
                icon=icon,
                role="checkbox",
                selected=name in self.needs,
            )
            for name, icon in AMENITIES.items()
        )
        visit = self.visit
        when = f"{parts.span(visit.check_in, visit.check_out)} · {ui.plural(visit.guests, 'guest')}"
        return ui.Column(
            ui.TopBar(self.city),
            ui.Note(when, pad=(0, 16)),
            ui.Carousel(
                ui.Chip(self.sort, ui.Go(sort), icon="arrow-down-up", label=f"Sort by {self.sort}"),
                chips,
                key="Filters",
                gap=8,
                pad=(10, 16),
            ),
            ui.List(
                [_card(place, self.visit) for place in places]
                or ui.Empty("bed-double", "Nothing matches", "Try removing a filter."),
                key=f"{self.sort}{sorted(self.needs)}",
                pad=(0, 16, 16, 16),
                gap=18,
            ),
        )


class Saved(ui.Screen):
    def render(self, world: World) -> ui.Node:
        names = sorted(saved.hotel for saved in world[FAVORITES])
        cards = [_card(HOTELS[name], tonight(world)) for name in names]
        nothing = ui.Empty(
            "heart", "Nothing saved yet", "Tap the heart on a hotel to keep it here."
        )
        return ui.Column(
            ui.TopBar("Saved", back=False),
            ui.List(cards or nothing, pad=(0, 16, 16, 16), gap=18),
        )


def _card(place: Hotel, visit: Visit) -> ui.Node:
    flag = (
        ui.Badge(place.highlight, at=(12, None, None, 12), bg="#ffffff", size=12.5)
        if place.highlight
        else None
    )
    return ui.Column(
        Photo("Exterior", place.name, place.hue, flag, height=164),
        ui.Row(
            ui.Heading(place.name, size=18, grow=True, lines=1),
            parts.score(place),
            pad=(7, 0, 0, 0),
        ),
        ui.Note(parts.whereabouts(place), lines=1),
        ui.Row(
            ui.Note(" · ".join(place.amenities[:2]), grow=True),
            ui.Text(ui.short_money(place.cents), weight=700),
            ui.Note("a night"),
            gap=4,
        ),
        label=place.name,
        on_tap=ui.Go(hotel.HotelPage(place.name, visit)),
        gap=2,
    )
