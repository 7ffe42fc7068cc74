"""Medley Rx's records."""

from datetime import date, datetime, time

from harness.sdk import Record, Table, computed


class Prescription(Record):
    medicine: str
    doctor: str
    refills: int
    """As prescribed; the fills count against it."""


class Order(Record):
    """A refill, or something from the shelf."""

    item: str
    supply: int
    """In days; 0 for something from the shelf."""
    quantity: int
    branch: str
    method: str
    cancelled: bool = False
    placed_at: datetime = computed()
    total: int = computed()


class Feedback(Record):
    order_id: str
    text: str
    at: datetime = computed()


class Appointment(Record):
    vaccine: str
    branch: str
    start: datetime
    cancelled: bool = False


class Reminder(Record):
    medicine: str
    at: time
    on: bool = True
    set_on: date = computed()


class OutOfStock(Record):
    item: str


PRESCRIPTIONS = Table("pharmacy.prescriptions", Prescription)
ORDERS = Table("pharmacy.orders", Order)
FEEDBACK = Table("pharmacy.feedback", Feedback)
APPOINTMENTS = Table("pharmacy.appointments", Appointment)
REMINDERS = Table("pharmacy.reminders", Reminder, stakes="undoable")
OUT_OF_STOCK = Table("pharmacy.out_of_stock", OutOfStock)
