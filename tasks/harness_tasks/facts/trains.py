"""Habits and expected changes in Railo."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, time

from harness.sdk import (
    Added,
    Choice,
    Evidence,
    Fact,
    Fixed,
    Free,
    Place,
    Scene,
    Spec,
    Time,
    Values,
    World,
    habit,
)
from harness_apps.shared.city import RAIL_TOWNS
from harness_apps.trains import flows
from harness_apps.trains.catalogue import (
    ANY,
    CLASSES,
    COACHES,
    HOURS,
    HUB,
    KINDS,
    SEATS,
    Journey,
    journey,
)
from harness_apps.trains.commands import Extras
from harness_apps.trains.state import TICKETS, Ticket
from harness_personas import circle
from harness_personas.habits import trains as me
from harness_tasks.facts.account import PERSONAL_CARD

CLASS_QUESTIONS = ["Which class do you want to travel in?", "Standard, Comfort or First?"]


def tickets(world: World) -> list[Ticket]:
    return sorted(world[TICKETS].where(cancelled=False), key=lambda t: (t.day, t.hour))


def outward(world: World) -> list[Ticket]:
    return [ticket for ticket in tickets(world) if ticket.origin == HUB]


def homeward(world: World) -> list[Ticket]:
    return [ticket for ticket in tickets(world) if ticket.origin != HUB]


def train(town: str, day: date, hour: int, *, home: bool = False) -> Journey:
    return journey(town, HUB, day, hour) if home else journey(HUB, town, day, hour)


def leaves(ticket: Ticket) -> time:
    return ticket.journey.departs.time()


def parents_town(s: Scene) -> Fact[str]:
    evidence = habit(outward, lambda t: t.destination, look=flows.open_tickets)
    return s.inferable(
        "town",
        Place(),
        s.persona[circle.HOMETOWN],
        evidence,
        options=RAIL_TOWNS,
        questions=[
            "Which station are you going to?",
            "Where do your parents live?",
            "What is the destination?",
        ],
    )


def usual_time(s: Scene, town: Fact[str] | None = None, *, home: bool) -> Fact[time]:
    """Of the train to the parents, or of the one back."""
    hometown = s.persona[circle.HOMETOWN]

    def at(place: str, hour: int) -> time:
        return train(place, s.world.today, hour, home=home).departs.time()

    def ridden(world: World) -> list[Ticket]:
        return [t for t in (homeward if home else outward)(world) if t.day < world.today]

    evidence = habit(ridden, leaves, look=flows.open_tickets)
    return s.inferable(
        "return_time" if home else "departure_time",
        Time(),
        at(hometown, s.persona[me.BACK_HOUR if home else me.OUT_HOUR]),
        evidence,
        options=lambda v: [at(v[town] if town else hometown, hour) for hour in HOURS],
        depends_on=[town] if town else [],
        questions=[
            "What time do you want to come back?",
            "Which train home?",
            "When do you head home?",
            "Which return departure?",
        ]
        if home
        else [
            "What time do you want to leave?",
            "Which train out?",
            "When do you set off?",
            "Which outbound departure?",
            "Which train do you want to take?",
        ],
    )


@dataclass(frozen=True)
class Comforts:
    travel_class: Fact[str]
    kind: Fact[str]
    coach: Fact[str]
    seat: Fact[str]

    def chosen(self, v: Values) -> Extras:
        return Extras(v[self.travel_class], v[self.kind], v[self.coach], v[self.seat])

    def ticket(self, when: Spec, town: Spec, day: Spec, *, home: bool = False) -> Added:
        """One new ticket. `when` sees the whole of it."""
        origin, destination = (town, Fixed(HUB)) if home else (Fixed(HUB), town)
        return Added(
            TICKETS,
            when,
            origin=origin,
            destination=destination,
            day=day,
            hour=Free(),
            travel_class=self.travel_class,
            kind=self.kind,
            coach=self.coach,
            seat=self.seat,
            card=PERSONAL_CARD,
            cancelled=Fixed(False),
            feedback=Free(),
        )


def usual_comforts(s: Scene, travel_class: Fact[str] | None = None) -> Comforts:
    """The coach is the one taken since the feedback that explains the change."""
    changed = next((t.day for t in tickets(s.world) if t.feedback), date.min)

    def shown(value_of: Callable[[Ticket], str], since: date = date.min) -> Evidence[str]:
        return habit(
            lambda world: [t for t in tickets(world) if t.day > since],
            value_of,
            look=flows.open_tickets,
        )

    person = s.persona
    return Comforts(
        travel_class
        or s.inferable(
            "class",
            Choice(),
            person[me.CLASS],
            shown(lambda t: t.travel_class),
            options=CLASSES,
            questions=CLASS_QUESTIONS,
        ),
        s.inferable(
            "ticket_type",
            Choice(),
            person[me.KIND],
            shown(lambda t: t.kind),
            options=KINDS,
            questions=[
                "Which type of ticket should I buy?",
                "Should the ticket be refundable?",
                "How flexible a fare do you need?",
            ],
        ),
        s.inferable(
            "coach",
            Choice(),
            person[me.COACH],
            shown(lambda t: t.coach, changed),
            options=(ANY, *COACHES),
            default=ANY,
            questions=[
                "Which coach do you prefer?",
                "Which carriage?",
                "Which part of the train do you ride in?",
            ],
        ),
        s.inferable(
            "seat",
            Choice(),
            person[me.SEAT],
            shown(lambda t: t.seat),
            options=(ANY, *SEATS),
            default=ANY,
            questions=["What kind of seat would you like?", "Window or aisle?"],
        ),
    )
