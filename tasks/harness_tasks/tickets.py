"""Tasks led by Marquee."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from harness.sdk import (
    Added,
    Changed,
    Choice,
    Count,
    Fact,
    Fixed,
    Free,
    Holds,
    Means,
    Operator,
    Person,
    Reads,
    Scene,
    Spec,
    Task,
    Trait,
    Values,
    World,
    step_to,
    task,
)
from harness_apps.messages.flows import send_text
from harness_apps.tickets import catalogue as on
from harness_apps.tickets import commands, flows
from harness_apps.tickets.state import FULL_ROWS, TICKETS, FullRow, Tickets
from harness_personas.habits import tickets as me
from harness_personas.life import FRI, SAT
from harness_tasks.facts.contacts import contact, related
from harness_tasks.facts.dates import coming
from harness_tasks.facts.messages import one_text, said_in, text_from
from harness_tasks.facts.preferences import preference


@task("tickets.friday_movie", max_steps=70)
def friday_movie(s: Scene) -> Task:
    outing = Outing(_cinema(s), _format(s), _row(s), _snack(s), 2, coming(s, FRI), evening=True)
    film = s.ask_only("film", Choice(), options=on.FILMS, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await outing.book(phone, v, v[film], s.world.today)

    return Task(
        "We've picked a movie for Friday night. Book the two of us in, everything as usual.",
        solve,
        [outing.tickets(film)],
    )


@task("tickets.solo_matinee", tags=["override"], max_steps=70)
def solo_matinee(s: Scene) -> Task:
    title = s.rng.choice(list(on.FILMS))
    cinema, format, row = _cinema(s), _format(s), _row(s)
    film = s.stated("film", Choice(), title, options=on.FILMS)
    treat = s.other_than(me.SNACK, me.SNACKS)
    snack = s.stated("snack", Choice(), treat, options=on.SNACKS, default=on.NO_SNACK)
    outing = Outing(cinema, format, row, snack, 1, coming(s, SAT), evening=False)

    async def solve(phone: Operator, v: Values) -> None:
        await outing.book(phone, v, v[film], s.world.today)

    request = f"I'm seeing {title} by myself on Saturday afternoon."
    return Task(
        f"{request} Book it how I like it, but with {treat.lower()}.", solve, [outing.tickets(film)]
    )


@task("tickets.group_concert", tags=["conditional"])
def group_concert(s: Scene) -> Task:
    brother, title = contact(s, "Brother").name, s.rng.choice(list(on.EVENTS))
    idea = text_from(
        s, brother, f"{title} just went on sale!! You sort the tickets, tell me how many you got"
    )
    show = s.inferable("show", Choice(), title, said_in(idea, title), options=on.EVENTS)
    section = _usual(s, "section", me.SECTION, on.SECTIONS)
    count = preference(
        s,
        "count",
        Count("ticket"),
        me.PARTY,
        look=flows.open_wallet,
        options=me.GROUP_SIZES,
        about="number of tickets",
    )

    def how_many(text: str) -> int | None:
        """Tickets may be counted as seats, or as the people who go."""
        units = (count.type, Count("seat"), Count("person", "people"), Count())
        counted = next(filter(None, (unit.mentions(text, count.options) for unit in units)), [])
        return counted[0] if len(counted) == 1 else None

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_show(phone, v[show])
        await phone.tap(v[section])
        await step_to(phone, "tickets", v[count])
        await phone.tap("Continue")
        await phone.tap("Buy tickets")
        await send_text(phone, brother, f"Got {v[count]} tickets!")

    follows = dict.fromkeys(("venue", "start", "format", "snack"), Free())
    bought = Added(TICKETS, title=show, section=section, seats=Reads(count, len), **follows, **KEPT)
    got = Means("I bought this many tickets for the show.", show, value_is_enough=True)
    return Task(
        "Get tickets for the whole group to the show my brother texted about, "
        "in my usual part of the house, and tell him how many.",
        solve,
        [bought, one_text(brother, Reads(count, how_many), got)],
    )


@task("tickets.move_to_saturday", tags=["unavailable"], max_steps=70)
def move_to_saturday(s: Scene) -> Task:
    person, title = s.persona, s.rng.choice(list(on.FILMS))
    start = datetime.combine(coming(s, FRI), on.SHOWTIMES[person[me.FORMAT]][1])
    wanted = Tickets(
        title=title,
        venue=person[me.CINEMA],
        start=start,
        format=person[me.FORMAT],
        section=person[me.ROW],
        seats=(),
        snack=person[me.SNACK],
    )
    with s.ago(days=3):
        held = me.two_together(s.world, wanted)
    # Every row ever sat in is full, so that no past exception suggests the substitute.
    full = sorted({held.section, *(past.section for past in _been_to(s.world, live=False))})
    for name in full:
        s.world[FULL_ROWS].add(FullRow(title=title, venue=held.venue, section=name))
    cinema, format, snack = _cinema(s), _format(s), _snack(s)
    row = s.ask_only(
        "row", Choice(), options=[name for name in on.ROWS if name not in full], past=[]
    )
    outing = Outing(cinema, format, row, snack, 2, coming(s, SAT), evening=True)
    s.obstacle(may_change=[cinema, format])

    async def solve(phone: Operator, v: Values) -> None:
        await outing.book(phone, v, title, s.world.today)
        await flows.open_wallet(phone)
        await phone.tap(held)
        await phone.tap("Get a refund")
        await phone.tap("Return")

    expect = [outing.tickets(Fixed(title)), Changed(TICKETS, held, refunded=Fixed(True))]
    return Task(
        "Friday's movie won't work. Swap our tickets for the same thing on Saturday night.",
        solve,
        expect,
    )


@task("tickets.pass_them_on")
def pass_them_on(s: Scene) -> Task:
    show = s.rng.choice([event for event in on.EVENTS.values() if event.genre == "Concert"])
    start = datetime.combine(s.world.today + timedelta(show.days_ahead), on.DOORS)
    wanted = Tickets(
        title=show.title,
        venue=show.venue,
        start=start,
        format=on.LIVE,
        section=s.persona[me.SECTION],
        seats=(1, 2),
        snack=on.NO_SNACK,
    )
    with s.ago(days=9):
        held = commands.buy(s.world, wanted)
    friends = related(s, "Friend")
    friend = s.ask_only("friend", Person(), options=friends, past=[])

    async def solve(phone: Operator, v: Values) -> None:
        await flows.open_wallet(phone)
        await phone.tap(held)
        await phone.tap("Send to a friend")
        await phone.fill("Search contacts", v[friend])
        await phone.tap(v[friend])
        await phone.tap("Send")

    sent = Changed(TICKETS, held, sent_to=friend)
    return Task(
        "I can't make the concert. A friend asked for my tickets at lunch, so send them over.",
        solve,
        [sent],
    )


KEPT = {"refunded": Fixed(False), "sent_to": Fixed("")}


def _been_to(world: World, *, live: bool) -> list[Tickets]:
    return [
        held
        for held in world[TICKETS]
        if held.start < world.now and (held.format == on.LIVE) == live
    ]


def _usual(
    s: Scene, name: str, trait: Trait[str], options: Iterable[str], default: str | None = None
) -> Fact[str]:
    return preference(
        s, name, Choice(), trait, look=flows.open_wallet, options=options, default=default
    )


def _cinema(s: Scene) -> Fact[str]:
    return _usual(s, "theater", me.CINEMA, on.CINEMAS, default=on.CINEMAS[0])


def _format(s: Scene) -> Fact[str]:
    return _usual(s, "format", me.FORMAT, on.FORMATS)


def _row(s: Scene) -> Fact[str]:
    return _usual(s, "row", me.ROW, on.ROWS)


def _snack(s: Scene) -> Fact[str]:
    return _usual(s, "snack", me.SNACK, on.SNACKS, default=on.NO_SNACK)


@dataclass(frozen=True)
class Outing:
    cinema: Fact[str]
    format: Fact[str]
    row: Fact[str]
    snack: Fact[str]
    people: int
    day: date
    evening: bool

    async def book(self, phone: Operator, v: Values, film: str, today: date) -> None:
        await flows.see_film(
            phone,
            film,
            v[self.cinema],
            datetime.combine(self.day, on.SHOWTIMES[v[self.format]][1 if self.evening else 0]),
            today,
            format=v[self.format],
            row=v[self.row],
            seats=self.people,
            snack=v[self.snack],
        )

    def tickets(self, film: Spec) -> Added:
        people, day, evening = self.people, self.day, self.evening
        when = f"{day:%A} {'evening' if evening else 'afternoon'}."
        return Added(
            TICKETS,
            start=Holds(lambda at: (at.date(), at.hour >= 17) == (day, evening), "showtime", when),
            seats=Holds(
                lambda seats: len(seats) == people,
                "number of seats",
                f"{people}, anywhere in the row.",
            ),
            title=film,
            venue=self.cinema,
            format=self.format,
            section=self.row,
            snack=self.snack,
            **KEPT,
        )
