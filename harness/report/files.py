"""Writes a file whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.errors import UsageError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft, which takes the file's place if the block ends normally."""
    draft = path.parent / f".{os.getpid()}.{path.name}"
    try:
        if path.exists() and not path.is_file():
            raise UsageError(f"{path} is not a file. Give a file's name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fix = "Free some disk space, and try again." if full else "Choose another place."
        raise UsageError(f"Cannot write {path}: {error.strerror}. {fix}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
