from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.shared.account import cards
from harness_apps.video import commands
from harness_apps.video.catalogue import TITLES, of_kind
from harness_apps.video.feed import rank
from harness_apps.video.state import RENTALS, WITHDRAWN, Listed


@pytest.fixture
def unrented(world):
    return next(name for name in of_kind("rental") if not world[RENTALS].first(title=name))


def test_a_rental_plays_only_for_thirty_days(world, unrented):
    with pytest.raises(Refused, match="Rent this"):
        commands.play(world, unrented)
    commands.rent(world, unrented, "HD", cards(world)[0])
    commands.play(world, unrented)
    world.now += timedelta(30)
    with pytest.raises(Refused, match="Rent this"):
        commands.play(world, unrented)


def test_a_started_rental_cannot_be_canceled(world, unrented):
    rental = commands.rent(world, unrented, "HD", cards(world)[0])
    commands.play(world, unrented)
    with pytest.raises(Refused, match="started"):
        commands.cancel_rental(world, rental.id)


def test_a_withdrawn_title_leaves_the_feed_and_cannot_be_downloaded(world):
    world[WITHDRAWN].add(Listed(title="Whale Road", at=world.now))
    assert TITLES["Whale Road"] not in rank(world, TITLES.values())
    with pytest.raises(Refused, match="no longer"):
        commands.download(world, "Whale Road", 0, "720p")
