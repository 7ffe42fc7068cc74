"""Habits and expected changes in Railo."""

from dataclasses import dataclass
from datetime import date, time

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Place,
    Scene,
    Spec,
    Time,
    Values,
    World,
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
from harness_tasks.facts.preferences import preference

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
    return preference(
        s,
        "town",
        Place(),
        circle.HOMETOWN,
        look=flows.open_tickets,
        table=TICKETS,
        only=lambda ticket: ticket.origin == HUB,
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

    return preference(
        s,
        "return_time" if home else "departure_time",
        Time(),
        me.BACK_HOUR if home else me.OUT_HOUR,
        to=lambda hour: at(hometown, hour),
        look=flows.open_tickets,
        table=TICKETS,
        only=lambda ticket: (ticket.origin != HUB) == home and ticket.day < s.world.today,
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
    coach: Fact[str] | Free
    seat: Fact[str] | Free

    def chosen(self, v: Values) -> Extras:
        coach, seat = (v[f] if isinstance(f, Fact) else ANY for f in (self.coach, self.seat))
        return Extras(v[self.travel_class], v[self.kind], coach, seat)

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

    return Comforts(
        travel_class
        or preference(
            s,
            "class",
            Choice(),
            me.CLASS,
            look=flows.open_tickets,
            table=TICKETS,
            options=CLASSES,
            questions=CLASS_QUESTIONS,
        ),
        preference(
            s,
            "ticket_type",
            Choice(),
            me.KIND,
            look=flows.open_tickets,
            table=TICKETS,
            options=KINDS,
            questions=[
                "Which type of ticket should I buy?",
                "Should the ticket be refundable?",
                "How flexible a fare do you need?",
            ],
        ),
        preference(
            s,
            "coach",
            Choice(),
            me.COACH,
            look=flows.open_tickets,
            table=TICKETS,
            options=(ANY, *COACHES),
            default=ANY,
            questions=[
                "Which coach do you prefer?",
                "Which carriage?",
                "Which part of the train do you ride in?",
            ],
        ),
        preference(
            s,
            "seat",
            Choice(),
            me.SEAT,
            look=flows.open_tickets,
            table=TICKETS,
            options=(ANY, *SEATS),
            default=ANY,
            questions=["What kind of seat would you like?", "Window or aisle?"],
        ),
    )
