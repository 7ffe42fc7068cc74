"""One restaurant: its story, menu and reviews."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    Avatar,
    Back,
    BottomBar,
    Button,
    Center,
    Child,
    Column,
    Divider,
    Do,
    Emoji,
    Go,
    Heading,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Rating,
    Row,
    Screen,
    Set,
    Tabs,
    Text,
    Toast,
    TopBar,
    clock_time,
    hue_of,
    plural,
    short_money,
)
from harness_apps.dining import commands
from harness_apps.dining.catalogue import RESTAURANTS, Restaurant
from harness_apps.dining.screens import booking, parts
from harness_apps.dining.state import BOOKMARKS, REVIEWS
from harness_apps.shared import city
from harness_apps.shared.account import owner
from harness_apps.shared.city_map import CityMap


class RestaurantPage(Screen):
    name: str
    tab: str = "About"

    def render(self, world: World) -> Node:
        place = RESTAURANTS[self.name]
        saved = world[BOOKMARKS].first(restaurant=self.name) is not None
        hero = parts.still_life(
            place,
            190,
            IconButton("arrow-left", "Back", Back(), at=(10, None, None, 12), bg=BACKGROUND),
            IconButton(
                "bookmark",
                "Save for later",
                Do(commands.toggle_bookmark, self.name),
                filled=saved,
                selected=saved,
                at=(10, 12, None, None),
                bg=BACKGROUND,
                color=ACCENT,
            ),
            radius=0,
        )
        title = Center(
            parts.kicker(parts.summary(place)),
            Heading(place.name, size=28, weight=600, center=True),
            Rating(place.stars, f"{120 + hue_of(place.name)} reviews"),
            pad=(16, 18, 4, 18),
            gap=4,
        )
        body = {"About": self._about, "Menu": self._menu, "Reviews": self._reviews}
        return Column(
            List(
                hero,
                title,
                Tabs(body, self.tab, "tab"),
                Column(body[self.tab](world, place), pad=18, gap=14),
            ),
            BottomBar(Button("Find a table", Go(booking.FindTable(self.name)))),
        )

    def _about(self, world: World, place: Restaurant) -> Child:
        hours = (
            Pair(service, " – ".join(clock_time(place.times(service)[end]) for end in (0, -1)))
            for service in place.services
        )
        return (
            Heading(place.blurb, size=17, weight=400),
            Column(hours, Note("Closed Mondays" if place.closed_mondays else "Open daily"), gap=5),
            CityMap([place.spot], height=120, radius=4),
            ListRow(
                place.spot.address, f"{place.spot.district}, {city.NAME}", lead="map-pin", pad=0
            ),
        )

    def _menu(self, world: World, place: Restaurant) -> Child:
        return (
            ListRow(
                name,
                about,
                lead=Emoji(emoji, size=30),
                trail=Heading(short_money(cents), size=16),
                pad=0,
            )
            for emoji, name, about, cents in place.menu
        )

    def _reviews(self, world: World, place: Restaurant) -> Child:
        own = sorted(
            world[REVIEWS].where(restaurant=self.name), key=lambda r: r.written, reverse=True
        )
        return (
            (Column(_review(owner(world).name, r.stars, r.text), shows=r) for r in own),
            (_review(*review) for review in place.reviews()),
        )


class WriteReview(Screen):
    restaurant: str
    stars: int = 0
    text: str = ""

    def render(self, world: World) -> Node:
        stars = (
            IconButton(
                "star",
                plural(n, "star"),
                Set(stars=n),
                filled=n <= self.stars,
                selected=n == self.stars,
                size=32,
                width=52,
                color=ACCENT,
            )
            for n in range(1, 6)
        )
        post = Do(commands.write_review, self.restaurant, self.stars, self.text)
        return Column(
            TopBar("Write a review"),
            List(
                Heading(f"How was {self.restaurant}?", size=24, weight=600, center=True),
                Row(stars, justify="center"),
                Input(
                    "Your review", self.text, "text", hint="Food, service, the room", multiline=True
                ),
                pad=18,
                gap=18,
            ),
            BottomBar(Button("Post review", (post, Back(), Toast("Review posted")))),
        )


def _review(who: str, stars: int, text: str) -> Node:
    byline = Row(Avatar(who, 30), Text(who, weight=600, grow=True), parts.stars(stars), gap=10)
    return Column(byline, Text(text, size=14), Divider(), gap=8)
