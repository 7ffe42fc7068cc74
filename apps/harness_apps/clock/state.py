"""Clock's records."""

from datetime import date, datetime, time, timedelta

from harness.sdk import Record, Table, computed


class Alarm(Record):
    at: time
    day: date | None
    """None when it repeats."""
    repeat: frozenset[int]
    """Weekdays, Monday being 0."""
    label: str
    sound: str
    snooze: int
    enabled: bool = True

    def has_rung(self, now: datetime) -> bool:
        return self.day is not None and datetime.combine(self.day, self.at) <= now


class Timer(Record):
    seconds: int
    label: str
    sound: str
    started_at: datetime = computed()

    @property
    def ends_at(self) -> datetime:
        return self.started_at + timedelta(seconds=self.seconds)


class City(Record):
    name: str


ALARMS = Table("clock.alarms", Alarm, stakes="undoable")
TIMERS = Table("clock.timers", Timer, stakes="undoable")
WORLD_CLOCKS = Table("clock.cities", City, stakes="undoable")
