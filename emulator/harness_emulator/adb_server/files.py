"""The device's storage, held in memory, and the service behind `adb push` and `adb pull`."""

import errno
import os
import posixpath
import stat
import struct

from harness_emulator.adb_server.transport import Stream

CAPACITY = 256 << 20
_CHUNK = 64 << 10
_LONGEST_PATH = 1024
_REQUEST = struct.Struct("<4sI")
_SDCARD = ("/storage/emulated/0", "/storage/self/primary", "/mnt/sdcard")


class Files:
    """No path here ever names a file of the host. Failures are OSErrors."""

    def __init__(self) -> None:
        self._contents: dict[str, bytes] = {}
        self._folders = {"/"}
        for folder in ("/sdcard/Download", "/data/local/tmp"):
            self.make_folder(folder)

    def is_file(self, path: str) -> bool:
        return _resolve(path) in self._contents

    def is_folder(self, path: str) -> bool:
        return _resolve(path) in self._folders

    def read(self, path: str) -> bytes:
        if path == "/dev/null":
            return b""
        if not self.is_file(path):
            raise _error(errno.EISDIR if self.is_folder(path) else errno.ENOENT, path)
        return self._contents[_resolve(path)]

    def write(self, path: str, data: bytes) -> None:
        if (path := _resolve(path)) == "/dev/null":
            return
        if path in self._folders:
            raise _error(errno.EISDIR, path)
        if sum(len(v) for k, v in self._contents.items() if k != path) + len(data) > CAPACITY:
            raise _error(errno.ENOSPC, path)
        self.make_folder(posixpath.dirname(path))
        self._contents[path] = data

    def make_folder(self, path: str) -> None:
        missing, path = [], _resolve(path)
        while path not in self._folders:
            if path in self._contents:
                raise _error(errno.ENOTDIR, path)
            missing.append(path)
            path = posixpath.dirname(path)
        self._folders.update(missing)

    def remove(self, path: str) -> None:
        """Takes a folder with all that it holds."""
        path = _resolve(path)
        gone = {p for p in (*self._contents, *self._folders) if f"{p}/".startswith(f"{path}/")}
        if not gone or path == "/":
            raise _error(errno.EBUSY if gone else errno.ENOENT, path)
        self._folders -= gone
        self._contents = {k: v for k, v in self._contents.items() if k not in gone}

    def names(self, folder: str) -> list[str]:
        folder, paths = _resolve(folder), (*self._contents, *self._folders - {"/"})
        return sorted(posixpath.basename(p) for p in paths if posixpath.dirname(p) == folder)


async def serve_sync(files: Files, modified: int, stream: Stream) -> None:
    def status(path: str) -> bytes:
        if files.is_file(path):
            return struct.pack("<3I", stat.S_IFREG | 0o660, len(files.read(path)), modified)
        if files.is_folder(path):
            return struct.pack("<3I", stat.S_IFDIR | 0o770, 4096, modified)
        return bytes(12)

    try:
        while True:
            request, length = _REQUEST.unpack(await stream.read_exactly(_REQUEST.size))
            if length > _LONGEST_PATH:
                raise _error(errno.ENAMETOOLONG, "")
            path = (await stream.read_exactly(length)).decode(errors="replace")
            if request == b"STAT":
                await stream.write(b"STAT" + status(path))
            elif request == b"LIST":
                names = files.names(path)
                entries = (_sized(b"DENT" + status(f"{path}/{n}"), n.encode()) for n in names)
                await stream.write(b"".join(entries) + b"DONE" + bytes(16))
            elif request == b"RECV":
                data = files.read(path)
                chunks = (data[i : i + _CHUNK] for i in range(0, len(data), _CHUNK))
                await stream.write(b"".join(_sized(b"DATA", c) for c in chunks) + _sized(b"DONE"))
            elif request == b"SEND":
                files.write(path.rpartition(",")[0], await _upload(stream))
                await stream.write(_sized(b"OKAY"))
            else:
                return
    except OSError as error:
        await stream.write(_sized(b"FAIL", (error.strerror or "").encode()))


async def _upload(stream: Stream) -> bytes:
    data = bytearray()
    while True:
        kind, length = _REQUEST.unpack(await stream.read_exactly(_REQUEST.size))
        if kind == b"DONE":
            return bytes(data)
        if kind != b"DATA" or len(data) + length > CAPACITY:
            raise _error(errno.ENOSPC if kind == b"DATA" else errno.EPROTO, "")
        data += await stream.read_exactly(length)


def _sized(head: bytes, data: bytes = b"") -> bytes:
    return head + struct.pack("<I", len(data)) + data


def _resolve(path: str) -> str:
    path = posixpath.normpath("/" + path.lstrip("/"))
    alias = next((alias for alias in _SDCARD if f"{path}/".startswith(f"{alias}/")), None)
    return "/sdcard" + path.removeprefix(alias) if alias else path


def _error(number: int, path: str) -> OSError:
    return OSError(number, os.strerror(number), path)
