"""Directions and guidance."""

from datetime import timedelta

from harness.sdk import World, ui
from harness_apps.maps import commands
from harness_apps.maps.catalogue import MODES, Route, route_of, routes
from harness_apps.maps.state import CLOSURES, JOURNEYS, Journey
from harness_apps.shared import venues
from harness_apps.shared.city_map import CityMap
from harness_apps.shared.place_search import PlaceSearch, familiar_name


class Directions(ui.Screen):
    origin: str = ""
    destination: str = ""
    mode: str = "Drive"
    route: str = ""

    def render(self, world: World) -> ui.Node:
        swap = ui.Set(origin=self.destination, destination=self.origin)
        header = ui.Row(
            ui.BackButton(),
            ui.Column(
                self._end(world, "Starting point", "origin"),
                self._end(world, "Destination", "destination"),
                grow=True,
                gap=6,
            ),
            ui.IconButton(
                "arrow-up-down", "Swap places", swap, disabled=self.origin == self.destination
            ),
            pad=(8, 4),
            gap=2,
        )
        modes = (
            ui.Chip(
                mode, ui.Set(mode=mode), icon=icon, role="radio", selected=mode == self.mode, pad=0
            )
            for mode, icon in MODES.items()
        )
        top = (header, ui.Grid(4, modes, gap=6, pad=(2, 10, 10, 10)))
        if not self.origin or not self.destination or self.origin == self.destination:
            return ui.Column(
                top,
                ui.Empty(
                    "route", "Choose two places", "Location is off, so set a starting point too."
                ),
            )
        options = (
            route_card(route, route.merit == self.route, ui.Set(route=route.merit))
            for route in routes(self.origin, self.destination, self.mode)
        )
        start = ui.Do(
            commands.start_journey, self.origin, self.destination, self.mode, self.route
        ).then(lambda journey: ui.Go(Guidance(journey.id)))
        closed = world[CLOSURES].first(place=self.destination) is not None
        return ui.Column(
            top,
            ui.List(
                route_map(self.origin, self.destination, 230),
                closed
                and ui.Text(
                    f"{self.destination} is temporarily closed.", color=ui.DANGER, pad=(4, 16)
                ),
                options,
                gap=6,
            ),
            ui.BottomBar(
                bool(self.route) and ui.Obstacle(world, start),
                ui.Button(
                    "Start", start if self.route else ui.Toast("Choose a route."), icon="navigation"
                ),
            ),
        )

    def _end(self, world: World, name: str, into: str) -> ui.Node:
        place = getattr(self, into)
        return ui.Row(
            ui.Icon("circle-dot" if into == "origin" else "map-pin", size=17, color=ui.ACCENT),
            ui.Text(
                familiar_name(world, place) if place else name,
                lines=1,
                color=ui.INK if place else ui.MUTED,
            ),
            label=name,
            on_tap=ui.Go(PlaceSearch(name, lambda picked: ui.Set(**{into: picked}))),
            height=42,
            pad=(0, 12),
            gap=10,
            radius=12,
            bg=ui.SURFACE,
        )


class Guidance(ui.Screen):
    journey_id: str

    def render(self, world: World) -> ui.Node:
        trip = world[JOURNEYS][self.journey_id]
        route = route_taken(trip)
        first = f"Take the {route.via}" if trip.mode == "Transit" else f"Head toward {route.via}"
        arrival = ui.clock_time(trip.started_at + timedelta(minutes=route.minutes))
        discard = ui.Confirm(
            "Cancel this trip?",
            "Guidance stops, and the trip is left out of your timeline.",
            "Cancel trip",
            (ui.Back(), ui.Do(commands.delete_journey, trip.id)),
            dismiss="Keep going",
        )
        return ui.Column(
            ui.Column(
                route_map(trip.origin, trip.destination, 680),
                ui.Row(
                    ui.Icon("arrow-up", size=36),
                    ui.Column(
                        ui.Heading(first, size=21),
                        ui.Text(f"To {familiar_name(world, trip.destination)}"),
                        grow=True,
                    ),
                    at=(10, 10, None, 10),
                    pad=16,
                    gap=14,
                    radius=18,
                    bg=ui.ACCENT,
                    color=ui.ON_ACCENT,
                ),
                grow=True,
                clip=True,
            ),
            ui.Row(
                ui.Column(
                    ui.Heading(ui.duration(route.minutes), size=24, color=ui.ACCENT),
                    ui.Note(f"{route.miles:.1f} mi · Arrive {arrival}"),
                    grow=True,
                ),
                ui.Button("Cancel trip", ui.Go(discard), look="outline", color=ui.DANGER),
                pad=(12, 16),
            ),
            shows=trip,
        )


def route_map(origin: str, destination: str, height: int) -> ui.Node:
    return CityMap([venues.locate(origin), venues.locate(destination)], route=True, height=height)


def route_taken(trip: Journey) -> Route:
    return route_of(trip.origin, trip.destination, trip.mode, trip.route)


def route_card(route: Route, on: bool, pick: ui.Effect | None = None) -> ui.Node:
    style: ui.Props = {"pad": (10, 12), "margin": (0, 12), "gap": 10, "radius": 14}
    style |= {"border": ui.ACCENT if on else ui.LINE, "bg": ui.TINT if on else ""}
    if pick is not None:
        style |= {"label": f"{route.merit} route", "role": "radio", "selected": on, "on_tap": pick}
    return ui.Row(
        ui.Column(ui.Text(f"Via {route.via}", weight=600), ui.Note(route.summary), grow=True),
        ui.Column(
            ui.Text(ui.duration(route.minutes), size=17, weight=700),
            ui.Badge(route.merit),
            align="end",
        ),
        **style,
    )
