"""Finding a restaurant."""

from collections.abc import Callable

from harness.sdk import World, ui
from harness_apps.dining.catalogue import RESTAURANTS, Restaurant, serving
from harness_apps.dining.screens import parts, restaurant
from harness_apps.dining.state import BOOKMARKS
from harness_apps.shared import city

_GUIDES = {"Dinner": "Worth dressing up for", "Lunch": "The long lunch", "Brunch": "Slow mornings"}
_FILTERS: dict[str, Callable[[Restaurant], bool]] = {
    "Dinner": lambda place: "Dinner" in place.services,
    "Lunch": lambda place: "Lunch" in place.services,
    "Brunch": lambda place: "Brunch" in place.services,
    "4.6 and up": lambda place: place.stars >= 4.6,
    "$$ or less": lambda place: len(place.price) <= 2,
}


class Discover(ui.Screen):
    def render(self, world: World) -> ui.Node:
        places = list(RESTAURANTS.values())
        pick = places[world.today.isocalendar().week % len(places)]
        masthead = ui.Center(
            ui.Heading("Tablefor", size=30, color=ui.ACCENT),
            parts.kicker(f"{city.NAME} · {ui.day_name(world.today)}", ui.MUTED),
            pad=(4, 0, 10, 0),
            margin=(0, 18),
            css=f"border-bottom:3px double {ui.LINE}",
        )
        feature = ui.Column(
            parts.still_life(pick, 176),
            parts.kicker("This week's review"),
            ui.Heading(pick.name, size=26, weight=600),
            ui.Text(pick.blurb, color=ui.MUTED, size=14),
            label=pick.name,
            on_tap=ui.Go(restaurant.RestaurantPage(pick.name)),
            pad=(14, 18, 0, 18),
            gap=4,
        )
        guides = ui.List(feature, map(self._guide, _GUIDES), gap=14, pad=(0, 0, 18, 0))
        return ui.Column(masthead, guides)

    def _guide(self, service: str) -> ui.Node:
        places = sorted((RESTAURANTS[name] for name in serving(service)), key=lambda p: -p.stars)
        tiles = (
            ui.Column(
                parts.still_life(place, 104),
                ui.Heading(place.name, size=15, weight=600, lines=1),
                ui.Rating(place.stars, place.cuisine),
                on_tap=ui.Go(restaurant.RestaurantPage(place.name)),
                width=140,
                gap=2,
            )
            for place in places[:5]
        )
        everything = ui.Restart(Search()), ui.Set(query="", filters=frozenset({service}))
        return ui.Column(
            ui.Row(
                ui.Heading(_GUIDES[service], weight=600, grow=True),
                ui.Button("See all", everything, look="text", label=f"See all {service.lower()}"),
                pad=(0, 6, 0, 18),
            ),
            ui.Carousel(tiles, key=_GUIDES[service], gap=12, pad=(0, 18)),
        )


class Search(ui.Screen):
    kept = ("query", "filters")
    query: str = ""
    filters: frozenset[str] = frozenset()

    def render(self, world: World) -> ui.Node:
        places = [
            place
            for place in RESTAURANTS.values()
            if ui.found(self.query, place.name, parts.summary(place), place.spot.address)
            and all(test(place) for name, test in _FILTERS.items() if name in self.filters)
        ]
        chips = (
            ui.Chip(
                name,
                ui.Set(filters=self.filters ^ {name}),
                role="checkbox",
                selected=name in self.filters,
                radius=6,
            )
            for name in _FILTERS
        )
        nothing = ui.Empty(
            "utensils-crossed", "No restaurants match", "Try fewer words or filters."
        )
        return ui.Column(
            ui.SearchField("Restaurant, cuisine or area", self.query, margin=(10, 18), radius=6),
            ui.Carousel(chips, key="Filters", gap=8, pad=(0, 18, 6, 18)),
            ui.List(
                [restaurant.listing(place) for place in places] or nothing,
                key=f"{self.query}{sorted(self.filters)}",
                pad=(0, 18),
            ),
        )


class Saved(ui.Screen):
    def render(self, world: World) -> ui.Node:
        marks = sorted(world[BOOKMARKS], key=lambda mark: mark.restaurant)
        rows = [
            ui.Column(restaurant.listing(RESTAURANTS[mark.restaurant]), shows=mark)
            for mark in marks
        ]
        nothing = ui.Empty("bookmark", "Nothing saved", "Bookmark a restaurant to keep it here.")
        return ui.Column(
            ui.TopBar("Saved for later", back=False),
            ui.List(rows or nothing, pad=(0, 18)),
        )
