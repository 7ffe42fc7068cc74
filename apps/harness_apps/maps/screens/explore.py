"""The map, search, and a place's page."""

from collections.abc import Iterator

from harness.sdk import World, ui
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


class Explore(ui.Screen):
    kept = ("x", "y", "zoom", "kind")
    x: int = 450
    y: int = 480
    zoom: int = 1
    kind: str = ""

    def render(self, world: World) -> ui.Node:
        view = Viewport(self.x, self.y, _ZOOMS[self.zoom], _HEIGHT)
        search = ui.Row(
            ui.Icon("map", color=ui.ACCENT),
            ui.Text("Search here", size=17, color=ui.MUTED),
            on_tap=ui.Go(Search()),
            at=(10, 12, None, 12),
            height=48,
            pad=(0, 16),
            gap=12,
            radius=24,
            bg=ui.BACKGROUND,
            shadow=True,
        )
        chips = (
            ui.Chip(
                name,
                ui.Set(kind="" if kind == self.kind else kind),
                selected=kind == self.kind,
                bg=ui.ACCENT if kind == self.kind else ui.BACKGROUND,
            )
            for kind, name in CATEGORIES.items()
        )
        zooms = (
            parts.floating(
                icon, name, ui.Set(zoom=to), disabled=not 0 <= to < len(_ZOOMS), radius=12
            )
            for icon, name, to in (
                ("plus", "Zoom in", self.zoom + 1),
                ("minus", "Zoom out", self.zoom - 1),
            )
        )
        return ui.Column(
            ui.Column(
                ui.Drawing(view.box, view.svg, height=_HEIGHT, on_drag=self._drag),
                self._pins(view),
                search,
                ui.Carousel(chips, key="Categories", at=(68, 0, None, 0), gap=8, pad=(0, 12)),
                ui.Column(zooms, at=(None, 16, 86, None), gap=6),
                ui.Row(
                    map(self._pan, _PANS),
                    at=(None, None, 22, 12),
                    radius=22,
                    bg=ui.BACKGROUND,
                    shadow=True,
                ),
                ui.Fab("navigation", "Directions", ui.Go(travel.Directions())),
                grow=True,
                clip=True,
            ),
        )

    def _drag(self, dx: float, dy: float) -> ui.Effect:
        unit = _ZOOMS[self.zoom] / 360
        x, y = (min(max(round(at - by * unit), 1), 999) for at, by in ((self.x, dx), (self.y, dy)))
        return ui.Set(x=x, y=y)

    def _pan(self, side: str) -> ui.Node:
        icon, dx, dy = _PANS[side]
        x, y = self.x + dx * _ZOOMS[self.zoom] // 3, self.y + dy * _ZOOMS[self.zoom] // 3
        return ui.IconButton(
            icon, f"Pan {side}", ui.Set(x=x, y=y), disabled=not (0 < x < 1000 and 0 < y < 1000)
        )

    def _pins(self, view: Viewport) -> Iterator[ui.Node]:
        """Those clear of the controls and of each other; zooming in makes room for more."""
        placed: list[tuple[float, float]] = []
        for spot in sorted(PLACES, key=stars, reverse=True):
            x, y = view.project(spot)
            clear = 44 < x < 316 and 130 < y < (470 if x > 250 else 570)
            crowded = any(abs(x - a) < 88 and abs(y - b) < 66 for a, b in placed)
            if spot.kind in ([self.kind] if self.kind else CATEGORIES) and clear and not crowded:
                placed.append((x, y))
                yield ui.Column(
                    parts.pin(spot),
                    ui.Text(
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
                    on_tap=ui.Go(PlacePage(spot.name)),
                )


class Search(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        if typed := self.query.strip():
            kind = next(
                (k for k, name in CATEGORIES.items() if name.casefold() == typed.casefold()), typed
            )
            places = [spot.name for spot in venues.search(kind)[:25]]
        else:
            recent = sorted(world[LOOKUPS], key=lambda lookup: lookup.when, reverse=True)
            places = list(dict.fromkeys(lookup.place for lookup in recent))[:12]
        rows = [place_row(p, (ui.Do(commands.look_up, p), ui.Go(PlacePage(p)))) for p in places]
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.SearchField("Search Wayfind", self.query, autofocus=True, grow=True),
                pad=(8, 12, 8, 4),
            ),
            ui.List(
                ui.Heading("Results" if typed else "Recent", size=16, pad=(4, 0)),
                rows or ui.Empty("search-x", "No places", "Try a name, a category or an address."),
                key=self.query,
                pad=(0, 16),
            ),
        )


class PlacePage(ui.Screen):
    place: str

    def render(self, world: World) -> ui.Node:
        spot = venues.locate(self.place)
        _, picture, hue = look(spot)
        lists = sorted(entry.list_name for entry in world[SAVED].where(place=self.place))
        closure, business = world[CLOSURES].first(place=self.place), spot.kind != "Address"
        actions = (
            ui.Button(
                "Directions", ui.Go(travel.Directions(destination=self.place)), icon="navigation"
            ),
            ui.Button(
                "Saved" if lists else "Save",
                ui.Go(saved.SaveTo(self.place)),
                look="tonal",
                icon="bookmark",
                label="Save to a list",
            ),
            ui.Button(
                "Get a ride", ui.Launch("rides", self.place), look="outline", icon="car-front"
            ),
            spot.kind == "Restaurant"
            and ui.Button("Reserve", ui.Launch("dining", self.place), look="outline", icon="wine"),
        )
        nearby = sorted((p for p in PLACES if p != spot), key=lambda p: city.miles(spot, p))[:3]
        details = ui.Column(
            ui.Row(
                ui.Column(
                    ui.Heading(self.place, size=24, weight=600),
                    ui.Rating(stars(spot), f"{spot.kind} · {spot.district}")
                    if business
                    else ui.Note(spot.district),
                    grow=True,
                    gap=2,
                ),
                ui.Art(picture, hue, width=60, height=60),
                gap=12,
            ),
            ui.Text(f"Temporarily closed: {closure.reason}", color=ui.DANGER, weight=600)
            if closure
            else None,
            ui.Grid(2, actions, gap=8),
            ui.ListRow(f"{spot.address}, {city.NAME}", lead="map-pin", pad=0),
            business and not closure and ui.ListRow(hours(spot), lead="clock", pad=0),
            ui.ListRow(f"Saved in {', '.join(lists)}", lead="bookmark", pad=0) if lists else None,
            ui.Divider(),
            ui.Column(
                ui.Heading("Nearby", size=16),
                (place_row(p.name, ui.Swap(PlacePage(p.name))) for p in nearby),
            ),
            pad=16,
            gap=14,
            margin=(-20, 0, 0, 0),
            radius=(22, 22, 0, 0),
            bg=ui.BACKGROUND,
        )
        back = parts.floating("arrow-left", "Back", ui.Back(), at=(10, None, None, 12))
        return ui.Column(ui.List(ui.Column(CityMap([spot], height=220), back), details))


def place_row(place: str, then: ui.Effect | None = None, trail: ui.Child = None) -> ui.Node:
    spot = venues.locate(place)
    note = spot.district if spot.kind == "Address" else f"{spot.kind} · {spot.address}"
    return ui.ListRow(
        place,
        note,
        lead=parts.pin(spot),
        trail=trail,
        on_tap=then or ui.Go(PlacePage(place)),
        pad=(8, 0),
    )
