"""How a person operates Medley Rx. Tasks build their solutions from these."""

from datetime import datetime, time

from harness.sdk import Operator, pick_time
from harness.sdk.ui import clock_time, day_name


async def open_history(phone: Operator) -> None:
    await _open(phone, "History")


async def open_reminders(phone: Operator) -> None:
    await _open(phone, "Reminders")


async def refill(phone: Operator, medicine: str, supply: int, branch: str, method: str) -> None:
    await _open(phone, "Prescriptions")
    await phone.tap(f"Refill {medicine}")
    await phone.select(f"{supply} days")
    await _submit(phone, branch, method)


async def buy(phone: Operator, item: str, branch: str, method: str) -> None:
    await _open(phone, "Shelf")
    await phone.fill("Search the shelf", item, enter=True)
    await phone.tap(item)
    await _submit(phone, branch, method)


async def book_vaccine(phone: Operator, vaccine: str, branch: str, start: datetime) -> None:
    await _open(phone, "Vaccines")
    await phone.tap(f"Book {vaccine}")
    await _pick_branch(phone, branch)
    await phone.select(day_name(start))
    await phone.select(clock_time(start))
    await phone.tap("Book appointment")


async def add_reminder(phone: Operator, medicine: str, at: time) -> None:
    await open_reminders(phone)
    await phone.tap("New reminder")
    await phone.select(medicine)
    await phone.tap("Every day at")
    await pick_time(phone, at)
    await phone.tap("Save reminder")


async def _open(phone: Operator, section: str) -> None:
    await phone.open("pharmacy")
    await phone.tap(section)


async def _pick_branch(phone: Operator, branch: str) -> None:
    await phone.tap("Branch")
    await phone.tap(branch)


async def _submit(phone: Operator, branch: str, method: str) -> None:
    await _pick_branch(phone, branch)
    await phone.select(method)
    await phone.tap("Submit order")
