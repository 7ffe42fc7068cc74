"""Draws the events of a life."""

from harness_personas.life import Life
from harness_personas.life_events.model import LifeEvents


def events_of(life: Life) -> LifeEvents:
    return LifeEvents(life)
