"""Gas money, paying friends back, splitting brunch and the power bill, and cashing out."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import combinations
from random import Random

from harness.sdk import Trait, World
from harness.sdk.ui import money
from harness_apps.bank.commands import take_payment
from harness_apps.pay import commands
from harness_apps.pay.catalogue import AUDIENCES, BALANCE, SPEEDS
from harness_apps.shared.signals import Payment
from harness_personas import circle
from harness_personas.habits import bank
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import NOW, SUN, TUE, Life, at, between

CAFE = "Griddle House"
GAS_AMOUNTS = (600, 800, 1000, 1200, 1500)
FUNDING = ("Debit", "Credit", BALANCE)
SHARES = (25, 30, 40, 50, 60)
CASH_OUT_AMOUNTS = (2000, 2500, 3000, 3500)
REGULARS = 5
"""The first few friends in the address book, three of whom come to brunch."""
_TRIOS = tuple(combinations(range(REGULARS), 3))
_LAST_WEEK = NOW.date() - timedelta(7)

GAS_MONEY = Trait("transport.gas_money", GAS_AMOUNTS, "Paid for a lift to work, in cents")
GAS_FUNDING = Trait("money.gas_funding", FUNDING, "What gas money is paid with")
WORK_AUDIENCE = Trait("money.coworker_audience", tuple(AUDIENCES), "Who sees payments to coworkers")
FRIEND_AUDIENCE = Trait(
    "money.friend_audience", tuple(AUDIENCES), "Who sees payments and splits with friends"
)
BRUNCH_GROUP = Trait(
    "people.brunch_group", range(len(_TRIOS)), "Which three friends come to brunch"
)
PARTNER_SHARE = Trait(
    "money.partner_power_share", SHARES, "The partner's percentage of the power bill"
)
CASH_OUT_SPEED = Trait("money.cash_out_speed", tuple(SPEEDS), "How fast a balance is cashed out")

_GAS_NOTES = (
    "Gas money",
    "gas, thanks for the lift",
    "Carpool gas",
    "For gas",
    "Gas. Good playlist today",
    "Tuesday gas",
    "gas + putting up with me",
)
_PAYBACKS = (
    "Tacos",
    "My ticket",
    "Cab home",
    "Pizza, finally",
    "Group gift",
    "Coffee and that cookie",
    "Book swap postage",
)
_BRUNCH_NOTES = (
    "Brunch",
    "Sunday brunch",
    "Brunch, pancakes were worth it",
    "brunch!",
    "Brunch at the Griddle",
    "Brunch again",
)
_STORIES = (
    "Pizza night",
    "Concert tickets",
    "You know what you did",
    "Coffee run",
    "Cab from the airport",
    "Lost the bet",
    "Taco Tuesday",
    "Cat sitting",
    "Birthday gift",
    "Book club wine",
)


def brunch_group(friends: Sequence[str], number: int) -> frozenset[str]:
    return frozenset(friends[index] for index in _TRIOS[number])


def source_named(world: World, kind: str) -> str:
    return next(source for source in commands.sources(world) if source.startswith(kind))


@routine
def carpool(life: Life, rng: Random) -> Iterator[Moment]:
    driver, count = rng.choice(life.named("Colleague")), len(_GAS_NOTES)
    for day, note, cents, kind, audience in zip(
        life.days(rng, count, [TUE], until=_LAST_WEEK),
        rng.sample(_GAS_NOTES, count),
        mostly(rng, life[GAS_MONEY], GAS_AMOUNTS, count),
        mostly(rng, life[GAS_FUNDING], FUNDING, count),
        mostly(rng, life[WORK_AUDIENCE], AUDIENCES, count),
        strict=True,
    ):
        yield Moment(between(rng, day, 9, 10), _pay, driver, cents, note, audience, kind).showing(
            {GAS_MONEY: cents, GAS_FUNDING: kind, WORK_AUDIENCE: audience}
        )


@routine
def paybacks(life: Life, rng: Random) -> Iterator[Moment]:
    count = len(_PAYBACKS)
    for day, note, friend, audience in zip(
        life.days(rng, count, until=_LAST_WEEK),
        rng.sample(_PAYBACKS, count),
        scattered(rng, life.named("Friend"), count),
        mostly(rng, life[FRIEND_AUDIENCE], AUDIENCES, count),
        strict=True,
    ):
        yield Moment(
            between(rng, day, 18, 22),
            commands.pay,
            friend,
            rng.randrange(700, 4200, 50),
            note,
            audience,
        ).showing({FRIEND_AUDIENCE: audience})


@routine
def brunches(life: Life, rng: Random) -> Iterator[Moment]:
    count = len(_BRUNCH_NOTES)
    for day, note, group, audience in zip(
        life.days(rng, count, [SUN], until=_LAST_WEEK),
        rng.sample(_BRUNCH_NOTES, count),
        mostly(rng, life[BRUNCH_GROUP], range(len(_TRIOS)), count),
        mostly(rng, life[FRIEND_AUDIENCE], AUDIENCES, count),
        strict=True,
    ):
        each, people = rng.randrange(1800, 2900, 5), brunch_group(life.named("Friend"), group)
        yield Moment(at(day, 12, 20), take_payment, Payment(CAFE, each * 4, "Dining"))
        yield Moment(between(rng, day, 13, 15), _collect, people, each, note, audience).showing(
            {BRUNCH_GROUP: group, FRIEND_AUDIENCE: audience}
        )


@routine
def power_shares(life: Life, rng: Random) -> Iterator[Moment]:
    bills, partner = bank.power_bills(life), frozenset([life[circle.PARTNER]])
    for (day, cents), share in zip(
        bills, mostly(rng, life[PARTNER_SHARE], SHARES, len(bills)), strict=True
    ):
        note = f"{day:%B} power, your part of {money(cents)}"
        yield Moment(
            between(rng, day, 20, 21), _collect, partner, cents * share // 100, note, "Private"
        ).showing({PARTNER_SHARE: share})


@routine
def cash_outs(life: Life, rng: Random) -> Iterator[Moment]:
    speeds = mostly(rng, life[CASH_OUT_SPEED], SPEEDS, 6)
    for day, cents, speed in zip(
        life.days(rng, 6), scattered(rng, CASH_OUT_AMOUNTS, 6), speeds, strict=True
    ):
        yield Moment(between(rng, day, 8, 22), commands.cash_out, cents, speed).showing(
            {CASH_OUT_SPEED: speed}
        )


@routine
def friends_activity(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, len(_STORIES), since=NOW.date() - timedelta(40))
    for day, note in zip(days, rng.sample(_STORIES, len(days)), strict=True):
        payer, payee = rng.sample(life.named("Friend"), 2)
        yield Moment(between(rng, day, 9, 23), commands.post_story, payer, payee, note)
    asks = (("Cousin", 2500, "Reunion T-shirt"), ("Neighbor", 1400, "Block party gift basket"))
    for day, (relation, cents, note) in zip(life.days(rng, 2, since=_LAST_WEEK), asks, strict=True):
        yield Moment(
            between(rng, day, 9, 21), commands.receive_ask, life.named(relation)[0], cents, note
        )


def _pay(world: World, to: str, cents: int, note: str, audience: str, kind: str) -> None:
    commands.pay(world, to, cents, note, audience, source_named(world, kind))


def _collect(world: World, people: frozenset[str], each: int, note: str, audience: str) -> None:
    made = commands.request(world, people, each, note, audience)
    with world.at(world.now + timedelta(hours=2)):
        commands.settle(world, made.id)
