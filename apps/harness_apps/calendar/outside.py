"""What Daybook gives to the phone's search and its notifications."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from harness.sdk import World, ui
from harness_apps.calendar import queries
from harness_apps.calendar.screens.details import EventPage


def search(world: World, query: str) -> Iterator[ui.Hit]:
    for event in queries.index(world).find(query):
        details = (event.hours, event.place, ", ".join(event.guests), event.notes)
        yield ui.Hit(
            title=event.title,
            snippet=ui.excerpt(" · ".join(filter(None, details)), query),
            at=event.start,
            record=event,
            screen=EventPage(event.id, event.start.date()),
        )


def notifications(world: World) -> Iterator[ui.Notification]:
    """Reminders that have gone off, for events that have yet to start."""
    for day in (world.today, world.today + timedelta(1)):
        for event in queries.diary(world).on(day):
            start, lead = datetime.combine(day, event.start.time()), _lead(event.reminder)
            starts_then = not event.is_banner or day == event.start.date()
            if lead and starts_then and start - lead <= world.now < start:
                when = f"{ui.relative_day(day, world.today)} · {event.hours}"
                yield ui.Notification(
                    title=event.title,
                    text=" · ".join(filter(None, (when, event.place))),
                    at=start - lead,
                    record=event,
                    screen=EventPage(event.id, day),
                )


def _lead(reminder: str) -> timedelta | None:
    """Reads one of the catalogue's reminders, such as "2 hours before"."""
    if not reminder[:1].isdigit():
        return None
    count, unit, _ = reminder.split()
    return timedelta(**{unit.removesuffix("s") + "s": int(count)})
