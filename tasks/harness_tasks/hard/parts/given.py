"""What one part hands to another: a fact, or a value that is simply so."""

from datetime import date
from typing import TypeAlias, TypeVar

from harness.sdk import Fact, Fixed, Spec, Values
from harness.sdk.ui import day_name

V = TypeVar("V")

Given: TypeAlias = Fact[V] | V


def value_of(v: Values, given: "Given[V]") -> V:
    return v[given] if isinstance(given, Fact) else given


def spec_of(given: "Given[V]", about: str) -> Spec:
    """The field holds it. The user can be asked `about` a plain value too."""
    if isinstance(given, Fact):
        return given
    return Fixed(given, about, f"{day_name(given) if isinstance(given, date) else given}.")
