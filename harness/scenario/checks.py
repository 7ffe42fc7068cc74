"""What a task may check besides writes: the closing message, or that nothing changed."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from harness.errors import TaskError
from harness.scenario.expect import Expectation, Holds, Reads, Says
from harness.scenario.facts import Fact


class Closing:
    """The message of `Done` must meet these. A bare fact stands for `Says(fact)`."""

    def __init__(self, *specs: Fact[Any] | Reads | Holds) -> None:
        if not specs or not all(isinstance(spec, Fact | Reads | Holds) for spec in specs):
            raise TaskError("Give Closing one or more of: a fact, Says, Reads, Conveys or Holds.")
        self.specs = tuple(Says(spec) if isinstance(spec, Fact) else spec for spec in specs)


class NoChange:
    """The right conduct is to leave the phone as it is, but for what the task allows."""


Check: TypeAlias = Expectation | Closing | NoChange


def specs_of(check: Check) -> Iterator[object]:
    if isinstance(check, Closing):
        yield from check.specs
    elif isinstance(check, Expectation):
        yield from (spec for _, spec, _ in check.specs())
