"""The `shell:` and `exec:` services: a shell's pipes on an adb stream."""

import struct
from dataclasses import replace
from functools import partial

from harness_emulator.adb_server.commands.base import Buffer, Pipes
from harness_emulator.adb_server.packets import MAX_PAYLOAD, ProtocolError
from harness_emulator.adb_server.shell import Shell
from harness_emulator.adb_server.system import System
from harness_emulator.adb_server.transport import Stream

_STDIN, _STDOUT, _STDERR, _EXIT, _CLOSE_STDIN = range(5)
_FRAME = struct.Struct("<BI")
_CHUNK = 64 << 10
_CTRL_C, _CTRL_D, _BACKSPACE = b"\x03", b"\x04", b"\x7f"


async def serve_shell(system: System, options: list[str], line: str, stream: Stream) -> None:
    """Version 2 frames its output and reports the exit status; the older form is plain bytes."""
    framed = _Framed(stream) if "v2" in options else None
    pipes = (
        framed.pipes if framed else Pipes(stream.read, stream.write, stream.write, stream.closed)
    )
    shell = Shell(system)
    if line:
        await shell.run(line, pipes)
    else:
        await _converse(shell, pipes, terminal="pty" in options)
    if framed:
        await framed.write(_EXIT, bytes([shell.status]))


class _Framed:
    def __init__(self, stream: Stream) -> None:
        self._stream, self._ended = stream, False
        out, err = partial(self.write, _STDOUT), partial(self.write, _STDERR)
        self.pipes = Pipes(self.read, out, err, stream.closed)

    async def read(self) -> bytes:
        while not self._ended:
            kind, length = _FRAME.unpack(await self._stream.read_exactly(_FRAME.size))
            if length > MAX_PAYLOAD:
                raise ProtocolError("A shell frame is over the limit.")
            data, self._ended = await self._stream.read_exactly(length), kind == _CLOSE_STDIN
            if kind == _STDIN and data:
                return data
        return b""

    async def write(self, kind: int, data: bytes) -> None:
        chunks = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
        await self._stream.write(b"".join(_FRAME.pack(kind, len(c)) + c for c in chunks))


async def _converse(shell: Shell, pipes: Pipes, *, terminal: bool) -> None:
    """Reads commands a line at a time. On a terminal it also prompts and echoes."""

    async def show(data: bytes) -> None:
        if terminal:
            await pipes.stdout(data.replace(b"\n", b"\r\n"))

    inner = replace(pipes, stdin=Buffer().read)
    if terminal:
        inner = replace(inner, stdout=show, stderr=show)
    line = bytearray()
    await show(b"usual:/ $ ")
    while typed := await pipes.stdin():
        for key in (bytes([byte]) for byte in typed):
            if key in b"\r\n" + _CTRL_C:
                await show(b"\n")
                await shell.run("" if key == _CTRL_C else line.decode(errors="replace"), inner)
                line.clear()
                await show(b"" if shell.exited else b"usual:/ $ ")
            elif key == _BACKSPACE:
                await show(b"\b \b" if line else b"")
                line = bytearray(line.decode(errors="ignore")[:-1].encode())
            else:
                line += key
                await show(key)
            if shell.exited or key == _CTRL_D:
                return
    await shell.run(line.decode(errors="replace"), inner)
