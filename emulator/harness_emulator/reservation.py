"""Keeps two runs off one device, where each would act in the other's episodes."""

import tempfile
from pathlib import Path
from urllib.parse import quote

from filelock import BaseFileLock, FileLock, Timeout


def reserve(serial: str) -> BaseFileLock | None:
    """The held lock, or None if the device is taken. It ends with the process at the latest."""
    path = Path(tempfile.gettempdir(), f"usual-{quote(serial, safe='')}.lock")
    lock = FileLock(path, timeout=0, thread_local=False, mode=0o666)
    try:
        lock.acquire()
    except (Timeout, PermissionError):
        return None
    return lock
