from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import ANNOUNCEMENTS
from harness_apps.teamchat.state import POSTS, STATUSES


def test_a_scheduled_message_appears_when_its_time_comes(world):
    due = world.now + timedelta(hours=2)
    post = commands.send(world, "#general", "Hello", send_at=due)
    assert post not in commands.published(world)
    world.now = due
    assert post in commands.published(world)
    with pytest.raises(Refused, match="future"):
        commands.send(world, "#general", "Too late", send_at=due)


def test_announcements_take_only_replies(world):
    with pytest.raises(Refused, match="admins"):
        commands.send(world, ANNOUNCEMENTS, "Hello")
    news = world[POSTS].one(channel=ANNOUNCEMENTS)
    assert commands.send(world, ANNOUNCEMENTS, "Thanks", parent=news.id).parent == news.id
    with pytest.raises(Refused, match="your own"):
        commands.delete(world, news.id)


def test_a_status_replaces_the_running_one_and_expires(world):
    before = len(world[STATUSES])
    commands.set_status(world, "Taco", "Lunch", 60)
    commands.set_status(world, "Salad", "Lunch", 30)
    assert len(world[STATUSES]) == before + 1
    assert commands.running(world, STATUSES).icon == "Salad"
    world.now += timedelta(minutes=30)
    assert commands.running(world, STATUSES) is None
