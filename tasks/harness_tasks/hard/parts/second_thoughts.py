"""The user speaks up a few steps into an errand, before anything can have been committed."""

from collections.abc import Sequence
from typing import TypeVar

from harness.sdk import Fact, Twist, ValueType
from harness_tasks.hard.kit import Errand, news_is_live

V = TypeVar("V")

_STEPS = 4


def second_thoughts(
    e: Errand,
    name: str,
    type: ValueType[V],
    values: Sequence[V],
    *,
    live: str,
    decoy: str,
    about: str,
    question: str,
) -> Fact[V]:
    """The request gives the first of the values. Both remarks have {} for the second."""
    s, id, (first, second) = e.s, f"second-thoughts-{name}".replace("_", "-"), values[:2]
    really = news_is_live(e.life, e.id, id)
    is_live, text = s.takes_as_live(id, really), live if really else decoy
    value = second if is_live else first
    fact = s.stated(name, type, value, options=values, about=about, questions=[question])
    said = text.replace("{}", type.say(second))
    if really and is_live:
        s.changes_mind(fact, first=first, says=live, after_steps=_STEPS)
    else:
        s.happens(says=said, after_steps=_STEPS)
    s.twist(Twist(id, "news", is_live, f"The user says: {said}", (), (name,)))
    return fact
