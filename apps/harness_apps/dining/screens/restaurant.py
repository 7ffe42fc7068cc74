"""One restaurant: its story, menu and reviews."""

from harness.sdk import World, ui
from harness_apps.dining import commands
from harness_apps.dining.catalogue import RESTAURANTS, Restaurant
from harness_apps.dining.screens import booking, parts
from harness_apps.dining.state import BOOKMARKS, REVIEWS
from harness_apps.shared import city
from harness_apps.shared.account import owner
from harness_apps.shared.city_map import CityMap


class RestaurantPage(ui.Screen):
    name: str
    tab: str = "About"

    def render(self, world: World) -> ui.Node:
        place = RESTAURANTS[self.name]
        saved = world[BOOKMARKS].first(restaurant=self.name) is not None
        hero = parts.still_life(
            place,
            190,
            ui.BackButton(at=(10, None, None, 12), bg=ui.BACKGROUND),
            ui.IconButton(
                "bookmark",
                "Save for later",
                ui.Do(commands.toggle_bookmark, self.name),
                filled=saved,
                selected=saved,
                at=(10, 12, None, None),
                bg=ui.BACKGROUND,
                color=ui.ACCENT,
            ),
            radius=0,
        )
        title = ui.Center(
            parts.kicker(parts.summary(place)),
            ui.Heading(place.name, size=28, weight=600, center=True),
            ui.Rating(place.stars, f"{120 + ui.hue_of(place.name)} reviews"),
            pad=(16, 18, 4, 18),
            gap=4,
        )
        body = {"About": self._about, "Menu": self._menu, "Reviews": self._reviews}
        return ui.Column(
            ui.List(
                hero,
                title,
                ui.Tabs(body, self.tab, "tab"),
                ui.Column(body[self.tab](world, place), pad=18, gap=14),
            ),
            ui.BottomBar(ui.Button("Find a table", ui.Go(booking.FindTable(self.name)))),
        )

    def _about(self, world: World, place: Restaurant) -> ui.Child:
        hours = (
            ui.Pair(
                service, " – ".join(ui.clock_time(place.times(service)[end]) for end in (0, -1))
            )
            for service in place.services
        )
        return (
            ui.Heading(place.blurb, size=17, weight=400),
            ui.Column(
                hours, ui.Note("Closed Mondays" if place.closed_mondays else "Open daily"), gap=5
            ),
            CityMap([place.spot], height=120, radius=4),
            ui.ListRow(
                place.spot.address, f"{place.spot.district}, {city.NAME}", lead="map-pin", pad=0
            ),
        )

    def _menu(self, world: World, place: Restaurant) -> ui.Child:
        return (
            ui.ListRow(
                name,
                about,
                lead=ui.Emoji(emoji, size=30),
                trail=ui.Heading(ui.short_money(cents), size=16),
                pad=0,
            )
            for emoji, name, about, cents in place.menu
        )

    def _reviews(self, world: World, place: Restaurant) -> ui.Child:
        own = sorted(
            world[REVIEWS].where(restaurant=self.name), key=lambda r: r.written, reverse=True
        )
        return (
            (ui.Column(_review(owner(world).name, r.stars, r.text), shows=r) for r in own),
            (_review(*review) for review in place.reviews()),
        )


class WriteReview(ui.Screen):
    guarded = ("stars", "text")
    restaurant: str
    stars: int = 0
    text: str = ""

    def render(self, world: World) -> ui.Node:
        post = ui.Do(commands.write_review, self.restaurant, self.stars, self.text)
        return ui.Column(
            ui.TopBar("Write a review"),
            ui.List(
                ui.Heading(f"How was {self.restaurant}?", size=24, weight=600, center=True),
                ui.Stars(self.stars, "stars", size=32, width=52, color=ui.ACCENT),
                ui.Input(
                    "Your review", self.text, "text", hint="Food, service, the room", multiline=True
                ),
                pad=18,
                gap=18,
            ),
            ui.BottomBar(ui.Button("Post review", (post, ui.Back(), ui.Toast("Review posted")))),
        )


def _review(who: str, stars: int, text: str) -> ui.Node:
    byline = ui.Row(
        ui.Avatar(who, 30), ui.Text(who, weight=600, grow=True), parts.stars(stars), gap=10
    )
    return ui.Column(byline, ui.Text(text, size=14), ui.Divider(), gap=8)


def listing(place: Restaurant) -> ui.Node:
    return ui.Row(
        ui.Column(
            ui.Heading(place.name, size=18, weight=600),
            ui.Note(parts.summary(place)),
            ui.Rating(place.stars, " and ".join(place.services)),
            grow=True,
            gap=3,
        ),
        parts.still_life(place, 74, width=88),
        on_tap=ui.Go(RestaurantPage(place.name)),
        pad=(12, 0),
        gap=12,
        css=f"border-bottom:1px solid {ui.LINE}",
    )
