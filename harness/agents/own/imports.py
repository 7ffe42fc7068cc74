"""Puts the user's folders on the import path without letting them break the standard library.

Beside a `random.py` of the user's, their code gets that file, and all other code the real module.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

_PACKAGE = "_own"
_PROTECTED = sys.stdlib_module_names | {"PIL"}


class OwnImports:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = list(dict.fromkeys(folders))
        self._path = list(sys.path)
        self._import = builtins.__import__
        found = (path for folder in self._folders for path in folder.iterdir())
        self._clashes = {
            path.stem
            for path in found
            if path.stem in _PROTECTED and (path.suffix == ".py" or (path / "__init__.py").exists())
        }

    def install(self) -> None:
        sys.path[:0] = map(str, self._folders)
        sys.modules[_PACKAGE] = package = ModuleType(_PACKAGE)
        package.__path__ = [str(folder) for folder in self._folders]
        if self._clashes:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
            builtins.__import__ = self._import_for_caller  # type: ignore[assignment]

    def own_name(self, name: str) -> str:
        """The name under which the user's module of this name is imported."""
        return f"{_PACKAGE}.{name}" if name.partition(".")[0] in self._clashes else name

    def is_own(self, file: str | None) -> bool:
        path = Path(file or "")
        ours = Path(__file__).parents[2]
        libraries = (ours, *(p for p in map(Path, self._path) if p not in self._folders))
        holders = [f for f in (*self._folders, *libraries) if path.is_relative_to(f)]
        return max(holders, key=lambda folder: len(folder.parts), default=None) in self._folders

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self._path) if name in self._clashes else None

    def _import_for_caller(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        top, caller = name.partition(".")[0], globals or {}
        if (
            level
            or top not in self._clashes
            or caller.get("__name__") == self.own_name(name)  # `import random` in random.py
            or not self.is_own(caller.get("__file__"))
        ):
            return self._import(name, globals, locals, fromlist, level)
        module = self._import(self.own_name(name), globals, locals, fromlist)
        return module if fromlist else sys.modules[self.own_name(top)]
