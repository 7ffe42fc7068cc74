"""One day's flights, sorted and filtered."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    DANGER,
    ON_ACCENT,
    SURFACE,
    Badge,
    Card,
    Carousel,
    Chip,
    Choose,
    Column,
    Empty,
    Go,
    IconButton,
    List,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Text,
    TopBar,
    day_name,
    plural,
    short_money,
)
from harness_apps.flights.catalogue import AIRLINES, PERIODS, Flight, ends, flights_on
from harness_apps.flights.commands import is_sold_out
from harness_apps.flights.screens import booking, parts

_SORTS: dict[str, Callable[[Flight], float]] = {
    "Departure": lambda flight: flight.departs.hour * 60 + flight.departs.minute,
    "Price": lambda flight: flight.cents,
    "Duration": lambda flight: flight.minutes,
    "Emissions": lambda flight: flight.co2,
}
_ANY_TIME, _ANY_AIRLINE = "Any time", "Any airline"


class Results(Screen):
    plan: "booking.Plan"
    day: date
    sort: str = "Departure"
    nonstop: bool = False
    period: str = _ANY_TIME
    airline: str = _ANY_AIRLINE

    def render(self, world: World) -> Node:
        city, inbound = self.plan.city, self.plan.inbound != bool(self.plan.flights)
        flights = [
            flight
            for flight in sorted(flights_on(city, inbound, self.day), key=_SORTS[self.sort])
            if flight.departs > world.now
            and not (self.nonstop and flight.via)
            and self.period in (_ANY_TIME, flight.period)
            and self.airline in (_ANY_AIRLINE, flight.airline)
        ]
        days = Row(
            IconButton(
                "chevron-left",
                "Previous day",
                Set(day=self.day - timedelta(1)),
                disabled=self.day <= world.today,
            ),
            Text(
                f"{day_name(self.day)} · {plural(len(flights), 'flight')}",
                weight=500,
                center=True,
                grow=True,
            ),
            IconButton("chevron-right", "Next day", Set(day=self.day + timedelta(1))),
            pad=(0, 6),
        )
        return Column(
            Column(TopBar(" to ".join(ends(city, inbound))), days, bg=ACCENT, color=ON_ACCENT),
            self._filters(),
            List(
                [self._card(world, flight) for flight in flights]
                or Empty("plane", "No flights", "Try another day or fewer filters."),
                key=f"{self.day}{self.sort}{self.nonstop}{self.period}{self.airline}",
                bg=SURFACE,
                pad=12,
                gap=10,
            ),
        )

    def _filters(self) -> Node:
        sort = Choose("Sort by", list(_SORTS), self.sort, lambda v: Set(sort=v))
        period = Choose("Time of day", [_ANY_TIME, *PERIODS], self.period, lambda v: Set(period=v))
        airline = Choose(
            "Airline", [_ANY_AIRLINE, *AIRLINES], self.airline, lambda v: Set(airline=v)
        )
        return Carousel(
            Chip(self.sort, Go(sort), icon="arrow-down-up", label=f"Sort by {self.sort}"),
            Chip("Nonstop", Set(nonstop=not self.nonstop), role="checkbox", selected=self.nonstop),
            Chip(self.period, Go(period), selected=self.period != _ANY_TIME),
            Chip(self.airline, Go(airline), selected=self.airline != _ANY_AIRLINE),
            key="Filters",
            gap=8,
            pad=(8, 12),
        )

    def _card(self, world: World, flight: Flight) -> Node:
        gone = is_sold_out(world, flight)
        return Card(
            Row(
                parts.tail(flight.airline),
                Text(flight.airline, weight=500, grow=True),
                Text(
                    "Sold out" if gone else short_money(flight.cents),
                    size=18,
                    weight=700,
                    color=DANGER if gone else ACCENT,
                ),
                gap=8,
            ),
            parts.route_line(flight),
            Row(
                Note(f"{flight.number} · {flight.co2} kg CO2", size=12, grow=True),
                Badge(flight.highlight, **parts.GREEN) if flight.highlight else None,
            ),
            label=parts.flight_name(flight),
            on_tap=Go(booking.next_step(replace(self.plan, flights=(*self.plan.flights, flight)))),
            disabled=gone,
            bg=BACKGROUND,
            pad=12,
            gap=5,
        )
