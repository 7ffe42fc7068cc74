"""Everything that changes Nightly's state, with its rules."""

from datetime import date, datetime, time

from harness.sdk import Refused, World
from harness.sdk.ui import day_name, plural
from harness_apps.hotels.catalogue import MAX_NIGHTS, NO_REQUEST, ROOMS, nightly
from harness_apps.hotels.state import FAVORITES, SOLD_OUT, STAYS, Favorite, Stay
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Booking, Cancellation, Payment, charge

BRAND = "Nightly"


def bill(hotel: str, room: str, rate: str, check_in: date, check_out: date) -> dict[str, int]:
    nights = (check_out - check_in).days
    cents = nightly(hotel, room, rate) * nights
    return {plural(nights, "night"): cents, "Taxes and fees": cents * 12 // 100}


def refund(stay: Stay) -> int:
    return 0 if stay.rate == "Saver" else stay.total


def is_coming(world: World, stay: Stay) -> bool:
    return not stay.cancelled and stay.check_out >= world.today


def is_sold_out(world: World, hotel: str, room: str, check_in: date, check_out: date) -> bool:
    return any(
        check_in <= gone.night < check_out for gone in world[SOLD_OUT].where(hotel=hotel, room=room)
    )


def book(
    world: World,
    hotel: str,
    check_in: date,
    check_out: date,
    *,
    room: str,
    rate: str,
    guests: int = 1,
    request: str = NO_REQUEST,
    card: str = "",
) -> Stay:
    if check_in < world.today:
        raise Refused("Check-in cannot be in the past.")
    if guests > ROOMS[room][1]:
        raise Refused(f"A {room} sleeps {ROOMS[room][1]}. Choose a larger room.")
    total = _total(world, hotel, room, rate, check_in, check_out)
    stay = world[STAYS].add(
        Stay(
            hotel=hotel,
            check_in=check_in,
            check_out=check_out,
            guests=guests,
            room=room,
            rate=rate,
            request=request,
            card=card or cards(world)[0],
            total=total,
        )
    )
    note = f" ({stay.place.highlight})" * bool(stay.place.highlight)
    details = f"{room}, {rate} rate, {plural(guests, 'guest')}, request: {request}"
    world.log("hotels.booked", f"Booked {_describe(stay)}{note}: {details}, on {stay.card}", stay)
    charge(
        world,
        Payment(BRAND, total, "Travel", stay.card),
        f"Your stay at {hotel}",
        _describe(stay),
        details,
    )
    _announce(world, stay)
    return stay


def change_dates(world: World, stay_id: str, check_in: date, check_out: date) -> None:
    old = _open_stay(world, stay_id)
    if check_out < world.today or (check_in != old.check_in and check_in < world.today):
        raise Refused("The new dates cannot be in the past.")
    total = _total(world, old.hotel, old.room, old.rate, check_in, check_out)
    total = max(total, old.total - refund(old))
    stay = world[STAYS].update(stay_id, check_in=check_in, check_out=check_out, total=total)
    world.log("hotels.dates_changed", f"Changed a stay to {_describe(stay)}", stay)
    if extra := total - old.total:
        charge(world, Payment(BRAND, extra, "Travel", stay.card), "Your new dates", _describe(stay))
    _announce(world, stay)


def change_request(world: World, stay_id: str, request: str) -> None:
    stay = world[STAYS].update(_open_stay(world, stay_id).id, request=request)
    world.log("hotels.request_changed", f"Set the request at {stay.hotel} to: {request}", stay)


def cancel(world: World, stay_id: str) -> None:
    stay = _open_stay(world, stay_id)
    if stay.check_in < world.today:
        raise Refused("This stay has begun. Change the check-out date instead.")
    world[STAYS].update(stay_id, cancelled=True)
    world.log("hotels.cancelled", f"Canceled {_describe(stay)}", stay)
    if cents := refund(stay):
        charge(
            world,
            Payment(BRAND, -cents, "Travel", stay.card),
            "Your stay was canceled",
            _describe(stay),
        )
    world.emit(Cancellation(stay.id))


def review(world: World, stay_id: str, text: str) -> None:
    stay = world[STAYS][stay_id]
    if stay.cancelled or stay.check_out > world.today:
        raise Refused("You can review a stay after checking out.")
    if not text.strip():
        raise Refused("Write a few words first.")
    world[STAYS].update(stay_id, review=text.strip())
    world.log("hotels.reviewed", f"Reviewed {stay.hotel}: {text.strip()}", stay)


def toggle_favorite(world: World, hotel: str) -> None:
    if favorite := world[FAVORITES].first(hotel=hotel):
        world.log(
            "hotels.unsaved",
            f"Removed {hotel} from saved hotels",
            world[FAVORITES].remove(favorite.id),
        )
    else:
        world.log("hotels.saved", f"Saved {hotel}", world[FAVORITES].add(Favorite(hotel=hotel)))


def _open_stay(world: World, stay_id: str) -> Stay:
    if not is_coming(world, stay := world[STAYS][stay_id]):
        raise Refused("This stay can no longer be changed.")
    return stay


def _total(world: World, hotel: str, room: str, rate: str, check_in: date, check_out: date) -> int:
    if not 1 <= (check_out - check_in).days <= MAX_NIGHTS:
        raise Refused(f"A stay lasts from 1 to {MAX_NIGHTS} nights.")
    if is_sold_out(world, hotel, room, check_in, check_out):
        raise Refused(f"The {room} is sold out on those dates.")
    return sum(bill(hotel, room, rate, check_in, check_out).values())


def _describe(stay: Stay) -> str:
    return f"{stay.hotel} in {stay.place.city}, {day_name(stay.check_in)} to {day_name(stay.check_out)}"


def _announce(world: World, stay: Stay) -> None:
    start, end = (
        datetime.combine(stay.check_in, time(15)),
        datetime.combine(stay.check_out, time(11)),
    )
    world.emit(
        Booking(
            stay.id, f"Stay at {stay.hotel}", start, end, f"{stay.place.area}, {stay.place.city}"
        )
    )
