"""Directions, guidance, and the timeline of past trips."""

from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    INK,
    LINE,
    MUTED,
    ON_ACCENT,
    SURFACE,
    TINT,
    Back,
    Badge,
    BottomBar,
    Button,
    Center,
    Chip,
    Column,
    Confirm,
    Dialog,
    Do,
    Effect,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    Input,
    List,
    Node,
    Note,
    Props,
    Row,
    Screen,
    Set,
    Text,
    Toast,
    TopBar,
    clock_time,
    day_and_time,
    duration,
)
from harness_apps.maps import commands
from harness_apps.maps.catalogue import MODES, Route, route_of, routes
from harness_apps.maps.screens import parts
from harness_apps.maps.state import CLOSURES, JOURNEYS, Journey
from harness_apps.shared import venues
from harness_apps.shared.city_map import CityMap
from harness_apps.shared.place_search import PlaceSearch, familiar_name


class Directions(Screen):
    origin: str = ""
    destination: str = ""
    mode: str = "Drive"
    route: str = ""

    def render(self, world: World) -> Node:
        swap = Set(origin=self.destination, destination=self.origin)
        header = Row(
            IconButton("arrow-left", "Back", Back()),
            Column(
                self._end(world, "Starting point", "origin"),
                self._end(world, "Destination", "destination"),
                grow=True,
                gap=6,
            ),
            IconButton(
                "arrow-up-down", "Swap places", swap, disabled=self.origin == self.destination
            ),
            pad=(8, 4),
            gap=2,
        )
        modes = (
            Chip(mode, Set(mode=mode), icon=icon, role="radio", selected=mode == self.mode, pad=0)
            for mode, icon in MODES.items()
        )
        top = (header, Grid(4, modes, gap=6, pad=(2, 10, 10, 10)))
        if not self.origin or not self.destination or self.origin == self.destination:
            return Column(
                top,
                Empty(
                    "route", "Choose two places", "Location is off, so set a starting point too."
                ),
            )
        options = (
            _route_card(route, route.merit == self.route, Set(route=route.merit))
            for route in routes(self.origin, self.destination, self.mode)
        )
        start = Do(
            commands.start_journey, self.origin, self.destination, self.mode, self.route
        ).then(lambda journey: Go(Guidance(journey.id)))
        closed = world[CLOSURES].first(place=self.destination) is not None
        return Column(
            top,
            List(
                _map(self.origin, self.destination, 230),
                closed
                and Text(f"{self.destination} is temporarily closed.", color=DANGER, pad=(4, 16)),
                options,
                gap=6,
            ),
            BottomBar(
                Button(
                    "Start", start if self.route else Toast("Choose a route."), icon="navigation"
                )
            ),
        )

    def _end(self, world: World, name: str, into: str) -> Node:
        place = getattr(self, into)
        return Row(
            Icon("circle-dot" if into == "origin" else "map-pin", size=17, color=ACCENT),
            Text(
                familiar_name(world, place) if place else name,
                lines=1,
                color=INK if place else MUTED,
            ),
            label=name,
            on_tap=Go(PlaceSearch(name, lambda picked: Set(**{into: picked}))),
            height=42,
            pad=(0, 12),
            gap=10,
            radius=12,
            bg=SURFACE,
        )


class Guidance(Screen):
    journey_id: str

    def render(self, world: World) -> Node:
        trip = world[JOURNEYS][self.journey_id]
        route = _route(trip)
        first = f"Take the {route.via}" if trip.mode == "Transit" else f"Head toward {route.via}"
        arrival = clock_time(trip.started_at + timedelta(minutes=route.minutes))
        discard = Confirm(
            "Cancel this trip?",
            "Guidance stops, and the trip is left out of your timeline.",
            "Cancel trip",
            (Back(), Do(commands.delete_journey, trip.id)),
            refusal="Keep going",
        )
        return Column(
            Column(
                _map(trip.origin, trip.destination, 680),
                Row(
                    Icon("arrow-up", size=36),
                    Column(
                        Heading(first, size=21),
                        Text(f"To {familiar_name(world, trip.destination)}"),
                        grow=True,
                    ),
                    at=(10, 10, None, 10),
                    pad=16,
                    gap=14,
                    radius=18,
                    bg=ACCENT,
                    color=ON_ACCENT,
                ),
                grow=True,
                clip=True,
            ),
            Row(
                Column(
                    Heading(duration(route.minutes), size=24, color=ACCENT),
                    Note(f"{route.miles:.1f} mi · Arrive {arrival}"),
                    grow=True,
                ),
                Button("Cancel trip", Go(discard), look="outline", color=DANGER),
                pad=(12, 16),
            ),
            shows=trip,
        )


class Timeline(Screen):
    def render(self, world: World) -> Node:
        trips = sorted(world[JOURNEYS], key=lambda trip: trip.started_at, reverse=True)
        rows = [_trip_row(world, trip) for trip in trips]
        return Column(
            TopBar("Timeline", back=False),
            List(rows or Empty("route", "No trips yet"), pad=(0, 16)),
            parts.tabs(self),
        )


class JourneyPage(Screen):
    journey_id: str

    def render(self, world: World) -> Node:
        trip = world[JOURNEYS][self.journey_id]
        delete = Confirm(
            "Remove this trip?",
            "It disappears from your timeline.",
            "Remove",
            (Back(), Do(commands.delete_journey, trip.id)),
        )
        summary = Column(
            Heading(_title(world, trip)),
            Text(f"{trip.mode} · You took the {trip.route.lower()} route"),
            Note(f"“{trip.note}”") if trip.note else None,
            pad=(6, 16),
            gap=2,
            shows=trip,
        )
        options = (
            _route_card(r, r.merit == trip.route)
            for r in routes(trip.origin, trip.destination, trip.mode)
        )
        return Column(
            TopBar(
                day_and_time(trip.started_at, world.today),
                IconButton("pencil", "Edit note", Go(EditNote(trip.id, trip.note))),
                IconButton("trash", "Remove trip", Go(delete)),
            ),
            List(_map(trip.origin, trip.destination, 200), summary, options, gap=6),
            BottomBar(
                Button(
                    "Directions again", Go(Directions(trip.origin, trip.destination)), look="tonal"
                )
            ),
        )


class EditNote(Screen):
    overlay = True
    journey_id: str
    note: str

    def render(self, world: World) -> Node:
        save = Button(
            "Save", (Do(commands.annotate, self.journey_id, self.note), Back()), look="text"
        )
        return Dialog(
            "Trip note",
            Input("Note", self.note, "note", multiline=True),
            buttons=(Button("Cancel", Back(), look="text"), save),
        )


def _map(origin: str, destination: str, height: int) -> Node:
    return CityMap([venues.locate(origin), venues.locate(destination)], route=True, height=height)


def _route(trip: Journey) -> Route:
    return route_of(trip.origin, trip.destination, trip.mode, trip.route)


def _title(world: World, trip: Journey) -> str:
    return " → ".join(familiar_name(world, place) for place in (trip.origin, trip.destination))


def _route_card(route: Route, on: bool, pick: Effect | None = None) -> Node:
    style: Props = {"pad": (10, 12), "margin": (0, 12), "gap": 10, "radius": 14}
    style |= {"border": ACCENT if on else LINE, "bg": TINT if on else ""}
    if pick is not None:
        style |= {"label": f"{route.merit} route", "role": "radio", "selected": on, "on_tap": pick}
    return Row(
        Column(Text(f"Via {route.via}", weight=600), Note(route.summary), grow=True),
        Column(Text(duration(route.minutes), size=17, weight=700), Badge(route.merit), align="end"),
        **style,
    )


def _trip_row(world: World, trip: Journey) -> Node:
    route = _route(trip)
    return Row(
        Column(
            Center(
                Icon(MODES[trip.mode], size=19),
                width=38,
                height=38,
                radius=19,
                bg=TINT,
                color=ACCENT,
            ),
            Column(width=3, grow=True, bg=LINE),
            width=38,
            align="center",
        ),
        Column(
            Note(day_and_time(trip.started_at, world.today)),
            Text(_title(world, trip), size=16, weight=600),
            Text(
                f"{trip.mode} · {duration(route.minutes)} via {route.via} · {trip.route}", size=13.5
            ),
            Note(f"“{trip.note}”") if trip.note else None,
            grow=True,
            pad=(0, 0, 16, 0),
        ),
        label=_title(world, trip),
        shows=trip,
        on_tap=Go(JourneyPage(trip.id)),
        gap=12,
        align="stretch",
    )
