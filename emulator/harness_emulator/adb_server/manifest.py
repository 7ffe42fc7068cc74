"""What an APK declares, read from its compiled manifest."""

import io
import struct
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from zipfile import BadZipFile, ZipFile

_STRINGS, _START = 0x0001, 0x0102
_UTF8, _TEXT = 0x100, 3
_LARGEST_MANIFEST = 4 << 20


class BadApk(ValueError):
    pass


@dataclass(frozen=True)
class Activity:
    package: str
    name: str
    launcher: bool = False
    meta: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def component(self) -> str:
        return f"{self.package}/{self.name}"


@dataclass(frozen=True)
class Package:
    name: str
    activities: tuple[Activity, ...] = ()
    version_code: int = 1
    version_name: str = "1"
    plain_http: bool = False
    """It holds the INTERNET permission and allows cleartext traffic."""
    instruments: Mapping[str, str] = field(default_factory=dict)
    """For each instrumentation class, its target package."""

    @property
    def main_activity(self) -> Activity | None:
        return next((activity for activity in self.activities if activity.launcher), None)


def read_apk(apk: bytes) -> Package:
    try:
        with ZipFile(io.BytesIO(apk)) as archive, archive.open("AndroidManifest.xml") as manifest:
            return _package(list(_tags(manifest.read(_LARGEST_MANIFEST))))
    except (BadZipFile, zlib.error, struct.error, LookupError, ValueError, RuntimeError) as error:
        raise BadApk(f"no readable AndroidManifest.xml ({error})") from error


def full_name(package: str, name: str) -> str:
    return package + name if name.startswith(".") else name


def _package(tags: list[tuple[str, dict[str, str]]]) -> Package:
    root = tags[0][1]
    package = root["package"]
    activities: list[tuple[str, list[str], dict[str, str]]] = []
    categories: list[str] = []
    meta: dict[str, str] = {}
    for tag, given in tags:
        if tag in ("activity", "activity-alias", "service", "receiver", "provider"):
            categories, meta = [], {}
            if tag.startswith("activity"):
                activities.append((full_name(package, given["name"]), categories, meta))
        elif tag == "category":
            categories.append(given["name"])
        elif tag == "meta-data":
            meta[given["name"]] = given.get("value", "")
    online = ("uses-permission", {"name": "android.permission.INTERNET"}) in tags
    cleartext = any(given.get("usesCleartextTraffic", "0") != "0" for _, given in tags)
    return Package(
        package,
        tuple(
            Activity(package, name, "android.intent.category.LAUNCHER" in categories, meta)
            for name, categories, meta in activities
        ),
        int(root.get("versionCode", 0)),
        root.get("versionName", "null"),
        online and cleartext,
        {g["name"]: g["targetPackage"] for tag, g in tags if tag == "instrumentation"},
    )


def _tags(xml: bytes) -> Iterator[tuple[str, dict[str, str]]]:
    """Start tags in order. A value that is not text comes as a decimal number."""
    strings: list[str] = []
    at = 8
    while at < len(xml):
        kind, header, size = struct.unpack_from("<HHI", xml, at)
        if size < 8:
            raise ValueError("a chunk is too short")
        if kind == _STRINGS:
            strings = list(read_strings(xml[at : at + size], header))
        elif kind == _START:
            name, first, step, count = struct.unpack_from("<4xI3H", xml, at + header)
            starts = (at + header + first + i * step for i in range(count))
            values = (struct.unpack_from("<4xI7xBI", xml, start) for start in starts)
            given = {strings[k]: strings[v] if t == _TEXT else str(v) for k, t, v in values}
            yield strings[name], given
        at += size


def read_strings(pool: bytes, header: int) -> Iterator[str]:
    count, flags, start = struct.unpack_from("<I4xII", pool, 8)
    for offset in struct.unpack_from(f"<{count}I", pool, header):
        at = start + offset
        if flags & _UTF8:
            for _ in ("characters", "bytes"):  # each length takes one byte or two
                at += 2 if pool[at] & 0x80 else 1
            yield pool[at : pool.index(0, at)].decode(errors="replace")
        else:
            (length,) = struct.unpack_from("<H", pool, at)
            yield pool[at + 2 : at + 2 + 2 * length].decode("utf-16-le", errors="replace")
