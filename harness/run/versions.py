"""What a score was computed with."""

# ruff: noqa: PTH113, PTH118, PTH123

import os
import platform
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import harness
from harness import plugins
from harness.installed import entry_points

_SOURCES = (".py", ".yaml", ".yml", ".json", ".toml", ".css", ".js", ".svg", ".txt", ".csv")
_SHOWS_ONLY = {"bench", "bundle", "cli", "play", "report"}
"""Parts of the engine that move no score, and so may be edited between two sittings of a run."""


def versions() -> dict[str, str]:
    engine = [
        p for p in sorted(Path(harness.__file__).parent.iterdir()) if p.name not in _SHOWS_ONLY
    ]
    found = {"harness": version("usual-harness"), "engine": source_hash(engine)}
    for part in ("apps", "tasks", "personas"):
        found[part] = source_hash(_installed(part))
    return found | {f"pack:{pack.name}": source_hash(pack.files()) for pack in plugins.packs()}


def environment(device: str) -> dict[str, str]:
    return {
        "device": device,
        "python": platform.python_version(),
        "platform": f"{sys.platform} {platform.machine()}",
    }


def own_sources() -> Iterator[Path]:
    """The files of the engine and of the content that it ships with."""
    packages = "harness", "harness_apps", "harness_tasks", "harness_personas"
    roots = (root for package in packages for root in _locations(package))
    return (path for root in roots for path in root.rglob("*") if path.suffix in _SOURCES)


def _installed(part: str) -> list[Path]:
    entries = [*entry_points(group=f"harness.{part}")]
    entries += entry_points(group="harness.habits") if part == "personas" else ()
    packages = {entry.module.partition(".")[0] for entry in entries}
    return [path for package in sorted(packages) for path in _locations(package)]


def _locations(package: str) -> list[Path]:
    spec = find_spec(package)
    return [Path(p) for p in spec.submodule_search_locations or [spec.origin or ""]] if spec else []


def source_hash(roots: Iterable[Path]) -> str:
    """The same for a checkout and an installed wheel, wherever they are."""
    total = sha256()
    for root in roots:
        above = len(os.path.join(root.parent, "")) if root.parent.parts else 0
        for path in _sources(str(root)):
            total.update(path[above:].encode())
            with open(path, "rb") as file:
                total.update(sha256(file.read().replace(b"\r\n", b"\n")).digest())
    return total.hexdigest()[:16]


def _sources(root: str) -> list[str]:
    """In the order of their paths. Every run reads a thousand, and pathlib would triple the time."""
    found = [f"{folder}/{name}" for folder, _, names in os.walk(root) for name in names] or [root]
    kept = (path for path in found if path.endswith(_SOURCES) and os.path.isfile(path))
    return sorted(kept, key=lambda path: path.split("/"))
