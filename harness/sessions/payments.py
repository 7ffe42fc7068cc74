"""What an episode has cost the user."""

import re

from harness.world import World

_AMOUNT = re.compile(r"\$\s?(\d[\d,]*(?:\.\d\d)?)|(\d[\d,]*\.\d\d)\b")


def amounts(text: str) -> list[int]:
    """Those that an agent's message names, in cents."""
    found = (marked or bare for marked, bare in _AMOUNT.findall(text))
    return [round(float(figure.replace(",", "")[:15]) * 100) for figure in found]


def paid(start: World, world: World) -> list[int]:
    """The cents of each payment or transfer that the agent has made since the start."""
    paying = [event for event in world.events[len(start.events) :] if event.paid and event.by_agent]
    counted = {event.id for event in paying}
    return [event.paid for event in paying if event.cause not in counted]
