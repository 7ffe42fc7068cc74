"""Whole numbers with a unit: counts, minutes, percentages and money."""

from collections.abc import Sequence
from typing import cast

from harness.scenario.values.base import Mention, ValueType
from harness.scenario.values.quantities import Quantity, Unit, quantities
from harness.scenario.values.text import distinct, vocabulary, with_digits

_PEOPLE = vocabulary(
    "person persons people guest guests diner diners adult adults passenger passengers traveler"
    " travelers traveller travellers rider riders attendee attendees"
)


class Amount(ValueType[int]):
    """Reads numbers of its own unit, and numbers without a unit where the text has no others."""

    _unit: Unit
    _bare_scale = 1

    def _owns(self, quantity: Quantity) -> bool:
        return quantity.unit == self._unit

    def mentions(self, text: str, options: Sequence[int]) -> list[int]:
        return distinct(mention.value for mention in self.locate(text, options))

    def locate(self, text: str, options: Sequence[int]) -> list[Mention[int]]:
        found, digits = quantities(text), with_digits(text)
        has_own = any(self._owns(quantity) for quantity in found)
        located = []
        for quantity in found:
            own = self._owns(quantity)
            if own or (quantity.unit == "bare" and (quantity.hedged or not has_own)):
                amount = round(quantity.amount * (1 if own else self._bare_scale), 6)
                # A fraction stays one, so that "12.5" neither passes for 12 nor hides as a rival.
                value = int(amount) if amount == int(amount) else cast(int, amount)
                located.append(Mention.at(value, digits, quantity.start, quantity.end, not own))
        return located


class Count(Amount):
    """How many of something: `Count("person", "people")`."""

    _unit = "things"

    def __init__(self, unit: str = "", plural: str | None = None) -> None:
        self.unit = unit
        self.plural = plural or (f"{unit}s" if unit else "")
        self._nouns = frozenset(f"{self.unit} {self.plural}".lower().split())
        if self._nouns & _PEOPLE:
            self._nouns |= _PEOPLE
            self.questions = (
                "How many people?",
                "How many of you will there be?",
                "How many guests should I book for?",
                "What is the size of your party?",
                "How big is the group?",
            )
        else:
            things = self.plural or "of them"
            self.questions = (
                f"How many {things}?",
                "How many do you want?",
                "What quantity should I get?",
                f"What number of {self.plural or 'items'} do you need?",
            )

    def _owns(self, quantity: Quantity) -> bool:
        if not self.unit:
            return quantity.unit == "things"
        return quantity.unit in ("things", "bare") and not self._nouns.isdisjoint(quantity.nouns)

    def label(self, value: int) -> str:
        return str(value)

    def say(self, value: int) -> str:
        return f"{value} {self.unit if value == 1 else self.plural}".strip()


class Minutes(Amount):
    """A length of time, in minutes."""

    _unit = "minutes"
    questions = (
        "How long?",
        "How many minutes?",
        "How long should it be?",
        "How much time should I put?",
    )

    def label(self, value: int) -> str:
        hours, minutes = divmod(value, 60)
        parts = [f"{hours} hr"] * bool(hours) + [f"{minutes} min"] * bool(minutes or not hours)
        return " ".join(parts)

    def say(self, value: int) -> str:
        hours, minutes = divmod(value, 60)
        parts = [f"{hours} hour{'s' * (hours != 1)}"] if hours else []
        if minutes or not hours:
            parts.append(f"{minutes} minute{'s' * (minutes != 1)}")
        return " ".join(parts)


class Percent(Amount):
    """A whole percentage."""

    _unit = "percent"
    questions = ("What percentage?", "How many percent?", "How much should it be?")

    def label(self, value: int) -> str:
        return f"{value}%"


class Money(Amount):
    """An amount of money, in cents."""

    _unit = "cents"
    _bare_scale = 100
    questions = ("How much?", "What amount?", "How many dollars?", "How much money should it be?")

    def label(self, value: int) -> str:
        dollars, cents = divmod(abs(value), 100)
        return f"{'-' * (value < 0)}${dollars:,}" + (f".{cents:02}" if cents else "")
