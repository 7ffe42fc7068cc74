"""Rides, coming and past."""

from datetime import timedelta
from functools import partial

from harness.sdk import World, ui
from harness_apps.rides import commands
from harness_apps.rides.catalogue import DRIVERS, RIDE_TYPES, TIP_PERCENTS, miles, tip_on
from harness_apps.rides.screens import parts, plan
from harness_apps.rides.state import RIDES, Ride
from harness_apps.shared import venues
from harness_apps.shared.place_search import familiar_name


class Activity(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        rides = sorted(world[RIDES], key=lambda ride: ride.starts_at)
        sections = {
            "Upcoming": [row(world, ride) for ride in rides if commands.is_ahead(world, ride)],
            "Past": ui.Paged(
                [r for r in rides[::-1] if not commands.is_ahead(world, r)],
                partial(row, world),
                self.shown,
            ),
        }
        content = ui.Sections(sections, pad=(8, 0, 2, 0))
        return ui.Column(
            ui.TopBar("Activity", back=False),
            ui.List(content or ui.Empty("car-front", "No rides yet"), pad=(0, 16)),
        )


class TripPage(ui.Screen):
    ride_id: str

    def render(self, world: World) -> ui.Node:
        ride = world[RIDES][self.ride_id]
        driver = DRIVERS[ride.driver]
        chauffeur = ui.Row(
            ui.Avatar(driver.name, 46),
            ui.Column(
                ui.Text(driver.name, weight=700),
                ui.Rating(driver.stars, RIDE_TYPES[ride.ride_type].car),
                grow=True,
            ),
            ui.Center(
                ui.Text(driver.plate, size=14, weight=700),
                label="License plate",
                width=88,
                height=30,
                radius=6,
                bg=parts.LIME,
            ),
            gap=10,
            pad=12,
            radius=12,
            bg=ui.SURFACE,
        )
        waiting = ui.Note("Your driver is assigned shortly before pickup.")
        stops = (
            ui.ListRow(
                familiar_name(world, place),
                venues.locate(place).address,
                lead=parts.stop(first),
                trail=ui.Note(ui.clock_time(moment)),
                pad=0,
            )
            for first, place, moment in (
                (True, ride.pickup, ride.starts_at),
                (False, ride.destination, ride.arrives_at),
            )
        )
        details = ui.Column(
            ui.Row(
                ui.Column(
                    ui.Heading(_status(world, ride), size=22),
                    ui.Note(ui.day_and_time(ride.starts_at, world.today)),
                    grow=True,
                ),
                parts.car(ride.ride_type, 80),
            ),
            not ride.cancelled and (chauffeur if commands.has_driver(world, ride) else waiting),
            stops,
            ui.Divider(),
            ui.Pair(
                f"{ride.ride_type} · {miles(ride.pickup, ride.destination)} mi", ui.money(ride.fare)
            ),
            ui.Pair("Tip", ui.money(ride.tip)) if ride.tip else None,
            ui.Pair("Refunded to" if ride.cancelled else "Paid with", ride.card),
            ui.Pair("Your rating", ui.plural(ride.stars, "star")) if ride.stars else None,
            ui.Note(f"“{ride.comment}”") if ride.comment else None,
            pad=16,
            gap=12,
            shows=ride,
        )
        return ui.Column(
            ui.List(parts.route_map((ride.pickup, ride.destination), 190), details),
            ui.BottomBar(_actions(world, ride)),
        )


class RateRide(ui.Screen):
    guarded = ("stars", "percent", "comment")
    ride_id: str
    stars: int = 0
    percent: int = 0
    comment: str = ""

    def render(self, world: World) -> ui.Node:
        ride = world[RIDES][self.ride_id]
        driver = DRIVERS[ride.driver]
        tips = (
            ui.Center(
                ui.Text(f"{percent}%" if percent else "No tip", size=17, weight=700),
                ui.Note(ui.money(tip_on(ride.fare, percent)), color=ui.INK) if percent else None,
                role="radio",
                selected=percent == self.percent,
                on_tap=ui.Set(percent=percent),
                height=60,
                radius=12,
                bg=parts.LIME if percent == self.percent else ui.SURFACE,
            )
            for percent in TIP_PERCENTS
        )
        submit = ui.Do(commands.rate, ride.id, self.stars, self.percent, self.comment)
        return ui.Column(
            ui.TopBar("Rate and tip"),
            ui.List(
                ui.Center(
                    ui.Avatar(driver.name, 72),
                    ui.Heading(f"How was your ride with {driver.name}?", center=True),
                    gap=10,
                ),
                ui.Stars(self.stars, "stars", size=34, width=52),
                ui.Text(f"Add a tip to the {ui.money(ride.fare)} fare", weight=600),
                ui.Grid(3, tips, gap=8),
                ui.Input("Comment", self.comment, "comment", hint="Optional", multiline=True),
                pad=16,
                gap=16,
            ),
            ui.BottomBar(
                ui.Button(
                    "Submit", (submit, ui.Back(), ui.Toast("Thanks for your feedback")), height=52
                )
            ),
        )


def row(world: World, ride: Ride) -> ui.Node:
    route = " → ".join(familiar_name(world, place) for place in (ride.pickup, ride.destination))
    paid = ui.money(ride.fare) + f" + {ui.money(ride.tip)} tip" * bool(ride.tip)
    return ui.Row(
        ui.Center(
            parts.car(ride.ride_type, 52),
            ui.Text(ride.ride_type, size=12, weight=600),
            width=68,
            height=60,
            gap=2,
            radius=10,
            bg=ui.SURFACE,
        ),
        ui.Column(
            ui.Text(route, weight=700, size=14.5, lines=2),
            ui.Note(
                ui.day_and_time(ride.starts_at, world.today)
                + f" · ★ {ride.stars}" * bool(ride.stars)
            ),
            ui.Note("Canceled", color=ui.DANGER)
            if ride.cancelled
            else ui.Note(f"{paid} · {ride.card}"),
            ui.Note(f"“{ride.comment}”", color=ui.INK) if ride.comment else None,
            grow=True,
            gap=1,
        ),
        label=route,
        shows=ride,
        on_tap=ui.Go(TripPage(ride.id)),
        pad=(9, 0),
        gap=12,
        css=f"border-bottom:1px solid {ui.LINE}",
    )


def _status(world: World, ride: Ride) -> str:
    if ride.cancelled:
        return "Canceled"
    if ride.starts_at <= world.now:
        return "On your way" if ride.arrives_at > world.now else "Completed"
    if ride.scheduled_for:
        return "Ride scheduled"
    return f"Pickup in {ui.duration((ride.starts_at - world.now) // timedelta(minutes=1))}"


def _actions(world: World, ride: Ride) -> ui.Child:
    if not ride.cancelled and ride.starts_at > world.now:
        confirm = ui.Confirm(
            "Cancel this ride?",
            f"{ui.money(ride.fare)} goes back to your card.",
            "Yes, cancel",
            ui.Do(commands.cancel, ride.id),
            dismiss="Keep ride",
        )
        return ui.Button("Cancel ride", ui.Go(confirm), look="tonal", color=ui.DANGER)
    unrated = not (ride.cancelled or ride.stars or ride.arrives_at > world.now)
    return (
        unrated and ui.Button("Rate and tip", ui.Go(RateRide(ride.id))),
        ui.Button(
            "Book this route again", ui.Go(plan.Route(ride.pickup, ride.destination)), look="tonal"
        ),
    )
