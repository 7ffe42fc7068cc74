"""The search form, its pickers, and destinations to explore."""

from collections.abc import Callable
from datetime import date, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    LINE,
    MUTED,
    ON_ACCENT,
    SUCCESS,
    TINT,
    Art,
    Back,
    Button,
    Carousel,
    Center,
    Column,
    Do,
    Effect,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    MonthGrid,
    MonthSwitcher,
    Node,
    Note,
    Props,
    Restart,
    Row,
    Screen,
    SearchField,
    Segments,
    Set,
    Text,
    TopBar,
    day_name,
    duration,
    found,
    short_money,
)
from harness_apps.flights.catalogue import BOOKING_DAYS, CODES, PLACES, ends, flights_on
from harness_apps.flights.screens import booking, parts, results
from harness_apps.shared import city as cities


class Home(Screen):
    kind: str = "Round trip"
    city: str = ""
    inbound: bool = False
    leave: date | None = None
    back: date | None = None

    def render(self, world: World) -> Node:
        banner = Column(
            parts.sky(120),
            Icon("plane", filled=True, size=34, at=(14, 24, None, None)),
            Text("aerolane", size=16, weight=600),
            Heading("Where to next?", size=26),
            height=120,
            pad=(14, 20),
            bg=ACCENT,
            color=ON_ACCENT,
        )
        ideas = (_tile(world, name, Set(city=name, inbound=False), 132) for name in PLACES)
        return Column(
            List(
                banner,
                self._form(world),
                Heading("Fares from Alderport", size=17, pad=(16, 16, 8, 16)),
                Carousel(ideas, key="Destinations", gap=10, pad=(0, 16, 16, 16)),
            ),
            parts.tabs(self),
        )

    def _form(self, world: World) -> Node:
        origin, destination = ends(self.city, self.inbound)
        out = FareCalendar(
            "Departure date", self.city, self.inbound, self.leave, world.today, self._leave_on
        )
        home = FareCalendar(
            "Return date",
            self.city,
            not self.inbound,
            self.back,
            self.leave or world.today,
            lambda day: Set(back=day),
        )
        return Column(
            Segments(("Round trip", "One way"), self.kind, "kind"),
            Row(
                Column(
                    self._airport("From", origin),
                    self._airport("To", destination),
                    gap=8,
                    grow=True,
                ),
                IconButton(
                    "arrow-up-down",
                    "Swap airports",
                    Set(inbound=not self.inbound),
                    bg=TINT,
                    color=ACCENT,
                    size=18,
                ),
                gap=8,
            ),
            Grid(
                2 if self.kind == "Round trip" else 1,
                _box("Depart", day_name(self.leave) if self.leave else "", "calendar", out),
                self.kind == "Round trip"
                and _box("Return", day_name(self.back) if self.back else "", "calendar", home),
                gap=8,
            ),
            Button(
                "Search flights",
                Do(self._plan).then(lambda plan: Go(results.Results(plan, plan.days[0]))),
                icon="search",
            ),
            margin=(-32, 14, 0, 14),
            pad=12,
            gap=10,
            radius=18,
            bg=BACKGROUND,
            shadow=True,
        )

    def _airport(self, name: str, city: str) -> Node:
        def pick(chosen: str) -> Effect:
            if chosen == cities.NAME:
                return Set(inbound=name == "To")
            return Set(city=chosen, inbound=name == "From")

        icon = "plane-takeoff" if name == "From" else "plane-landing"
        return _box(name, city and f"{city} ({CODES[city]})", icon, Airports(name, pick))

    def _leave_on(self, day: date) -> Effect:
        return Set(leave=day, back=self.back if self.back and self.back >= day else None)

    def _plan(self, world: World) -> "booking.Plan":
        if not self.city:
            raise Refused("Choose both airports.")
        if self.leave is None:
            raise Refused("Choose a departure date.")
        if self.kind == "One way":
            return booking.Plan(self.city, self.inbound, (self.leave,))
        if self.back is None:
            raise Refused("Choose a return date, or switch to one way.")
        return booking.Plan(self.city, self.inbound, (self.leave, self.back))


class Airports(Screen):
    end: str
    on_pick: Callable[[str], Effect]
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                name,
                f"{name} Airport",
                lead=Center(
                    Text(code, weight=700, size=14),
                    width=50,
                    height=38,
                    radius=9,
                    bg=TINT,
                    color=ACCENT,
                ),
                on_tap=(Back(), self.on_pick(name)),
            )
            for name, code in sorted(CODES.items())
            if found(self.query, name, code, "airport")
        ]
        return Column(
            TopBar(f"Flying {self.end.lower()}"),
            SearchField("City or airport", self.query, margin=(0, 16, 6, 16)),
            List(rows or Empty("plane", "No such airport"), key=self.query, pad=(0, 16)),
        )


class FareCalendar(Screen):
    """Each day with its lowest fare, once the city is known."""

    title: str
    city: str
    inbound: bool
    chosen: date | None
    earliest: date
    on_pick: Callable[[date], Effect]
    month: date | None = None

    def render(self, world: World) -> Node:
        def cell(day: date) -> Node:
            off = not self.earliest <= day <= world.today + timedelta(BOOKING_DAYS)
            on, fare = day == self.chosen, None
            if self.city and not off:
                cents = _lowest(self.city, self.inbound, day)
                low = cents < (PLACES[self.city][0] // 2 + 36) * 100
                fare = Text(
                    short_money(cents), size=11, color="" if on else SUCCESS if low else MUTED
                )
            style: Props = (
                {"bg": ACCENT, "color": ON_ACCENT} if on else {"css": "opacity:.35" * off}
            )
            style |= {
                "label": day_name(day),
                "selected": on,
                "disabled": off,
                "height": 56,
                "radius": 10,
            }
            style["on_tap"] = (Back(), self.on_pick(day))
            return Center(Text(str(day.day), weight=500), fare, **style)

        month = self.month or self.chosen or self.earliest
        route = " to ".join(ends(self.city, self.inbound))
        hint = (
            f"Lowest one-way fares, {route}." if self.city else "Choose your airports to see fares."
        )
        return Column(
            TopBar(self.title),
            List(
                MonthSwitcher(month, "month"),
                MonthGrid(month, cell),
                Note(hint, pad=(14, 6)),
                pad=(0, 12),
            ),
        )


class Explore(Screen):
    def render(self, world: World) -> Node:
        tiles = (_tile(world, name, Restart(Home(city=name)), "100%") for name in PLACES)
        return Column(
            TopBar("Explore", back=False),
            List(Grid(2, tiles, gap=12), pad=(0, 16, 16, 16)),
            parts.tabs(self),
        )


def _lowest(city: str, inbound: bool, day: date) -> int:
    return min(flight.cents for flight in flights_on(city, inbound, day))


def _tile(world: World, city: str, action: Effect, width: int | str) -> Node:
    minutes, emoji, hue = PLACES[city]
    fare = short_money(_lowest(city, False, world.today + timedelta(14)))
    return Column(
        Art(emoji, hue, height=92, radius=14),
        Row(
            Text(city, weight=600, grow=True),
            Text(fare, weight=600, color=ACCENT),
            pad=(5, 0, 0, 0),
        ),
        Note(f"{duration(minutes)} nonstop", size=12),
        label=f"Fly to {city}",
        on_tap=action,
        width=width,
    )


def _box(name: str, value: str, icon: str, opens: Screen) -> Node:
    return Row(
        Icon(icon, size=19, color=ACCENT),
        Column(
            Note(name, size=12),
            Text(value or "Select", weight=600, color="" if value else MUTED, lines=1),
            grow=True,
        ),
        label=name,
        on_tap=Go(opens),
        pad=(7, 12),
        gap=10,
        radius=12,
        border=LINE,
    )
