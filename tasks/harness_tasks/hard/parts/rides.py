"""Cars from Zoomly. They can be booked up to 60 days ahead."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import TypeVar

from harness.sdk import (
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Minutes,
    Operator,
    Reads,
    Spec,
    Trait,
    Values,
)
from harness.sdk.ui import clock_time, day_name
from harness_apps.rides import flows
from harness_apps.rides.catalogue import RIDE_TYPES, drive_time
from harness_apps.rides.state import Ride
from harness_apps.shared import venues
from harness_personas.habits import rides as me
from harness_personas.habits.account import card_of
from harness_tasks.facts.account import PERSONAL_CARD
from harness_tasks.facts.preferences import preference
from harness_tasks.facts.rides import one_ride
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, value_of

V = TypeVar("V")

_WHEN = (
    "What time should the car come?",
    "When should the car pick you up?",
    "What time do you want to leave home?",
    "How early do you want to get there?",
)


@dataclass(frozen=True)
class Timing:
    """When a car comes: a spec that sees the whole ride, and the solution's hour for a route."""

    spec: Spec
    due: Callable[[Values, str, str], datetime]
    rule: str = ""
    """The user's answer, where no record gives the very hour."""


def arriving(
    moment: Callable[[V], datetime],
    of: Given[V],
    *,
    before: str,
    early: tuple[int, int] = (0, 50),
    aim: int = 15,
) -> Timing:
    """It gets there so many minutes `early` for `moment(of)`, such as a table's hour on its day.

    `before` is the user's word for that moment.
    """

    def fits(ride: Ride, value: V) -> bool:
        return early[0] <= (moment(value) - ride.arrives_at) / timedelta(minutes=1) <= early[1]

    def due(v: Values, pickup: str, destination: str) -> datetime:
        latest = moment(value_of(v, of)) - drive_time(pickup, destination) - timedelta(minutes=aim)
        return latest - timedelta(minutes=latest.minute % 5)

    rule = f"Have the car come in time to get there about {Minutes().say(aim)} before {before}."
    return Timing(_judged(fits, of), due, rule)


def leaving(
    moment: Callable[[V], datetime], of: Given[V], *, early: int = 10, late: int = 30
) -> Timing:
    """It comes at `moment(of)`, a train's arrival, or up to so many minutes later."""

    def fits(ride: Ride, value: V) -> bool:
        return -early <= (ride.starts_at - moment(value)) / timedelta(minutes=1) <= late

    rule = "Have the car there when the train gets in." if isinstance(of, Fact) else ""
    return Timing(_judged(fits, of), lambda v, *_: moment(value_of(v, of)), rule)


def car(
    e: Errand,
    about: str,
    day: date,
    trait: Trait[str] = me.ERRAND_TYPE,
    company: Collection[str] = (),
    besides: Collection[str] = (),
) -> Fact[str]:
    """The ride type for a purpose: by default, getting about in the daytime.

    Types `besides` the usual one that would be as good are not among its wrong values.
    """
    return preference(
        e.s,
        f"{about} type".replace(" ", "_"),
        Choice(),
        trait,
        look=flows.open_activity,
        day=day,
        company=company,
        options=[name for name in RIDE_TYPES if name == e.life[trait] or name not in besides],
        about=f"ride type for the {about}",
        questions=[f"Which ride type for the {about}?", "What kind of car should I book?"],
    )


def ride(
    e: Errand,
    about: str,
    pickup: Given[str],
    destination: Given[str],
    ride_type: Fact[str] | None,
    when: Timing,
    *,
    card: Fact[str] | Holds = PERSONAL_CARD,
    as_good: Collection[str] = (),
) -> None:
    """One scheduled ride, such as the "ride to dinner". Places are names or addresses.

    Without `ride_type` any will do. A `card` that is a fact holds a kind of card.
    """
    hour = f"car's pickup time for the {about}"
    if when.rule:
        e.s.unsettled(hour, when.rule, _WHEN)
    else:
        due = when.due(Values.of(e.s.facts), "", "")
        e.s.can_be_asked(hour, f"{day_name(due)} at {clock_time(due)}.")
    if not ride_type:
        which = [f"Which ride type for the {about}?", "What kind of car should I book?"]
        e.s.unsettled(f"ride type for the {about}", f"Any kind will do for the {about}.", which)

    async def book(phone: Operator, v: Values) -> None:
        start, end = value_of(v, pickup), value_of(v, destination)
        await flows.book(
            phone,
            start,
            end,
            v[ride_type] if ride_type else "Standard",
            scheduled_for=when.due(v, start, end),
            card=card_of(e.s.world, v[card]) if isinstance(card, Fact) else "",
        )

    e.does(
        book,
        one_ride(
            when.spec,
            pickup=_place(pickup, f"pickup place of the {about}"),
            destination=_place(destination, f"destination of the {about}"),
            ride_type=Reads(ride_type, lambda name: ride_type.value if name in as_good else name)
            if ride_type
            else Free(),
            scheduled_for=Free(),
            card=Reads(card, lambda label: label.split()[0]) if isinstance(card, Fact) else card,
        ),
    )


def _place(place: Given[str], about: str) -> Spec:
    """A ride holds a place's name, where a fact may hold its address."""
    if not isinstance(place, Fact):
        return Fixed(venues.locate(place).name, about, f"{place}.")
    named = {venues.locate(option).name: option for option in place.options}
    return Reads(place, lambda name: named.get(name, name))


def _judged(fits: Callable[[Ride, V], bool], of: Given[V]) -> Spec:
    """A ride that suits another value of the fact has that value, so one mistake counts once."""
    if not isinstance(of, Fact):
        return Holds(lambda ride: fits(ride, of))
    return Reads(of, lambda ride: next((o for o in (of.value, *of.options) if fits(ride, o)), None))
