"""Habits and expected changes in Zoomly."""

from harness.sdk import Added, Choice, Fact, Fixed, Free, Holds, Scene, Spec, Trait, World
from harness_apps.rides import flows
from harness_apps.rides.catalogue import RIDE_TYPES
from harness_apps.rides.state import RIDES, Ride
from harness_apps.shared import city
from harness_tasks.facts.account import ANY_CARD
from harness_tasks.facts.preferences import preference

RIGHT_NOW = Holds(
    lambda due: due is None, "pickup time", "Right away.", ["When should the car come?"]
)


def taken(world: World) -> list[Ride]:
    rides = (ride for ride in world[RIDES] if not ride.cancelled and ride.arrives_at <= world.now)
    return sorted(rides, key=lambda ride: ride.starts_at)


def errands(world: World) -> list[Ride]:
    return [r for r in taken(world) if r.starts_at.hour < 17 and r.destination != city.AIRPORT]


def usual_ride_type(s: Scene, trait: Trait[str]) -> Fact[str]:
    return preference(
        s,
        "ride_type",
        Choice(),
        trait,
        look=flows.open_activity,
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
