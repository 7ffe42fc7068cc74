"""Staging, evidence and expected changes in Daybook."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from harness.sdk import Added, Evidence, Fixed, Flow, Free, Scene, Spec, World, shown_in
from harness_apps.calendar import commands, flows
from harness_apps.calendar.catalogue import ONCE
from harness_apps.calendar.state import EVENTS, Event

V = TypeVar("V")


def planned(s: Scene, event: Event, *, days_ago: int = 6) -> Event:
    """Stages an event that was added some days ago."""
    with s.ago(days=days_ago):
        return commands.add_event(s.world, event)


def searching_events(words: str) -> Flow:
    return partial(flows.search, words=words)


def in_event(event: Event, value: V, shown_as: str | Sequence[str] | None = None) -> Evidence[V]:
    """The event's page gives the value: by its label, or in the words `shown_as`."""
    return shown_in(event, value, look=searching_events(event.title), opens=True, shown_as=shown_as)


def one_event(*whole: Spec, **fields: Spec | tuple[Spec, ...]) -> Added:
    """One new event. Unless named, it has no guests and no repeat, and the rest is free."""
    usual: dict[str, Spec | tuple[Spec, ...]] = {
        "title": Free(
            "event title", ["What should I call the event?", "What title should it have?"]
        ),
        "minutes": Free("event length", ["How long should the event be?", "When does it end?"]),
        "all_day": Free(),
        "guests": Fixed(
            (), "invitations", "No need to invite anyone.", ["Should I invite anyone?"]
        ),
        "place": Free("event location", ["Should I add a location to the event?"]),
        "notes": Free(
            "event notes", ["Should I add any notes or an agenda?", "Do you want a description?"]
        ),
        "reminder": Free("reminder", ["Do you want a reminder?"]),
        "repeat": Fixed(
            ONCE, "repeat", "Just the once.", ["Should it repeat?", "Is it a one-off or recurring?"]
        ),
        "color": Free("color", ["Which color should the event have?"]),
        "cancelled": Fixed(False),
    }
    return Added(EVENTS, *whole, **usual | fields)


def past_events(world: World, words: str) -> list[Event]:
    """Those with the words in their title, oldest first."""
    return [e for e in commands.events(world) if words in e.title.lower() and e.start < world.now]
