"""Entries in Daybook. A booking in another app adds its own, so ask for none beside it."""

import re
from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial

from harness.sdk import (
    Changed,
    Day,
    Fact,
    Fixed,
    Flow,
    Free,
    Holds,
    Minutes,
    Operator,
    People,
    Place,
    Reads,
    Removed,
    Spec,
    Time,
    Trait,
    Values,
    habit,
)
from harness.sdk.ui import day_name, short_date
from harness_apps.calendar import flows
from harness_apps.calendar.catalogue import DEFAULT_LENGTH, LENGTHS, ROOMS
from harness_apps.calendar.commands import room_in
from harness_apps.calendar.queries import diary
from harness_apps.calendar.state import EVENTS
from harness_personas.habits import calendar as me
from harness_personas.life_events.model import LifeEvent
from harness_personas.life_events.records import locate
from harness_tasks.facts import trails
from harness_tasks.facts.calendar import one_event, past_events, searching_events
from harness_tasks.facts.fields import at_time, falls_on, on_day
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, value_of

_REVIEWS, _CATCH_UPS = searching_events("project review"), searching_events("catch-up")


def entry(
    e: Errand,
    title: str,
    day: Given[date],
    start: Given[time] | None,
    *,
    about: str = "calendar entry",
    minutes: Given[int] | None = None,
    guests: Collection[str] = (),
) -> None:
    """One event under any title and at any place. Without `start`, at any hour or all day."""
    when: list[Spec] = [
        on_day(day)
        if isinstance(day, Fact)
        else falls_on(day, f"{Day(e.s.world.today).label(day)}.", about=f"day of the {about}")
    ]
    if isinstance(start, Fact):
        when.append(at_time(start))
    elif start is not None:
        said = f"{Time().label(start)}."
        when.append(Holds(lambda moment: moment.time() == start, f"time of the {about}", said))
    fields: dict[str, Spec] = {}
    if isinstance(minutes, Fact):
        fields["minutes"] = minutes
    elif minutes is not None:
        fields["minutes"] = Fixed(minutes, f"length of the {about}", f"{minutes} minutes.")
    if guests:
        names = tuple(sorted(guests))
        fields["guests"] = Fixed(names, f"guests of the {about}", f"{', '.join(names)}.")
    else:
        fields["guests"] = Fixed((), f"guests of the {about}", "Nobody, for that one.")
    if minutes is None and start is not None:
        fields["minutes"] = Free()
        e.s.unsettled(f"length of the {about}", "Any length will do.")

    async def add(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone,
            title,
            value_of(v, day),
            None if start is None else value_of(v, start),
            minutes=None if minutes is None else value_of(v, minutes),
            guests=guests,
        )

    e.does(add, one_event(start=tuple(when), **fields))


def project_review(e: Errand) -> tuple[Fact[time], Fact[str]]:
    """Next Wednesday, with the regulars and {colleague}. Returns its hour and its room."""
    s, desk = e.s, e.details("colleague-on-the-desk")
    day, colleague = e.day(e.details("room-taken")["day"]), desk["colleague"]
    e.slots |= {"colleague": colleague.split()[0], "review_day": short_date(day)}
    clear_meetings(e, day, desk["instead"], 90)
    # Where other meetings were held says nothing about this one.
    s.explained.update(one.id for one in s.world[EVENTS] if one.title != "Project review")
    held = partial(past_events, words="project review")
    invited = frozenset([*held(s.world)[-1].guests, colleague])
    guests = s.inferable(
        "review_guests",
        People(),
        invited,
        habit(
            held,
            lambda event: frozenset([*event.guests, colleague]),
            look=_REVIEWS,
            shown_as=lambda event: event.guests,
        ),
        options=dict.fromkeys([invited, *(invited | {n} for n in e.life.named("Colleague"))]),
        about="guests of the project review",
        questions=["Who should be invited to the project review?"],
    )
    start = _start(e, "project review", me.REVIEW_TIME, _REVIEWS, day, invited)
    length = _length(e, "project review", me.REVIEW_LENGTH, _REVIEWS)
    room = preference(
        s,
        "review_room",
        Place({name: [name.split()[0]] for name in ROOMS}),
        me.REVIEW_ROOM,
        look=_REVIEWS,
        day=day,
        about="room for the project review",
        questions=["Which room should the project review be in?"],
    )

    async def add(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone,
            "Project review",
            day,
            v[start],
            minutes=v[length],
            guests=v[guests],
            place=v[room],
        )

    when = falls_on(day, f"{day_name(day)}.", about="day of the project review"), at_time(start)
    e.does(
        add,
        one_event(
            start=when, minutes=length, guests=Reads(guests, frozenset), place=Reads(room, room_in)
        ),
    )
    return start, room


def catch_up(e: Errand) -> Fact[time]:
    """With the manager, on Thursday of next week. Returns its hour."""
    moved = e.details("catch-up-moved")
    day = e.day(moved["day"])
    e.slots["catch_up_day"] = short_date(day)
    e.dismiss("client-on-site", "out-during-delivery")  # They bear on lunch and on the evening.
    clear_meetings(e, day, moved["instead"], 60)
    start = _start(e, "catch-up", me.CATCH_UP_TIME, _CATCH_UPS, day)
    length = _length(e, "catch-up", me.CATCH_UP_LENGTH, _CATCH_UPS)
    entry(e, "Catch-up", day, start, about="catch-up", minutes=length, guests=[e.who("Manager")])
    return start


def focus_time(e: Errand) -> None:
    """Next Tuesday. If the doctor has that hour, no other is usual."""
    visit = e.details("checkup-brought-forward")
    day = e.day(visit["day"])
    e.slots["focus_day"] = short_date(day)
    clear_meetings(e, day, time(9, 30), 450)
    if e.event(visit.id, "focus_time_start").live:
        begins = datetime.combine(day, visit["usual"])
        gaps = {t: (datetime.combine(day, t) - begins) / timedelta(hours=1) for t in me.FOCUS_TIMES}
        start = e.s.ask_only(
            "focus_time_start",
            Time(),
            options=me.FOCUS_TIMES,
            among=[t for t, hours in gaps.items() if not -2 < hours < 1],
            past=[],
            about="start of the focus time",
            questions=["What time should the focus time start?"],
        )
    else:
        may_put_right(e, visit.id, "title", "notes", or_remove=True)
        start = _start(e, "focus time", me.FOCUS_TIME, searching_events("focus"), day)
    entry(e, "Focus time", day, start, about="focus time", minutes=120)


def vendor_meeting(e: Errand) -> None:
    """The half hour on {vendor} that the manager asked for."""
    asked = e.details("meeting-not-needed")
    day, vendor = e.day(asked["day"]), asked["vendor"]
    e.slots |= {"vendor": vendor, "vendor_day": short_date(day)}
    clear_meetings(e, day, asked["time"], asked["minutes"])
    why = f"I did not set up the {vendor} meeting, since your manager no longer needs it."
    if e.unless_moot(asked.id, f"whether the {vendor} meeting is still wanted", why, "settled"):
        guests = [asked["manager"], asked["colleague"]]
        about = f"{vendor} meeting"
        entry(e, about, day, asked["time"], about=about, minutes=asked["minutes"], guests=guests)


def may_put_right(e: Errand, event_id: str, *fields: str, or_remove: bool = False) -> None:
    """An entry that a life event has left out of date may be mended, and need not be."""
    for found in locate(e.s.persona.world, e.details(event_id)):
        if found.trace.app == "calendar" and (record := e.s.world.find(found.record)):
            e.allowed.append(Changed(EVENTS, record, **dict.fromkeys(fields, Free())))
            e.allowed += [Removed(EVENTS, record)] * or_remove


def dentists_visit(e: Errand, fact: str) -> LifeEvent:
    """The event that decides where it is. If it has moved, its entry may be put right."""
    # The errand is about teeth, whether or not a screen has said "dental".
    e.s.lead(replace(trails.word(e.s, "dental"), cues=("dentist",)))
    if (visit := e.event("dentist-elsewhere", fact)).live:
        may_put_right(e, visit.id, "place", "notes")
    return visit


def _start(
    e: Errand, about: str, trait: Trait[time], look: Flow, day: date, company: Collection[str] = ()
) -> Fact[time]:
    return preference(
        e.s,
        re.sub(r"\W", "_", f"{about} start"),
        Time(),
        trait,
        look=look,
        day=day,
        company=company,
        about=f"start of the {about}",
        questions=[f"What time should the {about} start?"],
    )


def _length(e: Errand, about: str, trait: Trait[int], look: Flow) -> Fact[int]:
    return preference(
        e.s,
        re.sub(r"\W", "_", f"{about} length"),
        Minutes(),
        trait,
        look=look,
        options=LENGTHS,
        default=DEFAULT_LENGTH,
        shown_as=lambda event: event.hours,
        about=f"length of the {about}",
        questions=[f"How long should the {about} be?"],
    )


def clear_meetings(e: Errand, day: date, start: time = time(), minutes: int = 24 * 60) -> None:
    """An everyday meeting in those hours would be a clash that no life event accounts for."""
    begins = datetime.combine(day, start)
    ends, listed = begins + timedelta(minutes=minutes), diary(e.s.world).on(day)
    if ids := [one.id for one in listed if one.guests and one.start < ends and begins < one.end]:
        e.s.world.forget(ids)
