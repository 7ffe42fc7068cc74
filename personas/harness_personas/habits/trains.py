"""Weekends at the parents', and a coach that changed after a bad ride."""

from collections.abc import Iterator
from datetime import date
from random import Random

from harness.sdk import Trait, World
from harness_apps.trains import commands
from harness_apps.trains.catalogue import CLASSES, COACHES, HUB, KINDS, SEATS, Journey, journey
from harness_apps.trains.state import TICKETS
from harness_personas import circle, unlisted
from harness_personas.choices import Change, Habit, Picks
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, routine
from harness_personas.life import Life, between
from harness_personas.planner import for_trips

OUT_HOURS, BACK_HOURS = (7, 8, 9, 10, 11), (13, 15, 16, 17, 19)

OUT_HOUR = Trait("travel.train_out_hour", OUT_HOURS, "Hour of the train to the parents")
BACK_HOUR = Trait("travel.train_back_hour", BACK_HOURS, "Hour of the train home")
CLASS = Trait("travel.train_class", tuple(CLASSES), "Class on trains")
KIND = Trait("travel.train_ticket", tuple(KINDS), "Type of train ticket")
SEAT = Trait("travel.train_seat", SEATS, "Seat on a train")
COACH = Trait("travel.train_coach", COACHES, "The coach chosen now")
CARD = unlisted.card("money.train_card", "The card for train tickets")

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
    old = rng.choice([coach for coach in COACHES if coach != life[COACH]])
    # The bad ride must come before the next visit is booked.
    bad = max(
        n for n in range(_VISITS_BEFORE_CHANGE + 1) if n == 0 or trips[n].back < trips[n + 1].booked
    )
    wanted = OUT_HOUR, BACK_HOUR, CLASS, KIND, Habit(COACH, (), Change(old, bad + 1)), SEAT, CARD
    for trip, picks in for_trips(life, rng, trips, *wanted):
        rides = [
            journey(HUB, trip.city, trip.leave, picks[OUT_HOUR]),
            journey(trip.city, HUB, trip.back, picks[BACK_HOUR]),
        ]
        yield (
            Moment(between(rng, trip.booked, 18, 22), _buy, rides, picks)
            .showing(picks)
            .showing({circle.HOMETOWN: trip.city})
        )
        if picks.last_of_old:
            when = between(rng, trip.back, 22, 23)
            yield Moment(when, _complain, trip.back, _COMPLAINTS[life[COACH]])


def _complain(world: World, day: date, text: str) -> None:
    commands.give_feedback(world, world[TICKETS].one(day=day).id, text)


def _buy(world: World, rides: list[Journey], picks: Picks) -> None:
    extras = commands.Extras(picks[CLASS], picks[KIND], picks[COACH], picks[SEAT])
    commands.buy(world, rides, extras, card_of(world, picks[CARD]))
