"""Gas money, paying friends back, splitting brunch and the power bill, and cashing out."""

from collections.abc import Iterator, Sequence
from datetime import time, timedelta
from itertools import combinations
from random import Random

from harness.sdk import Trait, World
from harness.sdk.ui import money
from harness_apps.bank.commands import take_payment
from harness_apps.pay import commands
from harness_apps.pay.catalogue import AUDIENCES, BALANCE, SPEEDS
from harness_apps.shared.signals import Payment
from harness_personas import circle, unlisted
from harness_personas.choices import choose
from harness_personas.habits import bank
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import ANY_DAY, NOW, SUN, TUE, Life, at, between
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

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
CASH_OUT = Unlisted("money.cash_out", CASH_OUT_AMOUNTS, "How much is cashed out, in cents")
CARD = unlisted.card("money.friend_funding", "The card that pays friends back")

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
    driver, wanted = rng.choice(life.named("Colleague")), (GAS_MONEY, GAS_FUNDING, WORK_AUDIENCE)
    lifts = plan(
        life,
        rng,
        life.many(7, 14),
        [TUE],
        *wanted,
        takes=Takes("out", time(8, 15), 40),
        until=_LAST_WEEK,
        company=[driver],
    )
    for lift, note in zip(lifts, scattered(rng, _GAS_NOTES, len(lifts)), strict=True):
        paid = driver, lift[GAS_MONEY], note, lift[WORK_AUDIENCE], lift[GAS_FUNDING]
        yield Moment(between(rng, lift.day, 9, 10), _pay, *paid).showing(lift)


@routine
def paybacks(life: Life, rng: Random) -> Iterator[Moment]:
    days = life.days(rng, life.many(7, 26), until=_LAST_WEEK)
    friends, notes = (
        scattered(rng, life.named("Friend"), len(days)),
        scattered(rng, _PAYBACKS, len(days)),
    )
    made = choose(life, rng, days, FRIEND_AUDIENCE, CARD, company=[[name] for name in friends])
    for picks, friend, note in zip(made, friends, notes, strict=True):
        paid = friend, rng.randrange(700, 4200, 50), note, picks[FRIEND_AUDIENCE], picks[CARD]
        yield Moment(between(rng, picks.day, 18, 22), _pay, *paid).showing(picks)


@routine
def brunches(life: Life, rng: Random) -> Iterator[Moment]:
    takes = Takes("out", time(11), 85)
    made = plan(
        life,
        rng,
        life.many(6, 9),
        [SUN],
        BRUNCH_GROUP,
        FRIEND_AUDIENCE,
        takes=takes,
        until=_LAST_WEEK,
    )
    for picks, note in zip(made, scattered(rng, _BRUNCH_NOTES, len(made)), strict=True):
        each, people = (
            rng.randrange(1800, 2900, 5),
            brunch_group(life.named("Friend"), picks[BRUNCH_GROUP]),
        )
        yield Moment(at(picks.day, 12, 20), take_payment, Payment(CAFE, each * 4, "Dining"))
        yield Moment(
            between(rng, picks.day, 13, 15), _collect, people, each, note, picks[FRIEND_AUDIENCE]
        ).showing(picks)


@routine
def power_shares(life: Life, rng: Random) -> Iterator[Moment]:
    bills, partner = dict(bank.power_bills(life)), frozenset([life[circle.PARTNER]])
    for picks in choose(life, rng, list(bills), PARTNER_SHARE):
        cents = bills[picks.day]
        note, each = (
            f"{picks.day:%B} power, your part of {money(cents)}",
            cents * picks[PARTNER_SHARE] // 100,
        )
        yield Moment(
            between(rng, picks.day, 20, 21), _collect, partner, each, note, "Private"
        ).showing(picks)


@routine
def cash_outs(life: Life, rng: Random) -> Iterator[Moment]:
    for picks in plan(life, rng, 6, ANY_DAY, CASH_OUT, CASH_OUT_SPEED):
        yield Moment(
            between(rng, picks.day, 8, 22),
            commands.cash_out,
            picks[CASH_OUT],
            picks[CASH_OUT_SPEED],
        ).showing(picks)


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
