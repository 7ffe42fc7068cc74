"""Round trips on Aerolane."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from harness.sdk import Choice, Count, Holds, Operator, Reads, Spec, Trait, Values
from harness.sdk.ui import clock_time
from harness_apps.flights import flows
from harness_apps.flights.catalogue import FARES, MAX_BAGS, SIDES, Flight, find_flight
from harness_apps.flights.commands import bags_text
from harness_personas.habits import flights as me
from harness_tasks.facts.account import COMPANY_CARD, PERSONAL_CARD, company_card
from harness_tasks.facts.flights import Comforts
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, spec_of, value_of


def for_work(e: Errand, city: str, leave: date, back: Given[date]) -> None:
    """The request must say that the flight home is after 5 PM, since none is usual."""
    airline = preference(
        e.s,
        "airline",
        Choice(),
        me.WORK_AIRLINE,
        look=flows.open_trips,
        day=leave,
        questions=["Which airline should I book?"],
    )
    period = preference(
        e.s,
        "flight_out",
        Choice(),
        me.WORK_PERIOD,
        look=flows.open_trips,
        day=leave,
        shown_as=lambda ticket: clock_time(ticket.flight.departs),
        about="time of day of the flight out",
        questions=["What time of day do you want to fly out?", "When should the flight leave?"],
    )

    def flight(v: Values, inbound: bool, day: date) -> Flight:
        when = "Evening" if inbound else v[period]
        return find_flight(city, inbound, day, airline=v[airline], period=when)

    carrier = Reads(airline, lambda t: t.flight.airline)
    evening = Holds(
        lambda t: t.flight.period == "Evening", "time of the flight home", "5 PM or later."
    )
    legs = (carrier, Reads(period, lambda t: t.flight.period)), (carrier, evening)
    usual = _comforts(e, leave, me.WORK_FARE, me.WORK_BAGS)
    _round_trip(e, city, (leave, back), usual, flight, legs, on_business=True)


def for_leisure(e: Errand, city: Given[str], leave: date, back: date) -> None:
    pick = preference(
        e.s,
        "flight_choice",
        Choice(),
        me.LEISURE_PICK,
        look=flows.open_trips,
        day=leave,
        about="choice of flight",
        questions=["How do you pick your flights?", "Which airline or departure time?"],
    )

    def flight(v: Values, inbound: bool, day: date) -> Flight:
        return find_flight(value_of(v, city), inbound, day, highlight=v[pick])

    picked: list[Spec] = [Reads(pick, lambda t: t.flight.highlight or None)]
    usual = _comforts(e, leave, me.LEISURE_FARE, me.LEISURE_BAGS)
    _round_trip(e, city, (leave, back), usual, flight, (picked, picked), on_business=False)


def _round_trip(
    e: Errand,
    city: Given[str],
    days: tuple[Given[date], Given[date]],
    usual: Comforts,
    flight: Callable[[Values, bool, date], Flight],
    legs: tuple[Sequence[Spec], Sequence[Spec]],
    *,
    on_business: bool,
) -> None:
    async def book(phone: Operator, v: Values) -> None:
        out, home = (flight(v, inbound, value_of(v, days[inbound])) for inbound in (False, True))
        await usual.book(phone, v, out, home, card=company_card(e.s) if on_business else "")

    tickets = (
        usual.ticket(
            *legs[inbound],
            city=spec_of(city, "city to fly to"),
            day=spec_of(days[inbound], f"day of the flight {'home' if inbound else 'out'}"),
            card=COMPANY_CARD if on_business else PERSONAL_CARD,
            inbound=inbound,
        )
        for inbound in (False, True)
    )
    e.does(book, *tickets)


def _comforts(e: Errand, day: date, fare: Trait[str], bags: Trait[int]) -> Comforts:
    usual = partial(preference, e.s, look=flows.open_trips, day=day)
    return Comforts(
        usual(
            "air_fare",
            Choice(),
            fare,
            options=FARES,
            questions=["Which fare should I book for the flights?", "Which cabin or fare class?"],
        ),
        usual(
            "plane_seat",
            Choice(),
            me.SEAT_SIDE,
            options=SIDES,
            about="seat on the plane",
            questions=["Which seat would you like on the plane?", "Window or aisle?"],
        ),
        preference(
            e.s,
            "bags",
            Count("bag"),
            bags,
            look=flows.open_trips,
            day=day,
            options=range(MAX_BAGS + 1),
            default=0,
            shown_as=lambda ticket: bags_text(ticket.bags),
            about="checked bags",
            questions=["How many bags will you check?", "Are you taking any luggage?"],
        ),
    )
