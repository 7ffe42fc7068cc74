"""Finds apps, tasks, suites, personas and devices through entry points and packs."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import replace
from functools import cache
from itertools import pairwise
from types import ModuleType
from typing import TYPE_CHECKING, TypeVar

from harness.errors import HarnessError, UsageError, did_you_mean
from harness.installed import entry_points
from harness.packs import Pack, Part

if TYPE_CHECKING:
    from harness.persona import PersonaSource
    from harness.phone.base import Device, DeviceOpener, DeviceOptions
    from harness.scenario.definition import TaskDefinition
    from harness.scenario.suite import Suite
    from harness.ui.screen import App

T = TypeVar("T", "App", "Suite", "TaskDefinition")

_BUILT_IN_DEVICES = {
    "text": "harness.phone.text:open_text",
    "virtual": "harness.phone.virtual:open_virtual",
}

_packs: list[Pack] = []
_forgetters: list[Callable[[], None]] = []


def use_packs(paths: Iterable[str]) -> None:
    """These packs, in place of any earlier ones. A worker process must be told too."""
    wanted = sorted({Pack.at(path) for path in paths}, key=lambda pack: pack.name)
    for first, second in pairwise(wanted):
        if first.name == second.name:
            raise UsageError(f"The packs {first.path} and {second.path} share a name. Rename one.")
    if wanted != _packs:
        _packs[:] = wanted
        for forget in _forgetters:
            forget()


def packs() -> tuple[Pack, ...]:
    return tuple(_packs)


@contextmanager
def blaming_packs() -> Iterator[None]:
    """Turns a bug in a pack into a short error. A traceback does not leave its own process."""
    try:
        yield
    except HarnessError:
        raise
    except Exception as bug:
        for pack in _packs:
            if trace := pack.trace(bug):
                raise UsageError(f"The pack {pack.name} failed:\n{trace}") from bug
        raise


def when_packs_change(*forget: Callable[[], None]) -> None:
    _forgetters.extend(forget)


def modules(part: Part) -> Iterator[ModuleType]:
    """Those of the entry points `harness.PART`, and those of the packs."""
    for entry in entry_points(group=f"harness.{part}"):
        yield from _modules(entry.load())
    for pack in _packs:
        yield from pack.modules(part)


@cache
def apps() -> Mapping[str, "App"]:
    from harness.ui.screen import App

    return _collect("apps", App)


@cache
def tasks() -> Mapping[str, "TaskDefinition"]:
    from harness.scenario.definition import TaskDefinition

    return _collect("tasks", TaskDefinition)


@cache
def suites() -> Mapping[str, "Suite"]:
    from harness.scenario.suite import Suite

    return _collect("tasks", Suite)


when_packs_change(apps.cache_clear, tasks.cache_clear, suites.cache_clear)


@cache
def persona_source() -> "PersonaSource":
    for entry in entry_points(group="harness.personas"):
        source: PersonaSource = entry.load()
        return source
    raise UsageError("No package provides personas. Reinstall usual-harness.")


def devices() -> dict[str, str]:
    """Each kind of device, with the "module:name" of its opener."""
    added = {entry.name: entry.value for entry in entry_points(group="harness.devices")}
    return added | _BUILT_IN_DEVICES


def open_device(name: str, options: "DeviceOptions") -> AbstractAsyncContextManager["Device"]:
    """Opens the device that `--device KIND[:ARGUMENT]` names."""
    kind, _, argument = name.partition(":")
    if kind not in (known := devices()):
        kinds = ", ".join(sorted(known))
        raise UsageError(
            f"There is no device {kind!r}.{did_you_mean(kind, known)} Use one of {kinds}."
        )
    opener: DeviceOpener = pkgutil.resolve_name(known[kind])
    return opener(apps(), replace(options, argument=argument))


def _collect(part: Part, cls: type[T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for module in modules(part):
        for value in vars(module).values():
            if isinstance(value, cls) and found.setdefault(value.id, value) is not value:
                raise UsageError(f"{module.__name__} reuses the id {value.id!r}. Rename one.")
    return dict(sorted(found.items()))


def _modules(package: ModuleType) -> Iterator[ModuleType]:
    """An entry point names a module, or a package whose direct children are searched too."""
    yield package
    for child in pkgutil.iter_modules(getattr(package, "__path__", ())):
        yield importlib.import_module(f"{package.__name__}.{child.name}")
