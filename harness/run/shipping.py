"""Packs the user's folder, so that a cluster's nodes need no shared disk."""

import io
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path

from harness import plugins
from harness.errors import UsageError

MAX_BYTES = 100_000_000
MAX_FILES = 20_000


def pack(folder: Path) -> bytes:
    """Leaves out hidden files such as .env, environments, caches and runs."""
    packed, size = io.BytesIO(), 0
    with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
        for number, path in enumerate(_files(folder), start=1):
            size += path.stat().st_size
            if size > MAX_BYTES or number > MAX_FILES:
                raise UsageError(
                    f"--ray sends {folder} to the nodes, and it passes {MAX_BYTES // 10**6} MB or "
                    f"{MAX_FILES:,} files at {path.relative_to(folder)}. Run from a smaller "
                    "folder, and keep weights and data where the nodes can read them."
                )
            try:
                archive.write(path, path.relative_to(folder))
            except OSError as error:
                raise UsageError(f"Cannot send {path} to the nodes: {error.strerror}.") from error
    return packed.getvalue()


def shipped_packs(folder: Path) -> tuple[str, ...]:
    """Where a node finds the packs that are in use."""
    paths = [each.path for each in plugins.packs()]
    for path in paths:
        if folder.resolve() not in path.parents:
            raise UsageError(
                f"--ray sends only {folder} to the nodes. Move the pack {path} into it."
            )
    return tuple(str(path.relative_to(folder.resolve())) for path in paths)


def unpack(packed: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        for member in archive.infolist():
            Path(archive.extract(member, folder)).chmod(member.external_attr >> 16 & 0o777 | 0o600)


def _files(folder: Path) -> Iterator[Path]:
    for parent, children, names in os.walk(folder, followlinks=True):
        children[:] = sorted(child for child in children if _wanted(Path(parent, child)))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def _wanted(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name in ("__pycache__", "node_modules"):
        return False
    is_run = (folder / "run.json").exists() and (folder / "summary.json").exists()
    is_loop = folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve())
    is_environment = any((folder / mark).exists() for mark in ("pyvenv.cfg", "conda-meta"))
    return not (is_run or is_loop or is_environment)
