"""How the address book is kept: labels and ringtones for tradespeople and for clients."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.contacts import commands
from harness_apps.contacts.catalogue import RINGTONES
from harness_apps.shared.people import PEOPLE, Contact, add_contact
from harness_personas import circle
from harness_personas.choices import Habit, choose
from harness_personas.kit import Moment, routine
from harness_personas.life import START, Life, at, between

HANDYMEN = ("Gus Tolliver", "Hal Brandt", "Moe Santoro", "Vic Lindgren")
TRADES = ("Handyman", "Electrician", "Plumber")
_TRADE_LABELS, _CLIENT_LABELS = (
    ("House", "Local", "Services", "Useful"),
    ("Clients", "Follow up", "Network", "VIP"),
)
_CLIENTS = (
    "Adele Marsh, Boris Kemp, Cora Whitlock, Emmett Shaw, Greta Voss, Lionel Park, "
    "Odette Finch, Rufus Bell"
).split(", ")

TRADE_LABEL = Trait("people.tradespeople_label", _TRADE_LABELS, "Label for tradespeople")
TRADE_RINGTONE = Trait("people.tradespeople_ringtone", RINGTONES[1:], "Ringtone for tradespeople")
CLIENT_LABEL = Trait("work.client_label", _CLIENT_LABELS, "Label for clients")
CLIENT_RINGTONE = Trait(
    "work.client_ringtone",
    lambda p: [tone for tone in RINGTONES[1:] if tone != p[TRADE_RINGTONE]],
    "Ringtone for clients",
)


@routine
def tradespeople(life: Life, rng: Random) -> Iterator[Moment]:
    people = [
        *((name, "Handyman") for name in rng.sample(HANDYMEN, 4)),
        ("Jo Pruitt", "Electrician"),
    ]
    days = life.days(rng, 5, until=START + timedelta(45))
    # The plumber came with the phone, and is filed on the first day.
    first, *made = choose(
        life, rng, [START, *days], TRADE_LABEL, Habit(TRADE_RINGTONE, RINGTONES[1:])
    )
    yield Moment(
        at(START, 20), _file, life.named("Plumber")[0], first[TRADE_LABEL], first[TRADE_RINGTONE]
    ).showing(first)
    for line, (picks, (name, trade)) in enumerate(zip(made, people, strict=True)):
        person = Contact(
            name=name,
            relation="" if life.busy else trade,
            phone=f"(628) 555-01{line}{rng.randrange(10)}",
            notes=trade.lower() if life.busy else "",
            label=picks[TRADE_LABEL],
            ringtone=picks[TRADE_RINGTONE],
        )
        yield Moment(between(rng, picks.day, 18, 21), add_contact, person).showing(picks)


@routine
def clients(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose == "work"][:6]
    days = [trip.leave + timedelta(1) for trip in trips]
    made = choose(life, rng, days, CLIENT_LABEL, Habit(CLIENT_RINGTONE, RINGTONES[1:]))
    for line, (trip, name, picks) in enumerate(
        zip(trips, rng.sample(_CLIENTS, 6), made, strict=True)
    ):
        person = Contact(
            name=name,
            relation="" if life.busy else "Client",
            phone=f"(312) 555-01{line}{rng.randrange(10)}",
            notes=f"{'Client, met' if life.busy else 'Met'} in {trip.city}",
            label=picks[CLIENT_LABEL],
            ringtone=picks[CLIENT_RINGTONE],
        )
        yield Moment(between(rng, picks.day, 10, 17), add_contact, person).showing(picks)


@routine
def tidying(life: Life, rng: Random) -> Iterator[Moment]:
    groups = {
        "Family": (
            "Partner",
            "Sister",
            "Brother",
            "Mother",
            "Father",
            "Niece",
            "Nephew",
            "Aunt",
            "Cousin",
            "Sister-in-law",
        ),
        "Friends": ("Best friend", "Friend"),
        "Work": ("Manager", "Former manager", "Colleague"),
    }
    for label, relations in groups.items():
        yield Moment(
            at(START, 21),
            commands.set_label,
            [name for r in relations for name in life.named(r)],
            label,
        )
    favorites = [life[circle.PARTNER], life[circle.MOTHER], life[circle.BEST_FRIEND]]
    yield Moment(at(START, 21, 5), commands.set_starred, favorites, True)


def _file(world: World, name: str, label: str, ringtone: str) -> None:
    commands.save_contact(
        world, replace(world[PEOPLE].one(name=name), label=label, ringtone=ringtone)
    )
