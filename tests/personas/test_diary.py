"""Reads the phone's records, never the diary, for a person who is in two places at once."""

from datetime import date, datetime, timedelta
from itertools import combinations

import pytest

from harness_apps.calendar.state import EVENTS
from harness_apps.coffee.state import ORDERS as COFFEES
from harness_apps.food.state import ORDERS as MEALS
from harness_apps.groceries.state import ORDERS as GROCERIES
from harness_apps.maps.state import JOURNEYS
from harness_apps.rides.state import RIDES
from harness_apps.shared import city
from harness_apps.video.state import VIEWINGS
from harness_personas.diary import holiday

PEOPLE = ("maya", "seed:1", "seed:2", "seed:3", "busy:1")
HOLIDAYS = (date(2025, 11, 27), date(2025, 12, 25), date(2026, 1, 1), date(2026, 1, 19))
MINUTE = timedelta(minutes=1)


def whereabouts(persona):
    """Start, end, place and a name, for everything that needs the person to be somewhere."""
    world, life = persona.world, persona.life
    planted = {trace.span for event in life.events for trace in event.traces}
    for event in world[EVENTS]:
        if not event.is_banner and event.repeat == "Does not repeat" and not event.cancelled:
            if (event.start, event.end) not in planted:
                meeting = (
                    not event.ref and event.start.weekday() < 5 and "appointment" not in event.title
                )
                place = "home" if event.place == life.home else "meeting" if meeting else "out"
                yield event.start, event.end, place, event.title
            else:
                yield event.start, event.end, "planted", event.title
    for ride in world[RIDES]:
        if ride.destination not in (city.AIRPORT, city.STATION):
            yield ride.starts_at, ride.arrives_at, "out", f"ride to {ride.destination}"
    for meal in world[MEALS]:
        place = "home" if meal.address == life.home else "desk"
        yield meal.arrives_at, meal.arrives_at + 15 * MINUTE, place, f"meal from {meal.restaurant}"
    for order in world[GROCERIES]:
        yield order.slot, order.slot + 30 * MINUTE, "home", "groceries"
    for cup in world[COFFEES]:
        yield cup.ready_at, cup.ready_at + 2 * MINUTE, "out", f"coffee at {cup.store}"
    for way in world[JOURNEYS]:
        yield way.started_at, way.started_at + 15 * MINUTE, "out", f"journey to {way.destination}"
    for viewing in world[VIEWINGS]:
        yield viewing.at, viewing.at + 30 * MINUTE, "home", f"watching {viewing.title}"


def clashes(persona):
    by_day: dict[date, list[tuple[datetime, datetime, str, str]]] = {}
    for entry in whereabouts(persona):
        by_day.setdefault(entry[0].date(), []).append(entry)
    together = ({"home"}, {"desk", "meeting"}, {"planted"})
    return [
        (one, other)
        for entries in by_day.values()
        for one, other in combinations(entries, 2)
        if one[0] < other[1] and other[0] < one[1] and {one[2], other[2]} not in together
    ]


@pytest.mark.parametrize("spec", PEOPLE)
def test_nobody_is_in_two_places(load_persona, spec):
    assert len(list(whereabouts(load_persona(spec)))) > 200
    assert clashes(load_persona(spec)) == []


@pytest.mark.parametrize("spec", PEOPLE)
def test_nobody_works_or_sees_a_doctor_on_a_holiday(load_persona, spec):
    persona = load_persona(spec)
    assert all(map(holiday, HOLIDAYS))
    at_work = [
        (start, name)
        for start, _, place, name in whereabouts(persona)
        if place in ("meeting", "desk") or "appointment" in name or persona.life.office in name
    ]
    at_work += [
        (event.at, event.text)
        for event in persona.world.events
        if event.kind == "teamchat.status_set" or "Weekly update" in event.text
    ]
    assert len(at_work) > 80
    assert [(start, name) for start, name in at_work if holiday(start.date())] == []
    for trip in persona.life.trips:
        days = (trip.leave + timedelta(n) for n in range((trip.back - trip.leave).days + 1))
        assert trip.purpose != "work" or not any(map(holiday, days))
