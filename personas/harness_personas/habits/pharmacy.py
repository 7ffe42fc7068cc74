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
from harness_personas.choices import Change, Habit, choose
from harness_personas.kit import Moment, routine, scattered
from harness_personas.life import ANY_DAY, SAT, START, Life, between
from harness_personas.planner import Takes, plan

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
    days = life.days(rng, _BEFORE, since=START + timedelta(14), until=_SWITCH) + life.days(
        rng, _AFTER, since=_SWITCH
    )
    refills = zip(
        choose(life, rng, days, SUPPLY), scattered(rng, medicines, len(days)), strict=True
    )
    packs = plan(
        life,
        rng,
        life.many(5, 9),
        ANY_DAY,
        PAINKILLER,
        since=START if life.busy else _SWITCH,
        minding=[BRANCH, PICKUP],
    )
    bought = [*refills, *((pack, pack[PAINKILLER]) for pack in packs)]
    timed = sorted(
        ((between(rng, p.day, 12, 14), p, item) for p, item in bought), key=lambda order: order[0]
    )
    wanted = Habit(BRANCH, change=Change(former, _BEFORE)), Habit(PICKUP, METHODS)
    for (when, picks, item), way in zip(
        timed, choose(life, rng, [p.day for _, p, _ in timed], *wanted), strict=True
    ):
        yield (
            Moment(
                when,
                commands.place_order,
                item,
                way[BRANCH],
                way[PICKUP],
                supply=picks.get(SUPPLY, 0),
            )
            .showing(picks)
            .showing(way)
        )
        if way.last_of_old:
            yield Moment(when + timedelta(hours=7), _complain, when)
    takes, until = Takes("out", rng.choice(VACCINE_TIMES), 15), days[_BEFORE - 1]
    for shot in plan(life, rng, 1, [SAT], takes=takes, since=START + timedelta(7), until=until):
        branch = life[BRANCH] if life.busy else former
        yield Moment(
            between(rng, shot.day, 7, 8), commands.book_vaccine, "Flu shot", branch, shot.start
        )


@routine
def vitamins(life: Life, rng: Random) -> Iterator[Moment]:
    for picks, name in zip(
        plan(life, rng, 5, ANY_DAY, DOSE_TIME), rng.sample(VITAMINS, 5), strict=False
    ):
        yield Moment(
            between(rng, picks.day, 20, 22), commands.add_reminder, name, picks[DOSE_TIME]
        ).showing(picks)


def _complain(world: World, placed_at: datetime) -> None:
    order = world[ORDERS].one(placed_at=placed_at)
    commands.give_feedback(world, order.id, "Hours late again. I'm moving to another branch.")
