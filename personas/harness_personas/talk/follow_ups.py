"""Lets a short exchange run on, in words that add no fact. Remarks and ordinary news share them."""

from dataclasses import replace
from random import Random

from harness_personas.life import Life
from harness_personas.talk.library import sections
from harness_personas.talk.passage import ME, Line, Passage, Thread
from harness_personas.talk.wording import Wording

_TRADES = ("Plumber", "Landlord", "Hairdresser", "Doctor", "Dentist")
_LONGEST_REPLY = 5
"""Words. A longer second message is itself the point."""


class FollowUps:
    """In a script, the unmarked speaker is the one who told or answered, and ">" is the listener."""

    def __init__(self, life: Life, wording: Wording) -> None:
        self._wording, self._seed = wording, life.stream("talk/follow-ups").random()
        self._people = {person.name for person in life.people}
        self._close = {person.name for person in life.people if person.relation not in _TRADES}
        self._scripts = {
            (section.kind, section.audience[0]): [one.script for one in section.exchanges]
            for section in sections("told", "answered")
        }

    def added(self, passage: Passage, number: int, rng: Random) -> Passage:
        """With its thread's follow-up of that number, if it is two messages with one person."""
        said, thread = passage.lines, passage.thread
        if len(said) != 2 or {line.speaker for line in said} != {ME, thread.name}:
            return passage
        is_reply = len(said[1].text.split()) <= _LONGEST_REPLY or thread.app == "mail"
        is_told = is_reply and not said[1].tag
        if not (deck := self._deck(thread, "told" if is_told else "answered")):
            return passage
        teller, listener = (line.speaker for line in (said if is_told else said[::-1]))
        more = self._wording.aside(deck[number % len(deck)], passage.when, rng)
        spoken = (Line(listener if x.speaker == ME else teller, x.text) for x in more)
        return replace(passage, lines=(*said, *spoken))

    def _deck(self, thread: Thread, sort: str) -> list[str]:
        """Texts are chatty, so tradespeople and strangers get none."""
        known = self._close if thread.app == "text" else self._people
        scripts = self._scripts.get((sort, thread.app), []) if thread.name in known else []
        return Random(f"{self._seed}/{thread.name}").sample(scripts, len(scripts))
