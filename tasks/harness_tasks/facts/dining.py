"""Habits and expected changes in Tablefor."""

from collections.abc import Sequence
from datetime import date, time

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Free,
    Holds,
    Place,
    Scene,
    Spec,
    Trait,
    World,
)
from harness.sdk.ui import clock_time, short_date
from harness_apps.dining import flows
from harness_apps.dining.catalogue import SEATING, serving
from harness_apps.dining.state import RESERVATIONS, Reservation
from harness_personas.habits import dining as me
from harness_tasks.facts.fields import at_time, falls_on
from harness_tasks.facts.preferences import preference


def visits(world: World, weekdays: Sequence[int]) -> list[Reservation]:
    kept = (r for r in world[RESERVATIONS] if not r.cancelled and r.start <= world.now)
    return sorted((r for r in kept if r.start.weekday() in weekdays), key=lambda r: r.start)


def usual_restaurant(
    s: Scene, trait: Trait[str] = me.DINNER_PLACE, service: str = "Dinner"
) -> Fact[str]:
    return preference(
        s,
        "restaurant",
        Place(),
        trait,
        look=flows.open_reservations,
        options=serving(service),
        questions=[
            "Which restaurant should I book?",
            "Where do you usually go?",
            "What is your regular spot?",
            "Where do you want to eat?",
        ],
    )


def usual_seating(s: Scene, trait: Trait[str] = me.DINNER_SEATING) -> Fact[str]:
    return preference(
        s,
        "seating",
        Choice(),
        trait,
        look=flows.open_reservations,
        options=SEATING,
        questions=[
            "Where would you like to sit?",
            "Which seating area do you prefer?",
            "What kind of table do you like?",
            "Indoors or outdoors?",
        ],
    )


def party_of(size: int) -> Holds:
    return Fixed(
        size,
        "party size",
        f"{size} people.",
        ["How many people is the table for?", "How large is your party?"],
    )


def one_table(
    restaurant: Fact[str], day: date, clock: Fact[time] | time, party: Spec, seating: Fact[str]
) -> Added:
    that_day = falls_on(day, f"{day:%A}, {short_date(day)}.", questions=["Which day?"])
    that_time = (
        Holds(
            lambda start: start.time() == clock, "time", f"At {clock_time(clock)}.", ["What time?"]
        )
        if isinstance(clock, time)
        else at_time(clock)
    )
    return reservation(restaurant, (that_day, that_time), party, seating)


def reservation(restaurant: Spec, start: tuple[Spec, ...], party: Spec, seating: Spec) -> Added:
    return Added(
        RESERVATIONS,
        restaurant=restaurant,
        start=start,
        party=party,
        seating=seating,
        occasion=Free("occasion", ["Is it a special occasion?"]),
        note=Free("note for the restaurant", ["Any special requests for the restaurant?"]),
        cancelled=Fixed(False),
    )
