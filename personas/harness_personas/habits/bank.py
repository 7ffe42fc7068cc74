"""Pay, rent, bills, savings, the credit card, and telling the bank about trips."""

from collections.abc import Iterator
from datetime import date, timedelta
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
from harness_apps.shared.signals import Payment
from harness_personas import circle
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import NOW, START, Life, at, between

POWER, INTERNET = "Alderport Power", "Fernlink Internet"
RAISE = date(2026, 2, 1)
SAVING_AMOUNTS = (15_000, 17_500, 20_000, 22_500, 25_000, 30_000, 35_000)
RELATIVES = ("Mother", "Father", "Brother", "Sister", "Aunt")
HELP_AMOUNTS = (8000, 10_000, 12_000, 15_000, 18_000, 20_000)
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


def monthly(day: int) -> list[date]:
    """That day of every month in the history."""
    months = (START.month - 1 + ahead for ahead in range(12))
    days = (date(START.year + month // 12, month % 12 + 1, day) for month in months)
    return [when for when in days if START < when < NOW.date()]


def power_bills(life: Life) -> list[tuple[date, int]]:
    """When each electricity bill was paid, and its amount. Mail and Splitsy mention them too."""
    rng = life.stream("power bills")
    return [(day, rng.randrange(78, 168) * 100) for day in monthly(16)[1:]]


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
    for minute, (name, note) in enumerate(notes.items()):
        number = str(rng.randrange(10**7, 10**8))
        yield Moment(at(START, 19, minute * 2), commands.add_payee, name, number, note)


@routine
def paydays(life: Life, rng: Random) -> Iterator[Moment]:
    for day in monthly(1):
        shares = dict(
            zip(CHECKING, (240_000 + 32_000 * (day >= RAISE), 45_000, 45_000), strict=True)
        )
        shares[life[RENT_ACCOUNT]] += life[RENT]
        yield Moment(at(day, 5), _payday, life[circle.EMPLOYER], shares)


@routine
def rent(life: Life, rng: Random) -> Iterator[Moment]:
    days, landlord = monthly(1), life.named("Landlord")[0]
    for day, source in zip(days, mostly(rng, life[RENT_ACCOUNT], CHECKING, len(days)), strict=True):
        yield Moment(
            between(rng, day, 7, 9), _pay, landlord, source, life[RENT], f"{day:%B} rent"
        ).showing({RENT: life[RENT], RENT_ACCOUNT: source})


@routine
def electricity(life: Life, rng: Random) -> Iterator[Moment]:
    bills = power_bills(life)
    for (day, cents), source in zip(
        bills, mostly(rng, life[POWER_ACCOUNT], CHECKING, len(bills)), strict=True
    ):
        yield Moment(between(rng, day, 18, 20), _pay, POWER, source, cents, "").showing(
            {POWER_ACCOUNT: source}
        )


@routine
def family_support(life: Life, rng: Random) -> Iterator[Moment]:
    days = monthly(14)[2:]
    amounts = scattered(rng, HELP_AMOUNTS, len(days))
    kin = mostly(rng, life[HELPED], RELATIVES, len(days))
    sources = mostly(rng, life[HELP_ACCOUNT], CHECKING, len(days))
    memos = rng.sample(
        ("For this month", "Love you", "A little help", "", "Groceries on me", "Monthly"), len(days)
    )
    for day, relative, source, cents, memo in zip(days, kin, sources, amounts, memos, strict=True):
        memo = memo if relative == life[HELPED] else "My part of the present"
        yield Moment(
            between(rng, day, 19, 22), _pay, life.named(relative)[0], source, cents, memo
        ).showing({HELPED: relative, HELP_ACCOUNT: source})


@routine
def savings(life: Life, rng: Random) -> Iterator[Moment]:
    days = sorted(monthly(12) + monthly(27))[2:-1]
    before = [day for day in days if day < RAISE]
    old = rng.choice([cents for cents in SAVING_AMOUNTS if cents < life[SAVING]])
    # The transfer that announces the new amount is never the exception.
    amounts = [
        *[old] * len(before),
        life[SAVING],
        *mostly(rng, life[SAVING], SAVING_AMOUNTS[2:], len(days) - len(before) - 1),
    ]
    goals = mostly(rng, life[SAVINGS_GOAL], SAVINGS, len(days))
    for number, (day, cents, goal) in enumerate(zip(days, amounts, goals, strict=True)):
        memo = "New regular amount after the raise" if number == len(before) else ""
        memo = "One-off amount" if cents not in (old, life[SAVING]) else memo
        yield Moment(
            between(rng, day, 7, 9), commands.transfer, EVERYDAY, goal, cents, memo
        ).showing({SAVING: cents, SAVINGS_GOAL: goal})


@routine
def credit_card(life: Life, rng: Random) -> Iterator[Moment]:
    """The insurance premium means that every statement has something on it."""
    for day in monthly(26):
        yield Moment(at(day, 4), _premium)
    days = monthly(20)[1:]
    plans = mostly(rng, life[CARD_PLAN], REPAYMENT_PLANS, len(days))
    sources = mostly(rng, life[CARD_ACCOUNT], CHECKING, len(days))
    for day, plan, source in zip(days, plans, sources, strict=True):
        yield Moment(between(rng, day, 19, 22), _repay, source, plan).showing(
            {CARD_PLAN: plan, CARD_ACCOUNT: source}
        )


@routine
def travel_notices(life: Life, rng: Random) -> Iterator[Moment]:
    trips = [trip for trip in life.trips if trip.purpose != "family" and trip.back < NOW.date()]
    channels = mostly(rng, life[TRAVEL_ALERTS], ALERT_CHANNELS, len(trips))
    personal = iter(mostly(rng, life[VACATION_CARDS], CARD_SETS, 6))
    for trip, channel in zip(trips, channels, strict=True):
        purpose, kinds = (
            ("Business", "Company") if trip.purpose == "work" else ("Personal", next(personal))
        )
        when = between(rng, trip.leave - timedelta(2), 19, 22)
        yield Moment(
            when, _notice, trip.city, trip.leave, trip.back, purpose, kinds, channel
        ).showing({VACATION_CARDS: kinds, TRAVEL_ALERTS: channel})


def _payday(world: World, employer: str, shares: dict[str, int]) -> None:
    """The employer settles the company card along with the salary."""
    owed = -ledger.balance(world, COMPANY)
    commands.deposit(world, employer, shares | ({COMPANY: owed} if owed > 0 else {}))


def _pay(world: World, payee: str, source: str, cents: int, memo: str) -> None:
    top_up(world, source, cents)
    commands.pay_bill(world, payee, source, cents, memo=memo)


def _premium(world: World) -> None:
    commands.take_payment(
        world, Payment("Harbor Mutual Insurance", 18_640, "Health", cards(world)[1])
    )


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
