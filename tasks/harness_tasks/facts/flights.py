"""Habits, staging and expected changes in Aerolane."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from harness.sdk import (
    Added,
    Choice,
    Count,
    Evidence,
    Fact,
    Fixed,
    Free,
    Holds,
    Reads,
    Scene,
    Trait,
    World,
    habit,
    statement,
)
from harness.task.expect import Spec
from harness.task.values.base import V
from harness_apps.flights import commands, flows
from harness_apps.flights.catalogue import (
    FARES,
    HIGHLIGHTS,
    MAX_BAGS,
    PLACES,
    SIDES,
    find_flight,
    seats_like,
    side_of,
)
from harness_apps.flights.state import TICKETS, Ticket
from harness_apps.shared.account import cards
from harness_personas import circle
from harness_personas.habits import flights as me

History = Callable[[World], list[Ticket]]

CITIES = sorted(PLACES)
_CARD = ["Which card should I pay with?", "Which payment method should I use?"]
PERSONAL_CARD = Holds(
    lambda card: not card.startswith("Company"), "payment card", "Either of my own cards.", _CARD
)
COMPANY_CARD = Holds(
    lambda card: card.startswith("Company"), "payment card", "The company card.", _CARD
)


def company_card(s: Scene) -> str:
    return cards(s.world)[2]


def weeks_on(s: Scene, weeks: int, weekday: int) -> date:
    """That weekday, in the week so many after this one. Weeks 1, 3, and 6 onward hold no trip."""
    return s.world.today + timedelta(weeks=weeks, days=weekday - s.world.today.weekday())


def departures(world: World) -> list[Ticket]:
    return sorted(world[TICKETS].where(inbound=False, cancelled=False), key=lambda t: t.day)


def for_work(world: World) -> list[Ticket]:
    return [ticket for ticket in departures(world) if ticket.for_work]


def for_leisure(world: World) -> list[Ticket]:
    return [ticket for ticket in departures(world) if not ticket.for_work]


def seated(world: World) -> list[Ticket]:
    return [ticket for ticket in departures(world) if ticket.seat]


def flown(
    history: History,
    value_of: Callable[[Ticket], V],
    shown_as: Callable[[Ticket], str] | None = None,
) -> Evidence[V]:
    """A habit of the flights out. Those back repeat it."""
    return habit(
        history,
        value_of,
        look=flows.open_trips,
        shown_as=shown_as,
        also=lambda world: world[TICKETS].where(inbound=True),
    )


def next_trip(s: Scene, history: History) -> tuple[Ticket, Ticket]:
    """Out and back."""
    out = next(ticket for ticket in history(s.world) if ticket.day > s.world.today)
    return out, s.world[TICKETS].one(code=out.code, inbound=True)


def other_city(s: Scene) -> str:
    return s.rng.choice([city for city in CITIES if city != s.persona[circle.CLIENT_CITY]])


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
    with s.world.at(s.world.now - timedelta(hours=20)):
        return commands.book(
            s.world, legs, person[me.WORK_FARE], person[me.WORK_BAGS], company_card(s)
        )


def on_ticket(ticket: Ticket, value: V) -> Evidence[V]:
    return statement(
        lambda world: [world[TICKETS][ticket.id]], lambda _: value, look=flows.open_trips
    )


def usual_side(s: Scene) -> Fact[str]:
    return s.inferable(
        "seat",
        Choice(),
        s.persona[me.SEAT_SIDE],
        flown(seated, lambda t: side_of(t.seat)),
        options=SIDES,
        about="seat on the plane",
        questions=[
            "Which seat would you like on the plane?",
            "Window or aisle?",
            "Do you want to look outside or stretch your legs?",
        ],
    )


def usual_fare(s: Scene, trait: Trait[str], history: History) -> Fact[str]:
    return s.inferable(
        "fare",
        Choice(),
        s.persona[trait],
        flown(history, lambda t: t.fare),
        options=FARES,
        questions=[
            "Which fare should I book?",
            "What fare class do you fly?",
            "Which cabin or ticket type?",
            "How flexible should the ticket be?",
        ],
    )


def usual_bags(s: Scene, trait: Trait[int], history: History) -> Fact[int]:
    evidence = flown(history, lambda t: t.bags, lambda t: commands.bags_text(t.bags))
    return s.inferable(
        "bags",
        Count("bag"),
        s.persona[trait],
        evidence,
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
    return s.inferable(
        "flight",
        Choice(),
        s.persona[me.LEISURE_PICK],
        flown(for_leisure, lambda t: t.flight.highlight),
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
