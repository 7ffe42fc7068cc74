"""A user's own recommender or simulator, named as FILE.py or FILE.py:Name."""

import inspect
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from math import inf
from numbers import Real
from pathlib import Path
from types import ModuleType
from typing import Any

from harness.errors import UsageError, did_you_mean
from harness_lab.simulator import Odds, Simulator, View
from harness_lab.steps import Move


def load(spec: str, method: str, missing: str = "") -> Any:
    """The named thing; else the file itself if it has that function, or its one class that does."""
    file, colon, name = spec.rpartition(":")
    if not (colon and name.isidentifier()):
        file, name = spec, ""
    if (path := Path(file).expanduser()).suffix != ".py" or not path.is_file():
        raise UsageError(missing or f"There is no Python file {file}.")
    with blame(spec):
        module = _module(path.resolve())
    if name:
        if not hasattr(module, name):
            raise UsageError(f"{file} has no {name!r}.{did_you_mean(name, vars(module))}")
        found = getattr(module, name)
        if not (hasattr(found, method) or inspect.isfunction(found)):
            raise UsageError(f"{name} in {file} needs a method `{method}`.")
        return found
    if callable(getattr(module, method, None)):
        return module
    classes = {
        name: value
        for name, value in vars(module).items()
        if inspect.isclass(value) and value.__module__ == module.__name__ and hasattr(value, method)
    }
    if len(classes) > 1:
        choices = " or ".join(f"{file}:{name}" for name in classes)
        raise UsageError(f"{file} has several classes with `{method}`. Choose one: {choices}.")
    if not classes:
        raise UsageError(f"{file} needs a function `{method}`, or a class with that method.")
    return classes.popitem()[1]


def fresh(found: Any, spec: str) -> Any:
    """An instance of a class, or another copy of a file, so that no two uses share state."""
    with blame(spec):
        if isinstance(found, ModuleType):
            return _module.__wrapped__(Path(str(found.__file__)))
        return found() if inspect.isclass(found) else found


def simulator(spec: str, missing: str) -> Simulator:
    found = fresh(load(spec, "act", missing), spec)
    act = getattr(found, "act", found)

    async def checked(view: View) -> Move | Odds:
        with blame(spec):
            if inspect.isawaitable(answer := act(view)):
                answer = await answer
        odds = {answer: 1} if isinstance(answer, Move) else answer
        if not _are_odds(odds):
            raise UsageError(
                f"act() in {spec} returned {answer!r:.60}. "
                "Return a Move, or a dict that gives Moves their chances."
            )
        total = sum(odds.values())
        return {move: float(chance / total) for move, chance in odds.items()}

    return checked


@contextmanager
def blame(spec: str) -> Iterator[None]:
    """Reports whatever the user's code raises, with its place and without our traceback."""
    try:
        yield
    except Exception as error:
        file = Path(spec.partition(".py:")[0]).stem
        frames = [
            f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename).stem == file
        ]
        where = f", on line {frames[-1].lineno}" if frames else ""
        raise UsageError(f"{spec} failed{where}: {type(error).__name__}: {error}") from error


def _are_odds(odds: object) -> bool:
    return (
        isinstance(odds, Mapping)
        and all(isinstance(move, Move) for move in odds)
        and all(isinstance(p, Real) and 0 <= float(p) < inf for p in odds.values())
        and sum(odds.values()) > 0
    )


@cache
def _module(path: Path) -> ModuleType:
    found = spec_from_file_location(f"_lab_{path.stem}", path)
    assert found is not None and found.loader is not None
    sys.modules[found.name] = module = module_from_spec(found)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last, so that a neighbour hides no library
    found.loader.exec_module(module)
    return module
