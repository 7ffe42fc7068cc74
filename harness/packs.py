"""Packs: users' own apps, habits and tasks, loaded from a path with no install."""

import importlib
import re
import sys
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from itertools import dropwhile
from pathlib import Path
from types import ModuleType
from typing import Literal, Self, get_args

from harness.errors import UsageError

Part = Literal["apps", "habits", "tasks"]
PARTS: tuple[Part, ...] = get_args(Part)


@dataclass(frozen=True)
class Pack:
    """A folder that holds apps/, habits/ or tasks/; else a plain folder of modules, or one file."""

    path: Path

    @classmethod
    def at(cls, given: str) -> Self:
        pack = cls(Path(given).expanduser().resolve())
        if not pack.path.exists():
            raise UsageError(f"There is no pack at {given}. `harness new task` starts one.")
        if not pack.sources():
            raise UsageError(f"The pack {given} holds no Python. `harness new task` starts some.")
        return pack

    @property
    def name(self) -> str:
        return re.sub(r"\W", "_", self.path.stem)

    def sources(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path] if self.path.suffix == ".py" else []
        return [*filter(Path.is_dir, (self.path / part for part in PARTS)), *_children(self.path)]

    def files(self) -> list[Path]:
        """All that can move a score: the sources, and the example questions beside them."""
        beside = (source.with_suffix(".questions.toml") for source in self.sources())
        return [*self.sources(), *filter(Path.is_file, beside)]

    def modules(self, part: Part) -> Iterator[ModuleType]:
        folder = self.path if self.path.is_dir() else self.path.parent
        if any((self.path / each).is_dir() for each in PARTS):
            files = _children(self.path / part)
        else:
            files = self.sources()
        package = self._package(folder)
        for file in files:
            name = ".".join([package, *file.relative_to(folder).with_suffix("").parts])
            try:
                yield importlib.import_module(name)
            except Exception as error:
                frames = traceback.extract_tb(error.__traceback__)
                own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
                lines = [*traceback.format_list(own), *traceback.format_exception_only(error)]
                raise UsageError(
                    f"{file} cannot be imported:\n{''.join(lines).rstrip()}"
                ) from error

    def trace(self, error: Exception) -> str:
        """The traceback from where it enters this pack's code, or nothing if it never does."""
        sources = self.sources()
        frames = dropwhile(
            lambda frame: not any(map(Path(frame.filename).is_relative_to, sources)),
            traceback.extract_tb(error.__traceback__),
        )
        lines = traceback.format_list(list(frames))
        return "".join([*lines, *traceback.format_exception_only(error)]).rstrip() if lines else ""

    def _package(self, folder: Path) -> str:
        """Named after the folder, so that absolute imports work too, unless that name is taken."""
        name = re.sub(r"\W", "_", folder.name) or "pack"
        while True:
            found = (
                getattr(sys.modules[name], "__spec__", None)
                if name in sys.modules
                else find_spec(name)
            )
            places = found.submodule_search_locations or () if found else ()
            if folder in (Path(place).resolve() for place in places):
                return name
            if found is None and name not in sys.modules:
                break
            name += "_"
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
        return name


def _children(folder: Path) -> list[Path]:
    found = (*folder.glob("*.py"), *(init.parent for init in folder.glob("*/__init__.py")))
    skipped = (".", "_", "test_", "conftest", "setup.py")
    return sorted(
        path for path in found if not path.name.startswith(skipped) and path.name != "tests"
    )
