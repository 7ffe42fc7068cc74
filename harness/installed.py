"""The entry points of the installed packages."""

import sys
from functools import lru_cache
from importlib import metadata


def entry_points(group: str) -> list[metadata.EntryPoint]:
    return list(_search(group, tuple(sys.path)))


@lru_cache(maxsize=16)
def _search(group: str, path: tuple[str, ...]) -> metadata.EntryPoints:
    """A search reads the metadata of every package, so it is made once for each `sys.path`."""
    return metadata.entry_points(group=group)
