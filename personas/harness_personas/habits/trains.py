"""Weekends at the parents', and a coach that changed after a bad ride."""

from collections.abc import Iterator
from datetime import date
from random import Random

from harness.sdk import Trait, World
from harness_apps.trains import commands
from harness_apps.trains.catalogue import CLASSES, COACHES, HUB, KINDS, SEATS, journey
from harness_apps.trains.state import TICKETS
from harness_personas import circle
from harness_personas.kit import Moment, mostly, routine
from harness_personas.life import Life, between

OUT_HOURS, BACK_HOURS = (7, 8, 9, 10, 11), (13, 15, 16, 17, 19)

OUT_HOUR = Trait("travel.train_out_hour", OUT_HOURS, "Hour of the train to the parents")
BACK_HOUR = Trait("travel.train_back_hour", BACK_HOURS, "Hour of the train home")
CLASS = Trait("travel.train_class", tuple(CLASSES), "Class on trains")
KIND = Trait("travel.train_ticket", tuple(KINDS), "Type of train ticket")
SEAT = Trait("travel.train_seat", SEATS, "Seat on a train")
COACH = Trait("travel.train_coach", COACHES, "The coach chosen now")

_VISITS_BEFORE_CHANGE = 3
_COMPLAINTS = {
    "Quiet": "Phone calls all the way. It’s the Quiet coach for me from now on.",
    "Café": "Six coaches from a cup of tea. I’m sitting in the Café coach from now on.",
    "Panorama": "Could hardly see out and felt sick. Panorama coach from now on.",
    "Workspace": "No outlet, dead laptop. I’m booking the Workspace coach from now on.",
}


@routine
def family_visits(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "family"]
    new, count = life[COACH], len(trips)
    old = rng.choice([coach for coach in COACHES if coach != new])
    # The bad ride must come before the next visit is booked.
    bad = max(
        n for n in range(_VISITS_BEFORE_CHANGE + 1) if n == 0 or trips[n].back < trips[n + 1].booked
    )
    for trip, out, back, travel_class, kind, coach, seat in zip(
        trips,
        mostly(rng, life[OUT_HOUR], OUT_HOURS, count),
        mostly(rng, life[BACK_HOUR], BACK_HOURS, count),
        mostly(rng, life[CLASS], CLASSES, count),
        mostly(rng, life[KIND], KINDS, count),
        [old] * (bad + 1) + [new] * (count - bad - 1),
        mostly(rng, life[SEAT], SEATS, count),
        strict=True,
    ):
        rides = [journey(HUB, trip.city, trip.leave, out), journey(trip.city, HUB, trip.back, back)]
        extras = commands.Extras(travel_class, kind, coach, seat)
        yield Moment(between(rng, trip.booked, 18, 22), commands.buy, rides, extras).showing(
            {
                circle.HOMETOWN: trip.city,
                OUT_HOUR: out,
                BACK_HOUR: back,
                CLASS: travel_class,
                KIND: kind,
                COACH: coach,
                SEAT: seat,
            }
        )
    day = trips[bad].back
    yield Moment(between(rng, day, 22, 23), _complain, day, _COMPLAINTS[new]).showing({COACH: new})


def _complain(world: World, day: date, text: str) -> None:
    commands.give_feedback(world, world[TICKETS].one(day=day).id, text)
