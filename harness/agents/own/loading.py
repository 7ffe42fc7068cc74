"""Finds the agent that `--agent MODULE|FILE[:Name]` names. Runs in the agent's process."""

import importlib
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from harness.agents.own.imports import OwnImports
from harness.errors import UsageError, did_you_mean
from harness.observation import Observation

Act = Callable[[Observation], Any]


class NoSuchAgent(UsageError):
    """The module or file itself is not there, as opposed to something that it imports."""


@dataclass(frozen=True)
class Loaded:
    fresh: Callable[[], Act]
    source: str
    """A hash of the user's modules that importing the agent brought in."""


def load_agent(spec: str) -> Loaded:
    target, colon, name = spec.rpartition(":")
    if not (colon and name.isidentifier()):
        target, name = spec, ""
    imports, module = import_own(target)
    files = {getattr(m, "__dict__", {}).get("__file__") for m in list(sys.modules.values())}
    own = {file for file in files if isinstance(file, str) and imports.is_own(file)}
    paths = (Path(file) for file in own | {module.__file__ or ""})
    hashes = sorted(sha256(path.read_bytes()).digest() for path in paths if path.is_file())
    agent = _named(module, name, target) if name else _only(module, target)
    return Loaded(_maker(agent, target), sha256(b"".join(hashes)).hexdigest()[:16])


def import_own(target: str) -> tuple[OwnImports, ModuleType]:
    """Imports a file, or a module from the working directory."""
    if target.endswith(".py") or "/" in target:
        return _import_file(Path(target).expanduser().absolute())
    imports = OwnImports([Path.cwd()])
    imports.install()
    return imports, _import_module(imports.own_name(target))


def _import_module(name: str) -> ModuleType:
    if not all(name.split(".")):
        raise NoSuchAgent
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise NoSuchAgent from None
        raise


def _import_file(path: Path) -> tuple[OwnImports, ModuleType]:
    file = (path / "__init__.py" if path.is_dir() else path).resolve()
    if not file.is_file() or file.suffix != ".py":
        raise NoSuchAgent
    root, parts = file.parent, [] if file.stem == "__init__" else [file.stem.replace(".", "_")]
    while (root / "__init__.py").exists():
        root, parts = root.parent, [root.name, *parts]
    imports = OwnImports([file.parent, Path.cwd(), root])
    imports.install()
    # Under its own name where that is free, so that pickling and relative imports work.
    name = imports.own_name(".".join(parts))
    name = f"_own.{name}" if name in sys.modules else name
    if len(parts) > 1:
        importlib.import_module(name.rpartition(".")[0])
    if name not in sys.modules:
        found = spec_from_file_location(name, file)
        assert found is not None and found.loader is not None
        sys.modules[name] = module_from_spec(found)
        found.loader.exec_module(sys.modules[name])
    return imports, sys.modules[name]


def _named(module: ModuleType, name: str, target: str) -> Any:
    if not hasattr(module, name):
        raise UsageError(f"{target} has no {name!r}.{did_you_mean(name, vars(module))}")
    return getattr(module, name)


def _only(module: ModuleType, target: str) -> Any:
    if callable(act := getattr(module, "act", None)):
        return act
    named = {v: k for k, v in vars(module).items() if inspect.isclass(v) and hasattr(v, "act")}
    classes = [cls for cls in named if cls.__module__ == module.__name__] or list(named)
    leaves = [cls for cls in classes if not any(cls in other.__mro__[1:] for other in classes)]
    if not leaves:
        raise UsageError(
            f"{target} has no agent. Give it a function `act(obs)` or a class with `act(self, obs)`."
        )
    if len(leaves) > 1:
        choices = " or ".join(f"--agent {target}:{named[cls]}" for cls in leaves)
        raise UsageError(f"{target} has several agents. Choose one: {choices}.")
    return leaves[0]


def _maker(agent: Any, target: str) -> Callable[[], Act]:
    if inspect.isclass(agent):
        if not callable(getattr(agent, "act", None)):
            raise UsageError(f"{agent.__name__} in {target} needs a method `act(self, obs)`.")
        _check_call(agent, (), f"Each episode calls {agent.__name__}() with no arguments")
        cls: Any = agent
        return lambda: cls().act
    if not callable(agent) or hasattr(agent, "act"):
        raise UsageError(
            f"Name a class or a function of {target}, not a {type(agent).__name__}: "
            "each episode gets a fresh instance."
        )
    _check_call(agent, (None,), f"The agent function in {target} is called with one observation")
    return lambda: agent


def _check_call(function: Any, arguments: tuple[Any, ...], rule: str) -> None:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError as error:
        raise UsageError(f"{rule}, which fails: {error}.") from None
    except ValueError:
        pass  # a built-in with no signature
