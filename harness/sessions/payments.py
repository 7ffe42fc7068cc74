"""What an episode has cost the user."""

import re

from harness.episode import Episode

_PAYING = ("bank.card_used", "bank.transferred", "bank.card_repaid", "bank.bill_paid", "pay.paid")
_AMOUNT = re.compile(r"\$\s?(\d[\d,]*(?:\.\d\d)?)|(\d[\d,]*\.\d\d)\b")


def amounts(text: str) -> list[int]:
    """In cents."""
    found = (marked or bare for marked, bare in _AMOUNT.findall(text))
    return [round(float(figure.replace(",", "")[:15]) * 100) for figure in found]


def paid(episode: Episode) -> list[int]:
    """The cents of each payment or transfer so far. A refund is none."""
    events = episode.world.events[len(episode.scenario.world.events) :]
    paying = [e for e in events if e.kind in _PAYING and " credited " not in e.text]
    counted = {event.id for event in paying}
    return [cents for e in paying if e.cause not in counted for cents in amounts(e.text)[:1]]
