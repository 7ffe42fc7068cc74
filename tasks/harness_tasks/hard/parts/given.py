"""What one part hands to another: a fact, or a value that is simply so."""

from typing import TypeAlias, TypeVar

from harness.sdk import Fact, Values

V = TypeVar("V")

Given: TypeAlias = Fact[V] | V


def value_of(v: Values, given: "Given[V]") -> V:
    return v[given] if isinstance(given, Fact) else given
