"""Everything that changes Zoomly's state, with its rules."""

from datetime import date, datetime, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, money, plural
from harness_apps.rides.catalogue import DRIVERS, RIDE_TYPES, drive_time, tip_on
from harness_apps.rides.state import RIDES, SHORTAGES, Ride
from harness_apps.shared import venues
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Payment, charge

BRAND = "Zoomly"
NOTICE, BOOKS_AHEAD = timedelta(minutes=5), timedelta(days=60)
_DRIVER_KNOWN = timedelta(minutes=30)


def is_available(world: World, ride_type: str, day: date) -> bool:
    return world[SHORTAGES].first(ride_type=ride_type, day=day) is None


def next_driver(world: World) -> int:
    return len(world[RIDES]) % len(DRIVERS)


def is_ahead(world: World, ride: Ride) -> bool:
    return not ride.cancelled and ride.arrives_at > world.now


def has_driver(world: World, ride: Ride) -> bool:
    return ride.starts_at - world.now <= _DRIVER_KNOWN


def book(
    world: World,
    pickup: str,
    destination: str,
    ride_type: str,
    *,
    scheduled_for: datetime | None = None,
    card: str = "",
) -> Ride:
    """Places are names or addresses."""
    pickup, destination = venues.locate(pickup).name, venues.locate(destination).name
    kind = RIDE_TYPES[ride_type]
    starts_at = scheduled_for or world.now + timedelta(minutes=kind.wait)
    if pickup == destination:
        raise Refused("Pickup and destination are the same place.")
    if scheduled_for and scheduled_for < world.now + NOTICE:
        raise Refused("Schedule a pickup at least 5 minutes from now.")
    if not is_available(world, ride_type, starts_at.date()):
        raise Refused(f"No {ride_type} cars are available. Choose another ride.")
    ride = world[RIDES].add(
        Ride(
            pickup=pickup,
            destination=destination,
            ride_type=ride_type,
            scheduled_for=scheduled_for,
            card=card or cards(world)[0],
            starts_at=starts_at,
            arrives_at=starts_at + drive_time(pickup, destination),
            fare=kind.fare(pickup, destination),
            driver=next_driver(world),
        )
    )
    route, when = (
        f"from {pickup} to {destination}",
        f"{day_name(starts_at)} at {clock_time(starts_at)}",
    )
    sentence = f"Booked a ride ({ride_type}) {route} for {when}, {money(ride.fare)} on {ride.card}"
    world.log("rides.booked", sentence, ride)
    payment = Payment(BRAND, ride.fare, "Transport", ride.card)
    charge(world, payment, f"Your ride to {destination}", f"{ride_type} {route}", f"Pickup {when}")
    return ride


def cancel(world: World, ride_id: str) -> None:
    ride = world[RIDES][ride_id]
    if ride.cancelled or ride.starts_at <= world.now:
        raise Refused("This ride can no longer be canceled.")
    world[RIDES].update(ride_id, cancelled=True)
    world.log("rides.cancelled", f"Canceled the ride to {ride.destination}", ride)
    refund = Payment(BRAND, -ride.fare, "Transport", ride.card)
    charge(world, refund, f"Your ride to {ride.destination} was canceled")


def rate(world: World, ride_id: str, stars: int, tip_percent: int = 0, comment: str = "") -> None:
    ride = world[RIDES][ride_id]
    if ride.cancelled or ride.stars or ride.arrives_at > world.now:
        raise Refused("A ride can be rated once, after it has ended.")
    if not 1 <= stars <= 5:
        raise Refused("Choose a star rating.")
    tip, driver = tip_on(ride.fare, tip_percent), DRIVERS[ride.driver].name
    ride = world[RIDES].update(ride_id, stars=stars, tip=tip, comment=comment.strip())
    tipped = f"a {money(tip)} tip on a {money(ride.fare)} fare" if tip else "no tip"
    sentence = f"Gave driver {driver} {plural(stars, 'star')} and {tipped}. {ride.comment}"
    world.log("rides.rated", sentence.strip(), ride)
    if tip:
        charge(world, Payment(BRAND, tip, "Transport", ride.card), f"Thanks for tipping {driver}")
