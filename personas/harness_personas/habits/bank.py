"""Pay, rent, bills, savings, the credit card, and telling the bank about trips."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import cycle
from random import Random

from harness.sdk import Trait, World
from harness_apps.bank import commands, ledger
from harness_apps.bank.catalogue import (
    ALERT_CHANNELS,
    CHECKING,
    COMPANY,
    EVERYDAY,
    REPAYMENT_PLANS,
    SAVINGS,
)
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Category, Payment
from harness_personas import circle, unlisted
from harness_personas.choices import Change, Habit, Picks, choose
from harness_personas.diary import holiday
from harness_personas.habits.account import card_of
from harness_personas.kit import Moment, busy_routine, routine
from harness_personas.life import NOW, START, Life, at, between
from harness_personas.unlisted import Unlisted

POWER, INTERNET = "Alderport Power", "Fernlink Internet"
RAISE = date(2026, 2, 1)
SAVING_AMOUNTS = (15_000, 17_500, 20_000, 22_500, 25_000, 30_000, 35_000)
RELATIVES = ("Mother", "Father", "Brother", "Sister", "Aunt")
HELP_AMOUNTS = (8000, 10_000, 12_000, 15_000, 18_000, 20_000)
_BUSY_BONUS = 60_000
_STORES: tuple[tuple[str, Category, int, int], ...] = (
    ("Deli", "Dining", 600, 1700),
    ("Bakery", "Dining", 350, 1200),
    ("Taproom", "Dining", 900, 3800),
    ("Market", "Groceries", 450, 2900),
    ("Corner Store", "Groceries", 250, 1400),
    ("Hardware", "Shopping", 500, 3600),
    ("Books", "Shopping", 900, 3000),
    ("Florist", "Shopping", 1400, 4200),
    ("Cleaners", "Shopping", 900, 2600),
    ("Parking", "Transport", 300, 1400),
)
"""What a store is, and what a visit costs at least and at most."""
_STORE_NAMES = (
    "Alder Birch Canal Dockside Eastgate Ferry Gull Hilltop Juniper Kiln Lantern "
    "Mercer Orchard Pike Quarry Rowan Spindle Tidewater Union Wharf"
).split()
CARD_SETS = ("Debit", "Credit", "Debit and Credit")

RENT = Trait("money.rent", range(145_000, 200_000, 7_500), "Monthly rent, in cents")
RENT_ACCOUNT = Trait("money.rent_account", CHECKING, "The account that pays the rent")
POWER_ACCOUNT = Trait("money.power_account", CHECKING, "The account that pays for electricity")
SAVINGS_GOAL = Trait("money.savings_goal", SAVINGS, "Where savings go")
SAVING = Trait("money.saving", SAVING_AMOUNTS[2:], "Saved twice a month since the raise, in cents")
CARD_PLAN = Trait("money.card_plan", REPAYMENT_PLANS, "How much of the credit card is paid off")
CARD_ACCOUNT = Trait("money.card_account", CHECKING, "The account that pays the credit card")
HELPED = Trait("money.relative_helped", RELATIVES, "The relative who gets money every month")
HELP_ACCOUNT = Trait("money.family_account", CHECKING, "The account that money for family leaves")
VACATION_CARDS = Trait("travel.vacation_cards", CARD_SETS, "The cards taken on a personal trip")
TRAVEL_ALERTS = Trait("travel.bank_alerts", ALERT_CHANNELS, "How the bank gets in touch on a trip")
HELP = Unlisted("money.family_amount", HELP_AMOUNTS, "The month's money for family, in cents")
CARD = unlisted.card("money.store_card", "The card that is tapped in stores")
PREMIUM_CARD = unlisted.card("money.insurance_card", "The card for the insurance premium", "Credit")


def power_bills(life: Life) -> list[tuple[date, int]]:
    """When each electricity bill was paid, and its amount. Mail and Splitsy mention them too."""
    rng = life.stream("power bills")
    return [(day, rng.randrange(78, 168) * 100) for day in life.monthly(16)[1:]]


def cards_named(world: World, kinds: str) -> frozenset[str]:
    return frozenset(card for card in cards(world) if card.partition(" ")[0] in kinds)


def top_up(world: World, account: str, cents: int) -> None:
    """Moves money over from the everyday account, if this one could not pay that much."""
    if account != EVERYDAY and (short := cents - ledger.balance(world, account)) > 0:
        commands.transfer(world, EVERYDAY, account, (short // 10_000 + 1) * 10_000, "Top-up")


@routine
def payees(life: Life, rng: Random) -> Iterator[Moment]:
    notes = {life.named("Landlord")[0]: "Landlord", POWER: "Electricity", INTERNET: "Internet"}
    notes |= {"Alderport Water": "Water"} | {life.named(kin)[0]: "Family" for kin in RELATIVES}
    for minute, (name, note) in enumerate(life.arranged("payees", notes.items())):
        number = str(rng.randrange(10**7, 10**8))
        yield Moment(at(START, 19, minute * 2), commands.add_payee, name, number, note)


@routine
def paydays(life: Life, rng: Random) -> Iterator[Moment]:
    for day in life.monthly(1):
        shares = dict(
            zip(CHECKING, (240_000 + 32_000 * (day >= RAISE), 45_000, 45_000), strict=True)
        )
        shares[life[RENT_ACCOUNT]] += life[RENT]
        shares[EVERYDAY] += _BUSY_BONUS * life.busy
        yield Moment(at(day, 5), _payday, life[circle.EMPLOYER], shares)


@routine
def rent(life: Life, rng: Random) -> Iterator[Moment]:
    landlord = life.named("Landlord")[0]
    for picks in choose(life, rng, life.monthly(1), Habit(RENT, ()), RENT_ACCOUNT):
        paid = landlord, picks[RENT_ACCOUNT], picks[RENT], f"{picks.day:%B} rent"
        yield Moment(between(rng, picks.day, 7, 9), _pay, *paid).showing(picks)


@routine
def electricity(life: Life, rng: Random) -> Iterator[Moment]:
    bills = dict(power_bills(life))
    for picks in choose(life, rng, list(bills), POWER_ACCOUNT):
        paid = POWER, picks[POWER_ACCOUNT], bills[picks.day], ""
        yield Moment(between(rng, picks.day, 18, 20), _pay, *paid).showing(picks)


@routine
def family_support(life: Life, rng: Random) -> Iterator[Moment]:
    made = choose(life, rng, life.monthly(14)[2:], HELP, HELPED, HELP_ACCOUNT)
    memos = ("For this month", "Love you", "A little help", "", "Groceries on me", "Monthly")
    for picks, memo in zip(made, cycle(rng.sample(memos, min(len(made), len(memos))))):
        if picks[HELPED] != life[HELPED] and HELPED not in picks.reasons:
            memo = "My part of the present"
        paid = life.named(picks[HELPED])[0], picks[HELP_ACCOUNT], picks[HELP], memo
        yield Moment(between(rng, picks.day, 19, 22), _pay, *paid).showing(picks)


@routine
def savings(life: Life, rng: Random) -> Iterator[Moment]:
    days = sorted(life.monthly(12) + life.monthly(27))[2:-1]
    old = rng.choice([cents for cents in SAVING_AMOUNTS if cents < life[SAVING]])
    raised = Change(old, sum(day < RAISE for day in days), announced=True)
    for picks in choose(life, rng, days, Habit(SAVING, change=raised), SAVINGS_GOAL):
        memo = "New regular amount after the raise" * picks.first_of_new
        if picks[SAVING] != life[SAVING] and SAVING not in picks.reasons:
            memo = "One-off amount"
        moved = EVERYDAY, picks[SAVINGS_GOAL], picks[SAVING], memo
        yield Moment(between(rng, picks.day, 7, 9), commands.transfer, *moved).showing(picks)


@routine
def credit_card(life: Life, rng: Random) -> Iterator[Moment]:
    """The insurance premium means that every statement has something on it."""
    for picks in choose(life, rng, life.monthly(26), Habit(PREMIUM_CARD, ())):
        premium = "Harbor Mutual Insurance", 18_640
        yield Moment(at(picks.day, 4), _charge, *premium, "Health", picks[PREMIUM_CARD]).showing(
            picks
        )
    for picks in choose(life, rng, life.monthly(20)[1:], CARD_PLAN, CARD_ACCOUNT):
        yield Moment(
            between(rng, picks.day, 19, 22), _repay, picks[CARD_ACCOUNT], picks[CARD_PLAN]
        ).showing(picks)


@busy_routine
def stores(life: Life, rng: Random) -> Iterator[Moment]:
    """Small change, at the same ten places near home."""
    names = rng.sample(_STORE_NAMES, len(_STORES))
    days = sorted(rng.choices([day for day in life.home_days if not holiday(day)], k=190))
    for picks in choose(life, rng, days, CARD):
        number = min(rng.randrange(len(_STORES)), rng.randrange(len(_STORES)))
        kind, category, least, most = _STORES[number]
        when = between(rng, picks.day, *rng.choice(((12.0, 13.5), (17.2, 18.0))))
        bill = f"{names[number]} {kind}", rng.randrange(least, most)
        yield Moment(when, _charge, *bill, category, picks[CARD]).showing(picks)


@routine
def travel_notices(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose != "family" and trip.back < NOW.date()]
    vacations = [trip.leave for trip in trips if trip.purpose == "leisure"]
    taken = dict(zip(vacations, choose(life, rng, vacations, VACATION_CARDS), strict=True))
    for trip, picks in zip(
        trips, choose(life, rng, [t.leave for t in trips], TRAVEL_ALERTS), strict=True
    ):
        own = taken.get(trip.leave, Picks(trip.leave))
        purpose, kinds = ("Personal", own[VACATION_CARDS]) if own else ("Business", "Company")
        when = between(rng, trip.leave - timedelta(2), 19, 22)
        notice = trip.city, trip.leave, trip.back, purpose, kinds, picks[TRAVEL_ALERTS]
        yield Moment(when, _notice, *notice).showing(picks).showing(own)


def _payday(world: World, employer: str, shares: dict[str, int]) -> None:
    """The employer settles the company card along with the salary."""
    owed = -ledger.balance(world, COMPANY)
    commands.deposit(world, employer, shares | ({COMPANY: owed} if owed > 0 else {}))


def _pay(world: World, payee: str, source: str, cents: int, memo: str) -> None:
    top_up(world, source, cents)
    commands.pay_bill(world, payee, source, cents, memo=memo)


def _repay(world: World, source: str, plan: str) -> None:
    # A large refund can wipe out a statement, which leaves nothing to pay that month.
    if cents := ledger.repayment_amounts(world)[plan]:
        top_up(world, source, cents)
        commands.repay_card(world, source, plan)


def _notice(
    world: World, city: str, leave: date, back: date, purpose: str, kinds: str, channel: str
) -> None:
    commands.add_travel_notice(
        world, city, leave, back, purpose, cards_named(world, kinds), channel
    )


def _charge(world: World, merchant: str, cents: int, category: Category, card: str) -> None:
    commands.take_payment(world, Payment(merchant, cents, category, card_of(world, card)))
