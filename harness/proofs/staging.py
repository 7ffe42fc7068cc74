"""Checks that a story which a task has staged is the only one of its kind on the phone."""

from collections.abc import Iterator, Mapping

from harness.scenario.definition import Scenario
from harness.ui.screen import App


def mentions_elsewhere(scenario: Scenario) -> Iterator[str]:
    """In any app, and however long ago."""
    for word in (lead.query.casefold() for lead in scenario.leads if lead.exclusive):
        lived = (event for event in scenario.persona.world.events if word in event.text.casefold())
        if other := next(lived, None):
            yield f"{word} is also in: {other.sentence}"


def upstaged(scenario: Scenario, apps: Mapping[str, App]) -> Iterator[str]:
    """With no request, the newest notification is all that says what has come up."""
    if scenario.unasked is None:
        return
    world, trigger = scenario.world, scenario.unasked.trigger
    shade = [
        entry for app in apps.values() if app.notifications for entry in app.notifications(world)
    ]
    own = next((entry.at for entry in shade if entry.record.id == trigger), None)
    if own is None:
        yield f"{trigger} raises no notification"
    elif rivals := [entry for entry in shade if entry.at >= own and entry.record.id != trigger]:
        yield f"the notification “{rivals[0].title}” is no older than that of {trigger}"
