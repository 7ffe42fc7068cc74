"""Types of fact value: comparison, wording and example questions."""

from harness.scenario.values.amounts import Count, Minutes, Money, Percent
from harness.scenario.values.base import ValueType
from harness.scenario.values.named import Choice, Choices, People, Person, Place, YesNo
from harness.scenario.values.when import Day, Time

__all__ = [
    "Choice",
    "Choices",
    "Count",
    "Day",
    "Minutes",
    "Money",
    "People",
    "Percent",
    "Person",
    "Place",
    "Time",
    "ValueType",
    "YesNo",
]
