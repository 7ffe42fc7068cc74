"""What a command is given, and how it fails.

A command returns its output. It may let a ValueError or an IndexError escape for bad arguments.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from harness_emulator.adb_server.files import CAPACITY
from harness_emulator.adb_server.system import System


class Failure(Exception):
    def __init__(self, message: str = "", status: int = 1) -> None:
        self.message, self.status = message, status


class Unsupported(Failure):
    """Android may have this, but we do not."""


@dataclass(frozen=True)
class Pipes:
    stdin: Callable[[], Awaitable[bytes]]
    stdout: Callable[[bytes], Awaitable[None]]
    stderr: Callable[[bytes], Awaitable[None]]
    hung_up: asyncio.Event


@dataclass
class Buffer:
    data: bytes = b""

    async def write(self, data: bytes) -> None:
        self.data += data

    async def read(self) -> bytes:
        data, self.data = self.data, b""
        return data


@dataclass(frozen=True)
class Call:
    system: System
    arguments: list[str]
    pipes: Pipes

    def split(self, *valued: str) -> tuple[dict[str, str], list[str]]:
        """Options and operands. Those named take a value; `-ab` is `-a -b`."""
        options: dict[str, str] = {}
        operands: list[str] = []
        words = iter(self.arguments)
        for word in words:
            if word == "--":
                operands += words
            elif word in valued:
                options[word] = next(words, "")
            elif word[:2] in valued:
                options[word[:2]] = word[2:]
            elif word.startswith("--"):
                options[word] = ""
            elif word.startswith("-") and word != "-":
                options |= {f"-{letter}": "" for letter in word[1:]}
            else:
                operands.append(word)
        return options, operands

    async def read(self, paths: list[str], size: int | None = None) -> bytes:
        """The named files, or else standard input up to its end or to `size`."""
        if paths and paths != ["-"]:
            return b"".join(map(self.system.files.read, paths))
        data = bytearray()
        while (size is None or len(data) < size) and (chunk := await self.pipes.stdin()):
            data += chunk
            if len(data) > CAPACITY:
                raise Failure("No space left on device")
        return bytes(data)

    async def stay(self, greeting: str) -> str:
        """For commands that run until their caller hangs up."""
        await self.pipes.stdout(greeting.encode())
        await self.pipes.hung_up.wait()
        return ""

    def unsupported(self) -> Unsupported:
        return Unsupported(f"Not available on the virtual phone: {' '.join(self.arguments)}")


Handler = Callable[[Call], Awaitable[str | bytes]]


def lines(rows: Iterable[str]) -> str:
    return "".join(f"{row}\n" for row in rows)
