"""Planning and booking a ride. The app never knows where the phone is, so it asks."""

from datetime import date, datetime, time, timedelta

from harness.sdk import World, ui
from harness_apps.rides import commands
from harness_apps.rides.catalogue import RIDE_TYPES, RideType, drive_time, miles
from harness_apps.rides.screens import parts, trips
from harness_apps.rides.state import RIDES
from harness_apps.shared import city
from harness_apps.shared.account import ADDRESSES, cards
from harness_apps.shared.city_map import Viewport
from harness_apps.shared.place_search import PlaceSearch, familiar_name

_CITY = Viewport(520, 480, 640, 480)


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        ahead = [ride for ride in world[RIDES] if commands.is_ahead(world, ride)]
        soonest = min(ahead, key=lambda ride: ride.starts_at, default=None)
        where = ui.Row(
            ui.Icon("search"),
            ui.Text("Where to?", size=19, weight=700),
            on_tap=ui.Go(PlaceSearch("Where to?", lambda place: ui.Go(Route(destination=place)))),
            grow=True,
            height=54,
            pad=(0, 14),
            gap=10,
            radius=12,
            bg=ui.SURFACE,
        )
        later = ui.Button(
            "Later",
            ui.Go(Route(when="Schedule")),
            icon="calendar-clock",
            height=54,
            bg=parts.LIME,
            color=ui.INK,
        )
        shortcuts = (
            ui.LinkRow(
                saved.label,
                saved.address,
                lead="house" if saved.label == "Home" else "briefcase",
                to=Route(destination=city.locate(saved.address).name),
                pad=(8, 4),
            )
            for saved in world[ADDRESSES]
        )
        return ui.Column(
            ui.Column(
                ui.Drawing(_CITY.box, lambda: _CITY.svg() + _traffic(), at=(0, 0, 0, 0)),
                ui.Text(
                    "Zoomly",
                    size=20,
                    weight=700,
                    color=parts.LIME,
                    bg=ui.INK,
                    pad=(6, 14),
                    radius=10,
                    at=(12, None, None, 16),
                ),
                grow=True,
            ),
            ui.Column(
                ui.Row(where, later, gap=8, margin=(0, 0, 6, 0)),
                soonest is not None and trips.row(world, soonest),
                shortcuts,
                pad=(16, 16, 6, 16),
                margin=(-18, 0, 0, 0),
                radius=(20, 20, 0, 0),
                bg=ui.BACKGROUND,
                shadow=True,
            ),
        )


class Route(ui.Screen):
    pickup: str = ""
    destination: str = ""
    when: str = "Now"
    day: date | None = None
    clock: time | None = None

    def render(self, world: World) -> ui.Node:
        places = [place for place in (self.pickup, self.destination) if place]
        day = self.day or world.today
        dates = ui.DatePicker(day, "day", world.today, world.today + commands.BOOKS_AHEAD)
        dial = ui.TimePicker(self.clock or time((world.now.hour + 1) % 24), "clock")
        schedule = ui.Grid(
            2,
            ui.Button(
                ui.relative_day(day, world.today),
                ui.Go(dates),
                look="outline",
                icon="calendar",
                label="Date",
                pad=0,
            ),
            ui.Button(
                ui.clock_time(self.clock) if self.clock else "Pickup time",
                ui.Go(dial),
                look="outline",
                icon="clock",
                label="Time",
                pad=0,
            ),
            gap=8,
        )
        return ui.Column(
            parts.route_map(places, 270) if places else ui.TopBar("New ride"),
            ui.List(
                ui.Heading("Plan your ride", size=22),
                ui.Column(
                    self._stop(world, "Pickup", "Choose a pickup place"),
                    ui.Divider(margin=(0, 0, 0, 40)),
                    self._stop(world, "Destination", "Choose a destination"),
                    radius=12,
                    css=f"border:2px solid {ui.INK}",
                ),
                ui.Segments(("Now", "Schedule"), self.when, "when"),
                self.when == "Schedule" and schedule,
                pad=16,
                gap=14,
            ),
            ui.BottomBar(ui.Button("See prices", self._next(world, day), height=52)),
        )

    def _stop(self, world: World, name: str, hint: str) -> ui.Node:
        place = self.pickup if name == "Pickup" else self.destination
        return ui.Row(
            parts.stop(name == "Pickup"),
            ui.Column(
                ui.Note(name, size=12),
                ui.Text(
                    familiar_name(world, place) if place else hint,
                    weight=600,
                    color=ui.INK if place else ui.MUTED,
                ),
                grow=True,
            ),
            ui.Chevron(),
            on_tap=ui.Go(PlaceSearch(name, lambda picked: ui.Set(**{name.lower(): picked}))),
            pad=(10, 14),
            gap=14,
        )

    def _next(self, world: World, day: date) -> ui.Effect:
        if not self.pickup or not self.destination:
            return ui.Toast("Choose a destination." if self.pickup else "Choose a pickup place.")
        if self.pickup == self.destination:
            return ui.Toast("Pickup and destination are the same place.")
        if self.when == "Now":
            return ui.Go(Prices(self.pickup, self.destination))
        if self.clock is None:
            return ui.Toast("Choose a pickup time.")
        if (start := datetime.combine(day, self.clock)) < world.now + commands.NOTICE:
            return ui.Toast("Schedule a pickup at least 5 minutes from now.")
        return ui.Go(Prices(self.pickup, self.destination, start))


class Prices(ui.Screen):
    kept = ("ride_type", "card")
    pickup: str
    destination: str
    scheduled_for: datetime | None = None
    ride_type: str = ""
    card: str = ""

    def render(self, world: World) -> ui.Node:
        card = self.card or cards(world)[0]
        request = ui.Do(
            commands.book,
            self.pickup,
            self.destination,
            self.ride_type,
            scheduled_for=self.scheduled_for,
            card=card,
        ).then(lambda ride: ui.Restart(Home(), trips.TripPage(ride.id)))
        when = (
            ui.day_and_time(self.scheduled_for, world.today)
            if self.scheduled_for
            else "Leaving now"
        )
        payment = ui.Row(
            ui.Icon("credit-card", size=20),
            ui.Text(card, weight=600, grow=True),
            ui.Chevron(),
            label="Payment",
            on_tap=ui.Go(ui.Choose("Pay with", cards(world), card, "card")),
            height=36,
            gap=10,
        )
        route = " → ".join(familiar_name(world, p) for p in (self.pickup, self.destination))
        return ui.Column(
            parts.route_map((self.pickup, self.destination), 170),
            ui.Column(
                ui.Heading(route, size=16, lines=2),
                ui.Note(f"{when} · {miles(self.pickup, self.destination)} mi"),
                pad=(10, 16, 6, 16),
            ),
            ui.List((self._offer(world, kind) for kind in RIDE_TYPES.values()), pad=(0, 8)),
            ui.BottomBar(
                bool(self.ride_type) and ui.Obstacle(world, request),
                payment,
                ui.Button(
                    "Schedule ride" if self.scheduled_for else "Request ride",
                    request if self.ride_type else ui.Toast("Choose a ride."),
                    height=52,
                ),
                pad=(4, 16, 10, 16),
                gap=4,
            ),
        )

    def _offer(self, world: World, kind: RideType) -> ui.Node:
        start = self.scheduled_for or world.now + timedelta(minutes=kind.wait)
        available, on = (
            commands.is_available(world, kind.name, start.date()),
            kind.name == self.ride_type,
        )
        arrival = ui.clock_time(start + drive_time(self.pickup, self.destination))
        return ui.Row(
            parts.car(kind.name),
            ui.Column(
                ui.Row(
                    ui.Text(kind.name, size=16, weight=700),
                    ui.Icon("user", size=12),
                    ui.Note(str(kind.seats), size=12),
                    gap=4,
                ),
                ui.Note(
                    kind.blurb if available else "No cars available",
                    size=12.5,
                    color=ui.MUTED if available else ui.DANGER,
                ),
                grow=True,
            ),
            available
            and ui.Column(
                ui.Text(ui.money(kind.fare(self.pickup, self.destination)), size=16, weight=700),
                ui.Note(f"Arrive {arrival}", size=11.5),
                align="end",
            ),
            role="radio",
            selected=on,
            disabled=not available,
            on_tap=ui.Set(ride_type=kind.name),
            pad=(8, 8),
            gap=10,
            radius=12,
            color=ui.INK if available else ui.MUTED,
            css=f"border:2px solid {ui.INK if on else 'transparent'}",
        )


def _traffic() -> str:
    cars = (
        (300, 330, 90),
        (440, 250, 0),
        (620, 400, 0),
        (700, 560, 90),
        (380, 650, 0),
        (550, 720, 90),
        (500, 430, 90),
    )
    return "".join(
        f'<g transform="translate({x} {y}) rotate({turn})"><rect x="-19" y="-9" width="38" height="18" '
        'rx="7" fill="#17181c"/>'
        f'<path d="M4 -6h6v12h-6zM-13 -6h4v12h-4z" fill="{parts.LIME}"/></g>'
        for x, y, turn in cars
    )
