"""Everything that changes Marquee's state."""

from dataclasses import replace
from datetime import timedelta
from zlib import crc32

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, plural
from harness_apps.shared.signals import Booking, Cancellation, Payment, charge
from harness_apps.tickets.catalogue import FORMATS, LIVE, SEATS_IN_A_ROW, SECTIONS, SHOWS, SNACKS
from harness_apps.tickets.state import FULL_ROWS, TICKETS, Tickets

BRAND = "Marquee"


def free_seats(world: World, wanted: Tickets, row: str) -> list[int]:
    """Other people hold a pair of seats in each row."""
    if world[FULL_ROWS].first(title=wanted.title, venue=wanted.venue, section=row):
        return []
    pair = crc32(f"{wanted.title}/{wanted.start}/{row}".encode()) % (SEATS_IN_A_ROW // 2)
    return [seat + 1 for seat in range(SEATS_IN_A_ROW) if seat // 2 != pair]


def price(wanted: Tickets) -> int:
    each = SECTIONS[wanted.section] if wanted.format == LIVE else FORMATS[wanted.format]
    return each * len(wanted.seats) + SNACKS[wanted.snack]


def describe(held: Tickets) -> str:
    return f"{plural(len(held.seats), 'ticket')} · {held.section}"


def buy(world: World, wanted: Tickets) -> Tickets:
    if wanted.start <= world.now:
        raise Refused("That show has already started.")
    if wanted.format != LIVE and not set(wanted.seats) <= set(
        free_seats(world, wanted, wanted.section)
    ):
        raise Refused("Those seats are taken. Choose others.")
    held = world[TICKETS].add(replace(wanted, total=price(wanted)))
    when = f"{held.venue}, {day_name(held.start)} at {clock_time(held.start)}"
    details = f"{describe(held)}, {held.format}, {held.snack}"
    world.log("tickets.bought", f"Bought tickets for {held.title} at {when}: {details}", held)
    charge(
        world,
        Payment(BRAND, held.total, "Entertainment"),
        f"Your tickets for {held.title}",
        when,
        details,
    )
    end = held.start + timedelta(minutes=SHOWS[held.title].minutes)
    world.emit(Booking(held.id, held.title, held.start, end, held.venue))
    return held


def refund(world: World, tickets_id: str) -> None:
    held = _still_held(world, tickets_id)
    if held.format == LIVE:
        raise Refused("Tickets for live events can be sent to a friend, but not refunded.")
    world[TICKETS].update(held.id, refunded=True)
    world.log("tickets.refunded", f"Returned the tickets for {held.title}", held)
    charge(world, Payment(BRAND, -held.total, "Entertainment"), f"Your refund for {held.title}")
    world.emit(Cancellation(held.id))


def send(world: World, tickets_id: str, person: str) -> None:
    held = world[TICKETS].update(_still_held(world, tickets_id).id, sent_to=person)
    world.log("tickets.sent", f"Sent the tickets for {held.title} to {person}", held)
    world.emit(Cancellation(held.id))


def is_valid(world: World, held: Tickets) -> bool:
    return held.start > world.now and not held.refunded and not held.sent_to


def _still_held(world: World, tickets_id: str) -> Tickets:
    if not is_valid(world, held := world[TICKETS][tickets_id]):
        raise Refused("These tickets are no longer yours to change.")
    return held
