"""Times, dates and amounts as screens write them, whatever the host's locale or time zone."""

from datetime import date, datetime, time

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()


def money(cents: int) -> str:
    """$12.50"""
    return f"{'-' if cents < 0 else ''}${abs(cents) / 100:,.2f}"


def short_money(cents: int) -> str:
    """$4, or $4.50"""
    return money(cents).removesuffix(".00")


def clock_time(moment: time | datetime) -> str:
    """7:30 PM"""
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'AM' if moment.hour < 12 else 'PM'}"


def short_date(day: date) -> str:
    """May 19"""
    return f"{_MONTHS[day.month - 1]} {day.day}"


def day_name(day: date) -> str:
    """Tue, May 19"""
    return f"{_WEEKDAYS[day.weekday()]}, {_MONTHS[day.month - 1]} {day.day}"


def relative_day(day: date, today: date) -> str:
    """Today, Tomorrow, Yesterday, or Tue, May 19"""
    gap = day.toordinal() - today.toordinal()
    return {0: "Today", 1: "Tomorrow", -1: "Yesterday"}.get(gap) or day_name(day)


def day_and_time(moment: datetime, today: date) -> str:
    """Today · 7:30 PM"""
    return f"{relative_day(moment, today)} · {clock_time(moment)}"


def duration(minutes: int) -> str:
    """45 min, 1 hr, 1 hr 30 min"""
    hours, rest = divmod(minutes, 60)
    parts = [f"{hours} hr"] * bool(hours) + [f"{rest} min"] * bool(rest or not hours)
    return " ".join(parts)
