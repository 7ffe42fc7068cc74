"""What goes into the calendar: work meetings, appointments, the book club, birthdays and trips."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from harness.sdk import Trait
from harness.sdk.ui import short_date
from harness_apps.calendar.catalogue import COLORS, DAY, REMINDERS, ROOMS
from harness_apps.calendar.commands import add_event, place_text
from harness_apps.calendar.state import Event
from harness_personas import circle
from harness_personas.habits.contacts import HANDYMEN
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import NOW, SAT, START, WEEKDAYS, WEEKEND, Life, at, between

CATCH_UP_TIMES = tuple(
    time(*hm) for hm in ((10, 0), (10, 30), (11, 0), (13, 30), (14, 0), (15, 30), (16, 0), (16, 30))
)
FOCUS_TIMES = (time(9, 30), time(10), time(13), time(14), time(15))
REVIEW_TIMES = (time(10), time(11), time(13, 30), time(14, 30), time(15, 30))
CLUB_TIMES = (time(13, 30), time(14), time(14, 30), time(15), time(15, 30))
GIFT_LEADS = (3, 5, 7, 10, 14)
FOCUS_MOVED = "Focus time (new slot from now on)"
_SHORT, _LONG, _HUES = (15, 30, 45, 60), (30, 45, 60, 90), tuple(COLORS)[1:-1]

CATCH_UP_TIME = Trait("work.catch_up_time", CATCH_UP_TIMES, "When catch-ups with the manager start")
CATCH_UP_LENGTH = Trait("work.catch_up_minutes", _SHORT, "How long they last")
FOCUS_TIME = Trait("work.focus_time", FOCUS_TIMES, "When focus time starts these days")
FOCUS_COLOR = Trait("work.focus_color", _HUES, "The color of focus time")
REVIEW_TIME = Trait("work.review_time", REVIEW_TIMES, "When project reviews start")
REVIEW_LENGTH = Trait("work.review_minutes", _LONG, "How long they last")
REVIEW_ROOM = Trait("work.review_room", tuple(ROOMS), "Their room")
VISIT_REMINDER = Trait(
    "health.appointment_reminder", REMINDERS[3:], "Reminder for medical appointments"
)
VISIT_COLOR = Trait("health.appointment_color", _HUES, "Their color in the calendar")
CLUB_TIME = Trait("entertainment.book_club_time", CLUB_TIMES, "When the book club meets")
GIFT_LEAD = Trait(
    "people.gift_reminder_days", GIFT_LEADS, "Days between a gift reminder and the birthday"
)
HANDYMAN = Trait("routine.handyman", HANDYMEN, "Who does the repairs")

_MEETINGS = (
    "Budget check, Roadmap sync, Interview panel, Vendor demo, Quarterly goals, "
    "Onboarding chat, Security training, Retro, Hiring debrief, Customer feedback, "
    "Metrics readout, Launch prep"
).split(", ")
_BOOKS = (
    "The Salt Orchard, Nine Winters, A Map of Small Rooms, The Ferryman’s Daughter, "
    "Low Tide, Paper Birds, The Long Acre, Glasshouse, What the Owl Knew"
).split(", ")


@routine
def catch_ups(life: Life, rng: Random) -> Iterator[Moment]:
    manager, days = life[circle.MANAGER], _workdays(life, rng, 10, since=date(2025, 11, 3))
    times, lengths = (
        mostly(rng, life[CATCH_UP_TIME], CATCH_UP_TIMES, 10),
        mostly(rng, life[CATCH_UP_LENGTH], _SHORT, 10),
    )
    for day, start, minutes in zip(days, times, lengths, strict=True):
        title = rng.choice((f"Catch-up with {manager.split()[0]}", "Catch-up", "1:1 catch-up"))
        event = Event(
            title=title, start=datetime.combine(day, start), minutes=minutes, guests=(manager,)
        )
        yield _add(rng, event).showing({CATCH_UP_TIME: start, CATCH_UP_LENGTH: minutes})
    for day in life.days(rng, 3, WEEKDAYS, until=date(2025, 11, 1)):
        former = life.named("Former manager")[0]
        yield _add(
            rng,
            Event(
                title=f"Catch-up with {former.split()[0]}",
                start=at(day, 12),
                minutes=30,
                guests=(former,),
            ),
        )
    for day in life.days(rng, 2, WEEKEND):
        namesake = life.named("Friend")[-1]
        yield _add(
            rng,
            Event(
                title=f"Catch-up with {namesake.split()[0]}",
                start=at(day, 12),
                minutes=90,
                guests=(namesake,),
            ),
        )


@routine
def focus_time(life: Life, rng: Random) -> Iterator[Moment]:
    old = rng.choice([start for start in FOCUS_TIMES if start != life[FOCUS_TIME]])
    times = (
        [old] * 8
        + [life[FOCUS_TIME]]
        + mostly(rng, life[FOCUS_TIME], [t for t in FOCUS_TIMES if t != old], 5)
    )
    colors = mostly(rng, life[FOCUS_COLOR], _HUES, 14)
    for n, (day, start, color) in enumerate(
        zip(life.days(rng, 14, WEEKDAYS), times, colors, strict=True)
    ):
        title, notes = (
            (FOCUS_MOVED, "The old slot kept getting interrupted.")
            if n == 8
            else ("Focus time", "")
        )
        event = Event(
            title=title,
            notes=notes,
            start=datetime.combine(day, start),
            minutes=120,
            color=color,
            reminder=REMINDERS[0],
        )
        yield _add(rng, event).showing({FOCUS_TIME: start, FOCUS_COLOR: color})


@routine
def project_reviews(life: Life, rng: Random) -> Iterator[Moment]:
    colleagues, room = life.named("Colleague")[:8], life[REVIEW_ROOM]
    team = tuple(sorted(rng.sample(colleagues, 3)))
    guests = mostly(rng, team, [(*team, name) for name in colleagues if name not in team], 7)
    times, lengths = (
        mostly(rng, life[REVIEW_TIME], REVIEW_TIMES, 7),
        mostly(rng, life[REVIEW_LENGTH], _LONG, 7),
    )
    for day, invited, start, minutes in zip(
        _workdays(life, rng, 7), guests, times, lengths, strict=True
    ):
        event = Event(
            title="Project review",
            start=datetime.combine(day, start),
            minutes=minutes,
            guests=invited,
            place=room,
            color="Blue",
        )
        yield _add(rng, event).showing(
            {REVIEW_TIME: start, REVIEW_LENGTH: minutes, REVIEW_ROOM: room}
        )


@routine
def other_meetings(life: Life, rng: Random) -> Iterator[Moment]:
    """None takes a slot that a habit uses."""
    yield Moment(
        at(START, 8),
        add_event,
        Event(
            title="Week planning",
            start=at(START, 9),
            minutes=30,
            repeat="Every week",
            color="Blue",
            place="Video call",
        ),
    )
    kept = [(life[CATCH_UP_TIME], 60), (life[FOCUS_TIME], 120), (life[REVIEW_TIME], 90)]
    busy = [(start.hour * 60 + start.minute, minutes) for start, minutes in kept]
    free = [
        m for m in range(570, 1021, 30) if all(m + 30 <= b or m >= b + length for b, length in busy)
    ]
    ahead = [NOW.date() + timedelta(n) for n in (1, 2, 5, 6, 7, 8, 9, 16, 19, 21, 23)]
    days = [*life.days(rng, 34, WEEKDAYS), *ahead]
    for day, title in zip(days, scattered(rng, _MEETINGS, len(days)), strict=True):
        guests = tuple(rng.sample(life.named("Colleague"), rng.randint(1, 2)))
        place = rng.choice([room for room in (*ROOMS, "Video call") if room != life[REVIEW_ROOM]])
        start = at(day, *divmod(rng.choice(free), 60))
        yield _add(
            rng,
            Event(
                title=title,
                start=start,
                minutes=30,
                guests=guests,
                place=place,
                color=rng.choice(("Blue", "Green", "Purple")),
                reminder=REMINDERS[1],
            ),
        )


@routine
def medical_visits(life: Life, rng: Random) -> Iterator[Moment]:
    dentist = ("Dentist appointment", life[circle.DENTIST], life[circle.DENTAL_PRACTICE])
    doctor = ("Doctor’s appointment", life[circle.DOCTOR], life[circle.CLINIC])
    visits = (
        (dentist, "Cleaning"),
        (doctor, "Annual physical"),
        (dentist, "Filling"),
        (doctor, "Blood work"),
        (dentist, "Checkup"),
        (doctor, "Follow-up"),
    )
    reminders, colors = (
        mostly(rng, life[VISIT_REMINDER], REMINDERS[3:], 6),
        mostly(rng, life[VISIT_COLOR], _HUES, 6),
    )
    for day, ((title, who, where), why), reminder, color in zip(
        life.days(rng, 6, WEEKDAYS), visits, reminders, colors, strict=True
    ):
        start = at(day, rng.choice((8, 12, 16)), rng.choice((0, 15)))
        event = Event(
            title=title,
            start=start,
            minutes=45,
            place=place_text(where),
            notes=f"{why} with {who}",
            reminder=reminder,
            color=color,
        )
        yield _add(rng, event).showing({VISIT_REMINDER: reminder, VISIT_COLOR: color})


@routine
def book_club(life: Life, rng: Random) -> Iterator[Moment]:
    """Four friends host in turn."""
    members = rng.sample([p for p in life.people if p.relation == "Friend"][:8], 4)
    guests, times = tuple(p.name for p in members), mostly(rng, life[CLUB_TIME], CLUB_TIMES, 8)
    for day, host, start, book in zip(
        life.days(rng, 8, WEEKEND), members * 2, times, rng.sample(_BOOKS, 8), strict=True
    ):
        event = Event(
            title=f"Book club at {host.first_name}’s",
            start=datetime.combine(day, start),
            minutes=120,
            guests=guests,
            place=host.address,
            notes=f"Reading {book}",
            color="Orange",
        )
        yield _add(rng, event).showing({CLUB_TIME: start})


@routine
def birthdays(life: Life, rng: Random) -> Iterator[Moment]:
    coming = {
        p.name: next_birthday(p.birthday, START + timedelta(20)) for p in life.people if p.birthday
    }
    for relation in (*list(circle.RELATIONS)[:7], "Nephew"):
        name = life.named(relation)[0]
        event = Event(
            title=f"{name}’s birthday",
            start=at(coming[name], 0),
            minutes=DAY,
            all_day=True,
            repeat="Every year",
            color="Pink",
        )
        yield Moment(at(START, 22), add_event, event)
    names = sorted(
        rng.sample(list(coming), len(coming)), key=lambda name: coming[name] >= NOW.date()
    )[:6]
    for name, lead in zip(
        sorted(names, key=lambda name: coming[name]),
        mostly(rng, life[GIFT_LEAD], GIFT_LEADS, 6),
        strict=True,
    ):
        title = f"Buy gift for {name} (birthday {short_date(coming[name])})"
        event = Event(
            title=title, start=at(coming[name] - timedelta(lead), 0), minutes=DAY, all_day=True
        )
        yield _add(rng, event).showing({GIFT_LEAD: lead})


@routine
def repairs(life: Life, rng: Random) -> Iterator[Moment]:
    jobs = rng.sample(
        (
            "sticky door",
            "shelves",
            "bathroom tiles",
            "window latch",
            "closet rail",
            "ceiling fan",
            "blinds",
        ),
        6,
    )
    days = life.days(rng, 6, WEEKDAYS, since=START + timedelta(45))
    for day, job, name in zip(days, jobs, mostly(rng, life[HANDYMAN], HANDYMEN, 6), strict=True):
        event = Event(title=f"Handyman {name}: {job}", start=at(day, 7, 30), place=life.home)
        yield _add(rng, event).showing({HANDYMAN: name})


@routine
def trips(life: Life, rng: Random) -> Iterator[Moment]:
    titles = {"work": "Work trip: {}", "leisure": "Weekend in {}", "family": "Mom and Dad’s in {}"}
    for trip in life.trips:
        days = (trip.back - trip.leave).days + 1
        event = Event(
            title=titles[trip.purpose].format(trip.city),
            start=at(trip.leave, 0),
            minutes=days * DAY,
            all_day=True,
            color="Purple",
        )
        yield Moment(between(rng, trip.booked, 21, 23), add_event, event)


def next_birthday(born: date, since: date) -> date:
    day = born.replace(year=since.year)
    return day if day >= since else day.replace(year=since.year + 1)


def _workdays(life: Life, rng: Random, count: int, since: date = START) -> list[date]:
    """Spread over the span, with no weekday more common than another."""
    pool = [day for day in life.home_days if day >= since]
    weekdays = scattered(rng, WEEKDAYS, count)
    parts = (pool[len(pool) * n // count : len(pool) * (n + 1) // count] for n in range(count))
    return [
        rng.choice(
            [d for d in part if d.weekday() == weekday] or [d for d in part if d.weekday() < SAT]
        )
        for part, weekday in zip(parts, weekdays, strict=True)
    ]


def _add(rng: Random, event: Event) -> Moment:
    day = min(event.start.date(), NOW.date()) - timedelta(rng.randint(1, 5))
    return Moment(between(rng, max(day, START), 9, 18), add_event, event)
