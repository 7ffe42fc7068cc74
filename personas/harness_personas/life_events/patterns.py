"""The shapes that many kinds share, and traces in apps other than texts, mail and team chat."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial

from harness.sdk import World
from harness_apps.calendar.catalogue import DAY
from harness_apps.calendar.commands import add_event
from harness_apps.calendar.state import Event
from harness_apps.notes.commands import save_note
from harness_apps.notes.state import Note
from harness_apps.todos.commands import save_todo
from harness_apps.todos.state import Todo
from harness_personas.life import START, between
from harness_personas.life_events.draft import (
    AHEAD_OF_TIME,
    ANY_TIME,
    EARLY,
    IN_THE_END,
    LATELY,
    LATER,
    LONG_AGO,
    MIDWAY,
    Ago,
    Draft,
    Entry,
)
from harness_personas.life_events.model import Lead
from harness_personas.talk.cast import impostors_number
from harness_personas.talk.passage import App

_SINCE_A_CUE = 19


def told_twice(d: Draft, app: App, thread: str, first: Ago = AHEAD_OF_TIME) -> None:
    """Said `first`, and a few weeks on borne out or undone by what is said `then`.

    People seldom repeat a name when they come back to a subject, so one has to read the thread on.
    """
    d.say("first", app, thread, first)
    d.say("then", app, thread, LATER)
    d.concerns(thread)


def back_and_forth(d: Draft, app: App, thread: str, first: Ago = AHEAD_OF_TIME) -> None:
    """As `told_twice`, but the second word is often not the last."""
    d.say("first", app, thread, first)
    comes_back(d, app, thread)
    d.concerns(thread)


def comes_back(
    d: Draft,
    app: App,
    thread: str,
    once: Ago = LATER,
    twice: tuple[Ago, Ago] = (MIDWAY, IN_THE_END),
) -> None:
    """If the matter winds, what is said `then` is of the other form, and is overturned `again`."""
    if d.winds:
        d.say("then", app, thread, twice[0], contrary=True)
        d.say("again", app, thread, twice[1])
    else:
        d.say("then", app, thread, once)


def unless_cut_short(d: Draft, app: App, thread: str) -> None:
    """It holds until a `planned` day, unless what is said `then` ends it early."""
    planned = d.day(d.rng.randint(28, 45))
    back_and_forth(d, app, thread, EARLY)
    d.last = planned if d.live else d.remarks[-1].when.date()
    d.note(planned=planned, until=d.last)
    if "trait" not in d.details:
        return
    d.changes(in_both_forms=True)
    if d.live and d.winds:  # History goes back to the habit while the swap is called off.
        whole, (off, on) = d.effects.pop(), (said.when.date() for said in d.remarks[-2:])
        d.effects += [replace(whole, last=off), replace(whole, first=on + timedelta(1))]


def for_a_while(d: Draft, app: App, thread: str, *others: str, company: str = "") -> None:
    """The swap holds from a remark until a day that it names."""
    until_further_word(d, app, thread, *others)
    d.changes(company=company)


def until_further_word(d: Draft, app: App, thread: str, *others: str) -> None:
    """If the matter winds, the `planned` day is past, and what is said `then` may put it off."""
    d.lasts()
    d.say("first", app, thread, EARLY, *others)
    if d.winds:
        d.say("then", app, thread, LATER, *others)
    d.concerns(thread)


def toss_up(d: Draft, app: App, thread: str) -> None:
    """The habit has always gone either way; or the other value was tried, and dropped."""
    d.first = START
    d.say("first", app, thread, ANY_TIME)
    d.changes("split")


def claimed(d: Draft, app: App, real: str, then_in: App = "text", then_from: str = "") -> None:
    """A change is asked for by `real`, or in their name. Later one hears from a known thread."""
    host = d.rng.choice(("postlly", "post1y", "postly-mail", "mail-postly"))
    address = f"{'.'.join(real.removeprefix('Dr. ').lower().split())}@{host}.example"
    excuse = d.rng.choice(("new phone", "on a borrowed phone", "my phone died", "new number"))
    stranger = impostors_number(d.life, real) if app == "text" else address
    intro = "" if d.live or app != "text" else f"Hi, it's {real.split()[0]}, {excuse}. "
    d.note(sender=real if d.live else stranger, stranger=stranger, intro=intro)
    d.say("first", app, d["sender"], LATER)
    d.say("then", then_in, then_from or real, LATELY)


def on_such_days(
    d: Draft,
    app: App,
    thread: str,
    ahead: int,
    weekdays: Collection[int],
    start: time | None = None,
    minutes: int = 60,
) -> None:
    """The swap holds on days with a certain calendar entry. `day` has one, or a look-alike."""
    d.say("first", app, thread, LONG_AGO)
    # Few, far apart and long enough ago, so that they never look like a new habit.
    days = d.life.free_days(weekdays, since=d.start + timedelta(1), until=d.day(-_SINCE_A_CUE))
    count = min(3, (len(days) + 1) // 2)
    spells = (days[len(days) * n // count : len(days) * (n + 1) // count] for n in range(count))
    past = [d.rng.choice(spell[: len(spell) // 2 + 1]) for spell in spells]
    d.note(day=d.day(ahead), past_days=tuple(past))
    for day in past:
        entry(d, "cue", day, start, minutes)
    entry(d, "cue" if d.live else "other", d["day"], start, minutes, deciding=True)
    d.changes(days=past, in_both_forms=True)
    d.changes(days=[d["day"]])


def entry(
    d: Draft,
    part: str,
    day: date,
    start: time | None = None,
    minutes: int = 60,
    *,
    days: int = 1,
    place: str = "",
    deciding: bool = False,
    ago: Ago = LATER,
) -> None:
    """A calendar entry; without `start`, for whole days."""
    begins = datetime.combine(day, start or time())
    minutes = minutes if start else days * DAY
    made = min(d.moment(ago), between(d.rng, day - timedelta(d.rng.randint(2, 6)), 9, 21))

    def make(title: str, notes: str) -> Callable[[World], object]:
        event = Event(
            title=title, notes=notes, start=begins, minutes=minutes, all_day=not start, place=place
        )
        return partial(add_event, event=event)

    span = begins, begins + timedelta(minutes=minutes)
    d.entries.append(Entry(part, "calendar", made, make, deciding, span))
    if deciding:
        d.leads.append(Lead("day", "calendar", day.isoformat()))


def todo(d: Draft, part: str = "todo") -> None:
    """Jotted down on the day of the first remark, and never ticked off."""

    def make(title: str, details: str) -> Callable[[World], object]:
        return partial(save_todo, todo=Todo(title=title, details=details))

    d.entries.append(Entry(part, "todos", _after_the_first_remark(d), make, False))


def jotting(d: Draft, part: str = "note") -> None:
    def make(title: str, body: str) -> Callable[[World], object]:
        return partial(save_note, note=Note(title=title, body=body))

    d.entries.append(Entry(part, "notes", _after_the_first_remark(d), make, False))


def _after_the_first_remark(d: Draft) -> datetime:
    return between(d.rng, d.remarks[0].when.date(), 21, 22.5)
