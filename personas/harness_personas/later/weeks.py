"""Lives a week on the phone as it stands, whatever an agent has done to it."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from operator import attrgetter

from harness.sdk import Persona, Refused, World
from harness_personas import one_offs
from harness_personas.history import Logged, occasions_of
from harness_personas.kit import Moment
from harness_personas.later.chapter import LENGTH, Chapter, Later
from harness_personas.later.chats import chats
from harness_personas.life import NOW, Life
from harness_personas.registry import routines
from harness_personas.talk.passage import Passage
from harness_personas.talk.weaver import weave

WEEK = timedelta(weeks=1)
GOING_ON = frozenset(
    """
    bank.paydays bank.rent bank.electricity bank.family_support bank.savings bank.credit_card
    bank.stores pay.power_shares coffee.coffees food.dinners food.work_lunches groceries.deliveries
    dining.saturday_dinners dining.work_lunches dining.brunches dining.weeknights_out rides.errands
    rides.nights_out maps.commutes maps.sunday_outings fitness.classes fitness.runs
    clock.kitchen_timers music.evenings
    """.split()
)
"""The habits that rest on no trip, and on no date of the history."""
_STANDS_IN = timedelta(days=31)


@dataclass(frozen=True)
class Planned:
    chapter: Chapter
    habits: list[Moment]
    talk: list[Passage]


def live_a_week(persona: Persona, done_for: Mapping[datetime, Collection[str]]) -> Persona:
    """`done_for` has, for each errand that an agent has run, the keys of the traits in it."""
    assert isinstance(persona.life, Life)
    life = persona.life.origin if isinstance(persona.life, Later) else persona.life
    start, end = persona.world.now, persona.world.now + WEEK
    planned = _planned(life, (start - NOW) // LENGTH)
    spared = {_stood_in_for(planned.habits, at, traits) for at, traits in done_for.items()}
    habits = [m for m in planned.habits if start < m.when <= end and m not in spared]
    # What is booked across the next session would make that session's request a second booking.
    habits = [m for m in habits if not (m.day and m.day >= end.date() and m.day > m.when.date())]
    told = list(one_offs.reasons(life, habits, end))
    talk = weave(life, (said for said in planned.talk if start < said.when <= end), now=end)
    world = persona.world.fork()
    logged = _run_all(world, [*habits, *(reason for *_, reason in told), *talk])
    world.now = end
    world.events.sort(key=attrgetter("at"))
    occasions = dict(persona.occasions)
    for key, new in occasions_of(logged, told).items():
        occasions[key] = [*occasions.get(key, ()), *new]
    known = (e for e in planned.chapter.events if all(trace.at <= end for trace in e.traces))
    return replace(
        persona, world=world.fork(), occasions=occasions, evidence={}, life=Later(life, known)
    )


def _planned(life: Life, number: int) -> Planned:
    while (new := len(life.later)) <= number:
        earlier = life.later[-1].chapter.events if new else life.events
        chapter = Chapter(life, new, earlier)
        habits = [
            moment
            for routine in routines(busy=True)
            if routine.name in GOING_ON
            for moment in routine.moments(chapter, life.stream(f"later/{new}/{routine.name}"))
        ]
        remarks = [said for event in chapter.events for said in event.passages]
        life.later.append(Planned(chapter, habits, chats(chapter) + remarks))
    planned: Planned = life.later[number]
    return planned


def _stood_in_for(habits: Iterable[Moment], at: datetime, traits: Collection[str]) -> Moment | None:
    """Somebody whose rent has been paid, or whose table has been booked, does not do it again."""

    def shared(moment: Moment) -> int:
        return sum(trait.key in traits for trait in moment.values)

    due = (moment for moment in habits if at < moment.when <= at + _STANDS_IN and shared(moment))
    return min(due, key=lambda moment: (-shared(moment), moment.when), default=None)


def _run_all(world: World, moments: list[Moment]) -> dict[Moment, Logged]:
    """A moment is left out if an agent has emptied its account, or removed what it needs."""
    logged: dict[Moment, Logged] = {}
    for moment in sorted(moments, key=attrgetter("when")):
        world.now, before = moment.when, len(world.events)
        with suppress(Refused), world.transaction():
            try:
                moment.run(world)
            except (LookupError, ValueError, StopIteration) as gone:
                raise Refused(str(gone)) from gone
        logged[moment] = [(e.id, e.records) for e in world.events[before:] if e.cause is None]
    return logged
