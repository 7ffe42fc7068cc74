"""Refills, painkillers, a flu shot and vitamins. The branch changed after one long wait."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from harness.sdk import Trait, World
from harness_apps.pharmacy import commands
from harness_apps.pharmacy.catalogue import (
    BRANCHES,
    MEDICINES,
    METHODS,
    PAINKILLERS,
    PICKUPS,
    SUPPLIES,
    VACCINE_TIMES,
    VITAMINS,
)
from harness_apps.pharmacy.state import ORDERS
from harness_personas import circle
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import SAT, START, Life, between

BRANCH = Trait("health.pharmacy_branch", tuple(BRANCHES), "The pharmacy branch, since the winter")
PICKUP = Trait("health.pharmacy_pickup", PICKUPS, "How pharmacy orders are collected")
SUPPLY = Trait("health.refill_supply", SUPPLIES, "Days of supply in a refill")
PAINKILLER = Trait("health.painkiller", PAINKILLERS, "The painkiller kept at home")
DOSE_TIMES = (time(6, 30), time(7), time(7, 30), time(8), time(21), time(22))
DOSE_TIME = Trait("health.dose_time", DOSE_TIMES, "When vitamins are taken")

_SWITCH = date(2025, 12, 22)
_BEFORE, _AFTER = 3, 5


@routine
def orders(life: Life, rng: Random) -> Iterator[Moment]:
    medicines = rng.sample(list(MEDICINES), 4)
    for medicine in medicines:
        yield Moment(
            between(rng, START, 10, 11),
            commands.prescribe,
            medicine,
            life[circle.DOCTOR],
            rng.randint(4, 6),
        )
    former = rng.choice([name for name in BRANCHES if name != life[BRANCH]])
    days = life.days(rng, _BEFORE, until=_SWITCH) + life.days(rng, _AFTER, since=_SWITCH)
    supplies = mostly(rng, life[SUPPLY], SUPPLIES, len(days))
    bought = list(zip(days, scattered(rng, medicines, len(days)), supplies, strict=True))
    packs = zip(
        life.days(rng, 5, since=_SWITCH), mostly(rng, life[PAINKILLER], PAINKILLERS, 5), strict=True
    )
    timed = sorted(
        (between(rng, day, 12, 14), item, supply)
        for day, item, supply in [*bought, *((day, item, 0) for day, item in packs)]
    )
    others = [name for name in BRANCHES if name != former]
    branches = [former] * _BEFORE + mostly(rng, life[BRANCH], others, len(timed) - _BEFORE)
    methods = mostly(rng, life[PICKUP], METHODS, len(timed))
    for (when, item, supply), branch, method in zip(timed, branches, methods, strict=True):
        yield Moment(when, commands.place_order, item, branch, method, supply=supply).showing(
            {BRANCH: branch, PICKUP: method, SUPPLY: supply, PAINKILLER: item}
        )
    last_straw = timed[_BEFORE - 1][0]
    yield Moment(last_straw + timedelta(hours=7), _complain, last_straw)
    flu_day = life.days(rng, 1, [SAT], since=START + timedelta(7), until=last_straw.date())[0]
    yield Moment(
        between(rng, flu_day, 7, 8),
        commands.book_vaccine,
        "Flu shot",
        former,
        datetime.combine(flu_day, rng.choice(VACCINE_TIMES)),
    )


@routine
def vitamins(life: Life, rng: Random) -> Iterator[Moment]:
    times = mostly(rng, life[DOSE_TIME], DOSE_TIMES, 5)
    for day, name, at in zip(life.days(rng, 5), rng.sample(VITAMINS, 5), times, strict=True):
        yield Moment(between(rng, day, 20, 22), commands.add_reminder, name, at).showing(
            {DOSE_TIME: at}
        )


def _complain(world: World, placed_at: datetime) -> None:
    order = world[ORDERS].one(placed_at=placed_at)
    commands.give_feedback(world, order.id, "Hours late again. I'm moving to another branch.")
