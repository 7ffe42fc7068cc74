"""Everything that changes Daybook's state, with its rules. Screens, habits and tasks call these."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import day_name, short_date
from harness_apps.calendar.catalogue import DAY, ONCE, ROOMS
from harness_apps.calendar.state import EVENTS, ROOM_CLOSURES, Event, RoomClosure
from harness_apps.shared import city
from harness_apps.shared.signals import Booking, Cancellation


def events(world: World) -> list[Event]:
    """All that are not deleted, earliest first."""
    return sorted(world[EVENTS].where(cancelled=False), key=lambda event: event.start)


def on_day(listed: Iterable[Event], day: date) -> list[Event]:
    """Banners first, then by time."""
    return sorted(
        (e for e in listed if e.falls_on(day)), key=lambda e: (not e.is_banner, e.start.time())
    )


def place_text(name: str) -> str:
    """A spot in the city as an event holds it: "Elmwood Dental, 312 Elm St"."""
    spot = city.locate(name)
    return ", ".join(dict.fromkeys((spot.name, spot.address)))


def room_in(place: str) -> str | None:
    """The meeting room that a location names, with or without the word "Room"."""
    return next(
        (r for r in ROOMS if place.strip().casefold() in (r.casefold(), r.split()[0].casefold())),
        None,
    )


def closure(world: World, place: str, day: date) -> RoomClosure | None:
    closures = world[ROOM_CLOSURES].where(room=room_in(place)) if len(world[ROOM_CLOSURES]) else []
    return next((closed for closed in closures if world.today <= day <= closed.until), None)


def add_event(world: World, event: Event) -> Event:
    event = world[EVENTS].add(_checked(world, event))
    world.log("calendar.event_added", f"Added {_describe(event)}", event)
    return event


def save_event(world: World, draft: Event) -> Event:
    """Adds a new event, or replaces the one with the draft's id."""
    if not draft.id:
        return add_event(world, draft)
    event = _checked(world, draft)
    if event != world[EVENTS][event.id]:
        world[EVENTS].save(event)
        world.log("calendar.event_changed", f"Changed an event to {_describe(event)}", event)
    return event


def delete_event(world: World, event_id: str) -> None:
    event = world[EVENTS].update(event_id, cancelled=True)
    world.log(
        "calendar.event_deleted", f"Deleted “{event.title}” on {day_name(event.start)}", event
    )


def add_booking(world: World, booking: Booking) -> None:
    event = Event(
        title=booking.title,
        start=booking.start,
        minutes=max(0, (booking.end - booking.start) // timedelta(minutes=1)),
        place=booking.place,
        color="Gray",
        ref=booking.ref,
    )
    held = world[EVENTS].first(ref=booking.ref)
    event = world[EVENTS].save(replace(event, id=held.id) if held else event)
    text = f"Booking in the calendar: “{event.title}” on {day_name(event.start)}, {event.hours}"
    world.log("calendar.booking_added", text, event)


def drop_booking(world: World, cancellation: Cancellation) -> None:
    if held := world[EVENTS].first(ref=cancellation.ref, cancelled=False):
        delete_event(world, held.id)


def _checked(world: World, event: Event) -> Event:
    if not event.title.strip():
        raise Refused("Add a title.")
    if event.minutes <= 0:
        raise Refused("The event must end after it starts.")
    if closed := closure(world, event.place, event.start.date()):
        raise Refused(
            f"{closed.room} is closed through {short_date(closed.until)}. Choose another room."
        )
    start, minutes = event.start, event.minutes
    if event.all_day:
        start, minutes = datetime.combine(start, time.min), max(1, minutes // DAY) * DAY
    return replace(
        event,
        title=event.title.strip(),
        start=start,
        minutes=minutes,
        guests=tuple(sorted(event.guests)),
        notes=event.notes.strip(),
    )


def _describe(event: Event) -> str:
    parts = [
        f"“{event.title}” on {day_name(event.start)}, {event.hours}",
        event.guests and f"with {', '.join(event.guests)}",
        event.place and f"at {event.place}",
        event.repeat != ONCE and event.repeat.lower(),
        f"reminder: {event.reminder.lower()}",
        f"color {event.color}",
        event.notes and f"note “{event.notes}”",
    ]
    return "; ".join(part for part in parts if isinstance(part, str) and part)
