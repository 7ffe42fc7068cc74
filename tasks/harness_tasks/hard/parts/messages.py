"""Texts in Chirp."""

from collections.abc import Callable

from harness.sdk import Fact, Free, Holds, Operator, Spec, Values
from harness_apps.messages.flows import send_text
from harness_tasks.facts.messages import one_text
from harness_tasks.hard.kit import Errand


def text(e: Errand, to: Fact[str] | str, words: str | Callable[[Values], str], *says: Spec) -> None:
    """One text, which may come in parts. `words` are the solution's, and `says` judge them.

    For example `text(e, name, lambda v: f"Table at {v[place]}", Says(place), Means("..."))`.
    """

    async def send(phone: Operator, v: Values) -> None:
        name = to if isinstance(to, str) else v[to]
        await send_text(phone, name, words if isinstance(words, str) else words(v))

    expected = one_text(to, *says)
    if any(getattr(other, "table", None) is expected.table for other in e.expected):
        # The user's topics need names of their own.
        expected.fields["text"] = (*says, Free())
        if isinstance(to, str):
            expected.fields["chat"] = Holds(lambda chat: chat == to)
    e.does(send, expected)


def may_text(e: Errand, to: str) -> None:
    """A text to this person is allowed and not needed, such as a reply to their news."""
    e.allowed.append(one_text(to))
