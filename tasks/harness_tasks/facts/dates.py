"""Days that instructions refer to."""

from datetime import date, timedelta


def next_workweek(today: date) -> list[date]:
    """Monday to Friday."""
    return [today + timedelta(7 - today.weekday() + day) for day in range(5)]
