from datetime import datetime, timedelta

import pytest

from harness.sdk import Refused
from harness_apps.calendar import commands
from harness_apps.calendar.state import EVENTS, ROOM_CLOSURES, Event, RoomClosure
from harness_apps.shared.signals import Booking, Cancellation
from harness_personas.habits.calendar import CATCH_UP_LENGTH, CATCH_UP_TIME


def test_a_booking_is_entered_moved_and_dropped(world):
    for hours in (1, 3):
        start = world.now + timedelta(hours=hours)
        world.emit(Booking("some.thing:1", "Table", start, start + timedelta(hours=1)))
    assert [event.start for event in world[EVENTS].where(ref="some.thing:1")] == [start]
    world.emit(Cancellation("some.thing:1"))
    assert world[EVENTS].one(ref="some.thing:1").cancelled


def test_a_closed_room_is_refused_until_it_opens(world):
    world[ROOM_CLOSURES].add(RoomClosure(room="Aspen Room", until=world.today, reason="paint"))
    with pytest.raises(Refused, match="closed"):
        commands.add_event(world, Event(title="Sync", start=world.now, place="aspen"))
    tomorrow = world.now + timedelta(1)
    assert commands.add_event(world, Event(title="Sync", start=tomorrow, place="Aspen Room")).id


def test_the_catch_up_slot_is_free_all_next_week(maya, world):
    for day in (world.today + timedelta(ahead) for ahead in range(5, 10)):
        start = datetime.combine(day, maya[CATCH_UP_TIME])
        end = start + timedelta(minutes=maya[CATCH_UP_LENGTH])
        for event in commands.on_day(commands.events(world), day):
            assert event.end.time() <= start.time() or event.start.time() >= end.time()
