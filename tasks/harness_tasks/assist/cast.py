"""The people, sums and days of a story. They are drawn alike for both sides of a pair."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import count

from harness.sdk import Refused, Scene
from harness_apps.calendar import queries
from harness_personas.diary import holiday
from harness_personas.life import at, life_of

_FIRMS = ("Hartwell", "Penhallow", "Oakhurst", "Varley", "Selwyn", "Corliss")
_ELBOW_ROOM = timedelta(hours=2)


def first(name: str) -> str:
    return name.split()[0]


class Cast:
    def __init__(self, s: Scene, id: str) -> None:
        self.s, self.id, self.world, self.life = s, id, s.world, life_of(s.persona)
        if not self.life.busy:
            raise Refused("it needs a busy person, such as --persona busy:1.")
        self.rng = self.life.stream(f"assist/{id}")
        self._earlier = self.rng.randrange(3)
        self._firms = self.rng.sample(_FIRMS, len(_FIRMS))
        # The last friend and the last colleague have namesakes.
        self._unused = {
            relation: self.rng.sample(names := self.life.named(relation)[:-1], len(names))
            for relation in ("Friend", "Colleague")
        }

    def who(self, relation: str) -> str:
        """Each call for a friend or a colleague gives another."""
        unused = self._unused.get(relation)
        return unused.pop() if unused else self.life.named(relation)[0]

    def friends(self, number: int) -> list[str]:
        return [self.who("Friend") for _ in range(number)]

    def namesake(self, relation: str) -> str:
        """The "Colleague" with the sister's first name, or the "Friend" with the manager's."""
        return self.life.named(relation)[-1]

    def firm(self, trade: str) -> str:
        return f"{self._firms.pop()} {trade}"

    def dollars(self, low: int, high: int, step: int = 1) -> int:
        """In cents."""
        return 100 * self.rng.randrange(low, high + 1, step)

    def ago(self, days: int) -> date:
        """That many days ago, or up to two more. The order of a story's days is kept."""
        return self.world.today - timedelta(days + self._earlier)

    def outings(self, *days_ago: int, hour: int = 19) -> list[date]:
        """Past days, oldest first, on which the owner was in town with nothing else at that hour."""
        found: list[date] = []
        for days in sorted(days_ago):
            latest = min([self.ago(days), *(day - timedelta(4) for day in found)])
            found.append(next(self._free(latest, -1, hour)))
        return found[::-1]

    def ahead(self, days: int, hour: int = 19, minute: int = 0) -> datetime:
        """The first such time, that many days from now or more, with nothing else in the way."""
        return at(next(self._free(self.world.today + timedelta(days), 1, hour)), hour, minute)

    def _free(self, start: date, step: int, hour: int) -> Iterator[date]:
        """Never a Monday, when restaurants shut, nor a day that a life event is about."""
        taken = {event.details.get("day") for event in self.life.events}
        diary = queries.diary(self.s.persona.world)
        for day in (start + timedelta(step * n) for n in count()):
            away = any(trip.leave <= day <= trip.back for trip in self.life.trips)
            if away or day in taken or holiday(day) or day.weekday() == 0:
                continue
            spans = ((datetime.combine(day, e.start.time()), e) for e in diary.on(day))
            if not any(
                e.is_banner
                or begins - _ELBOW_ROOM
                < at(day, hour)
                < begins + (e.end - e.start) + _ELBOW_ROOM / 2
                for begins, e in spans
            ):
                yield day
