"""Types of fact value: comparison, wording and example questions."""

from harness.task.values.amounts import Count, Minutes, Money, Percent
from harness.task.values.base import ValueType
from harness.task.values.named import Choice, Choices, People, Person, Place, YesNo
from harness.task.values.when import Day, Time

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
