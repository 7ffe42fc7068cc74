"""Planning and booking a ride. The app never knows where the phone is, so it asks."""

from datetime import date, datetime, time, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    BACKGROUND,
    DANGER,
    INK,
    MUTED,
    SURFACE,
    BottomBar,
    Button,
    Chevron,
    Choose,
    Column,
    DatePicker,
    Divider,
    Do,
    Drawing,
    Effect,
    Go,
    Grid,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    Segments,
    Set,
    Text,
    TimePicker,
    Toast,
    TopBar,
    clock_time,
    day_and_time,
    money,
    relative_day,
)
from harness_apps.rides import commands
from harness_apps.rides.catalogue import RIDE_TYPES, RideType, drive_time, miles
from harness_apps.rides.screens import parts, trips
from harness_apps.rides.state import RIDES
from harness_apps.shared import city
from harness_apps.shared.account import ADDRESSES, cards
from harness_apps.shared.city_map import Viewport
from harness_apps.shared.place_search import PlaceSearch, familiar_name

_CITY = Viewport(520, 480, 640, 480)


class Home(Screen):
    def render(self, world: World) -> Node:
        ahead = [ride for ride in world[RIDES] if commands.is_ahead(world, ride)]
        soonest = min(ahead, key=lambda ride: ride.starts_at, default=None)
        where = Row(
            Icon("search"),
            Text("Where to?", size=19, weight=700),
            on_tap=Go(PlaceSearch("Where to?", lambda place: Go(Route(destination=place)))),
            grow=True,
            height=54,
            pad=(0, 14),
            gap=10,
            radius=12,
            bg=SURFACE,
        )
        later = Button(
            "Later",
            Go(Route(when="Schedule")),
            icon="calendar-clock",
            height=54,
            bg=parts.LIME,
            color=INK,
        )
        shortcuts = (
            ListRow(
                saved.label,
                saved.address,
                lead="house" if saved.label == "Home" else "briefcase",
                trail=Chevron(),
                on_tap=Go(Route(destination=city.locate(saved.address).name)),
                pad=(8, 4),
            )
            for saved in world[ADDRESSES]
        )
        return Column(
            Column(
                Drawing(_CITY.box, lambda: _CITY.svg() + _traffic(), at=(0, 0, 0, 0)),
                Text(
                    "Zoomly",
                    size=20,
                    weight=700,
                    color=parts.LIME,
                    bg=INK,
                    pad=(6, 14),
                    radius=10,
                    at=(12, None, None, 16),
                ),
                grow=True,
            ),
            Column(
                Row(where, later, gap=8, margin=(0, 0, 6, 0)),
                soonest is not None and trips.row(world, soonest),
                shortcuts,
                pad=(16, 16, 6, 16),
                margin=(-18, 0, 0, 0),
                radius=(20, 20, 0, 0),
                bg=BACKGROUND,
                shadow=True,
            ),
            parts.tabs(self),
        )


class Route(Screen):
    pickup: str = ""
    destination: str = ""
    when: str = "Now"
    day: date | None = None
    clock: time | None = None

    def render(self, world: World) -> Node:
        places = [place for place in (self.pickup, self.destination) if place]
        day = self.day or world.today
        dates = DatePicker(
            day, lambda picked: Set(day=picked), world.today, world.today + commands.BOOKS_AHEAD
        )
        dial = TimePicker(
            self.clock or time((world.now.hour + 1) % 24), lambda picked: Set(clock=picked)
        )
        schedule = Grid(
            2,
            Button(
                relative_day(day, world.today),
                Go(dates),
                look="outline",
                icon="calendar",
                label="Date",
                pad=0,
            ),
            Button(
                clock_time(self.clock) if self.clock else "Pickup time",
                Go(dial),
                look="outline",
                icon="clock",
                label="Time",
                pad=0,
            ),
            gap=8,
        )
        return Column(
            parts.route_map(places, 270) if places else TopBar("New ride"),
            List(
                Heading("Plan your ride", size=22),
                Column(
                    self._stop(world, "Pickup", "Choose a pickup place"),
                    Divider(margin=(0, 0, 0, 40)),
                    self._stop(world, "Destination", "Choose a destination"),
                    radius=12,
                    css=f"border:2px solid {INK}",
                ),
                Segments(("Now", "Schedule"), self.when, "when"),
                self.when == "Schedule" and schedule,
                pad=16,
                gap=14,
            ),
            BottomBar(Button("See prices", self._next(world, day), height=52)),
        )

    def _stop(self, world: World, name: str, hint: str) -> Node:
        place = self.pickup if name == "Pickup" else self.destination
        return Row(
            parts.stop(name == "Pickup"),
            Column(
                Note(name, size=12),
                Text(
                    familiar_name(world, place) if place else hint,
                    weight=600,
                    color=INK if place else MUTED,
                ),
                grow=True,
            ),
            Chevron(),
            on_tap=Go(PlaceSearch(name, lambda picked: Set(**{name.lower(): picked}))),
            pad=(10, 14),
            gap=14,
        )

    def _next(self, world: World, day: date) -> Effect:
        if not self.pickup or not self.destination:
            return Toast("Choose a destination." if self.pickup else "Choose a pickup place.")
        if self.pickup == self.destination:
            return Toast("Pickup and destination are the same place.")
        if self.when == "Now":
            return Go(Prices(self.pickup, self.destination))
        if self.clock is None:
            return Toast("Choose a pickup time.")
        if (start := datetime.combine(day, self.clock)) < world.now + commands.NOTICE:
            return Toast("Schedule a pickup at least 5 minutes from now.")
        return Go(Prices(self.pickup, self.destination, start))


class Prices(Screen):
    pickup: str
    destination: str
    scheduled_for: datetime | None = None
    ride_type: str = ""
    card: str = ""

    def render(self, world: World) -> Node:
        card = self.card or cards(world)[0]
        request = Do(
            commands.book,
            self.pickup,
            self.destination,
            self.ride_type,
            scheduled_for=self.scheduled_for,
            card=card,
        ).then(lambda ride: Restart(Home(), trips.TripPage(ride.id)))
        when = (
            day_and_time(self.scheduled_for, world.today) if self.scheduled_for else "Leaving now"
        )
        payment = Row(
            Icon("credit-card", size=20),
            Text(card, weight=600, grow=True),
            Chevron(),
            label="Payment",
            on_tap=Go(Choose("Pay with", cards(world), card, lambda picked: Set(card=picked))),
            height=36,
            gap=10,
        )
        route = " → ".join(familiar_name(world, p) for p in (self.pickup, self.destination))
        return Column(
            parts.route_map((self.pickup, self.destination), 170),
            Column(
                Heading(route, size=16, lines=2),
                Note(f"{when} · {miles(self.pickup, self.destination)} mi"),
                pad=(10, 16, 6, 16),
            ),
            List((self._offer(world, kind) for kind in RIDE_TYPES.values()), pad=(0, 8)),
            BottomBar(
                payment,
                Button(
                    "Schedule ride" if self.scheduled_for else "Request ride",
                    request if self.ride_type else Toast("Choose a ride."),
                    height=52,
                ),
                pad=(4, 16, 10, 16),
                gap=4,
            ),
        )

    def _offer(self, world: World, kind: RideType) -> Node:
        start = self.scheduled_for or world.now + timedelta(minutes=kind.wait)
        available, on = (
            commands.is_available(world, kind.name, start.date()),
            kind.name == self.ride_type,
        )
        arrival = clock_time(start + drive_time(self.pickup, self.destination))
        return Row(
            parts.car(kind.name),
            Column(
                Row(
                    Text(kind.name, size=16, weight=700),
                    Icon("user", size=12),
                    Note(str(kind.seats), size=12),
                    gap=4,
                ),
                Note(
                    kind.blurb if available else "No cars available",
                    size=12.5,
                    color=MUTED if available else DANGER,
                ),
                grow=True,
            ),
            available
            and Column(
                Text(money(kind.fare(self.pickup, self.destination)), size=16, weight=700),
                Note(f"Arrive {arrival}", size=11.5),
                align="end",
            ),
            role="radio",
            selected=on,
            disabled=not available,
            on_tap=Set(ride_type=kind.name),
            pad=(8, 8),
            gap=10,
            radius=12,
            color=INK if available else MUTED,
            css=f"border:2px solid {INK if on else 'transparent'}",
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
