"""Habits and expected changes in Zoomly."""

from collections.abc import Callable

from harness.sdk import Added, Choice, Fact, Fixed, Free, Holds, Scene, Spec, Trait, World, habit
from harness_apps.rides import flows
from harness_apps.rides.catalogue import RIDE_TYPES
from harness_apps.rides.state import RIDES, Ride
from harness_apps.shared import city
from harness_personas.habits import rides as me
from harness_tasks.facts.account import ANY_CARD

History = Callable[[World], list[Ride]]

RIGHT_NOW = Holds(
    lambda due: due is None, "pickup time", "Right away.", ["When should the car come?"]
)


def taken(world: World) -> list[Ride]:
    rides = (ride for ride in world[RIDES] if not ride.cancelled and ride.arrives_at <= world.now)
    return sorted(rides, key=lambda ride: ride.starts_at)


def errands(world: World) -> list[Ride]:
    return [r for r in taken(world) if r.starts_at.hour < 17 and r.destination != city.AIRPORT]


def recent_nights(world: World) -> list[Ride]:
    nights = (ride for ride in taken(world) if ride.starts_at.hour >= 17)
    return [ride for ride in nights if ride.starts_at.date() >= me.NIGHTS_CHANGED]


def usual_ride_type(s: Scene, trait: Trait[str], history: History) -> Fact[str]:
    return s.inferable(
        "ride_type",
        Choice(),
        s.persona[trait],
        habit(history, lambda ride: ride.ride_type, look=flows.open_activity),
        options=RIDE_TYPES,
        questions=[
            "Which ride type would you like?",
            "What kind of car should I book?",
            "How fancy a vehicle do you want?",
            "Which service level do you ride in?",
        ],
    )


def one_ride(*whole: Spec, **fields: Spec | tuple[Spec, ...]) -> Added:
    """Name the pickup, destination and ride_type. Unless named, it leaves now, on any card."""
    usual: dict[str, Spec | tuple[Spec, ...]] = {
        "scheduled_for": RIGHT_NOW,
        "card": ANY_CARD,
        "cancelled": Fixed(False),
        "stars": Free(),
        "tip": Free(),
        "comment": Free(),
    }
    return Added(RIDES, *whole, **usual | fields)
