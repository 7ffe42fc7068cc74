"""Specs for the kinds of field that many apps have: a moment, a group of names, a text."""

from collections.abc import Collection, Sequence
from datetime import date, time

from harness.sdk import Fact, Holds, Reads


def on_day(day: Fact[date]) -> Reads:
    """For a moment. None, which stands for "right away", is on no day and at no time."""
    return Reads(day, lambda moment: moment and moment.date())


def at_time(clock: Fact[time]) -> Reads:
    return Reads(clock, lambda moment: moment and moment.time())


def falls_on(day: date, answer: str, *, about: str = "day", questions: Sequence[str] = ()) -> Holds:
    """As `on_day`, for a day that is no fact."""
    return Holds(
        lambda moment: moment is not None and moment.date() == day, about, answer, questions
    )


def sole(names: Collection[str]) -> str | None:
    """None where there are none, or several."""
    return min(names) if len(names) == 1 else None


def only(person: Fact[str]) -> Reads:
    """For guests, tags or an address line: that person and nobody else."""
    return Reads(person, sole)


def has_any(*words: str) -> Holds:
    """For a text that must touch on a subject. Unlike with `Conveys`, it may do so in a denial."""
    return Holds(lambda text: any(word in text.casefold() for word in words))
