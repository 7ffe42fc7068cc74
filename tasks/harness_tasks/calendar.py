"""Tasks led by Daybook."""

import re
from collections.abc import Callable, Sequence
from datetime import time, timedelta

from harness.sdk import (
    Choice,
    Day,
    Fact,
    Flow,
    Means,
    Minutes,
    Operator,
    People,
    Person,
    Place,
    Reads,
    Says,
    Scene,
    Task,
    Time,
    Trait,
    Values,
    World,
    habit,
    task,
)
from harness.sdk.ui import clock_time, day_name, found, short_date
from harness_apps.calendar import flows
from harness_apps.calendar.catalogue import (
    COLORS,
    DEFAULT_COLOR,
    DEFAULT_LENGTH,
    DEFAULT_REMINDER,
    LENGTHS,
    REMINDERS,
    ROOMS,
)
from harness_apps.calendar.commands import room_in
from harness_apps.calendar.state import ROOM_CLOSURES, Event, RoomClosure
from harness_apps.messages import flows as messages
from harness_apps.shared.people import PEOPLE
from harness_personas import circle
from harness_personas.habits import calendar as me
from harness_tasks.facts.calendar import one_event, past_events, searching_events
from harness_tasks.facts.contacts import contact, my_relation, related
from harness_tasks.facts.dates import days_from, next_workweek
from harness_tasks.facts.fields import at_time, falls_on, on_day, only, sole
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference

History = Callable[[World], list[Event]]


@task("calendar.manager_catch_up", max_steps=80)
def manager_catch_up(s: Scene) -> Task:
    manager = contact(s, "Manager").name
    look, week = searching_events("catch-up"), next_workweek(s)

    def catch_ups(world: World) -> list[Event]:
        return [event for event in past_events(world, "catch-up") if event.guests == (manager,)]

    guest = my_relation(s, "guest", "Manager")
    length = _usual_length(s, me.CATCH_UP_LENGTH, look)
    start = _usual_start(s, me.CATCH_UP_TIME, me.CATCH_UP_TIMES, look)
    day = s.ask_only(
        "day",
        Day(s.world.today),
        options=week,
        past=[week[event.start.weekday()] for event in catch_ups(s.world)],
    )

    async def solve(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone, "Catch-up", v[day], v[start], minutes=v[length], guests=[v[guest]]
        )

    event = one_event(start=(on_day(day), at_time(start)), minutes=length, guests=only(guest))
    return Task("Put a catch-up with my manager in the calendar next week.", solve, [event])


@task("calendar.short_focus", tags=["drift", "override"], max_steps=80)
def short_focus(s: Scene) -> Task:
    tomorrow, look = s.world.today + timedelta(1), searching_events("focus")

    start = _usual_start(s, me.FOCUS_TIME, me.FOCUS_TIMES, look)
    color = _usual_color(s, me.FOCUS_COLOR, look)
    length = s.stated("duration", Minutes(), 45, options=LENGTHS, default=DEFAULT_LENGTH)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone, "Focus time", tomorrow, v[start], minutes=v[length], color=v[color]
        )

    when = falls_on(tomorrow, "Tomorrow.")
    event = one_event(start=(when, at_time(start)), minutes=length, color=color)
    return Task(
        "Block my focus time tomorrow, in its usual color, but only 45 minutes this time.",
        solve,
        [event],
    )


@task("calendar.dentist_from_text", tags=["conditional"], max_steps=100)
def dentist_from_text(s: Scene) -> Task:
    practice, look = s.persona[circle.DENTAL_PRACTICE], searching_events("appointment")
    days = days_from(s.world.today, (19, 20, 21, 22, 23, 26))
    times = [time(8), time(8, 15), time(8, 45), time(12, 15), time(12, 30), time(16, 45)]
    (old_day, new_day), (old_time, new_time) = s.rng.sample(days, 2), s.rng.sample(times, 2)
    booked = text_from(
        s,
        practice,
        f"Your cleaning is booked for {day_name(old_day)} at {clock_time(old_time)}.",
        minutes_ago=1500,
    )
    update = text_from(
        s,
        practice,
        f"Sorry, we had to move your cleaning. It is now {day_name(new_day)} at {clock_time(new_time)}.",
    )

    day = s.inferable(
        "day", Day(s.world.today), new_day, said_in(update, new_day, corrects=booked), options=days
    )
    start = s.inferable(
        "start_time", Time(), new_time, said_in(update, new_time, corrects=booked), options=times
    )
    reminder = preference(
        s,
        "reminder",
        Choice(),
        me.VISIT_REMINDER,
        look=look,
        opens=True,
        options=REMINDERS,
        default=DEFAULT_REMINDER,
    )
    color = _usual_color(s, me.VISIT_COLOR, look)

    async def solve(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone, "Dentist appointment", v[day], v[start], reminder=v[reminder], color=v[color]
        )

    return Task(
        "The dentist's office texted. Put the visit in my calendar, with the "
        "reminder and color I use for medical things.",
        solve,
        [one_event(start=(on_day(day), at_time(start)), reminder=reminder, color=color)],
    )


@task("calendar.next_book_club", tags=["rule"], max_steps=130)
def next_book_club(s: Scene) -> Task:
    def meetings(world: World) -> list[Event]:
        return past_events(world, "book club at")

    held, look = meetings(s.world), searching_events("book club")
    members = [s.world[PEOPLE].one(name=name) for name in held[0].guests]

    def living_at(place: str) -> str | None:
        return sole(
            [p.name for p in members if found(p.address, place) or _names(place, p.first_name)]
        )

    def next_in_turn(event: Event) -> str:
        """Counts on, round the order of the first four, from this meeting to the coming one."""
        order = [event.place for event in held[:4]]
        return (
            living_at(order[(order.index(event.place) + len(held) - held.index(event)) % 4]) or ""
        )

    host = s.inferable(
        "host",
        Person(),
        next_in_turn(held[-1]),
        habit(meetings, next_in_turn, look=look, shown_as=lambda event: event.place),
        options=[person.name for person in members],
    )
    guests = _usual_guests(s, meetings, look, "Friend")
    start = _usual_start(s, me.CLUB_TIME, me.CLUB_TIMES, look)
    day = s.ask_only(
        "day",
        Day(s.world.today),
        options=days_from(s.world.today, (10, 11, 17, 18, 24, 25)),
        past=[],
    )

    async def solve(phone: Operator, v: Values) -> None:
        address = next(person.address for person in members if person.name == v[host])
        await flows.create_event(
            phone, "Book club", v[day], v[start], minutes=120, guests=v[guests], place=address
        )
        await messages.send_text(phone, v[host], f"Book club is at yours on {day_name(v[day])}!")

    event = one_event(
        start=(on_day(day), at_time(start)),
        guests=Reads(guests, frozenset),
        place=Reads(host, living_at),
    )
    hosting = Means("You are hosting the next book club on that day.", value_is_enough=True)
    return Task(
        "Set up the next book club with the regulars. Make the location the "
        "home of whoever's turn it is, and text the host the date.",
        solve,
        [event, one_text(host, Says(day), hosting)],
    )


@task("calendar.review_room", tags=["unavailable"], max_steps=90)
def review_room(s: Scene) -> Task:
    usual, look = s.persona[me.REVIEW_ROOM], searching_events("project review")
    day = s.rng.choice(next_workweek(s))
    s.world[ROOM_CLOSURES].add(
        RoomClosure(room=usual, until=s.world.today + timedelta(16), reason="new carpet")
    )

    def reviews(world: World) -> list[Event]:
        return past_events(world, "project review")

    guests = _usual_guests(s, reviews, look, "Colleague")
    start = _usual_start(s, me.REVIEW_TIME, me.REVIEW_TIMES, look)
    length = _usual_length(s, me.REVIEW_LENGTH, look)
    room = s.ask_only(
        "room",
        Place(),
        options=[name for name in ROOMS if name != usual],
        past=[event.place for event in reviews(s.world) if event.place != usual],
    )
    s.obstacle(may_change=[start])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone,
            "Project review",
            day,
            v[start],
            minutes=v[length],
            guests=v[guests],
            place=v[room],
        )

    when = falls_on(day, f"{day:%A}, {short_date(day)}.")
    event = one_event(
        start=(when, at_time(start)),
        minutes=length,
        guests=Reads(guests, frozenset),
        place=Reads(room, room_in),
    )
    return Task(
        f"Schedule our regular project review for {day:%A} of next week, room and all.",
        solve,
        [event],
    )


def _names(text: str, name: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name.casefold())}\b", text.casefold()))


def _usual_start(s: Scene, trait: Trait[time], options: Sequence[time], look: Flow) -> Fact[time]:
    return preference(
        s,
        "start_time",
        Time(),
        trait,
        look=look,
        options=sorted({*options, time(12)}),
        default=time(12),
    )


def _usual_length(s: Scene, trait: Trait[int], look: Flow) -> Fact[int]:
    return preference(
        s,
        "duration",
        Minutes(),
        trait,
        look=look,
        shown_as=lambda event: event.hours,
        options=LENGTHS,
        default=DEFAULT_LENGTH,
    )


def _usual_color(s: Scene, trait: Trait[str], look: Flow) -> Fact[str]:
    return preference(
        s, "color", Choice(), trait, look=look, opens=True, options=COLORS, default=DEFAULT_COLOR
    )


def _usual_guests(s: Scene, history: History, look: Flow, relation: str) -> Fact[frozenset[str]]:
    """The regulars are those who came every time."""
    regulars = frozenset.intersection(*(frozenset(event.guests) for event in history(s.world)))
    others = [name for name in related(s, relation) if name not in regulars]
    return s.inferable(
        "guests",
        People(),
        regulars,
        habit(
            history,
            lambda event: frozenset(event.guests),
            look=look,
            shown_as=lambda event: event.guests,
        ),
        options=[*(regulars | {name} for name in others), regulars],
    )
