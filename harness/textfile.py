"""Text files as editors and shells save them."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO

_WIDE = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE


def decode_text(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 that Windows writes, with any ends of lines."""
    text = data.decode("utf-16" if data.startswith(_WIDE) else "utf-8-sig", errors)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each as soon as it has come, so that a person can type them."""
    for data in stream:
        rest = stream.read() if data.startswith(_WIDE) else b""
        yield from decode_text(data + rest, "replace").removesuffix("\n").split("\n")
