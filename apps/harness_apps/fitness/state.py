"""Fettle's records."""

from datetime import date, datetime

from harness.sdk import Record, Table, computed


class Reservation(Record):
    kind: str
    studio: str
    start: datetime
    row: str
    spot: int
    cancelled: bool = False


class Workout(Record):
    activity: str
    day: date
    minutes: int
    route: str
    shoes: str


class Goal(Record):
    minutes: int
    """Active minutes a week."""
    raised_by: int = computed()
    set_on: date = computed()


RESERVATIONS = Table("fitness.reservations", Reservation)
WORKOUTS = Table("fitness.workouts", Workout, stakes="undoable")
GOALS = Table("fitness.goals", Goal)
