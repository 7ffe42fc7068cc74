"""Finding a hotel."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    ON_ACCENT,
    SURFACE,
    TINT,
    Back,
    Badge,
    BottomBar,
    Button,
    Carousel,
    Center,
    Chip,
    Choose,
    Column,
    Divider,
    Do,
    Effect,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    List,
    ListRow,
    MonthGrid,
    MonthSwitcher,
    Node,
    Note,
    Props,
    Row,
    Screen,
    SearchField,
    Set,
    Stepper,
    Text,
    TopBar,
    day_name,
    found,
    hue_of,
    plural,
    short_money,
)
from harness_apps.hotels.catalogue import AMENITIES, CITIES, HOTELS, MAX_GUESTS, Hotel
from harness_apps.hotels.screens import hotel, parts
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


class Home(Screen):
    city: str = ""
    nights: tuple[date, date] | None = None
    guests: int = 1

    def render(self, world: World) -> Node:
        when = Nights(lambda start, end: Set(nights=(start, end)), *(self.nights or ()))
        form = Column(
            ListRow(
                "Where",
                self.city or "Choose a city",
                lead="map-pin",
                on_tap=Go(Destinations()),
                pad=(8, 0),
            ),
            Divider(),
            ListRow(
                "When",
                parts.span(*self.nights) if self.nights else "Add dates",
                lead="calendar-range",
                on_tap=Go(when),
                pad=(8, 0),
            ),
            Divider(),
            ListRow(
                "Guests",
                lead="users",
                trail=Stepper("guests", self.guests, "guests", 1, MAX_GUESTS),
                pad=(8, 0),
            ),
            Button("Search hotels", Do(self._results).then(Go)),
            margin=(0, 16),
            pad=(4, 16, 14, 16),
            radius=24,
            bg=BACKGROUND,
            shadow=True,
        )
        loved = (max(hotels, key=lambda place: place.score) for hotels in CITIES.values())
        tiles = (
            Column(
                Photo("Exterior", place.name, place.hue, height=120),
                Text(place.name, weight=600, size=14, lines=1, pad=(6, 0, 0, 0)),
                Note(f"{place.city} · from {short_money(place.cents)}"),
                on_tap=Go(
                    hotel.HotelPage(
                        place.name,
                        Visit(*self.nights, self.guests) if self.nights else tonight(world),
                    )
                ),
                width=190,
            )
            for place in loved
        )
        return Column(
            List(
                Row(
                    Icon("moon-star", size=20),
                    Heading("Nightly", size=20),
                    color=ACCENT,
                    gap=6,
                    pad=(10, 20, 0, 20),
                ),
                Heading("Sleep somewhere good", size=26, pad=(4, 20, 14, 20)),
                form,
                Heading("Guests love these", pad=(20, 16, 10, 16)),
                Carousel(tiles, key="Hotels", gap=12, pad=(0, 16, 16, 16)),
                bg=SURFACE,
            ),
            parts.tabs(self),
        )

    def _results(self, world: World) -> Screen:
        if not self.city:
            raise Refused("Choose a city.")
        if self.nights is None:
            raise Refused("Add your dates.")
        return Results(self.city, Visit(*self.nights, self.guests))


class Destinations(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                city,
                plural(len(hotels), "hotel"),
                lead=Photo("Exterior", city, hue_of(city), width=64, height=46, radius=10),
                on_tap=(Back(), Set(city=city)),
                pad=(8, 0),
            )
            for city, hotels in CITIES.items()
            if found(self.query, city, *(place.name for place in hotels))
        ]
        return Column(
            TopBar("Where to?"),
            SearchField("City or hotel", self.query, margin=(0, 16, 6, 16)),
            List(rows or Empty("map-pin-off", "No hotels there yet"), key=self.query, pad=(0, 16)),
        )


class Nights(Screen):
    """A range: the first tap is the check-in, the second the check-out."""

    on_pick: Callable[[date, date], Effect]
    start: date | None = None
    end: date | None = None
    month: date | None = None

    def render(self, world: World) -> Node:
        start, end = self.start, self.end
        month = self.month or start or world.today

        def cell(day: date) -> Node:
            closes = start is not None and end is None and day > start
            on, off = day in (start, end), day < world.today and day != start
            style: Props = {"height": 46, "label": day_name(day), "selected": on, "disabled": off}
            style["on_tap"] = Set(end=day) if closes else Set(start=day, end=None)
            if on:
                style |= {"bg": ACCENT, "color": ON_ACCENT, "radius": 14}
            elif start and end and start < day < end:
                style["bg"] = TINT
            elif off:
                style["css"] = "opacity:.35"
            return Center(Text(str(day.day), size=14), **style)

        ends = (
            Column(
                Note(name),
                Text(day_name(day) if day else "Tap a day", weight=600),
                pad=12,
                radius=14,
                bg=SURFACE,
            )
            for name, day in (("Check-in", start), ("Check-out", end))
        )
        save = (
            Button(
                "Save dates",
                (Back(), self.on_pick(start, end)),
                detail=plural((end - start).days, "night"),
            )
            if start and end
            else Button("Save dates", (), disabled=True)
        )
        return Column(
            TopBar("Your dates"),
            List(
                Grid(2, ends, gap=10),
                MonthSwitcher(month, "month"),
                MonthGrid(month, cell),
                Note("Tap the check-in day, then the check-out day.", center=True),
                pad=(0, 16),
                gap=6,
            ),
            BottomBar(save),
        )


class Results(Screen):
    city: str
    visit: Visit
    sort: str = "Featured"
    needs: frozenset[str] = frozenset()

    def render(self, world: World) -> Node:
        places = sorted(
            (p for p in CITIES[self.city] if self.needs <= set(p.amenities)), key=_SORTS[self.sort]
        )
        sort = Choose("Sort by", list(_SORTS), self.sort, lambda name: Set(sort=name))
        chips = (
            Chip(
                name,
                Set(needs=self.needs ^ {name}),
                icon=icon,
                role="checkbox",
                selected=name in self.needs,
            )
            for name, icon in AMENITIES.items()
        )
        visit = self.visit
        when = f"{parts.span(visit.check_in, visit.check_out)} · {plural(visit.guests, 'guest')}"
        return Column(
            TopBar(self.city),
            Note(when, pad=(0, 16)),
            Carousel(
                Chip(self.sort, Go(sort), icon="arrow-down-up", label=f"Sort by {self.sort}"),
                chips,
                key="Filters",
                gap=8,
                pad=(10, 16),
            ),
            List(
                [_card(place, self.visit) for place in places]
                or Empty("bed-double", "Nothing matches", "Try removing a filter."),
                key=f"{self.sort}{sorted(self.needs)}",
                pad=(0, 16, 16, 16),
                gap=18,
            ),
        )


class Saved(Screen):
    def render(self, world: World) -> Node:
        names = sorted(saved.hotel for saved in world[FAVORITES])
        cards = [_card(HOTELS[name], tonight(world)) for name in names]
        nothing = Empty("heart", "Nothing saved yet", "Tap the heart on a hotel to keep it here.")
        return Column(
            TopBar("Saved", back=False),
            List(cards or nothing, pad=(0, 16, 16, 16), gap=18),
            parts.tabs(self),
        )


def _card(place: Hotel, visit: Visit) -> Node:
    flag = (
        Badge(place.highlight, at=(12, None, None, 12), bg="#ffffff", size=12.5)
        if place.highlight
        else None
    )
    return Column(
        Photo("Exterior", place.name, place.hue, flag, height=164),
        Row(Heading(place.name, size=18, grow=True, lines=1), parts.score(place), pad=(7, 0, 0, 0)),
        Note(parts.whereabouts(place), lines=1),
        Row(
            Note(" · ".join(place.amenities[:2]), grow=True),
            Text(short_money(place.cents), weight=700),
            Note("a night"),
            gap=4,
        ),
        label=place.name,
        on_tap=Go(hotel.HotelPage(place.name, visit)),
        gap=2,
    )
