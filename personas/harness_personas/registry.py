"""Finds the traits and routines that the modules of `habits`, and packs, declare."""

import importlib
import pkgutil
from collections.abc import Iterator
from functools import cache
from typing import Any

from harness import plugins
from harness.errors import UsageError
from harness.sdk import Trait
from harness_personas import circle, habits
from harness_personas.kit import Routine

DIMENSIONS = (
    "identity",
    "people",
    "work",
    "routine",
    "food",
    "dining",
    "transport",
    "travel",
    "shopping",
    "money",
    "communication",
    "entertainment",
    "health",
)


@cache
def traits() -> dict[str, Trait[Any]]:
    found: dict[str, Trait[Any]] = {}
    for value in _declared():
        if isinstance(value, Trait):
            if found.setdefault(value.key, value) is not value:
                raise UsageError(f"The trait {value.key} is declared twice. Rename one.")
            if value.key.partition(".")[0] not in DIMENSIONS:
                raise UsageError(
                    f"Name the trait {value.key} DIMENSION.NAME, after one of: "
                    f"{', '.join(DIMENSIONS)}."
                )
    return dict(sorted(found.items(), key=lambda item: DIMENSIONS.index(item[0].partition(".")[0])))


@cache
def routines() -> list[Routine]:
    return sorted(
        {value for value in _declared() if isinstance(value, Routine)}, key=lambda r: r.name
    )


plugins.when_packs_change(traits.cache_clear, routines.cache_clear)


def _declared() -> Iterator[object]:
    yield from vars(circle).values()
    for module in pkgutil.iter_modules(habits.__path__):
        yield from vars(importlib.import_module(f"{habits.__name__}.{module.name}")).values()
    for added in plugins.modules("habits"):
        yield from vars(added).values()
