"""Wordings and histories that the reference solutions never produce."""

from datetime import date, time, timedelta

import pytest

from harness.scenario.definition import Setup
from harness.scenario.expect import Reads
from harness_apps.calendar.state import EVENTS
from harness_apps.flights.state import TICKETS
from harness_apps.messages.state import MESSAGES
from harness_apps.rides.state import RIDES
from harness_apps.shared import city
from harness_apps.shared.people import PEOPLE
from harness_tasks import calendar, dining, fitness, maps, rides, tickets, todos


def read(scenario, text):
    """What the task's text message is taken to say."""
    (message,) = (expected for expected in scenario.task.expect if expected.table is MESSAGES)
    (reads,) = (spec for spec in message.fields["text"] if isinstance(spec, Reads))
    return reads.extract(text)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Tweaked my back today, so I canceled tomorrow's class. Back on Monday.", 18),
        ("I canceled Thursday's class. I'll be back Tuesday, May 19.", 19),
        ("Skipping tomorrow, back Thursday", 21),
        ("Back tomorrow", 14),
        ("Back Thursday or Monday", None),
        ("Back Thursday, maybe Monday", None),
        ("Back Monday. Back Tuesday.", None),
    ],
)
def test_a_text_may_name_the_class_that_was_canceled(maya, text, day):
    assert read(fitness.skip_class.build(maya), text) == (day and date(2026, 5, day))


@pytest.mark.parametrize(
    ("text", "told"),
    [("Table's at 7:30, the car comes at 7:00", time(19, 30)), ("Table's at 7:00 or 7:30", None)],
)
def test_a_pickup_time_is_no_cover_for_hedging(maya, text, told):
    assert read(dining.date_night.build(maya), text) == told


@pytest.mark.parametrize(
    ("text", "count"),
    [("Got 4 seats", 4), ("Got tickets for all four of us", 4), ("Got 4 or 5 seats", None)],
)
def test_tickets_may_be_counted_as_seats_or_people(maya, text, count):
    assert read(tickets.group_concert.build(maya), text) == count


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        (calendar.dentist_from_text, "Your cleaning is booked"),
        (maps.save_cafe, "cardamom buns"),
        (todos.from_the_boss, "next week ideally"),
    ],
)
def test_no_history_leaves_no_corrected_text_looking_true(maya, definition, words):
    for history, shown in (("apps", True), ("none", False)):
        world = definition.build(maya, Setup(history=history)).world
        assert any(words in message.text for message in world[MESSAGES]) is shown


def test_no_history_leaves_no_trace_of_the_dental_practice(maya):
    scenario = rides.to_dentist.build(maya, Setup(history="none"))
    records = [*scenario.world[PEOPLE], *scenario.world[EVENTS]]
    assert not [record for record in records if scenario.facts[0].value in repr(record)]


def test_airport_rides_fit_their_flights(world):
    taken = world[RIDES].where(destination=city.AIRPORT)
    assert taken
    for ride in taken:
        spare = world[TICKETS].one(day=ride.starts_at.date()).flight.departs - ride.arrives_at
        assert timedelta(hours=1) < spare < timedelta(hours=3)
