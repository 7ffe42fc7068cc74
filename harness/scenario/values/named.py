"""Values that are names: a choice, a place, a person, sets of them, and yes or no."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from harness.scenario.values.base import Mention, ValueType
from harness.scenario.values.names import Hit, find_names
from harness.scenario.values.text import distinct, fold, listed, plain

V = TypeVar("V")


def _mention(value: V, text: str, hits: Sequence[Hit]) -> Mention[V]:
    vague = not any(hit.whole for hit in hits)
    return Mention.at(value, plain(text), hits[0].start, hits[-1].end, vague)


class Choice(ValueType[str]):
    """One of the options, by its name, an alias, or a part of its name that no other has."""

    questions: tuple[str, ...] = ("Which one?", "Which one would you like?")

    def __init__(self, aliases: Mapping[str, Sequence[str]] | None = None) -> None:
        self.aliases = dict(aliases or {})

    def label(self, value: str) -> str:
        return value

    def mentions(self, text: str, options: Sequence[str]) -> list[str]:
        return distinct(mention.value for mention in self.locate(text, options))

    def locate(self, text: str, options: Sequence[str]) -> list[Mention[str]]:
        hits = [hit for hit in find_names(text, options, self.aliases) if not hit.denied]
        # Beside a full name, a stray word of another option is chance unless it is offered too.
        if any(hit.whole for hit in hits):
            hits = [hit for hit in hits if hit.whole or hit.alternative]
        return [_mention(hit.option, text, [hit]) for hit in hits]


class Place(Choice):
    """An address or a venue."""

    questions = ("Where?", "Which address?", "What location should I use?", "Which place?")


class Person(Choice):
    """A full name. A first name counts when it singles out one option."""

    questions = ("Who?", "Which person do you mean?", "Which contact?", "What is their name?")

    def __init__(self) -> None:
        super().__init__()

    def locate(self, text: str, options: Sequence[str]) -> list[Mention[str]]:
        return [_mention(h.option, text, [h]) for h in find_names(text, options) if not h.denied]


class Choices(ValueType[frozenset[str]]):
    """Several names in any order. Each option is a set, and any of their members can be read."""

    questions: tuple[str, ...] = ("Which ones?", "Which ones would you like?")
    _empty = "None"

    def label(self, value: frozenset[str]) -> str:
        return ", ".join(sorted(value)) or self._empty

    def say(self, value: frozenset[str]) -> str:
        return listed(sorted(value)) or self._empty.lower()

    def mentions(self, text: str, options: Sequence[frozenset[str]]) -> list[frozenset[str]]:
        return distinct(mention.value for mention in self.locate(text, options))

    def locate(self, text: str, options: Sequence[frozenset[str]]) -> list[Mention[frozenset[str]]]:
        members = sorted({member for option in options for member in option})
        hits = [hit for hit in find_names(text, members) if not hit.denied]
        if not hits:
            nothing = re.search(r"\b(?:none|nobody|no one|nothing)\b", fold(text))
            return [Mention(frozenset(), vague=True)] if nothing else []
        certain = frozenset(hit.option for hit in hits if not hit.alternative)
        rivals = [_mention(certain | {h.option}, text, [h]) for h in hits if h.alternative]
        return rivals or [_mention(certain, text, hits)]


class People(Choices):
    """Full names in any order."""

    questions = ("Who?", "Which people?", "Who should be included?", "Who else is coming?")
    _empty = "Nobody"


class YesNo(ValueType[bool]):
    """A switch, with a label for each side: `YesNo("Gift wrap", "No gift wrap")`."""

    def __init__(self, yes: str, no: str) -> None:
        self.yes = yes
        self.no = no
        self.questions = (f"{yes} or {no.lower()}?", f"Do you want {yes.lower()}?")

    def label(self, value: bool) -> str:
        return self.yes if value else self.no

    def mentions(self, text: str, options: Sequence[bool]) -> list[bool]:
        return distinct(mention.value for mention in self.locate(text, options))

    def locate(self, text: str, options: Sequence[bool]) -> list[Mention[bool]]:
        hits = find_names(text, (self.yes, self.no))
        if not hits and self.yes.lower() in self.no.lower():
            hits = find_names(text, (self.yes,))  # "wrap it": every part belongs to both labels
        if hits:
            whole = [hit for hit in hits if hit.whole or hit.alternative]
            return [_mention((h.option == self.yes) != h.denied, text, [h]) for h in whole or hits]
        bare = re.fullmatch(r"\W*(?:(yes|yeah|yep)|no|nope)\W*(?:please|thanks)?\W*", fold(text))
        return [Mention(bool(bare[1]), vague=True)] if bare else []
