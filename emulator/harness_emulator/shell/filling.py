"""APKs for the apps of packs: a shipped template with its blanks filled in. It needs no tools."""

import io
import os
import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from harness.errors import UsageError
from harness.ui.screen import App
from harness_emulator.adb_server.manifest import read_apk, read_strings
from harness_emulator.packages import ALL_IN_ONE, TEMPLATES, Apk
from harness_emulator.shell.resources import BLANKS, Entry
from harness_emulator.shell.signing import signed

_INTEGER, _COLOUR = b"\x08\x00\x00\x10", b"\x08\x00\x00\x1c"
"""What stands before a compiled value: its size and its type."""


def own_apk(app: App) -> Apk:
    return _fill(TEMPLATES / "one.apk", app.package, [app])


def all_in_one_with(apps: Sequence[App]) -> Apk:
    if len(apps) > len(BLANKS):
        raise UsageError(
            f"The all-in-one APK has room for {len(BLANKS)} apps of packs, and these have "
            f"{len(apps)}. Load fewer packs, or use a device that adb reaches."
        )
    return _fill(TEMPLATES / "all.apk", ALL_IN_ONE, apps)


def _fill(template: Path, package: str, apps: Sequence[App]) -> Apk:
    texts: dict[str, str] = {}
    numbers, data = {}, template.read_bytes()
    for blank, app in zip(BLANKS, apps, strict=False):
        if not re.fullmatch(r"[a-zA-Z]\w*", app.id, re.ASCII) or app.package == ALL_IN_ONE:
            raise UsageError(f"Android cannot name a package {app.package}. Change the app's id.")
        entry = Entry.of(app)
        texts |= dict(zip(blank.texts, entry.texts, strict=True))
        for old, new in zip(blank.colours, entry.colours, strict=True):
            numbers[_value(_COLOUR, int(old[1:], 16))] = _value(_COLOUR, int(new[1:], 16))
    version = zlib.crc32(data + repr((texts, numbers)).encode()) % 2_000_000_000 + 1
    numbers[_value(_INTEGER, read_apk(data).version_code)] = _value(_INTEGER, version)
    filled = io.BytesIO()
    with ZipFile(template) as source, ZipFile(filled, "w") as target:
        # First, its data lies on a multiple of four bytes, as Android requires.
        for info in sorted(source.infolist(), key=lambda i: i.filename != "resources.arsc"):
            content, info.extra = source.read(info), b""
            if info.filename == "classes.dex":
                info.compress_type = ZIP_DEFLATED  # or it would have to be aligned too
            else:
                content = _replace(content, texts, numbers)
            target.writestr(info, content)
    return Apk(package, _store(f"{package}-{version}.apk", signed(filled.getvalue())), version)


def _replace(compiled: bytes, texts: Mapping[str, str], numbers: Mapping[bytes, bytes]) -> bytes:
    """Compiled XML and the table of resources both begin with a pool of all their strings."""
    (start,) = struct.unpack_from("<H", compiled, 2)
    header, size = struct.unpack_from("<HI", compiled, start + 2)
    strings = read_strings(compiled[start : start + size], header)
    pool = _pool([texts.get(string, string) for string in strings])
    any_number = b"|".join(map(re.escape, numbers))
    body = pool + re.sub(any_number, lambda found: numbers[found[0]], compiled[start + size :])
    return compiled[:4] + struct.pack("<I", start + len(body)) + compiled[8:start] + body


def _pool(strings: Sequence[str]) -> bytes:
    offsets, data = b"", b""
    for string in strings:
        offsets += struct.pack("<I", len(data))
        encoded = string.encode("utf-16-le")
        data += struct.pack("<H", len(encoded) // 2) + encoded + b"\0\0"
    data += bytes(-len(data) % 4)
    first = 28 + len(offsets)
    return (
        struct.pack("<2H6I", 1, 28, first + len(data), len(strings), 0, 0, first, 0)
        + offsets
        + data
    )


def _value(kind: bytes, number: int) -> bytes:
    return kind + struct.pack("<I", number)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "usual", "apks")


def _store(name: str, apk: bytes) -> Path:
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (draft := folder / f"{name}.{os.getpid()}").write_bytes(apk)
        return draft.replace(folder / name)
    except OSError as error:
        raise UsageError(
            f"Cannot write {name} in {folder}: {error.strerror}. Set XDG_CACHE_HOME to another place."
        ) from error
