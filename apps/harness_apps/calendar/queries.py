"""Reading Daybook's events quickly, however many there are."""

from collections import Counter
from datetime import date, timedelta

from harness.sdk import World, ui
from harness_apps.calendar import commands
from harness_apps.calendar.catalogue import ONCE
from harness_apps.calendar.state import EVENTS, Event
from harness_apps.shared.derived import derived

_WEEKS = 4 * 7 * 24 * 60
"""In minutes. A longer event is not listed day by day."""


class Diary:
    """The events by day."""

    def __init__(self, events: list[Event]) -> None:
        self._places = {event.id: place for place, event in enumerate(events)}
        self._recurring: list[Event] = []
        self._single: dict[date, list[Event]] = {}
        self._days: dict[date, list[Event]] = {}
        for event in events:
            if event.repeat != ONCE or event.minutes > _WEEKS:
                self._recurring.append(event)
            elif event.is_banner:
                for later in range((event.last_day - event.start.date()).days + 1):
                    self._single.setdefault(event.start.date() + timedelta(later), []).append(event)
            else:
                self._single.setdefault(event.start.date(), []).append(event)

    def on(self, day: date) -> list[Event]:
        """Banners first, then by time."""
        if day not in self._days:
            listed = [*self._single.get(day, ()), *self._recurring]
            listed.sort(key=lambda event: self._places[event.id])
            self._days[day] = commands.on_day(listed, day)
        return self._days[day]


@derived(EVENTS)
def diary(world: World) -> Diary:
    return Diary(commands.events(world))


@derived(EVENTS)
def index(world: World) -> ui.Index[Event]:
    """Newest first."""
    return ui.Index(commands.events(world)[::-1], lambda e: (e.title, e.place, e.notes, *e.guests))


@derived(EVENTS)
def guests(world: World) -> list[str]:
    """The most frequent first."""
    counts = Counter(name for event in commands.events(world) for name in event.guests)
    return [name for name, _ in counts.most_common()]


def falls_within(event: Event, since: date | None, until: date | None) -> bool:
    first = max(since or date.min, event.start.date())
    if event.repeat == ONCE:
        return first <= min(until or date.max, event.last_day)
    days = (first + timedelta(n) for n in range(min(((until or date.max) - first).days + 1, 366)))
    return any(map(event.falls_on, days))
