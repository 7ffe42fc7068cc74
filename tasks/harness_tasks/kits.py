"""Declares tasks that are written with a suite's own kit, in place of a bare scene."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from harness.sdk import Scene, Task, task

K = TypeVar("K")
Declare: TypeAlias = Callable[[Callable[[K], None]], Any]


def kit_task(
    id: str, begin: Callable[[Scene, str], K], finish: Callable[[K], Task], max_steps: int
) -> Declare[K]:
    """`{}` in the id is the function's name. `begin` is given that name too, with hyphens."""

    def declare(write: Callable[[K], None]) -> Any:
        def set_up(s: Scene) -> Task:
            write(kit := begin(s, write.__name__.replace("_", "-")))
            return finish(kit)

        set_up.__module__ = write.__module__  # Its example questions are beside that module.
        return task(id.format(write.__name__), max_steps=max_steps)(set_up)

    return declare
