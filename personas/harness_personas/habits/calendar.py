"""What goes into the calendar: work meetings, appointments, the book club, birthdays and trips."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import cycle
from random import Random

from harness.sdk import Trait
from harness.sdk.ui import short_date
from harness_apps.calendar.catalogue import COLORS, DAY, REMINDERS, ROOMS
from harness_apps.calendar.commands import add_event, place_text
from harness_apps.calendar.state import Event
from harness_apps.shared.people import Contact
from harness_personas import circle
from harness_personas.choices import Change, Habit, choose
from harness_personas.diary import holiday
from harness_personas.habits.contacts import HANDYMEN
from harness_personas.kit import Moment, mostly, routine, scattered
from harness_personas.life import (
    NOW,
    START,
    WEEK_PLANNING,
    WEEKDAYS,
    WEEKEND,
    Life,
    at,
    between,
)
from harness_personas.planner import Takes, plan
from harness_personas.unlisted import Unlisted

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
VISIT_TIME = Unlisted(
    "health.appointment_time",
    [time(h, m) for h in (8, 12, 16) for m in (0, 15)],
    "When medical appointments are",
)

_MEETINGS = (
    "Budget check, Roadmap sync, Interview panel, Vendor demo, Quarterly goals, "
    "Onboarding chat, Security training, Retro, Hiring debrief, Customer feedback, "
    "Metrics readout, Launch prep"
).split(", ")
_JOBS = (
    "sticky door, shelves, bathroom tiles, window latch, closet rail, ceiling fan, blinds".split(
        ", "
    )
)
_BOOKS = (
    "The Salt Orchard, Nine Winters, A Map of Small Rooms, The Ferryman’s Daughter, "
    "Low Tide, Paper Birds, The Long Acre, Glasshouse, What the Owl Knew"
).split(", ")


@routine
def catch_ups(life: Life, rng: Random) -> Iterator[Moment]:
    manager, since = life[circle.MANAGER], date(2025, 11, 3)
    takes = Takes("meeting", CATCH_UP_TIME, CATCH_UP_LENGTH)
    for picks in plan(
        life,
        rng,
        life.many(10, 20),
        WEEKDAYS,
        CATCH_UP_TIME,
        CATCH_UP_LENGTH,
        takes=takes,
        since=since,
        company=[manager],
    ):
        title = rng.choice((f"Catch-up with {manager.split()[0]}", "Catch-up", "1:1 catch-up"))
        event = Event(
            title=title, start=picks.start, minutes=picks[CATCH_UP_LENGTH], guests=(manager,)
        )
        yield _add(rng, event).showing(picks)
    for guest, minutes, made in (
        (
            life.named("Former manager")[0],
            30,
            plan(life, rng, 3, WEEKDAYS, takes=Takes("meeting", time(12), 30), until=since),
        ),
        (
            life.named("Friend")[-1],
            90,
            plan(life, rng, 2, WEEKEND, takes=Takes("out", time(12), 90)),
        ),
    ):
        for picks in made:
            title = f"Catch-up with {guest.split()[0]}"
            yield _add(rng, Event(title=title, start=picks.start, minutes=minutes, guests=(guest,)))


@routine
def focus_time(life: Life, rng: Random) -> Iterator[Moment]:
    old = rng.choice([start for start in FOCUS_TIMES if start != life[FOCUS_TIME]])
    wanted = Habit(FOCUS_TIME, change=Change(old, 8, announced=True)), FOCUS_COLOR
    for picks in plan(
        life, rng, life.many(14, 28), WEEKDAYS, *wanted, takes=Takes("meeting", FOCUS_TIME, 120)
    ):
        event = Event(
            title=FOCUS_MOVED if picks.first_of_new else "Focus time",
            notes="The old slot kept getting interrupted." * picks.first_of_new,
            start=picks.start,
            minutes=120,
            color=picks[FOCUS_COLOR],
            reminder=REMINDERS[0],
        )
        yield _add(rng, event).showing(picks)


@routine
def project_reviews(life: Life, rng: Random) -> Iterator[Moment]:
    colleagues = life.named("Colleague")[:8]
    team = tuple(sorted(rng.sample(colleagues, 3)))
    wanted, takes = (
        (REVIEW_TIME, REVIEW_LENGTH, Habit(REVIEW_ROOM, ())),
        Takes("meeting", REVIEW_TIME, REVIEW_LENGTH),
    )
    made = plan(life, rng, life.many(7, 15), WEEKDAYS, *wanted, takes=takes, company=team)
    larger = [(*team, name) for name in colleagues if name not in team and not life.busy]
    for picks, guests in zip(made, mostly(rng, team, larger, len(made)), strict=True):
        event = Event(
            title="Project review",
            start=picks.start,
            minutes=picks[REVIEW_LENGTH],
            guests=guests,
            place=picks[REVIEW_ROOM],
            color="Blue",
        )
        yield _add(rng, event).showing(picks)


@routine
def other_meetings(life: Life, rng: Random) -> Iterator[Moment]:
    """None takes a slot that a habit uses."""
    weekly = Event(
        title="Week planning",
        start=WEEK_PLANNING,
        minutes=30,
        repeat="Every week",
        color="Blue",
        place="Video call",
        notes="Skipped on holidays, when the office is closed." * life.busy,
    )
    yield Moment(at(START, 8), add_event, weekly)
    kept = [(life[CATCH_UP_TIME], 60), (life[FOCUS_TIME], 120), (life[REVIEW_TIME], 90)]
    taken = [(start.hour * 60 + start.minute, minutes) for start, minutes in kept]
    slots = [
        m
        for m in range(570, 1021, 30)
        if all(m + 30 <= b or m >= b + length for b, length in taken)
    ]
    ahead = [NOW.date() + timedelta(n) for n in (1, 2, 5, 6, 7, 8, 9, 16, 19, 21, 23)]
    days = [*life.days(rng, life.many(34, 110), WEEKDAYS), *ahead]
    for day, title in zip(days, scattered(rng, _MEETINGS, len(days)), strict=True):
        starts = [at(day, *divmod(slot, 60)) for slot in rng.sample(slots, len(slots))]
        start = next((s for s in starts if life.diary.is_free(s, 30, "meeting")), None)
        event = Event(
            title=title,
            start=start or starts[0],
            minutes=30,
            guests=tuple(rng.sample(life.named("Colleague"), rng.randint(1, 2))),
            place=rng.choice(
                [room for room in (*ROOMS, "Video call") if room != life[REVIEW_ROOM]]
            ),
            color=rng.choice(("Blue", "Green", "Purple")),
            reminder=REMINDERS[1],
        )
        added = _add(rng, event)
        if start and (day > NOW.date() or day not in life.cue_days):
            life.diary.book(start, 30, "meeting")
            yield added


@routine
def medical_visits(life: Life, rng: Random) -> Iterator[Moment]:
    dentist = ("Dentist appointment", life[circle.DENTIST], life[circle.DENTAL_PRACTICE])
    doctor = ("Doctor’s appointment", life[circle.DOCTOR], life[circle.CLINIC])
    reasons = ("Cleaning", "Annual physical", "Filling", "Blood work", "Checkup", "Follow-up")
    made = plan(
        life,
        rng,
        6,
        WEEKDAYS,
        VISIT_REMINDER,
        VISIT_COLOR,
        VISIT_TIME,
        takes=Takes("out", VISIT_TIME, 45),
    )
    for picks, (title, who, where), why in zip(made, (dentist, doctor) * 3, reasons, strict=False):
        event = Event(
            title=title,
            start=picks.start,
            minutes=45,
            place=place_text(where),
            notes=f"{why} with {who}",
            reminder=picks[VISIT_REMINDER],
            color=picks[VISIT_COLOR],
        )
        yield _add(rng, event).showing(picks)


@routine
def book_club(life: Life, rng: Random) -> Iterator[Moment]:
    """Four friends host in turn."""
    members = club_members(life)
    guests = tuple(person.name for person in members)
    made = plan(
        life, rng, 8, WEEKEND, CLUB_TIME, takes=Takes("out", CLUB_TIME, 120), company=guests
    )
    for picks, host, book in zip(
        made, cycle(members), rng.sample(_BOOKS, len(_BOOKS)), strict=False
    ):
        event = Event(
            title=f"Book club at {host.first_name}’s",
            start=picks.start,
            minutes=120,
            guests=guests,
            place=host.address,
            notes=f"Reading {book}",
            color="Orange",
        )
        yield _add(rng, event).showing(picks)


def club_members(life: Life) -> list[Contact]:
    """In the order in which they host."""
    return life.stream("book club").sample(
        [p for p in life.people if p.relation == "Friend"][:8], 4
    )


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
    names.sort(key=lambda name: coming[name])
    for name, picks in zip(
        names, choose(life, rng, [coming[n] for n in names], GIFT_LEAD), strict=True
    ):
        lead = picks[GIFT_LEAD]
        title = f"Buy gift for {name} (birthday {short_date(coming[name])})"
        event = Event(
            title=title, start=at(coming[name] - timedelta(lead), 0), minutes=DAY, all_day=True
        )
        yield _add(rng, event).showing(picks)


@routine
def repairs(life: Life, rng: Random) -> Iterator[Moment]:
    made = plan(
        life,
        rng,
        6,
        WEEKDAYS,
        HANDYMAN,
        takes=Takes("home", time(7, 30), 60),
        since=START + timedelta(45),
    )
    for picks, job in zip(made, rng.sample(_JOBS, len(_JOBS)), strict=False):
        event = Event(
            title=f"Handyman {picks[HANDYMAN]}: {job}", start=picks.start, place=life.home
        )
        yield _add(rng, event).showing(picks)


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


def _add(rng: Random, event: Event) -> Moment:
    day = min(event.start.date(), NOW.date()) - timedelta(rng.randint(1, 5))
    while holiday(day):
        day -= timedelta(1)
    return Moment(between(rng, max(day, START), 9, 18), add_event, event)
