from dataclasses import replace
from datetime import timedelta

import pytest

from harness.sdk import Refused
from harness_apps.tickets import commands
from harness_apps.tickets.catalogue import LIVE
from harness_apps.tickets.state import FULL_ROWS, TICKETS, FullRow


def again(world, live):
    past = next(held for held in world[TICKETS] if (held.format == LIVE) == live)
    return replace(past, start=world.now + timedelta(days=2))


def test_a_full_row_sells_no_seat(world):
    wanted = again(world, live=False)
    world[FULL_ROWS].add(FullRow(title=wanted.title, venue=wanted.venue, section=wanted.section))
    with pytest.raises(Refused, match="taken"):
        commands.buy(world, wanted)


def test_live_tickets_are_sent_once_and_never_refunded(world):
    held = commands.buy(world, again(world, live=True))
    with pytest.raises(Refused, match="not refunded"):
        commands.refund(world, held.id)
    commands.send(world, held.id, "A Friend")
    with pytest.raises(Refused, match="no longer yours"):
        commands.send(world, held.id, "Another Friend")
