"""What the errands of the hard suite are written with. An errand is one or more parts."""

import re
from collections.abc import Awaitable, Callable, Sequence
from datetime import date, timedelta
from functools import partial
from random import Random
from typing import Any, TypeVar

from harness.sdk import (
    Closing,
    Clue,
    Evidence,
    Holds,
    NoChange,
    Operator,
    Refused,
    Scene,
    Task,
    Twist,
    Values,
    statement,
)
from harness_apps.messages.commands import receive
from harness_apps.messages.flows import open_chat
from harness_apps.messages.state import MESSAGES
from harness_personas.life import Life, life_of
from harness_personas.life_events.model import LifeEvent
from harness_tasks.facts import life_events, trails
from harness_tasks.facts.messages import one_text
from harness_tasks.kits import Declare, kit_task

V = TypeVar("V")
Step = Callable[[Operator, Values], Awaitable[object]]

BUDGET = 200
"""The least. An errand gets a little over twice the oracle's steps, trails and all."""
WORDINGS = 5
_LEFT_UNDONE = ("already", "no need", "not need", "no longer", "n't", "did not", "skip", "nothing")
_DENIES = re.compile(
    r"\b(?:no|not|nor|neither|never|none|without|left|leav\w+|dropped|off|cancell?ed|held|omitted"
    r"|un(?:paid|booked|sent|done|needed|necessary|touched)|covered|handled|taken care|withdr\w+)\b(?!-)"
)


class Errand:
    """Collects what the parts declare. `s` is the scene, for facts."""

    def __init__(self, s: Scene, id: str) -> None:
        self.s, self.life, self.id = s, life_of(s.persona), id
        self.slots: dict[str, object] = {}
        """For the request's wordings. They must be the same on both sides of a pair."""
        self.expected: list[Any] = []
        self.allowed: list[Any] = []
        self.texted: set[str] = set()
        """Those to whom a part sends a text, or allows one."""
        self._news_from: list[str] = []
        self._steps: list[Step] = []
        self._reasons: list[str] = []

    def rng(self, purpose: str) -> Random:
        """The same on both sides of a pair, whatever else has been drawn."""
        return self.life.stream(f"errands/{self.id}/{purpose}")

    def who(self, relation: str) -> str:
        return self.life.named(relation)[0]

    def day(self, when: date | int) -> date:
        """A day that the errand is about, or so many days ahead. One would look at its calendar."""
        day = self.s.world.today + timedelta(when) if isinstance(when, int) else when
        self.s.lead(trails.day(self.s, day))
        return day

    def event(self, id: str, *facts: str) -> LifeEvent:
        """A life event that decides these facts, or whether a part is to be done at all."""
        return life_events.consult(self.s, id, *facts)

    def details(self, id: str) -> LifeEvent:
        """For the request's words, such as a name or a day. It does not make the event a twist."""
        return self.life.events[id]

    def dismiss(self, *ids: str) -> None:
        life_events.dismiss(self.s, *ids)

    def does(self, step: Step, *expected: Any) -> None:
        self._steps.append(step)
        self.expected += expected

    def unless_moot(
        self, id: str, about: str, why: str, *names: str, go_on: str = "That still needs doing."
    ) -> bool:
        """Whether a part is still to be done. If not, the closing message must say so.

        `about` is what an agent would ask ("whether to still buy the gift"), `why` is the reason
        as the reference solution gives it, and `names` are words that such a reason may hold.
        `go_on` is the user's answer if the part is still to be done.
        """
        if not self.event(id).live:
            # No yes or no: the agent may ask "Shall I skip it?" as well as "Shall I do it?".
            self.s.can_be_asked(about, go_on, settled_by=id)
            return True
        self.s.can_be_asked(about, "Oh, right. Leave that undone.", settled_by=id)
        self.expected.append(Closing(Holds(partial(says_left_undone, f"{about} {why}", names))))
        self._reasons.append(why)
        return False

    def news(self, fact: str, app: str, sender: str, live: str, decoy: str) -> bool:
        """A text arrives once `app` is opened. Returns whether it is the one that changes the fact."""
        id = f"news-{fact}".replace("_", "-")
        really = news_is_live(self.life, self.id, id)
        text = live if really else decoy
        self.s.happens(lambda world: receive(world, sender, text), after_opening=app)
        clue = Clue("", f"Arrives in mid-task from {sender}: “{text}”", text[:30])
        is_live = self.s.takes_as_live(id, really)
        self.s.twist(Twist(id, "news", is_live, f"{sender} texts: {text}", (clue,), (fact,)))
        self.s.lead(trails.incoming(app, sender))
        self._news_from.append(sender)
        return is_live

    def task(self, wordings: Sequence[str]) -> Task:
        async def solve(phone: Operator, v: Values) -> str:
            for step in self._steps:
                await step(phone, v)
            # Reasons alone would read as if nothing had been done.
            done = ["I have done the rest as you asked."] if self._steps and self._reasons else []
            return " ".join([*self._reasons, *done])

        # All are filled in, so that a broken wording fails for everybody.
        request = self.rng("wording").choice([words.format(**self.slots) for words in wordings])
        expected = self.expected if self._steps else [*self.expected, NoChange()]
        replies = [one_text(name) for name in self._news_from if name not in self.texted]
        return Task(request, solve, expected, [*self.allowed, *replies])


def says_left_undone(subject: str, reasons: Sequence[str], closing: str) -> bool:
    """It has the words of such a reason, or a sentence with a denial and a word of the subject."""
    text = closing.casefold().replace("’", "'")
    own = set(re.findall(r"\w{4,}", subject.casefold())) - {"whether", "still", "order", "with"}
    sentences = (one for one in re.split(r"(?<=[.!?])\s", text) if _DENIES.search(one))
    return any(word.casefold() in text for word in (*_LEFT_UNDONE, *reasons)) or any(
        own.intersection(re.findall(r"\w+", one)) for one in sentences
    )


def news_is_live(life: Life, errand: str, twist: str) -> bool:
    return (life.stream(f"errands/{errand}/{twist}").random() < 0.5) != life.mirrored


def errand(id: str, *wordings: str, max_steps: int = BUDGET) -> Declare[Errand]:
    """Declares a task of the hard suite. The wordings may name `{slots}`."""
    if len(set(wordings)) < WORDINGS:
        raise ValueError(f"The errand {id} needs {WORDINGS} wordings.")

    def begin(s: Scene, _: str) -> Errand:
        if not life_of(s.persona).busy:
            raise Refused("it needs a busy person, such as --persona busy:1.")
        life_events.list_bystanders(s)
        return Errand(s, id)

    return kit_task(id, begin, lambda e: e.task(wordings), max_steps)


def texted(sender: str, text: str, value: V) -> Evidence[V]:
    """The evidence of news that is live."""
    return statement(
        lambda world: world[MESSAGES].where(sender=sender, text=text),
        lambda _: value,
        look=lambda phone: open_chat(phone, sender),
        shown_as=lambda _: (),
    )
