"""Everything that changes Medley Rx's state, with its rules."""

from datetime import datetime, time, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, plural
from harness_apps.pharmacy.catalogue import (
    BRANCHES,
    COPAY_PER_DAY,
    DELIVERY,
    DELIVERY_FEE,
    SHELF,
    SUPPLIES,
)
from harness_apps.pharmacy.state import (
    APPOINTMENTS,
    FEEDBACK,
    ORDERS,
    OUT_OF_STOCK,
    PRESCRIPTIONS,
    REMINDERS,
    Appointment,
    Feedback,
    Order,
    Prescription,
    Reminder,
)
from harness_apps.shared.signals import Booking, Cancellation, Payment, charge

BRAND = "Medley Rx"
READY_AFTER = timedelta(hours=3)


def is_out(world: World, item: str) -> bool:
    return world[OUT_OF_STOCK].first(item=item) is not None


def is_in_progress(world: World, order: Order) -> bool:
    return not order.cancelled and world.now < order.placed_at + READY_AFTER


def refills_left(world: World, prescription: Prescription) -> int:
    return prescription.refills - len(
        world[ORDERS].where(item=prescription.medicine, cancelled=False)
    )


def price(item: str, supply: int, quantity: int, method: str) -> int:
    goods = SHELF[item].cents * quantity if item in SHELF else supply * COPAY_PER_DAY
    return goods + DELIVERY_FEE * (method == DELIVERY)


def amount_text(order: Order) -> str:
    return f"{order.supply} days" if order.supply else plural(order.quantity, "pack")


def prescribe(world: World, medicine: str, doctor: str, refills: int) -> Prescription:
    """A doctor's office sends it in."""
    script = world[PRESCRIPTIONS].add(
        Prescription(medicine=medicine, doctor=doctor, refills=refills)
    )
    world.log(
        "pharmacy.prescribed",
        f"{doctor} prescribed {medicine}, {plural(refills, 'refill')}",
        script,
    )
    return script


def place_order(
    world: World, item: str, branch: str, method: str, *, supply: int = 0, quantity: int = 1
) -> Order:
    if item not in SHELF:
        script = world[PRESCRIPTIONS].one(medicine=item)
        if refills_left(world, script) < 1:
            raise Refused(f"No refills are left. Ask {script.doctor} for a new prescription.")
        if supply not in SUPPLIES:
            raise Refused("Choose a supply.")
    if is_out(world, item):
        raise Refused(f"{item} is out of stock at every branch.")
    _check_branch(branch)
    order = world[ORDERS].add(
        Order(
            item=item,
            supply=supply,
            quantity=quantity,
            branch=branch,
            method=method,
            placed_at=world.now,
            total=price(item, supply, quantity, method),
        )
    )
    details = f"{item} ({amount_text(order)}) from {branch}, {method.lower()}"
    world.log("pharmacy.order_placed", f"{'Refilled' if supply else 'Ordered'} {details}", order)
    charge(world, Payment(BRAND, order.total, "Health"), f"Your order at {branch}", details)
    return order


def cancel_order(world: World, order_id: str) -> None:
    if not is_in_progress(world, world[ORDERS][order_id]):
        raise Refused("This order can no longer be canceled.")
    order = world[ORDERS].update(order_id, cancelled=True)
    world.log("pharmacy.order_cancelled", f"Canceled the order of {order.item}", order)
    charge(world, Payment(BRAND, -order.total, "Health"), "Your order was canceled", order.item)


def give_feedback(world: World, order_id: str, text: str) -> None:
    if not (text := text.strip()):
        raise Refused("Write a few words first.")
    feedback = world[FEEDBACK].add(Feedback(order_id=order_id, text=text, at=world.now))
    world.log(
        "pharmacy.feedback_given", f"Told {world[ORDERS][order_id].branch}: “{text}”", feedback
    )


def book_vaccine(world: World, vaccine: str, branch: str, start: datetime | None) -> Appointment:
    _check_branch(branch)
    if start is None or start <= world.now:
        raise Refused("Choose a time.")
    if start.weekday() == 6:
        raise Refused("The vaccine clinic is closed on Sundays.")
    if any(
        held.start > world.now
        for held in world[APPOINTMENTS].where(vaccine=vaccine, cancelled=False)
    ):
        raise Refused("You already have an appointment for this vaccine.")
    visit = world[APPOINTMENTS].add(Appointment(vaccine=vaccine, branch=branch, start=start))
    world.log(
        "pharmacy.vaccine_booked",
        f"Booked {vaccine} at {branch} for {day_name(start)} at {clock_time(start)}",
        visit,
    )
    world.emit(
        Booking(
            visit.id,
            f"{vaccine} at {BRAND}",
            start,
            start + timedelta(minutes=15),
            BRANCHES[branch].address,
        )
    )
    return visit


def cancel_vaccine(world: World, appointment_id: str) -> None:
    visit = world[APPOINTMENTS][appointment_id]
    if visit.cancelled or visit.start <= world.now:
        raise Refused("This appointment can no longer be canceled.")
    world[APPOINTMENTS].update(visit.id, cancelled=True)
    world.log("pharmacy.vaccine_cancelled", f"Canceled the {visit.vaccine} appointment", visit)
    world.emit(Cancellation(visit.id))


def add_reminder(world: World, medicine: str, at: time) -> None:
    if not medicine:
        raise Refused("Choose a medicine.")
    reminder = world[REMINDERS].add(Reminder(medicine=medicine, at=at, set_on=world.today))
    world.log(
        "pharmacy.reminder_set",
        f"Set a daily reminder for {medicine} at {clock_time(at)}",
        reminder,
    )


def switch_reminder(world: World, reminder_id: str, on: bool) -> None:
    reminder = world[REMINDERS].update(reminder_id, on=on)
    world.log(
        "pharmacy.reminder_switched",
        f"Turned the {reminder.medicine} reminder {'on' if on else 'off'}",
        reminder,
    )


def delete_reminder(world: World, reminder_id: str) -> None:
    reminder = world[REMINDERS].remove(reminder_id)
    world.log("pharmacy.reminder_deleted", f"Deleted the {reminder.medicine} reminder", reminder)


def _check_branch(branch: str) -> None:
    if branch not in BRANCHES:
        raise Refused("Choose a branch.")
