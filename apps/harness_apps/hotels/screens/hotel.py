"""A hotel, its rooms, and reserving one."""

from dataclasses import replace
from functools import partial

from harness.sdk import World, ui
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
from harness_apps.hotels.screens import nights, parts, search, stays
from harness_apps.hotels.screens.photos import VIEWS, Photo
from harness_apps.hotels.state import FAVORITES
from harness_apps.shared.account import cards


class HotelPage(ui.Screen):
    name: str
    visit: "search.Visit"

    def render(self, world: World) -> ui.Node:
        place, visit = HOTELS[self.name], self.visit
        saved = world[FAVORITES].first(hotel=self.name) is not None
        heart = ui.IconButton(
            "heart",
            "Save hotel",
            ui.Do(commands.toggle_favorite, self.name),
            filled=saved,
            selected=saved,
            color=ui.ACCENT,
        )
        gallery = (
            Photo(view, place.name, place.hue, width=290, height=180, label=f"{view} photo")
            for view in VIEWS
        )
        amenities = (
            ui.Row(
                ui.Icon(AMENITIES[name], size=18, color=ui.ACCENT), ui.Text(name, size=14), gap=8
            )
            for name in place.amenities
        )
        reviews = (
            ui.Card(
                ui.Row(ui.Avatar(who, 28), ui.Text(who, weight=600, size=14), gap=8),
                ui.Text(text, size=14),
                bg=ui.SURFACE,
                border=ui.SURFACE,
            )
            for who, text in place.reviews
        )
        dates = nights.Nights(
            lambda start, end: ui.Set(visit=replace(visit, check_in=start, check_out=end)),
            visit.check_in,
            visit.check_out,
        )
        about = ui.Column(
            ui.Row(ui.Heading(place.name, size=24, grow=True), parts.score(place)),
            ui.Note(parts.whereabouts(place)),
            ui.Row(ui.Badge(place.highlight)) if place.highlight else None,
            ui.LinkRow(
                "Dates",
                parts.span(visit.check_in, visit.check_out),
                lead="calendar-range",
                to=dates,
                pad=(4, 0),
            ),
            ui.Heading("Amenities", size=17),
            ui.Grid(2, amenities, gap=10),
            ui.Heading("What guests say", size=17, pad=(8, 0, 0, 0)),
            reviews,
            pad=16,
            gap=8,
        )
        return ui.Column(
            ui.TopBar(place.city, heart),
            ui.List(ui.Carousel(gallery, key="Photos", gap=8, pad=(0, 16)), about),
            ui.BottomBar(
                ui.Button(
                    "Choose a room",
                    ui.Go(Rooms(self.name, visit)),
                    detail=f"from {ui.short_money(place.cents)}",
                )
            ),
        )


class Rooms(ui.Screen):
    name: str
    visit: "search.Visit"

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.TopBar("Rooms and rates"),
            ui.List(map(partial(self._room, world), ROOMS), bg=ui.SURFACE, pad=12, gap=12),
        )

    def _room(self, world: World, room: str) -> ui.Node:
        _, sleeps, blurb = ROOMS[room]
        gone = commands.is_sold_out(
            world, self.name, room, self.visit.check_in, self.visit.check_out
        )
        rates = (
            ui.ListRow(
                rate,
                terms,
                trail=(
                    ui.Text(ui.short_money(nightly(self.name, room, rate)), weight=700),
                    ui.Chevron(),
                ),
                label=f"{room}, {rate} rate",
                on_tap=ui.Go(Reserve(self.name, self.visit, room, rate, self.visit.guests)),
                pad=(7, 0),
                gap=4,
                css=f"border-top:1px solid {ui.LINE}",
            )
            for rate, (_, terms) in RATES.items()
        )
        return ui.Card(
            ui.Row(
                Photo("Bedroom", room, HOTELS[self.name].hue, width=104, height=68, radius=10),
                ui.Column(
                    ui.Heading(room, size=17),
                    ui.Note(blurb),
                    ui.Note(f"Sleeps {sleeps}"),
                    grow=True,
                ),
                gap=12,
            ),
            ui.Text("Sold out on your dates", color=ui.DANGER, weight=600, size=14)
            if gone
            else ui.Column(rates),
            bg=ui.BACKGROUND,
            pad=(12, 12, 6, 12),
        )


class Reserve(ui.Screen):
    kept = ("guests", "request", "card")
    name: str
    visit: "search.Visit"
    room: str
    rate: str
    guests: int
    request: str = NO_REQUEST
    card: str = ""

    def render(self, world: World) -> ui.Node:
        start, end, card = self.visit.check_in, self.visit.check_out, self.card or cards(world)[0]
        bill = commands.bill(self.name, self.room, self.rate, start, end)
        reserve = ui.Do(
            commands.book,
            self.name,
            start,
            end,
            room=self.room,
            rate=self.rate,
            guests=self.guests,
            request=self.request,
            card=card,
        ).then(lambda stay: ui.Restart(stays.Stays(), stays.StayPage(stay.id)))
        pay = ui.Choose("Pay with", cards(world), card, "card")
        return ui.Column(
            ui.TopBar("Confirm your stay"),
            ui.List(
                ui.Row(
                    Photo(
                        "Exterior", self.name, HOTELS[self.name].hue, width=84, height=76, radius=12
                    ),
                    ui.Column(
                        ui.Heading(self.name, size=17),
                        ui.Note(parts.span(start, end)),
                        ui.Note(f"{self.room} · {self.rate}"),
                        grow=True,
                        gap=2,
                    ),
                    gap=12,
                ),
                ui.ListRow(
                    "Guests",
                    lead="users",
                    trail=ui.Stepper("guests", self.guests, "guests", 1, MAX_GUESTS),
                    pad=0,
                ),
                ui.Heading("One request for your room", size=16),
                ui.Row(
                    ui.Chips((NO_REQUEST, *REQUESTS), self.request, "request", size=13),
                    wrap=True,
                    gap=6,
                ),
                ui.LinkRow("Payment", card, lead="credit-card", to=pay, pad=(2, 0)),
                ui.Divider(),
                (ui.Pair(name, ui.money(cents)) for name, cents in bill.items()),
                ui.Note(RATES[self.rate][1]),
                pad=(0, 16, 12, 16),
                gap=10,
            ),
            ui.BottomBar(
                ui.Obstacle(world, reserve),
                ui.Button("Reserve", reserve, detail=ui.money(sum(bill.values()))),
            ),
        )
