"""Credentials: read from the environment, and kept out of every message."""

import os
from collections.abc import Iterable

from harness.errors import UsageError


def from_environment(device: str, *names: str) -> list[str]:
    if absent := [name for name in names if not os.environ.get(name)]:
        raise UsageError(f"--device {device} needs {' and '.join(absent)} in the environment.")
    return [os.environ[name] for name in names]


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "[hidden]")
    return text
