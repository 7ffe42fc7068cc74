"""One day's flights, sorted and filtered."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from harness.sdk import World, ui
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


class Results(ui.Screen):
    plan: "booking.Plan"
    day: date
    sort: str = "Departure"
    nonstop: bool = False
    period: str = _ANY_TIME
    airline: str = _ANY_AIRLINE

    def render(self, world: World) -> ui.Node:
        city, inbound = self.plan.city, self.plan.inbound != bool(self.plan.flights)
        flights = [
            flight
            for flight in sorted(flights_on(city, inbound, self.day), key=_SORTS[self.sort])
            if flight.departs > world.now
            and not (self.nonstop and flight.via)
            and self.period in (_ANY_TIME, flight.period)
            and self.airline in (_ANY_AIRLINE, flight.airline)
        ]
        days = ui.Row(
            ui.IconButton(
                "chevron-left",
                "Previous day",
                ui.Set(day=self.day - timedelta(1)),
                disabled=self.day <= world.today,
            ),
            ui.Text(
                f"{ui.day_name(self.day)} · {ui.plural(len(flights), 'flight')}",
                weight=500,
                center=True,
                grow=True,
            ),
            ui.IconButton("chevron-right", "Next day", ui.Set(day=self.day + timedelta(1))),
            pad=(0, 6),
        )
        return ui.Column(
            ui.Column(
                ui.TopBar(" to ".join(ends(city, inbound))), days, bg=ui.ACCENT, color=ui.ON_ACCENT
            ),
            self._filters(),
            ui.List(
                [self._card(world, flight) for flight in flights]
                or ui.Empty("plane", "No flights", "Try another day or fewer filters."),
                key=f"{self.day}{self.sort}{self.nonstop}{self.period}{self.airline}",
                bg=ui.SURFACE,
                pad=12,
                gap=10,
            ),
        )

    def _filters(self) -> ui.Node:
        sort = ui.Choose("Sort by", list(_SORTS), self.sort, "sort")
        period = ui.Choose("Time of day", [_ANY_TIME, *PERIODS], self.period, "period")
        airline = ui.Choose("Airline", [_ANY_AIRLINE, *AIRLINES], self.airline, "airline")
        return ui.Carousel(
            ui.Chip(self.sort, ui.Go(sort), icon="arrow-down-up", label=f"Sort by {self.sort}"),
            ui.Chip(
                "Nonstop", ui.Set(nonstop=not self.nonstop), role="checkbox", selected=self.nonstop
            ),
            ui.Chip(self.period, ui.Go(period), selected=self.period != _ANY_TIME),
            ui.Chip(self.airline, ui.Go(airline), selected=self.airline != _ANY_AIRLINE),
            key="Filters",
            gap=8,
            pad=(8, 12),
        )

    def _card(self, world: World, flight: Flight) -> ui.Node:
        gone = is_sold_out(world, flight)
        return ui.Card(
            ui.Row(
                parts.tail(flight.airline),
                ui.Text(flight.airline, weight=500, grow=True),
                ui.Text(
                    "Sold out" if gone else ui.short_money(flight.cents),
                    size=18,
                    weight=700,
                    color=ui.DANGER if gone else ui.ACCENT,
                ),
                gap=8,
            ),
            parts.route_line(flight),
            ui.Row(
                ui.Note(f"{flight.number} · {flight.co2} kg CO2", size=12, grow=True),
                ui.Badge(flight.highlight, **parts.GREEN) if flight.highlight else None,
            ),
            label=parts.flight_name(flight),
            on_tap=ui.Go(
                booking.next_step(replace(self.plan, flights=(*self.plan.flights, flight)))
            ),
            disabled=gone,
            bg=ui.BACKGROUND,
            pad=12,
            gap=5,
        )
