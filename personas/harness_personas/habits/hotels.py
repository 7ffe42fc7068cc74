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
from harness_personas.choices import Change, Habit
from harness_personas.habits.account import card_of
from harness_personas.habits.flights import LEISURE_CARD, WORK_CARD
from harness_personas.kit import Moment, routine
from harness_personas.life import NOW, Life, Trip, between
from harness_personas.planner import for_trips
from harness_personas.unlisted import Unlisted

WORK_CHAIN = Trait("travel.work_hotel_chain", CHAINS, "Hotel chain for work trips")
WORK_ROOM = Trait("travel.work_room", tuple(ROOMS), "Hotel room on work trips")
WORK_RATE = Trait("travel.work_hotel_rate", tuple(RATES), "Hotel rate on work trips")
LEISURE_PICK = Trait("travel.leisure_hotel", HIGHLIGHTS, "How a leisure hotel is chosen")
LEISURE_RATE = Trait("travel.leisure_hotel_rate", tuple(RATES), "Hotel rate on leisure trips")
REQUEST = Trait("travel.room_request", REQUESTS, "What is asked of every hotel now")
LEISURE_ROOM = Unlisted("travel.leisure_room", tuple(ROOMS), "Hotel room on leisure trips")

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
    old = rng.choice([request for request in REQUESTS if request != life[REQUEST]])
    asked = dict(
        for_trips(life, rng, trips, Habit(REQUEST, change=Change(old, _STAYS_BEFORE_CHANGE)))
    )
    bad_night, reviewed = next((trip for trip in trips if asked[trip].last_of_old), None), NOW
    if bad_night:
        reviewed = between(rng, bad_night.back + timedelta(1), 7, 9)
        yield Moment(reviewed, _review, bad_night.leave, _COMPLAINTS[life[REQUEST]])
    for purpose, hours, (pick, room, rate, card) in (
        ("work", (12.0, 14.0), (WORK_CHAIN, WORK_ROOM, WORK_RATE, WORK_CARD)),
        ("leisure", (21.0, 22.5), (LEISURE_PICK, LEISURE_ROOM, LEISURE_RATE, LEISURE_CARD)),
    ):
        own = [trip for trip in trips if trip.purpose == purpose]
        for trip, picks in for_trips(life, rng, own, pick, room, rate, Habit(card, ())):
            when, request = between(rng, trip.booked, *hours), asked[trip]
            stay = trip, picks[pick], picks[room], picks[rate], picks[card]
            if bad_night and trip.leave > bad_night.leave and when < reviewed:
                # Already booked when the habit changed, so the request is put right afterwards.
                yield Moment(when, _book, *stay, old).showing(picks)
                yield Moment(
                    reviewed + timedelta(minutes=3), _ask_for, trip.leave, request[REQUEST]
                ).showing(request)
            else:
                yield Moment(when, _book, *stay, request[REQUEST]).showing(picks).showing(request)


@routine
def daydreams(life: Life, rng: Random) -> Iterator[Moment]:
    for day, name in zip(life.days(rng, 3), rng.sample(list(HOTELS), 3), strict=True):
        yield Moment(between(rng, day, 20, 23), commands.toggle_favorite, name)


def _book(
    world: World, trip: Trip, pick: str, room: str, rate: str, card: str, request: str
) -> None:
    commands.book(
        world,
        find_hotel(trip.city, pick).name,
        trip.leave,
        trip.back,
        room=room,
        rate=rate,
        request=request,
        card=card_of(world, card),
    )


def _review(world: World, check_in: date, text: str) -> None:
    commands.review(world, world[STAYS].one(check_in=check_in).id, text)


def _ask_for(world: World, check_in: date, request: str) -> None:
    commands.change_request(world, world[STAYS].one(check_in=check_in).id, request)
