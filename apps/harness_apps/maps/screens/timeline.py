"""The timeline of past trips."""

from functools import partial

from harness.sdk import World, ui
from harness_apps.maps import commands
from harness_apps.maps.catalogue import MODES, routes
from harness_apps.maps.screens import travel
from harness_apps.maps.state import JOURNEYS, Journey
from harness_apps.shared.place_search import familiar_name


class Timeline(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        trips = sorted(world[JOURNEYS], key=lambda trip: trip.started_at, reverse=True)
        rows = ui.Paged(trips, partial(_trip_row, world), self.shown)
        return ui.Column(
            ui.TopBar("Timeline", back=False),
            ui.List(rows or ui.Empty("route", "No trips yet"), pad=(0, 16)),
        )


class JourneyPage(ui.Screen):
    journey_id: str

    def render(self, world: World) -> ui.Node:
        trip = world[JOURNEYS][self.journey_id]
        delete = ui.Confirm(
            "Remove this trip?",
            "It disappears from your timeline.",
            "Remove",
            (ui.Back(), ui.Do(commands.delete_journey, trip.id)),
        )
        summary = ui.Column(
            ui.Heading(_title(world, trip)),
            ui.Text(f"{trip.mode} · You took the {trip.route.lower()} route"),
            ui.Note(f"“{trip.note}”") if trip.note else None,
            pad=(6, 16),
            gap=2,
            shows=trip,
        )
        options = (
            travel.route_card(r, r.merit == trip.route)
            for r in routes(trip.origin, trip.destination, trip.mode)
        )
        return ui.Column(
            ui.TopBar(
                ui.day_and_time(trip.started_at, world.today),
                ui.IconButton("pencil", "Edit note", ui.Go(EditNote(trip.id, trip.note))),
                ui.IconButton("trash", "Remove trip", ui.Go(delete)),
            ),
            ui.List(travel.route_map(trip.origin, trip.destination, 200), summary, options, gap=6),
            ui.BottomBar(
                ui.Button(
                    "Directions again",
                    ui.Go(travel.Directions(trip.origin, trip.destination)),
                    look="tonal",
                )
            ),
        )


class EditNote(ui.Screen):
    overlay = True
    guarded = ("note",)
    journey_id: str
    note: str

    def render(self, world: World) -> ui.Node:
        save = (ui.Do(commands.annotate, self.journey_id, self.note), ui.Back())
        return ui.Dialog(
            "Trip note",
            ui.Input("Note", self.note, "note", multiline=True),
            verb="Save",
            then=save,
        )


def _title(world: World, trip: Journey) -> str:
    return " → ".join(familiar_name(world, place) for place in (trip.origin, trip.destination))


def _trip_row(world: World, trip: Journey) -> ui.Node:
    route = travel.route_taken(trip)
    return ui.Row(
        ui.Column(
            ui.Center(
                ui.Icon(MODES[trip.mode], size=19),
                width=38,
                height=38,
                radius=19,
                bg=ui.TINT,
                color=ui.ACCENT,
            ),
            ui.Column(width=3, grow=True, bg=ui.LINE),
            width=38,
            align="center",
        ),
        ui.Column(
            ui.Note(ui.day_and_time(trip.started_at, world.today)),
            ui.Text(_title(world, trip), size=16, weight=600),
            ui.Text(
                f"{trip.mode} · {ui.duration(route.minutes)} via {route.via} · {trip.route}",
                size=13.5,
            ),
            ui.Note(f"“{trip.note}”") if trip.note else None,
            grow=True,
            pad=(0, 0, 16, 0),
        ),
        label=_title(world, trip),
        shows=trip,
        on_tap=ui.Go(JourneyPage(trip.id)),
        gap=12,
        align="stretch",
    )
