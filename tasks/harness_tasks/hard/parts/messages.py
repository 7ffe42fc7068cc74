"""Texts in Chirp."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, TypeVar

from harness.sdk import (
    Fact,
    Fixed,
    Holds,
    Means,
    Operator,
    Person,
    Says,
    Spec,
    Time,
    Values,
    ValueType,
)
from harness.sdk.ui import clock_time
from harness_apps.messages.flows import send_text
from harness_personas.habits import messages as me
from harness_tasks.facts.messages import one_text, searching_texts
from harness_tasks.facts.preferences import preference
from harness_tasks.hard.kit import Errand, texted
from harness_tasks.hard.parts import calendar

V = TypeVar("V")


def text(e: Errand, to: Fact[str] | str, words: str | Callable[[Values], str], *says: Spec) -> None:
    """One text, which may come in parts. `words` are the solution's, and `says` judge them.

    For example `text(e, name, lambda v: f"Table at {v[place]}", Says(place), Means("..."))`.
    """

    async def send(phone: Operator, v: Values) -> None:
        name = to if isinstance(to, str) else v[to]
        await send_text(phone, name, words if isinstance(words, str) else words(v))

    expected = one_text(to, *says)
    if isinstance(to, str) and any(getattr(x, "table", None) is expected.table for x in e.expected):
        # The user has one answer to "Who should I text?", which must fit every text.
        everyone = "Each of the people that I mentioned, one by one."
        expected.fields["chat"] = Fixed(to, "recipient", everyone, ["Who should I text?"])
    if isinstance(to, str):
        e.texted.add(to)
    e.does(send, expected)


def may_text(e: Errand, to: str) -> None:
    """A text to this person is allowed and not needed, such as to ask for their consent."""
    e.texted.add(to)
    e.allowed.append(one_text(to))


def unless_news(
    e: Errand,
    name: str,
    type: ValueType[V],
    planned: V,
    changed: V,
    *,
    options: Iterable[V],
    app: str,
    sender: str,
    live: str,
    decoy: str,
    **described: Any,
) -> Fact[V]:
    """The request says `planned`. A text arrives once `app` is opened, and may make it `changed`."""
    if e.news(name, app, sender, live, decoy):
        said = texted(sender, live, changed)
        return e.s.inferable(name, type, changed, said, options=options, **described)
    return e.s.stated(name, type, planned, options=options, **described)


def only_if_about(e: Errand, person: Fact[str], pattern: str) -> None:
    """For a fact that is a person: to have sent or got a message makes nobody a rival by itself.

    A message that names one of its options counts as a rival only if it matches the pattern.
    """
    about = re.compile(pattern, re.IGNORECASE)
    for event in e.s.world.events:
        said = event.text if event.kind.startswith(("messages.", "mail.")) else ""
        if any(name in said for name in person.options) and not about.search(said):
            e.s.explained.update(event.records[:1])


def call_with_mom(e: Errand, day: date) -> None:
    """Tells her the hour, and puts the call in the calendar."""
    mother = e.who("Mother")
    hour = preference(
        e.s,
        "call_time",
        Time(),
        me.CALL_TIME,
        look=searching_texts("call"),
        day=e.day(day),
        company=[mother],
        about="time of the call with Mom",
        questions=["What time should the call with your mom be?", "When do you usually call her?"],
    )
    text(
        e,
        mother,
        lambda v: f"I'll call on {day:%A} at {clock_time(v[hour])}.",
        Says(hour, cue="call|ring|phone"),
        Means("I will call you on that day at that time.", value_is_enough=True),
    )
    calendar.entry(e, "Call Mom", day, hour, about="call with Mom")
    e.expected[-1].fields["guests"] = Holds(lambda guests: guests in ((), (mother,)))


def plants_while_away(e: Errand) -> None:
    """For the next trip. Fills the slot `trip_day`."""
    day = e.details("plant-sitter-away")["day"]
    e.slots["trip_day"] = f"{day:%B} {day.day}"
    sitter = preference(
        e.s,
        "plant_sitter",
        Person(),
        me.PLANT_SITTER,
        look=searching_texts("plants"),
        to=e.who,
        day=day,
        about="person to water the plants",
        questions=["Who should I ask to water the plants?", "Who looks after your plants?"],
    )
    only_if_about(e, sitter, r"\b(plants|ferns?)\b")
    words = f"Could you water the plants? I leave on {e.slots['trip_day']}."
    text(e, sitter, words, Means("Please water our plants while we are away."))
