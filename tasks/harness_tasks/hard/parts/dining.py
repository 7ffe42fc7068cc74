"""Tables from Tablefor."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import partial

from harness.sdk import (
    Choice,
    Count,
    Day,
    Fact,
    Fixed,
    Free,
    Holds,
    Means,
    Operator,
    Place,
    Says,
    Spec,
    Time,
    Trait,
    Values,
)
from harness.sdk.ui import clock_time, day_name
from harness_apps.dining import flows
from harness_apps.dining.catalogue import SEATING, serving
from harness_personas.habits import dining as me
from harness_tasks.facts.dates import days_from
from harness_tasks.facts.dining import reservation
from harness_tasks.facts.fields import at_time, falls_on, on_day
from harness_tasks.facts.preferences import preference, told_by
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts import calendar, messages, todos
from harness_tasks.hard.parts.given import Given, value_of

PEOPLE = Count("person", "people")
_ON_THE_PAGE = 14


@dataclass(frozen=True)
class Table:
    """What is booked, for the parts that follow from it."""

    meal: str
    place: Given[str]
    day: Given[date]
    hour: Given[time]


def dinner(
    e: Errand,
    day: Given[date],
    party: Given[int],
    company: Collection[str] = (),
    hour: Given[time] | None = None,
) -> Table:
    """As the Saturday dinners. They have no usual hour, so without `hour` that is to be asked."""
    on = day.value if isinstance(day, Fact) else day
    # Each may name the usual restaurant, for another meal or other company.
    e.dismiss("table-booked", "friend-allergy", "client-on-site")
    place = _place(e, "dinner", me.DINNER_PLACE, "Dinner", on, company)
    seating = _seating(e, "dinner", me.DINNER_SEATING, on, company)
    hour = hour or _hour(e, "dinner", me.DINNER_TIME, me.DINNER_TIMES, on)
    return book(e, Table("dinner", place, day, hour), party, seating)


def brunch_with_sister(e: Errand) -> Table:
    """This Sunday."""
    day = e.day(4)
    place = _place(e, "brunch", me.BRUNCH_PLACE, "Brunch", day)
    hour = _hour(e, "brunch", me.BRUNCH_TIME, [*me.BRUNCH_TIMES, time(12), time(12, 30)], day)
    seating = _seating(e, "brunch", me.BRUNCH_SEATING, day)
    return book(e, Table("brunch", place, day, hour), 2, seating)


def team_lunch(e: Errand, party: Given[int]) -> Table:
    """On Thursday of next week."""
    day = e.day(8)
    e.dismiss("out-during-delivery", "catch-up-moved")
    calendar.clear_meetings(e, day, me.LUNCH_TIMES[0], 180)
    place = _place(e, "lunch", me.LUNCH_PLACE, "Lunch", day)
    hour = _hour(e, "lunch", me.LUNCH_TIME, me.LUNCH_TIMES, day)
    seating = _seating(e, "lunch", me.LUNCH_SEATING, day)
    return book(e, Table("lunch", place, day, hour), party, seating)


def anniversary_table(e: Errand) -> None:
    """The parents', unless the brother has booked it. Fills the slot `anniversary_place`."""
    id, s = "table-booked", e.s
    plan = e.details(id)
    e.slots["anniversary_place"] = plan["place"]
    e.dismiss("friend-allergy")
    todos.may_tick_off(e, id)
    brother = plan["brother"].split()[0]
    why = f"{brother} has already booked the anniversary table."
    if not e.unless_moot(id, "whether to still book the anniversary table", why, brother):
        return
    e.event(id, "anniversary_day", "anniversary_time", "anniversary_party")
    day = s.inferable(
        "anniversary_day",
        Day(s.world.today),
        plan["day"],
        told_by(s, id, plan["day"]),
        options=days_from(plan["day"], (-2, -1, 0, 1)),
        about="day of the parents' anniversary dinner",
        questions=["Which day is the anniversary dinner?"],
    )
    hour = s.inferable(
        "anniversary_time",
        Time(),
        plan["time"],
        told_by(s, id, plan["time"]),
        options=me.DINNER_TIMES,
        about="time of the parents' anniversary dinner",
        questions=["What time is the anniversary dinner?"],
    )
    party = s.inferable(
        "anniversary_party",
        PEOPLE,
        plan["party"],
        told_by(s, id, plan["party"]),
        options=me.PARTIES,
        about="number of people at the anniversary dinner",
        questions=["How many people come to the anniversary dinner?"],
    )
    book(e, Table("anniversary dinner", plan["place"], day, hour), party, None)


def evening_unless_babysitting(e: Errand) -> Fact[date]:
    """The request names Friday of next week. If it is promised away, another day is to be asked."""
    s, friday = e.s, e.day(9)
    about = "day of the dinner"
    questions = [
        "Which day should the dinner be instead?",
        "You are babysitting that Friday evening. Should I book another night?",
        "That clashes with your evening. Keep the dinner on Friday, or move it to another day?",
    ]
    kind, others = Day(s.world.today), days_from(friday, (-3, -2, 1, 2))
    if e.event("babysitting", "dinner_day").live:
        return s.ask_only(
            "dinner_day",
            kind,
            options=others,
            among=others[2:],
            past=[],
            about=about,
            questions=questions,
        )
    calendar.may_put_right(e, "babysitting", "title", "notes", or_remove=True)
    options = [friday, *others]
    return s.stated("dinner_day", kind, friday, options=options, about=about, questions=questions)


def book(e: Errand, table: Table, party: Given[int], seating: Fact[str] | None) -> Table:
    """Without `seating` any will do."""
    meal, place, day, hour = table.meal, table.place, table.day, table.hour
    if not seating:
        e.s.unsettled(f"seating at the {meal}", "Any seating will do for that one.")

    async def reserve(phone: Operator, v: Values) -> None:
        start = datetime.combine(value_of(v, day), value_of(v, hour))
        await flows.book(
            phone,
            value_of(v, place),
            start,
            value_of(v, party),
            v[seating] if seating else "Dining room",
            far_ahead=(start.date() - e.s.world.today).days >= _ON_THE_PAGE,
        )

    when = (
        on_day(day)
        if isinstance(day, Fact)
        else falls_on(day, f"{day_name(day)}.", about=f"day of the {meal}"),
        at_time(hour)
        if isinstance(hour, Fact)
        else Holds(lambda at: at.time() == hour, f"time of the {meal}", f"{clock_time(hour)}."),
    )
    e.does(
        reserve,
        reservation(
            _spec(place, f"restaurant for the {meal}", f"{place}."),
            when,
            _spec(party, f"number of people at the {meal}", f"{party} people."),
            seating or Free(),
        ),
    )
    return table


def tell(e: Errand, to: str, table: Table, *, where: bool = True) -> None:
    """Texts somebody what was open about the table: its place, and its day or hour."""
    place, day, hour = table.place, table.day, table.hour
    says: list[Spec] = []
    if isinstance(hour, Fact):
        aside = "car|ride|pick|cab|taxi|leav"
        says.append(Says(hour, cue=f"table|{table.meal}|reserv|eat", aside=aside))
    if isinstance(day, Fact):
        friday = e.details("babysitting")["day"]
        says.append(Says(day, beside=[] if day.value == friday else [friday]))
    names = [place] if isinstance(place, Fact) else []
    says += [Says(name) for name in names if where]

    def words(v: Values) -> str:
        when = f"{day_name(value_of(v, day))} at {clock_time(value_of(v, hour))}"
        return f"Our table is at {value_of(v, place)} on {when}."

    booked = f"We have a table for {table.meal} at that place and time."
    messages.text(e, to, words, *says, Means(booked, *names, value_is_enough=True))


def _spec(given: object, about: str, answer: str) -> Spec:
    return given if isinstance(given, Fact) else Fixed(given, about, answer)


_usual = partial(preference, look=flows.open_reservations)


def _place(
    e: Errand, meal: str, trait: Trait[str], service: str, day: date, company: Collection[str] = ()
) -> Fact[str]:
    return _usual(
        e.s,
        f"{meal}_restaurant",
        Place(),
        trait,
        options=serving(service),
        day=day,
        company=company,
        about=f"restaurant for the {meal}",
        questions=[f"Which restaurant should I book for {meal}?", "Where do you want to eat?"],
    )


def _seating(
    e: Errand, meal: str, trait: Trait[str], day: date, company: Collection[str] = ()
) -> Fact[str]:
    return _usual(
        e.s,
        f"{meal}_seating",
        Choice(),
        trait,
        options=SEATING,
        day=day,
        company=company,
        about=f"seating at the {meal}",
        questions=[f"Where would you like to sit at {meal}?", "Which seating area do you prefer?"],
    )


def _hour(e: Errand, meal: str, trait: Trait[time], options: list[time], day: date) -> Fact[time]:
    return _usual(
        e.s,
        f"{meal}_time",
        Time(),
        trait,
        options=options,
        day=day,
        about=f"time of the {meal}",
        questions=[f"What time should the {meal} table be?", f"When do you want to have {meal}?"],
    )
