"""Daybook's records."""

from datetime import date, datetime, timedelta

from harness.sdk import Record, Table, computed
from harness.sdk.ui import clock_time, day_name
from harness_apps.calendar.catalogue import (
    DAY,
    DEFAULT_COLOR,
    DEFAULT_LENGTH,
    DEFAULT_REMINDER,
    ONCE,
)


class Event(Record):
    title: str
    start: datetime
    minutes: int = DEFAULT_LENGTH
    all_day: bool = False
    """Then it starts at midnight and lasts whole days."""
    guests: tuple[str, ...] = ()
    """Contacts' names, sorted."""
    place: str = ""
    notes: str = ""
    reminder: str = DEFAULT_REMINDER
    repeat: str = ONCE
    color: str = DEFAULT_COLOR
    cancelled: bool = False
    ref: str = computed(default="")
    """The booking in another app that it came from."""

    @property
    def end(self) -> datetime:
        return self.start + timedelta(minutes=self.minutes)

    @property
    def last_day(self) -> date:
        return (self.start + timedelta(minutes=max(self.minutes - 1, 0))).date()

    @property
    def is_banner(self) -> bool:
        return self.all_day or self.minutes >= DAY

    @property
    def hours(self) -> str:
        """As rows and pages show it."""
        if not self.all_day and not self.is_banner:
            return f"{clock_time(self.start)} – {clock_time(self.end)}"
        if not self.all_day:
            return f"{clock_time(self.start)} until {day_name(self.end)}, {clock_time(self.end)}"
        return "All day" + f" through {day_name(self.last_day)}" * (self.minutes > DAY)

    def falls_on(self, day: date) -> bool:
        first = self.start.date()
        if day < first:
            return False
        if not self.is_banner:
            return day == first if self.repeat == ONCE else self._starts_on(day)
        extra = (self.last_day - first).days
        if self.repeat == ONCE:
            return (day - first).days <= extra
        return any(self._starts_on(day - timedelta(back)) for back in range(extra + 1))

    def _starts_on(self, day: date) -> bool:
        first = self.start.date()
        return {
            "Every day": True,
            "Every weekday": day.weekday() < 5,
            "Every week": day.weekday() == first.weekday(),
            "Every month": day.day == first.day,
            "Every year": (day.month, day.day) == (first.month, first.day),
        }[self.repeat]


class RoomClosure(Record):
    room: str
    until: date
    """The last day on which it cannot be booked."""
    reason: str


EVENTS = Table("calendar.events", Event)
ROOM_CLOSURES = Table("calendar.room_closures", RoomClosure)
