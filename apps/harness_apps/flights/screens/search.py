"""The search form, its pickers, and destinations to explore."""

from collections.abc import Callable
from datetime import date, timedelta

from harness.sdk import Refused, World, ui
from harness_apps.flights.catalogue import BOOKING_DAYS, CODES, PLACES, ends, flights_on
from harness_apps.flights.screens import booking, parts, results
from harness_apps.shared import city as cities


class Home(ui.Screen):
    kept = ("kind", "city", "inbound", "leave", "back")
    kind: str = "Round trip"
    city: str = ""
    inbound: bool = False
    leave: date | None = None
    back: date | None = None

    def render(self, world: World) -> ui.Node:
        banner = ui.Column(
            parts.sky(120),
            ui.Icon("plane", filled=True, size=34, at=(14, 24, None, None)),
            ui.Text("aerolane", size=16, weight=600),
            ui.Heading("Where to next?", size=26),
            height=120,
            pad=(14, 20),
            bg=ui.ACCENT,
            color=ui.ON_ACCENT,
        )
        ideas = (
            _tile(world, name, ui.Set(city=name, inbound=False), 132, on=name == self.city)
            for name in PLACES
        )
        return ui.Column(
            ui.List(
                banner,
                self._form(world),
                ui.Heading("Fares from Alderport", size=17, pad=(16, 16, 8, 16)),
                ui.Carousel(ideas, key="Destinations", gap=10, pad=(0, 16, 16, 16)),
            ),
        )

    def _form(self, world: World) -> ui.Node:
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
            lambda day: ui.Set(back=day),
        )
        return ui.Column(
            ui.Segments(("Round trip", "One way"), self.kind, "kind"),
            ui.Row(
                ui.Column(
                    self._airport("From", origin),
                    self._airport("To", destination),
                    gap=8,
                    grow=True,
                ),
                ui.IconButton(
                    "arrow-up-down",
                    "Swap airports",
                    ui.Set(inbound=not self.inbound),
                    bg=ui.TINT,
                    color=ui.ACCENT,
                    size=18,
                ),
                gap=8,
            ),
            ui.Grid(
                2 if self.kind == "Round trip" else 1,
                _box("Depart", ui.day_name(self.leave) if self.leave else "", "calendar", out),
                self.kind == "Round trip"
                and _box("Return", ui.day_name(self.back) if self.back else "", "calendar", home),
                gap=8,
            ),
            ui.Button(
                "Search flights",
                ui.Do(self._plan).then(lambda plan: ui.Go(results.Results(plan, plan.days[0]))),
                icon="search",
            ),
            margin=(-32, 14, 0, 14),
            pad=12,
            gap=10,
            radius=18,
            bg=ui.BACKGROUND,
            shadow=True,
        )

    def _airport(self, name: str, city: str) -> ui.Node:
        def pick(chosen: str) -> ui.Effect:
            if chosen == cities.NAME:
                return ui.Set(inbound=name == "To")
            return ui.Set(city=chosen, inbound=name == "From")

        icon = "plane-takeoff" if name == "From" else "plane-landing"
        return _box(name, city and f"{city} ({CODES[city]})", icon, Airports(name, pick))

    def _leave_on(self, day: date) -> ui.Effect:
        return ui.Set(leave=day, back=self.back if self.back and self.back >= day else None)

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


class Airports(ui.Screen):
    end: str
    on_pick: Callable[[str], ui.Effect]
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                name,
                f"{name} Airport",
                lead=ui.Center(
                    ui.Text(code, weight=700, size=14),
                    width=50,
                    height=38,
                    radius=9,
                    bg=ui.TINT,
                    color=ui.ACCENT,
                ),
                on_tap=(ui.Back(), self.on_pick(name)),
            )
            for name, code in sorted(CODES.items())
            if ui.found(self.query, name, code, "airport")
        ]
        return ui.Column(
            ui.TopBar(f"Flying {self.end.lower()}"),
            ui.SearchField("City or airport", self.query, margin=(0, 16, 6, 16)),
            ui.List(rows or ui.Empty("plane", "No such airport"), key=self.query, pad=(0, 16)),
        )


class FareCalendar(ui.Screen):
    """Each day with its lowest fare, once the city is known."""

    title: str
    city: str
    inbound: bool
    chosen: date | None
    earliest: date
    on_pick: Callable[[date], ui.Effect]
    month: date | None = None

    def render(self, world: World) -> ui.Node:
        def cell(day: date) -> ui.Node:
            off = not self.earliest <= day <= world.today + timedelta(BOOKING_DAYS)
            on, fare = day == self.chosen, None
            if self.city and not off:
                cents = _lowest(self.city, self.inbound, day)
                low = cents < (PLACES[self.city][0] // 2 + 36) * 100
                fare = ui.Text(
                    ui.short_money(cents),
                    size=11,
                    color="" if on else ui.SUCCESS if low else ui.MUTED,
                )
            style: ui.Props = (
                {"bg": ui.ACCENT, "color": ui.ON_ACCENT} if on else {"css": "opacity:.35" * off}
            )
            style |= {
                "label": ui.day_name(day),
                "selected": on,
                "disabled": off,
                "height": 56,
                "radius": 10,
            }
            style["on_tap"] = (ui.Back(), self.on_pick(day))
            return ui.Center(ui.Text(str(day.day), weight=500), fare, **style)

        month = self.month or self.chosen or self.earliest
        route = " to ".join(ends(self.city, self.inbound))
        hint = (
            f"Lowest one-way fares, {route}." if self.city else "Choose your airports to see fares."
        )
        return ui.Column(
            ui.TopBar(self.title),
            ui.List(
                ui.MonthSwitcher(month, "month"),
                ui.MonthGrid(month, cell),
                ui.Note(hint, pad=(14, 6)),
                pad=(0, 12),
            ),
        )


class Explore(ui.Screen):
    def render(self, world: World) -> ui.Node:
        tiles = (
            _tile(world, name, (ui.Restart(Home()), ui.Set(city=name, inbound=False)), "100%")
            for name in PLACES
        )
        return ui.Column(
            ui.TopBar("Explore", back=False),
            ui.List(ui.Grid(2, tiles, gap=12), pad=(0, 16, 16, 16)),
        )


def _lowest(city: str, inbound: bool, day: date) -> int:
    return min(flight.cents for flight in flights_on(city, inbound, day))


def _tile(
    world: World, city: str, action: ui.Effect, width: int | str, *, on: bool = False
) -> ui.Node:
    minutes, emoji, hue = PLACES[city]
    fare = ui.short_money(_lowest(city, False, world.today + timedelta(14)))
    return ui.Column(
        ui.Art(
            emoji, hue, height=92, radius=14, css=f"box-shadow:inset 0 0 0 2px {ui.ACCENT}" * on
        ),
        ui.Row(
            ui.Text(city, weight=600, grow=True),
            ui.Text(fare, weight=600, color=ui.ACCENT),
            pad=(5, 0, 0, 0),
        ),
        ui.Note(f"{ui.duration(minutes)} nonstop", size=12),
        label=f"Fly to {city}",
        on_tap=action,
        selected=on,
        width=width,
    )


def _box(name: str, value: str, icon: str, opens: ui.Screen) -> ui.Node:
    return ui.Row(
        ui.Icon(icon, size=19, color=ui.ACCENT),
        ui.Column(
            ui.Note(name, size=12),
            ui.Text(value or "Select", weight=600, color="" if value else ui.MUTED, lines=1),
            grow=True,
        ),
        label=name,
        on_tap=ui.Go(opens),
        pad=(7, 12),
        gap=10,
        radius=12,
        border=ui.LINE,
    )
