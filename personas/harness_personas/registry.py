"""Finds the traits and routines that the modules of `habits`, and packs, declare."""

import importlib
import importlib.util
import pkgutil
from collections.abc import Iterator
from functools import cache
from typing import Any

from harness import plugins
from harness.errors import UsageError
from harness.sdk import Trait
from harness_personas import circle, habits
from harness_personas.kit import Routine
from harness_personas.unlisted import Unlisted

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
_BUSY_PACKAGES = ("harness_personas.talk", "harness_personas.life_events")
_TURNS = {"video": -1, "talk": 1}
"""The lab lives the video habits alone, and must get the same days."""


@cache
def traits() -> dict[str, Trait[Any]]:
    found: dict[str, Trait[Any]] = {}
    for value in _declared():
        if isinstance(value, Trait) and not isinstance(value, Unlisted):
            if found.setdefault(value.key, value) is not value:
                raise UsageError(f"The trait {value.key} is declared twice. Rename one.")
            if value.key.partition(".")[0] not in DIMENSIONS:
                raise UsageError(
                    f"Name the trait {value.key} DIMENSION.NAME, after one of: "
                    f"{', '.join(DIMENSIONS)}."
                )
    return dict(sorted(found.items(), key=lambda item: DIMENSIONS.index(item[0].partition(".")[0])))


@cache
def choices() -> dict[str, Trait[Any]]:
    """Every key of `Persona.occasions`: the profile's traits, then the unlisted ones."""
    return traits() | {value.key: value for value in _declared() if isinstance(value, Unlisted)}


@cache
def routines(*, busy: bool = False) -> list[Routine]:
    """What an ordinary life runs, or a busy one, in the order in which they book the diary."""
    values = [*_declared(), *(_declared_for_busy_lives() if busy else ())]
    found = {v for v in values if isinstance(v, Routine) and v.busy in (None, busy)}
    return sorted(found, key=lambda r: (_TURNS.get(r.name.partition(".")[0], 0), r.name))


plugins.when_packs_change(traits.cache_clear, choices.cache_clear, routines.cache_clear)


def _declared() -> Iterator[object]:
    yield from vars(circle).values()
    for module in pkgutil.iter_modules(habits.__path__):
        yield from vars(importlib.import_module(f"{habits.__name__}.{module.name}")).values()
    for added in plugins.modules("habits"):
        yield from vars(added).values()


def _declared_for_busy_lives() -> Iterator[object]:
    """Routines only: a trait declared here would be missing from ordinary people's profiles."""
    for name in filter(importlib.util.find_spec, _BUSY_PACKAGES):
        package = importlib.import_module(name)
        yield from vars(package).values()
        for module in pkgutil.walk_packages(package.__path__, f"{name}."):
            yield from vars(importlib.import_module(module.name)).values()
