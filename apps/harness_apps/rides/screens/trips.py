"""Rides, coming and past, and the rider's account."""

from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    INK,
    LINE,
    ON_ACCENT,
    SURFACE,
    Avatar,
    Back,
    BottomBar,
    Button,
    Center,
    Child,
    Column,
    Confirm,
    Divider,
    Do,
    Empty,
    Go,
    Grid,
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
    Text,
    Toast,
    TopBar,
    clock_time,
    day_and_time,
    duration,
    money,
    plural,
)
from harness_apps.rides import commands
from harness_apps.rides.catalogue import DRIVERS, RIDE_TYPES, TIP_PERCENTS, miles, tip_on
from harness_apps.rides.screens import parts, plan
from harness_apps.rides.state import RIDES, Ride
from harness_apps.shared import venues
from harness_apps.shared.account import ADDRESSES, cards, owner
from harness_apps.shared.place_search import familiar_name


class Activity(Screen):
    def render(self, world: World) -> Node:
        rides = sorted(world[RIDES], key=lambda ride: ride.starts_at)
        sections = {
            "Upcoming": [ride for ride in rides if commands.is_ahead(world, ride)],
            "Past": [ride for ride in rides[::-1] if not commands.is_ahead(world, ride)],
        }
        content = [
            (Heading(title, size=16, pad=(8, 0, 2, 0)), [row(world, ride) for ride in listed])
            for title, listed in sections.items()
            if listed
        ]
        return Column(
            TopBar("Activity", back=False),
            List(content or Empty("car-front", "No rides yet"), pad=(0, 16)),
            parts.tabs(self),
        )


class TripPage(Screen):
    ride_id: str

    def render(self, world: World) -> Node:
        ride = world[RIDES][self.ride_id]
        driver = DRIVERS[ride.driver]
        chauffeur = Row(
            Avatar(driver.name, 46),
            Column(
                Text(driver.name, weight=700),
                Rating(driver.stars, RIDE_TYPES[ride.ride_type].car),
                grow=True,
            ),
            Center(
                Text(driver.plate, size=14, weight=700),
                label="License plate",
                width=88,
                height=30,
                radius=6,
                bg=parts.LIME,
            ),
            gap=10,
            pad=12,
            radius=12,
            bg=SURFACE,
        )
        stops = (
            ListRow(
                familiar_name(world, place),
                venues.locate(place).address,
                lead=parts.stop(first),
                trail=Note(clock_time(moment)),
                pad=0,
            )
            for first, place, moment in (
                (True, ride.pickup, ride.starts_at),
                (False, ride.destination, ride.arrives_at),
            )
        )
        details = Column(
            Row(
                Column(
                    Heading(_status(world, ride), size=22),
                    Note(day_and_time(ride.starts_at, world.today)),
                    grow=True,
                ),
                parts.car(ride.ride_type, 80),
            ),
            not ride.cancelled and chauffeur,
            stops,
            Divider(),
            Pair(f"{ride.ride_type} · {miles(ride.pickup, ride.destination)} mi", money(ride.fare)),
            Pair("Tip", money(ride.tip)) if ride.tip else None,
            Pair("Refunded to" if ride.cancelled else "Paid with", ride.card),
            Pair("Your rating", plural(ride.stars, "star")) if ride.stars else None,
            Note(f"“{ride.comment}”") if ride.comment else None,
            pad=16,
            gap=12,
            shows=ride,
        )
        return Column(
            List(parts.route_map((ride.pickup, ride.destination), 190), details),
            BottomBar(_actions(world, ride)),
        )


class RateRide(Screen):
    ride_id: str
    stars: int = 0
    percent: int = 0
    comment: str = ""

    def render(self, world: World) -> Node:
        ride = world[RIDES][self.ride_id]
        driver = DRIVERS[ride.driver]
        stars = (
            IconButton(
                "star",
                plural(n, "star"),
                Set(stars=n),
                filled=n <= self.stars,
                selected=n == self.stars,
                size=34,
                width=52,
            )
            for n in range(1, 6)
        )
        tips = (
            Center(
                Text(f"{percent}%" if percent else "No tip", size=17, weight=700),
                Note(money(tip_on(ride.fare, percent)), color=INK) if percent else None,
                role="radio",
                selected=percent == self.percent,
                on_tap=Set(percent=percent),
                height=60,
                radius=12,
                bg=parts.LIME if percent == self.percent else SURFACE,
            )
            for percent in TIP_PERCENTS
        )
        submit = Do(commands.rate, ride.id, self.stars, self.percent, self.comment)
        return Column(
            TopBar("Rate and tip"),
            List(
                Center(
                    Avatar(driver.name, 72),
                    Heading(f"How was your ride with {driver.name}?", center=True),
                    gap=10,
                ),
                Row(stars, justify="center"),
                Text(f"Add a tip to the {money(ride.fare)} fare", weight=600),
                Grid(3, tips, gap=8),
                Input("Comment", self.comment, "comment", hint="Optional", multiline=True),
                pad=16,
                gap=16,
            ),
            BottomBar(
                Button("Submit", (submit, Back(), Toast("Thanks for your feedback")), height=52)
            ),
        )


class Account(Screen):
    def render(self, world: World) -> Node:
        me = owner(world)
        taken = [r for r in world[RIDES] if not r.cancelled and r.arrives_at <= world.now]
        figures = {
            "Rides": len(taken),
            "Miles": round(sum(miles(r.pickup, r.destination) for r in taken)),
        }
        tiles = (
            Column(
                Text(str(figure), size=30, weight=700, color=parts.LIME),
                Text(name, color=ON_ACCENT),
                pad=16,
                radius=14,
                bg=INK,
            )
            for name, figure in figures.items()
        )
        return Column(
            List(
                Row(
                    Column(Heading(me.name, size=26), Note(me.phone), grow=True),
                    Avatar(me.name, 60),
                ),
                Grid(2, tiles, gap=10),
                Heading("Wallet", size=16),
                (ListRow(card, lead="credit-card", pad=0) for card in cards(world)),
                Heading("Saved places", size=16),
                (ListRow(a.label, a.address, lead="map-pin", pad=0) for a in world[ADDRESSES]),
                pad=16,
                gap=18,
            ),
            parts.tabs(self),
        )


def row(world: World, ride: Ride) -> Node:
    route = " → ".join(familiar_name(world, place) for place in (ride.pickup, ride.destination))
    paid = money(ride.fare) + f" + {money(ride.tip)} tip" * bool(ride.tip)
    return Row(
        Center(
            parts.car(ride.ride_type, 52),
            Text(ride.ride_type, size=12, weight=600),
            width=68,
            height=60,
            gap=2,
            radius=10,
            bg=SURFACE,
        ),
        Column(
            Text(route, weight=700, size=14.5, lines=2),
            Note(
                day_and_time(ride.starts_at, world.today) + f" · ★ {ride.stars}" * bool(ride.stars)
            ),
            Note("Canceled", color=DANGER) if ride.cancelled else Note(f"{paid} · {ride.card}"),
            Note(f"“{ride.comment}”", color=INK) if ride.comment else None,
            grow=True,
            gap=1,
        ),
        label=route,
        shows=ride,
        on_tap=Go(TripPage(ride.id)),
        pad=(9, 0),
        gap=12,
        css=f"border-bottom:1px solid {LINE}",
    )


def _status(world: World, ride: Ride) -> str:
    if ride.cancelled:
        return "Canceled"
    if ride.starts_at <= world.now:
        return "On your way" if ride.arrives_at > world.now else "Completed"
    if ride.scheduled_for:
        return "Ride scheduled"
    return f"Pickup in {duration((ride.starts_at - world.now) // timedelta(minutes=1))}"


def _actions(world: World, ride: Ride) -> Child:
    if not ride.cancelled and ride.starts_at > world.now:
        confirm = Confirm(
            "Cancel this ride?",
            f"{money(ride.fare)} goes back to your card.",
            "Yes, cancel",
            Do(commands.cancel, ride.id),
            refusal="Keep ride",
        )
        return Button("Cancel ride", Go(confirm), look="tonal", color=DANGER)
    unrated = not (ride.cancelled or ride.stars or ride.arrives_at > world.now)
    return (
        unrated and Button("Rate and tip", Go(RateRide(ride.id))),
        Button(
            "Book this route again", Go(plan.Route(ride.pickup, ride.destination)), look="tonal"
        ),
    )
