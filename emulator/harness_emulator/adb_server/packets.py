"""adb's packets: six little-endian words, then a payload."""

import asyncio
import struct
from typing import NamedTuple

VERSION = 0x01000001
MAX_PAYLOAD = 1 << 20
COMMANDS = frozenset({b"CNXN", b"OPEN", b"OKAY", b"WRTE", b"CLSE", b"AUTH"})
_HEADER = struct.Struct("<4s4I4s")


class ProtocolError(ConnectionError):
    """The peer does not speak adb."""


class Packet(NamedTuple):
    command: bytes
    arg0: int
    arg1: int
    payload: bytes = b""

    def encode(self) -> bytes:
        # Hosts check the sum until they have seen our version, and old ones always do.
        sizes = len(self.payload), sum(self.payload)
        header = _HEADER.pack(self.command, self.arg0, self.arg1, *sizes, _inverted(self.command))
        return header + self.payload


async def read_packet(reader: asyncio.StreamReader) -> Packet:
    """Raises ProtocolError, or IncompleteReadError at the end of the input."""
    header = await reader.readexactly(_HEADER.size)
    command, arg0, arg1, length, checksum, magic = _HEADER.unpack(header)
    if command not in COMMANDS or magic != _inverted(command):
        raise ProtocolError(f"{header!r} is not an adb header.")
    if length > MAX_PAYLOAD:
        raise ProtocolError(f"A payload of {length:,} bytes is over the limit.")
    payload = await reader.readexactly(length)
    if checksum and checksum != sum(payload):
        raise ProtocolError("A payload does not match its checksum.")
    return Packet(command, arg0, arg1, payload)


def _inverted(command: bytes) -> bytes:
    return bytes(byte ^ 0xFF for byte in command)
