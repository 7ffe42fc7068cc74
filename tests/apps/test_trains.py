import pytest

from harness.sdk import Refused
from harness_apps.trains import commands
from harness_apps.trains.catalogue import HUB, journey


def test_a_journey_between_lines_changes_at_the_hub(world):
    first, second = journey("Eastvale", "Lakemont", world.today, 9).rides
    assert first.calls[-1][0] == second.calls[0][0] == HUB
    assert first.calls[-1][1] < second.calls[0][1]


def test_a_train_that_has_left_is_refused(world):
    with pytest.raises(Refused, match="already left"):
        commands.buy(world, [journey(HUB, "Eastvale", world.today, 7)], commands.Extras())


def test_a_ticket_is_refunded_once(world):
    [ticket] = commands.buy(world, [journey(HUB, "Eastvale", world.today, 15)], commands.Extras())
    commands.cancel(world, ticket.id)
    with pytest.raises(Refused, match="no longer"):
        commands.cancel(world, ticket.id)
