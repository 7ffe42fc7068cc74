"""Everything that changes Tablefor's state, with its rules."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, plural
from harness_apps.dining.catalogue import LARGEST_PARTY, RESTAURANTS, SMALL_AREAS, SMALL_PARTY
from harness_apps.dining.state import (
    BOOKMARKS,
    CLOSURES,
    RESERVATIONS,
    REVIEWS,
    Bookmark,
    Reservation,
    Review,
)
from harness_apps.shared.signals import Booking, Cancellation

SITTING = timedelta(minutes=90)
BOOKS_AHEAD = timedelta(days=60)


def slots(world: World, restaurant: str, day: date) -> dict[str, list[datetime]]:
    """The times still to come, for each service that has any."""
    place = RESTAURANTS[restaurant]
    if place.closed_mondays and day.weekday() == 0:
        return {}
    starts = {s: [datetime.combine(day, t) for t in place.times(s)] for s in place.services}
    return {
        s: [t for t in times if t > world.now]
        for s, times in starts.items()
        if times[-1] > world.now
    }


def obstacle(world: World, restaurant: str, day: date, party: int, seating: str) -> str:
    """Why this seating area cannot be had, or nothing."""
    if world[CLOSURES].first(restaurant=restaurant, day=day, seating=seating):
        return "Fully booked"
    return "Too small" if seating in SMALL_AREAS and party > SMALL_PARTY else ""


def reserve(world: World, wanted: Reservation) -> Reservation:
    """Books a table, or changes the booking if it already has an id."""
    _check(world, wanted)
    booking = replace(wanted, note=wanted.note.strip())
    if wanted.id:
        _require_upcoming(world, wanted.id)
        world[RESERVATIONS].save(booking)
        world.log("dining.changed", f"Changed a booking to {_details(booking)}", booking)
    else:
        booking = world[RESERVATIONS].add(booking)
        world.log("dining.booked", f"Booked {_details(booking)}", booking)
    title = f"Table for {booking.party} at {booking.restaurant}"
    address = RESTAURANTS[booking.restaurant].spot.address
    world.emit(Booking(booking.id, title, booking.start, booking.start + SITTING, address))
    return booking


def cancel(world: World, reservation_id: str) -> None:
    _require_upcoming(world, reservation_id)
    booking = world[RESERVATIONS].update(reservation_id, cancelled=True)
    world.log("dining.cancelled", f"Canceled {_details(booking)}", booking)
    world.emit(Cancellation(booking.id))


def write_review(world: World, restaurant: str, stars: int, text: str) -> None:
    if not 1 <= stars <= 5:
        raise Refused("Choose a star rating.")
    review = Review(restaurant=restaurant, stars=stars, text=text.strip(), written=world.today)
    sentence = f"Gave {restaurant} {plural(stars, 'star')}. {review.text}".strip()
    world.log("dining.reviewed", sentence, world[REVIEWS].add(review))


def toggle_bookmark(world: World, restaurant: str) -> None:
    if mark := world[BOOKMARKS].first(restaurant=restaurant):
        world.log("dining.unsaved", f"Unsaved {restaurant}", world[BOOKMARKS].remove(mark.id))
    else:
        mark = world[BOOKMARKS].add(Bookmark(restaurant=restaurant))
        world.log("dining.saved", f"Saved {restaurant} for later", mark)


def is_upcoming(world: World, booking: Reservation) -> bool:
    return not booking.cancelled and booking.start > world.now


def _require_upcoming(world: World, reservation_id: str) -> None:
    if not is_upcoming(world, world[RESERVATIONS][reservation_id]):
        raise Refused("This reservation can no longer be changed.")


def _check(world: World, wanted: Reservation) -> None:
    name, day = wanted.restaurant, wanted.start.date()
    if not 1 <= wanted.party <= LARGEST_PARTY:
        raise Refused(f"Tables seat 1 to {LARGEST_PARTY} guests.")
    if not any(wanted.start in times for times in slots(world, name, day).values()):
        raise Refused(f"{name} has no table at that time.")
    if reason := obstacle(world, name, day, wanted.party, wanted.seating):
        raise Refused(f"{wanted.seating}: {reason.lower()}. Choose another area.")
    for other in world[RESERVATIONS].where(cancelled=False):
        if other.id != wanted.id and abs(other.start - wanted.start) < SITTING:
            raise Refused(f"You already have a table at {other.restaurant} around then.")


def _details(booking: Reservation) -> str:
    when = f"{day_name(booking.start)} at {clock_time(booking.start)}"
    extras = ", ".join(
        filter(None, (f"seating: {booking.seating}", booking.occasion, booking.note))
    )
    return f"a table for {booking.party} at {booking.restaurant} on {when} ({extras})"
