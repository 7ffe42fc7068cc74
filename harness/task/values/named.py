"""Values that are names: a choice, a place, a person, sets of them, and yes or no."""

import re
from collections.abc import Mapping, Sequence

from harness.task.values.base import ValueType
from harness.task.values.names import find_names
from harness.task.values.text import distinct, fold, listed


class Choice(ValueType[str]):
    """One of the options, by its name, an alias, or a part of its name that no other has."""

    questions: tuple[str, ...] = ("Which one?", "Which one would you like?")

    def __init__(self, aliases: Mapping[str, Sequence[str]] | None = None) -> None:
        self.aliases = dict(aliases or {})

    def label(self, value: str) -> str:
        return value

    def mentions(self, text: str, options: Sequence[str]) -> list[str]:
        hits = [hit for hit in find_names(text, options, self.aliases) if not hit.denied]
        # Beside a full name, a stray word of another option is chance unless it is offered too.
        has_whole = any(hit.whole for hit in hits)
        return distinct(h.option for h in hits if h.whole or h.alternative or not has_whole)


class Place(Choice):
    """An address or a venue."""

    questions = ("Where?", "Which address?", "What location should I use?", "Which place?")


class Person(Choice):
    """A full name. A first name counts when it singles out one option."""

    questions = ("Who?", "Which person do you mean?", "Which contact?", "What is their name?")

    def __init__(self) -> None:
        super().__init__()

    def mentions(self, text: str, options: Sequence[str]) -> list[str]:
        return distinct(hit.option for hit in find_names(text, options) if not hit.denied)


class Choices(ValueType[frozenset[str]]):
    """Several names in any order. Each option is a set, and any of their members can be read."""

    questions: tuple[str, ...] = ("Which ones?", "Which ones would you like?")
    _empty = "None"

    def label(self, value: frozenset[str]) -> str:
        return ", ".join(sorted(value)) or self._empty

    def say(self, value: frozenset[str]) -> str:
        return listed(sorted(value)) or self._empty.lower()

    def mentions(self, text: str, options: Sequence[frozenset[str]]) -> list[frozenset[str]]:
        members = sorted({member for option in options for member in option})
        hits = [hit for hit in find_names(text, members) if not hit.denied]
        if not hits:
            nothing = re.search(r"\b(?:none|nobody|no one|nothing)\b", fold(text))
            return [frozenset()] if nothing else []
        certain = frozenset(hit.option for hit in hits if not hit.alternative)
        return distinct(certain | {hit.option} for hit in hits if hit.alternative) or [certain]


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
        hits = find_names(text, (self.yes, self.no))
        if not hits and self.yes.lower() in self.no.lower():
            hits = find_names(text, (self.yes,))  # "wrap it": every part belongs to both labels
        if hits:
            whole = [hit for hit in hits if hit.whole or hit.alternative]
            return distinct((hit.option == self.yes) != hit.denied for hit in whole or hits)
        bare = re.fullmatch(r"\W*(?:(yes|yeah|yep)|no|nope)\W*(?:please|thanks)?\W*", fold(text))
        return [bool(bare[1])] if bare else []
