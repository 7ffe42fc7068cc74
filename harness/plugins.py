"""Finds apps, tasks, personas and devices through entry points, ours and third parties' alike."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points
from types import ModuleType
from typing import TYPE_CHECKING, TypeVar

from harness.errors import UsageError, did_you_mean

if TYPE_CHECKING:
    from harness.persona import PersonaSource
    from harness.phone.base import Device, DeviceOpener, DeviceOptions
    from harness.task.definition import TaskDefinition
    from harness.ui.screen import App

T = TypeVar("T", "App", "TaskDefinition")

_BUILT_IN_DEVICES = {
    "text": "harness.phone.text:open_text",
    "virtual": "harness.phone.virtual:open_virtual",
}


@cache
def apps() -> Mapping[str, "App"]:
    from harness.ui.screen import App

    return _collect("harness.apps", App)


@cache
def tasks() -> Mapping[str, "TaskDefinition"]:
    from harness.task.definition import TaskDefinition

    return _collect("harness.tasks", TaskDefinition)


@cache
def persona_source() -> "PersonaSource":
    for entry in entry_points(group="harness.personas"):
        source: PersonaSource = entry.load()
        return source
    raise UsageError("No package provides personas. Reinstall usual-harness.")


def open_device(name: str, options: "DeviceOptions") -> AbstractAsyncContextManager["Device"]:
    """Opens the device that `--device KIND[:ARGUMENT]` names."""
    kind, _, argument = name.partition(":")
    known = {entry.name: entry.value for entry in entry_points(group="harness.devices")}
    known |= _BUILT_IN_DEVICES
    if kind not in known:
        kinds = ", ".join(sorted(known))
        raise UsageError(
            f"There is no device {kind!r}.{did_you_mean(kind, known)} Use one of {kinds}."
        )
    opener: DeviceOpener = pkgutil.resolve_name(known[kind])
    return opener(apps(), replace(options, argument=argument))


def _collect(group: str, cls: type[T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for entry in entry_points(group=group):
        for module in _modules(entry.load()):
            for value in vars(module).values():
                if isinstance(value, cls) and found.setdefault(value.id, value) is not value:
                    raise UsageError(f"{module.__name__} reuses the id {value.id!r}. Rename one.")
    return dict(sorted(found.items()))


def _modules(package: ModuleType) -> Iterator[ModuleType]:
    """An entry point names a module, or a package whose direct children are searched too."""
    yield package
    for child in pkgutil.iter_modules(getattr(package, "__path__", ())):
        yield importlib.import_module(f"{package.__name__}.{child.name}")
