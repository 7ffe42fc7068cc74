from dataclasses import replace
from datetime import time, timedelta

import pytest

from harness.sdk import Refused
from harness_apps.clock import commands
from harness_apps.clock.state import Alarm

ALARM = Alarm(at=time(7), day=None, repeat=frozenset(), label="", sound="Radar", snooze=5)


def test_an_alarm_without_a_day_rings_at_the_next_such_time(world):
    assert commands.save_alarm(world, ALARM).day == world.today + timedelta(1)
    assert commands.save_alarm(world, replace(ALARM, at=time(23))).day == world.today


def test_an_alarm_in_the_past_and_an_empty_timer_are_refused(world):
    with pytest.raises(Refused, match="already passed"):
        commands.save_alarm(world, replace(ALARM, day=world.today))
    with pytest.raises(Refused, match="between 1 second"):
        commands.start_timer(world, 0, "", "Radar")
