"""Collects the apps' notifications, and knows which of them arrived during the episode."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from harness.ui.screen import App, Notification
from harness.world import World
from harness.world.recall import Recall


class Posted(NamedTuple):
    app: App
    notification: Notification

    @property
    def key(self) -> tuple[str, datetime]:
        return self.notification.record.id, self.notification.at


_posted = Recall[list[Posted]](keys=64, states=8)


def posted(world: World, apps: Iterable[App]) -> list[Posted]:
    """Newest first."""
    now = world.now
    found = [
        entry
        for app in apps
        if app.notifications is not None
        for entry in _posted(app, world, partial(_collect, app))
        if entry.notification.at <= now
    ]
    return sorted(found, key=lambda entry: entry.notification.at)[::-1]


def _collect(app: App, world: World) -> list[Posted]:
    assert app.notifications is not None
    return [Posted(app, notification) for notification in app.notifications(world)]


@dataclass
class Arrivals:
    """What the banner announces. An arrival waits until it is read or the shade is opened."""

    since: datetime
    waiting: tuple[Posted, ...] = ()
    noticed: frozenset[tuple[str, datetime]] = frozenset()

    def update(self, world: World, apps: Iterable[App]) -> None:
        """What the agent brought about, such as a receipt, is no news and goes to the shade only."""
        self.waiting = tuple(
            entry
            for entry in posted(world, apps)
            if entry.notification.at > self.since
            and entry.key not in self.noticed
            and entry.notification.record.id not in world.made_by_agent
        )

    def notice(self, record_id: str | None = None) -> None:
        """Ends the banner for one record, or for all."""
        self.noticed |= {entry.key for entry in self.waiting if record_id in (None, entry.key[0])}
        self.waiting = tuple(entry for entry in self.waiting if entry.key not in self.noticed)
