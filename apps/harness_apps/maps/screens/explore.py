"""The map, search, and a place's page."""

from collections.abc import Iterator

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    DANGER,
    MUTED,
    Art,
    Back,
    Button,
    Carousel,
    Chip,
    Column,
    Divider,
    Do,
    Drawing,
    Empty,
    Fab,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    Launch,
    List,
    ListRow,
    Node,
    Note,
    Rating,
    Row,
    Screen,
    SearchField,
    Set,
    Swap,
    Text,
)
from harness_apps.maps import commands
from harness_apps.maps.catalogue import CATEGORIES, PLACES, hours, look, stars
from harness_apps.maps.screens import parts, saved, travel
from harness_apps.maps.state import CLOSURES, LOOKUPS, SAVED
from harness_apps.shared import city, venues
from harness_apps.shared.city_map import CityMap, Viewport

_HEIGHT, _ZOOMS = 691, (880, 560, 340, 200)
_PANS = {
    "north": ("chevron-up", 0, -1),
    "west": ("chevron-left", -1, 0),
    "east": ("chevron-right", 1, 0),
    "south": ("chevron-down", 0, 1),
}


class Explore(Screen):
    x: int = 450
    y: int = 480
    zoom: int = 1
    kind: str = ""

    def render(self, world: World) -> Node:
        view = Viewport(self.x, self.y, _ZOOMS[self.zoom], _HEIGHT)
        search = Row(
            Icon("map", color=ACCENT),
            Text("Search here", size=17, color=MUTED),
            on_tap=Go(Search()),
            at=(10, 12, None, 12),
            height=48,
            pad=(0, 16),
            gap=12,
            radius=24,
            bg=BACKGROUND,
            shadow=True,
        )
        chips = (
            Chip(
                name,
                Set(kind="" if kind == self.kind else kind),
                selected=kind == self.kind,
                bg=ACCENT if kind == self.kind else BACKGROUND,
            )
            for kind, name in CATEGORIES.items()
        )
        zooms = (
            parts.floating(icon, name, Set(zoom=to), disabled=not 0 <= to < len(_ZOOMS), radius=12)
            for icon, name, to in (
                ("plus", "Zoom in", self.zoom + 1),
                ("minus", "Zoom out", self.zoom - 1),
            )
        )
        return Column(
            Column(
                Drawing(view.box, view.svg, height=_HEIGHT),
                self._pins(view),
                search,
                Carousel(chips, key="Categories", at=(68, 0, None, 0), gap=8, pad=(0, 12)),
                Column(zooms, at=(None, 16, 86, None), gap=6),
                Row(
                    map(self._pan, _PANS),
                    at=(None, None, 22, 12),
                    radius=22,
                    bg=BACKGROUND,
                    shadow=True,
                ),
                Fab("navigation", "Directions", Go(travel.Directions())),
                grow=True,
                clip=True,
            ),
            parts.tabs(self),
        )

    def _pan(self, side: str) -> Node:
        icon, dx, dy = _PANS[side]
        x, y = self.x + dx * _ZOOMS[self.zoom] // 3, self.y + dy * _ZOOMS[self.zoom] // 3
        return IconButton(
            icon, f"Pan {side}", Set(x=x, y=y), disabled=not (0 < x < 1000 and 0 < y < 1000)
        )

    def _pins(self, view: Viewport) -> Iterator[Node]:
        """Those clear of the controls and of each other; zooming in makes room for more."""
        placed: list[tuple[float, float]] = []
        for spot in sorted(PLACES, key=stars, reverse=True):
            x, y = view.project(spot)
            clear = 44 < x < 316 and 130 < y < (470 if x > 250 else 570)
            crowded = any(abs(x - a) < 88 and abs(y - b) < 66 for a, b in placed)
            if spot.kind in ([self.kind] if self.kind else CATEGORIES) and clear and not crowded:
                placed.append((x, y))
                yield Column(
                    parts.pin(spot),
                    Text(
                        spot.name,
                        size=11,
                        weight=600,
                        center=True,
                        lines=2,
                        bg="#ffffffd9",
                        radius=5,
                        pad=(0, 3),
                    ),
                    at=(y - 17, None, None, x - 43),
                    width=86,
                    align="center",
                    on_tap=Go(PlacePage(spot.name)),
                )


class Search(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        if typed := self.query.strip():
            kind = next(
                (k for k, name in CATEGORIES.items() if name.casefold() == typed.casefold()), typed
            )
            places = [spot.name for spot in venues.search(kind)[:25]]
        else:
            recent = sorted(world[LOOKUPS], key=lambda lookup: lookup.when, reverse=True)
            places = list(dict.fromkeys(lookup.place for lookup in recent))[:12]
        rows = [parts.place_row(p, (Do(commands.look_up, p), Go(PlacePage(p)))) for p in places]
        return Column(
            Row(
                IconButton("arrow-left", "Back", Back()),
                SearchField("Search Wayfind", self.query, autofocus=True, grow=True),
                pad=(8, 12, 8, 4),
            ),
            List(
                Heading("Results" if typed else "Recent", size=16, pad=(4, 0)),
                rows or Empty("search-x", "No places", "Try a name, a category or an address."),
                key=self.query,
                pad=(0, 16),
            ),
        )


class PlacePage(Screen):
    place: str

    def render(self, world: World) -> Node:
        spot = venues.locate(self.place)
        _, picture, hue = look(spot)
        lists = sorted(entry.list_name for entry in world[SAVED].where(place=self.place))
        closure, business = world[CLOSURES].first(place=self.place), spot.kind != "Address"
        actions = (
            Button("Directions", Go(travel.Directions(destination=self.place)), icon="navigation"),
            Button(
                "Saved" if lists else "Save",
                Go(saved.SaveTo(self.place)),
                look="tonal",
                icon="bookmark",
                label="Save to a list",
            ),
            Button("Get a ride", Launch("rides", self.place), look="outline", icon="car-front"),
            spot.kind == "Restaurant"
            and Button("Reserve", Launch("dining", self.place), look="outline", icon="wine"),
        )
        nearby = sorted((p for p in PLACES if p != spot), key=lambda p: city.miles(spot, p))[:3]
        details = Column(
            Row(
                Column(
                    Heading(self.place, size=24, weight=600),
                    Rating(stars(spot), f"{spot.kind} · {spot.district}")
                    if business
                    else Note(spot.district),
                    grow=True,
                    gap=2,
                ),
                Art(picture, hue, width=60, height=60),
                gap=12,
            ),
            Text(f"Temporarily closed: {closure.reason}", color=DANGER, weight=600)
            if closure
            else None,
            Grid(2, actions, gap=8),
            ListRow(f"{spot.address}, {city.NAME}", lead="map-pin", pad=0),
            business and not closure and ListRow(hours(spot), lead="clock", pad=0),
            ListRow(f"Saved in {', '.join(lists)}", lead="bookmark", pad=0) if lists else None,
            Divider(),
            Column(
                Heading("Nearby", size=16),
                (parts.place_row(p.name, Swap(PlacePage(p.name))) for p in nearby),
            ),
            pad=16,
            gap=14,
            margin=(-20, 0, 0, 0),
            radius=(22, 22, 0, 0),
            bg=BACKGROUND,
        )
        back = parts.floating("arrow-left", "Back", Back(), at=(10, None, None, 12))
        return Column(List(Column(CityMap([spot], height=220), back), details))
