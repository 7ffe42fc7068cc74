"""The short hash that names stored content."""

from hashlib import sha256


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
