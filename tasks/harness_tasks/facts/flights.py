"""Habits, staging and expected changes in Aerolane."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from harness.sdk import (
    Added,
    Choice,
    Count,
    Day,
    Fact,
    Fixed,
    Free,
    Operator,
    Place,
    Reads,
    Scene,
    Spec,
    Trait,
    Values,
    World,
    shown_in,
)
from harness_apps.flights import commands, flows
from harness_apps.flights.catalogue import (
    FARES,
    HIGHLIGHTS,
    MAX_BAGS,
    PLACES,
    SIDES,
    Flight,
    find_flight,
    seats_like,
    side_of,
)
from harness_apps.flights.state import TICKETS, Ticket
from harness_personas import circle
from harness_personas.habits import flights as me
from harness_tasks.facts.account import company_card
from harness_tasks.facts.preferences import preference

History = Callable[[World], list[Ticket]]

CITIES = sorted(PLACES)


def departures(world: World) -> list[Ticket]:
    return sorted(world[TICKETS].where(inbound=False, cancelled=False), key=lambda t: t.day)


def for_work(world: World) -> list[Ticket]:
    return [ticket for ticket in departures(world) if ticket.for_work]


def for_leisure(world: World) -> list[Ticket]:
    return [ticket for ticket in departures(world) if not ticket.for_work]


def seated(world: World) -> list[Ticket]:
    return [ticket for ticket in departures(world) if ticket.seat]


def _flights_back(world: World) -> list[Ticket]:
    """They repeat the habits of the flights out."""
    return world[TICKETS].where(inbound=True)


def next_trip(s: Scene, history: History) -> tuple[Ticket, Ticket]:
    """Out and back."""
    out = next(ticket for ticket in history(s.world) if ticket.day > s.world.today)
    return out, s.world[TICKETS].one(code=out.code, inbound=True)


def other_city(s: Scene) -> str:
    return s.other_than(circle.CLIENT_CITY, CITIES)


def booked_for_work(s: Scene, city: str, *days: date) -> list[Ticket]:
    """Stages flights in the person's usual manner: out, and back if there is a second day."""
    person, legs = s.persona, []
    for inbound, day, period in zip(
        (False, True), days, (person[me.WORK_PERIOD], "Evening"), strict=False
    ):
        flight = find_flight(city, inbound, day, airline=person[me.WORK_AIRLINE], period=period)
        legs.append(
            commands.Leg(flight, seats_like(flight, person[me.SEAT_SIDE], person[me.SEAT_ZONE])[0])
        )
    with s.ago(hours=20):
        return commands.book(
            s.world, legs, person[me.WORK_FARE], person[me.WORK_BAGS], company_card(s)
        )


def city_on(s: Scene, ticket: Ticket) -> Fact[str]:
    evidence = shown_in(ticket, ticket.city, look=flows.open_trips)
    return s.inferable("city", Place(), ticket.city, evidence, options=CITIES)


def day_on(s: Scene, name: str, ticket: Ticket, options: list[date], about: str) -> Fact[date]:
    evidence = shown_in(ticket, ticket.day, look=flows.open_trips)
    return s.inferable(name, Day(s.world.today), ticket.day, evidence, options=options, about=about)


def usual_side(s: Scene) -> Fact[str]:
    return preference(
        s,
        "seat",
        Choice(),
        me.SEAT_SIDE,
        look=flows.open_trips,
        also=_flights_back,
        only=lambda ticket: ticket.seat,
        options=SIDES,
        about="seat on the plane",
        questions=[
            "Which seat would you like on the plane?",
            "Window or aisle?",
            "Do you want to look outside or stretch your legs?",
        ],
    )


def usual_fare(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "fare",
        Choice(),
        trait,
        look=flows.open_trips,
        also=_flights_back,
        options=FARES,
        questions=[
            "Which fare should I book?",
            "What fare class do you fly?",
            "Which cabin or ticket type?",
            "How flexible should the ticket be?",
        ],
    )


def usual_bags(s: Scene, trait: Trait[int]) -> Fact[int]:
    return preference(
        s,
        "bags",
        Count("bag"),
        trait,
        look=flows.open_trips,
        also=_flights_back,
        shown_as=lambda t: commands.bags_text(t.bags),
        options=range(MAX_BAGS + 1),
        default=0,
        about="checked bags",
        questions=[
            "How many bags will you check?",
            "Are you taking any luggage?",
            "Do you travel with only a carry-on?",
            "How much are you packing?",
        ],
    )


def usual_pick(s: Scene) -> Fact[str]:
    return preference(
        s,
        "flight",
        Choice(),
        me.LEISURE_PICK,
        look=flows.open_trips,
        also=_flights_back,
        options=HIGHLIGHTS,
        about="choice of flight",
        questions=[
            "Which flight should I take?",
            "How do you pick your flights?",
            "Which airline or departure time?",
            "Is price, speed or a direct route more important?",
        ],
    )


@dataclass(frozen=True)
class Comforts:
    fare: Fact[str]
    side: Fact[str]
    bags: Fact[int]

    async def book(self, phone: Operator, v: Values, *flights: Flight, card: str = "") -> None:
        fare, side, bags = v[self.fare], v[self.side], v[self.bags]
        await flows.book(phone, flights, fare=fare, side=side, bags=bags, card=card)

    def ticket(
        self, *flight: Spec, city: Spec, day: Spec, card: Spec, inbound: bool = False
    ) -> Added:
        """One new leg. The `flight` specs see the whole ticket."""
        return Added(
            TICKETS,
            *flight,
            city=city,
            inbound=Fixed(inbound),
            day=day,
            number=Free(),
            fare=self.fare,
            seat=Reads(self.side, side_of),
            bags=self.bags,
            card=card,
            checked_in=Free(),
            cancelled=Fixed(False),
        )
