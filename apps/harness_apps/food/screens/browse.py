"""Finding a restaurant."""

from harness.sdk import World, ui
from harness_apps.food.catalogue import CUISINES, RESTAURANTS, Restaurant
from harness_apps.food.commands import is_open
from harness_apps.food.screens import checkout, menu, parts
from harness_apps.food.state import FAVORITES
from harness_apps.shared import city

_FILTERS = {
    "Free delivery": lambda place: place.fee == 0,
    "Under 30 min": lambda place: place.minutes < 30,
    "Top rated": lambda place: place.stars >= 4.7,
}


class Home(ui.Screen):
    kept = ("cuisine", "filters")
    cuisine: str = ""
    filters: frozenset[str] = frozenset()

    def render(self, world: World) -> ui.Node:
        places = [
            place
            for place in RESTAURANTS.values()
            if self.cuisine in ("", place.cuisine)
            and all(_FILTERS[name](place) for name in self.filters)
        ]
        narrowed = self.cuisine or self.filters
        chips = (
            ui.Chip(
                name,
                ui.Set(filters=self.filters ^ {name}),
                role="checkbox",
                selected=name in self.filters,
            )
            for name in _FILTERS
        )
        return ui.Column(
            self._header(),
            ui.List(
                ui.Carousel(map(self._cuisine, CUISINES), key="Cuisines", gap=4, pad=(4, 10)),
                ui.Carousel(chips, key="Filters", gap=8, pad=(0, 16)),
                ui.Heading(
                    ui.plural(len(places), "result") if narrowed else "Popular near you",
                    pad=(4, 16, 0, 16),
                ),
                [_card(world, place) for place in places]
                or ui.Empty("utensils-crossed", "Nothing matches", "Try removing a filter."),
                gap=12,
                pad=(0, 0, 16, 0),
            ),
            checkout.cart_bar(world),
        )

    def _header(self) -> ui.Node:
        return ui.Column(
            ui.Row(
                ui.Heading("Forkful", size=25, weight=900, color=ui.ACCENT, grow=True),
                ui.Icon("map-pin", size=15, color=ui.ACCENT),
                ui.Text(city.NAME, size=14, weight=600),
                gap=4,
            ),
            ui.Row(
                ui.Icon("search", size=19),
                ui.Note("Search Forkful", size=15),
                on_tap=ui.Restart(Search()),
                height=44,
                pad=(0, 14),
                gap=10,
                radius=22,
                bg=ui.SURFACE,
            ),
            pad=(6, 16, 8, 16),
            gap=8,
        )

    def _cuisine(self, name: str) -> ui.Node:
        on = name == self.cuisine
        return ui.Center(
            ui.Center(
                ui.Emoji(CUISINES[name], size=32),
                width=54,
                height=54,
                radius=27,
                bg=ui.TINT if on else ui.SURFACE,
            ),
            ui.Text(name, size=12.5, weight=700 if on else 500, color=ui.ACCENT if on else ""),
            width=60,
            gap=4,
            selected=on,
            on_tap=ui.Set(cuisine="" if on else name),
        )


class Search(ui.Screen):
    kept = ("query",)
    query: str = ""

    def render(self, world: World) -> ui.Node:
        field = ui.SearchField("Restaurants or dishes", self.query, autofocus=True, margin=(8, 16))
        content = self._results() if self.query.strip() else self._suggestions()
        return ui.Column(field, ui.List(content, key=self.query, pad=(0, 16, 12, 16)))

    def _suggestions(self) -> list[ui.Node]:
        tiles = (
            ui.Row(
                ui.Text(name, weight=700, grow=True),
                ui.Emoji(emoji, size=38),
                on_tap=ui.Set(query=name),
                pad=14,
                radius=14,
                bg=f"hsl({number * 47},80%,93%)",
            )
            for number, (name, emoji) in enumerate(CUISINES.items())
        )
        return [ui.Heading("Browse by cuisine", pad=(8, 0, 12, 0)), ui.Grid(2, tiles, gap=10)]

    def _results(self) -> list[ui.Node]:
        places = RESTAURANTS.values()
        kitchens = [
            ui.ListRow(
                place.name,
                f"{place.cuisine} · ★ {place.stars} · {place.minutes} min",
                lead=ui.Art(CUISINES[place.cuisine], place.hue, width=52, height=52, radius=26),
                on_tap=ui.Go(menu.RestaurantPage(place.name)),
            )
            for place in places
            if ui.found(self.query, place.name.replace("ó", "o"), place.name, place.cuisine)
        ]
        dishes = [
            ui.ListRow(
                dish.name,
                f"{place.name} · {ui.money(dish.cents)}",
                lead=ui.Art(dish.emoji, place.hue, width=52, height=52),
                on_tap=(
                    ui.Go(menu.RestaurantPage(place.name)),
                    ui.Go(menu.DishSheet(place.name, dish.name)),
                ),
            )
            for place in places
            for dish in place.menu
            if ui.found(self.query, dish.name)
        ]
        return [*kitchens, *dishes[:20]] or [
            ui.Empty("search-x", "No results", "Check the spelling.")
        ]


class Saved(ui.Screen):
    def render(self, world: World) -> ui.Node:
        cards = [_card(world, RESTAURANTS[saved.restaurant]) for saved in world[FAVORITES]]
        nothing = ui.Empty(
            "heart", "Nothing saved yet", "Tap the heart on a restaurant to keep it here."
        )
        return ui.Column(ui.TopBar("Saved", back=False), ui.List(cards or nothing, gap=14))


def _card(world: World, place: Restaurant) -> ui.Node:
    flag = (
        "Closed now" if not is_open(place.name, world.now) else "" if place.fee else "Free delivery"
    )
    badge = ui.Badge(flag, at=(10, None, None, 10), bg="#ffffff", color="#17181c") if flag else None
    fee = f"{ui.money(place.fee)} delivery" if place.fee else "No delivery fee"
    return ui.Column(
        parts.table_photo(place, 132, badge),
        ui.Row(
            ui.Text(place.name, size=16, weight=700, grow=True),
            ui.Rating(place.stars),
            pad=(6, 0, 0, 0),
        ),
        ui.Note(f"{place.cuisine} · {place.minutes} min · {fee}"),
        label=place.name,
        on_tap=ui.Go(menu.RestaurantPage(place.name)),
        margin=(0, 16),
        gap=1,
    )
