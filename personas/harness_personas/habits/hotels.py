"""One chain for work, a rule for leisure, and a room request that changed after a bad night."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.hotels import commands
from harness_apps.hotels.catalogue import (
    CHAINS,
    HIGHLIGHTS,
    HOTELS,
    RATES,
    REQUESTS,
    ROOMS,
    find_hotel,
)
from harness_apps.hotels.state import STAYS
from harness_apps.shared.account import cards
from harness_personas import circle
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import Life, Trip, between

WORK_CHAIN = Trait("travel.work_hotel_chain", CHAINS, "Hotel chain for work trips")
WORK_ROOM = Trait("travel.work_room", tuple(ROOMS), "Hotel room on work trips")
WORK_RATE = Trait("travel.work_hotel_rate", tuple(RATES), "Hotel rate on work trips")
LEISURE_PICK = Trait("travel.leisure_hotel", HIGHLIGHTS, "How a leisure hotel is chosen")
LEISURE_RATE = Trait("travel.leisure_hotel_rate", tuple(RATES), "Hotel rate on leisure trips")
REQUEST = Trait("travel.room_request", REQUESTS, "What is asked of every hotel now")

_STAYS_BEFORE_CHANGE = 6
_COMPLAINTS = {
    "High floor": "Traffic under my window all night. From now on I’m asking for a high floor.",
    "Away from elevator": "The elevator chimed until 3 AM. I’ll ask to be away from it from now on.",
    "Feather-free bedding": "Sneezed all night. It’s feather-free bedding for me from now on.",
    "Bathtub": "Hurt my back and only had a shower. I’ll be asking for a bathtub from now on.",
    "Blackout curtains": "Sun in my face at 5 AM. Blackout curtains are my one request from now on.",
}


@routine
def stays(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose != "family"]
    count, new = len(trips) // 2, life[REQUEST]
    old = rng.choice([request for request in REQUESTS if request != new])
    bad_night = trips[_STAYS_BEFORE_CHANGE - 1]
    requests = [*mostly(rng, old, REQUESTS, _STAYS_BEFORE_CHANGE - 1), old]
    requests += mostly(rng, new, REQUESTS, len(trips) - _STAYS_BEFORE_CHANGE)
    choices = {
        "work": zip(
            mostly(rng, life[WORK_CHAIN], CHAINS, count),
            mostly(rng, life[WORK_ROOM], ROOMS, count),
            mostly(rng, life[WORK_RATE], RATES, count),
            strict=True,
        ),
        "leisure": zip(
            mostly(rng, life[LEISURE_PICK], HIGHLIGHTS, count),
            scattered(rng, ROOMS, count),
            mostly(rng, life[LEISURE_RATE], RATES, count),
            strict=True,
        ),
    }
    reviewed = between(rng, bad_night.back + timedelta(1), 7, 9)
    yield Moment(reviewed, _review, bad_night.leave, _COMPLAINTS[new]).showing({REQUEST: new})
    for trip, request in zip(trips, requests, strict=True):
        pick, room, rate = next(choices[trip.purpose])
        work = trip.purpose == "work"
        when = between(rng, trip.booked, *((12, 14) if work else (21, 22.5)))
        shown: dict[Trait[str], object] = (
            {circle.CLIENT_CITY: trip.city, WORK_CHAIN: pick, WORK_ROOM: room, WORK_RATE: rate}
            if work
            else {LEISURE_PICK: pick, LEISURE_RATE: rate}
        )
        if trip.leave > bad_night.leave and when < reviewed:
            # Already booked when the habit changed, so the request is put right afterwards.
            yield Moment(when, _book, trip, pick, room, rate, old).showing(shown)
            yield Moment(reviewed + timedelta(minutes=3), _ask_for, trip.leave, request).showing(
                {REQUEST: request}
            )
        else:
            yield Moment(when, _book, trip, pick, room, rate, request).showing(
                shown | {REQUEST: request}
            )


@routine
def daydreams(life: Life, rng: Random) -> Iterator[Moment]:
    for day, name in zip(life.days(rng, 3), rng.sample(list(HOTELS), 3), strict=True):
        yield Moment(between(rng, day, 20, 23), commands.toggle_favorite, name)


def _book(world: World, trip: Trip, pick: str, room: str, rate: str, request: str) -> None:
    _, credit, company = cards(world)
    card = company if trip.purpose == "work" else credit
    commands.book(
        world,
        find_hotel(trip.city, pick).name,
        trip.leave,
        trip.back,
        room=room,
        rate=rate,
        request=request,
        card=card,
    )


def _review(world: World, check_in: date, text: str) -> None:
    commands.review(world, world[STAYS].one(check_in=check_in).id, text)


def _ask_for(world: World, check_in: date, request: str) -> None:
    commands.change_request(world, world[STAYS].one(check_in=check_in).id, request)
