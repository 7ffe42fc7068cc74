"""The timeline of the next 35 weeks. That is as long as the history, so habits keep their rates."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from harness_personas.diary import Diary
from harness_personas.life import NOW, START, Life
from harness_personas.life_events.build import happening_later
from harness_personas.life_events.model import LifeEvent, LifeEvents

LENGTH = timedelta(weeks=(NOW.date() - START).days // 7)
NEW_EVENTS = (
    "other-milk",
    "new-diet",
    "knee-injury",
    "roadworks",
    "parcels-go-missing",
    "card-charged-twice",
    "painkiller-ruled-out",
)
"""The kinds that change a habit and could happen in any week."""


class Later(Life):
    """The same person, with more life events."""

    def __init__(self, origin: Life, events: Iterable[LifeEvent]) -> None:
        vars(self).update(vars(origin))
        self.origin, self.events = origin, LifeEvents(origin, events)


class Chapter(Later):
    """What habits plan by. Its days are those after `start`, up to and with `end`."""

    is_history = False

    def __init__(self, origin: Life, number: int, earlier: Iterable[LifeEvent]) -> None:
        self.number, self.start = number, NOW + LENGTH * number
        self.end, known = self.start + LENGTH, list(earlier)
        super().__init__(origin, [*known, *self._new_events(origin, known)])
        self.diary = Diary((trip.leave, trip.back) for trip in origin.trips)
        days = (self.start.date() + timedelta(n) for n in range(1, LENGTH.days + 1))
        self.home_days = [d for d in days if not any(t.leave <= d <= t.back for t in origin.trips)]

    def monthly(self, day: int) -> list[date]:
        """With months to spare at both ends, which habits leave out for a history's sake."""
        months = range(self.start.month - 3, self.start.month + 9)
        return [date(self.start.year + month // 12, month % 12 + 1, day) for month in months]

    def _new_events(self, origin: Life, known: list[LifeEvent]) -> Iterator[LifeEvent]:
        """Each kind happens once, unless it is in force already."""
        for kind in NEW_EVENTS:
            id = f"{kind}.{self.number + 3}"
            ends = (effect.last for e in known if e.kind == kind for effect in e.effects)
            after = max([self.start.date(), *ends])
            soonest = self.start.date() + timedelta(weeks=origin.stream(id).randint(4, 24))
            todays = (soonest + timedelta(weeks=n) for n in range(11))
            events = (happening_later(origin, kind, id, today) for today in todays)
            event = next((e for e in events if e.traces[0].at.date() > after), None)
            if event and event.traces[-1].at < self.end:
                yield event
