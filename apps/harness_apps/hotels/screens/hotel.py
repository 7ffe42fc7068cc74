"""A hotel, its rooms, and reserving one."""

from dataclasses import replace
from functools import partial

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    DANGER,
    LINE,
    SURFACE,
    Avatar,
    Badge,
    BottomBar,
    Button,
    Card,
    Carousel,
    Chevron,
    Chips,
    Choose,
    Column,
    Divider,
    Do,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Restart,
    Row,
    Screen,
    Set,
    Stepper,
    Text,
    TopBar,
    money,
    short_money,
)
from harness_apps.hotels import commands
from harness_apps.hotels.catalogue import (
    AMENITIES,
    HOTELS,
    MAX_GUESTS,
    NO_REQUEST,
    RATES,
    REQUESTS,
    ROOMS,
    nightly,
)
from harness_apps.hotels.screens import parts, search, stays
from harness_apps.hotels.screens.photos import VIEWS, Photo
from harness_apps.hotels.state import FAVORITES
from harness_apps.shared.account import cards


class HotelPage(Screen):
    name: str
    visit: "search.Visit"

    def render(self, world: World) -> Node:
        place, visit = HOTELS[self.name], self.visit
        saved = world[FAVORITES].first(hotel=self.name) is not None
        heart = IconButton(
            "heart",
            "Save hotel",
            Do(commands.toggle_favorite, self.name),
            filled=saved,
            selected=saved,
            color=ACCENT,
        )
        gallery = (
            Photo(view, place.name, place.hue, width=290, height=180, label=f"{view} photo")
            for view in VIEWS
        )
        amenities = (
            Row(Icon(AMENITIES[name], size=18, color=ACCENT), Text(name, size=14), gap=8)
            for name in place.amenities
        )
        reviews = (
            Card(
                Row(Avatar(who, 28), Text(who, weight=600, size=14), gap=8),
                Text(text, size=14),
                bg=SURFACE,
                border=SURFACE,
            )
            for who, text in place.reviews
        )
        dates = search.Nights(
            lambda start, end: Set(visit=replace(visit, check_in=start, check_out=end)),
            visit.check_in,
            visit.check_out,
        )
        about = Column(
            Row(Heading(place.name, size=24, grow=True), parts.score(place)),
            Note(parts.whereabouts(place)),
            Row(Badge(place.highlight)) if place.highlight else None,
            ListRow(
                "Dates",
                parts.span(visit.check_in, visit.check_out),
                lead="calendar-range",
                trail=Chevron(),
                on_tap=Go(dates),
                pad=(4, 0),
            ),
            Heading("Amenities", size=17),
            Grid(2, amenities, gap=10),
            Heading("What guests say", size=17, pad=(8, 0, 0, 0)),
            reviews,
            pad=16,
            gap=8,
        )
        return Column(
            TopBar(place.city, heart),
            List(Carousel(gallery, key="Photos", gap=8, pad=(0, 16)), about),
            BottomBar(
                Button(
                    "Choose a room",
                    Go(Rooms(self.name, visit)),
                    detail=f"from {short_money(place.cents)}",
                )
            ),
        )


class Rooms(Screen):
    name: str
    visit: "search.Visit"

    def render(self, world: World) -> Node:
        return Column(
            TopBar("Rooms and rates"),
            List(map(partial(self._room, world), ROOMS), bg=SURFACE, pad=12, gap=12),
        )

    def _room(self, world: World, room: str) -> Node:
        _, sleeps, blurb = ROOMS[room]
        gone = commands.is_sold_out(
            world, self.name, room, self.visit.check_in, self.visit.check_out
        )
        rates = (
            ListRow(
                rate,
                terms,
                trail=(Text(short_money(nightly(self.name, room, rate)), weight=700), Chevron()),
                label=f"{room}, {rate} rate",
                on_tap=Go(Reserve(self.name, self.visit, room, rate, self.visit.guests)),
                pad=(7, 0),
                gap=4,
                css=f"border-top:1px solid {LINE}",
            )
            for rate, (_, terms) in RATES.items()
        )
        return Card(
            Row(
                Photo("Bedroom", room, HOTELS[self.name].hue, width=104, height=68, radius=10),
                Column(Heading(room, size=17), Note(blurb), Note(f"Sleeps {sleeps}"), grow=True),
                gap=12,
            ),
            Text("Sold out on your dates", color=DANGER, weight=600, size=14)
            if gone
            else Column(rates),
            bg=BACKGROUND,
            pad=(12, 12, 6, 12),
        )


class Reserve(Screen):
    name: str
    visit: "search.Visit"
    room: str
    rate: str
    guests: int
    request: str = NO_REQUEST
    card: str = ""

    def render(self, world: World) -> Node:
        start, end, card = self.visit.check_in, self.visit.check_out, self.card or cards(world)[0]
        bill = commands.bill(self.name, self.room, self.rate, start, end)
        reserve = Do(
            commands.book,
            self.name,
            start,
            end,
            room=self.room,
            rate=self.rate,
            guests=self.guests,
            request=self.request,
            card=card,
        ).then(lambda stay: Restart(stays.Stays(), stays.StayPage(stay.id)))
        pay = Choose("Pay with", cards(world), card, lambda name: Set(card=name))
        return Column(
            TopBar("Confirm your stay"),
            List(
                Row(
                    Photo(
                        "Exterior", self.name, HOTELS[self.name].hue, width=84, height=76, radius=12
                    ),
                    Column(
                        Heading(self.name, size=17),
                        Note(parts.span(start, end)),
                        Note(f"{self.room} · {self.rate}"),
                        grow=True,
                        gap=2,
                    ),
                    gap=12,
                ),
                ListRow(
                    "Guests",
                    lead="users",
                    trail=Stepper("guests", self.guests, "guests", 1, MAX_GUESTS),
                    pad=0,
                ),
                Heading("One request for your room", size=16),
                Row(
                    Chips((NO_REQUEST, *REQUESTS), self.request, "request", size=13),
                    wrap=True,
                    gap=6,
                ),
                ListRow(
                    "Payment", card, lead="credit-card", trail=Chevron(), on_tap=Go(pay), pad=(2, 0)
                ),
                Divider(),
                (Pair(name, money(cents)) for name, cents in bill.items()),
                Note(RATES[self.rate][1]),
                pad=(0, 16, 12, 16),
                gap=10,
            ),
            BottomBar(Button("Reserve", reserve, detail=money(sum(bill.values())))),
        )
