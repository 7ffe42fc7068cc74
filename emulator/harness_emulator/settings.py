"""The device settings that Android's kinds of device take."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from harness.errors import UsageError, did_you_mean

KEYS = ("capabilities", "public_url", "listen", "gpu")
GPU = "auto"
"""The emulator's `-gpu`. Google recommends this one, and every version has it."""
PUBLIC_LISTEN = "127.0.0.1:8765"
_STANDARD = ("platformName", "browserName", "browserVersion", "timeouts", "proxy")


@dataclass(frozen=True)
class Settings:
    capabilities: tuple[Mapping[str, Any], ...]
    """For each device. Clouds use a single set for all."""
    public_url: str
    host: str
    port: int
    gpu: str = GPU

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> "Settings":
        given = {key.replace("-", "_"): value for key, value in given.items()}
        for key in given:
            if key not in KEYS:
                raise UsageError(
                    f"There is no device setting {key!r}.{did_you_mean(key, KEYS)} "
                    f"Android devices take {', '.join(KEYS)}."
                )
        public_url = _origin(str(given["public_url"])) if given.get("public_url") else ""
        listen = str(given.get("listen") or (PUBLIC_LISTEN if public_url else "127.0.0.1:0"))
        host, _, port = listen.rpartition(":")
        if not (host and port.isdecimal() and int(port) < 65536):
            raise UsageError(f"`listen` is HOST:PORT, such as {PUBLIC_LISTEN}, not {listen!r}.")
        capabilities = _capabilities(given.get("capabilities", {}))
        return cls(capabilities, public_url, host, int(port), checked_gpu(given.get("gpu") or GPU))


def checked_gpu(mode: object) -> str:
    if not (isinstance(mode, str) and mode.isidentifier()):
        raise UsageError(
            f"`gpu` is an emulator's mode, such as auto, host or software, not {mode!r}."
        )
    return mode


def _origin(url: str) -> str:
    origin = url.rstrip("/")
    try:
        parts = urlsplit(origin)
        plain = parts.scheme in ("http", "https") and parts.hostname and "@" not in origin
    except ValueError:
        plain = False
    if not plain or origin != f"{parts.scheme}://{parts.netloc}":
        raise UsageError(
            "--public-url takes a scheme and a host, with no login or path: https://apps.example.org"
        )
    return origin


def _capabilities(source: Any) -> tuple[Mapping[str, Any], ...]:
    found = source
    if isinstance(source, str):
        try:
            found = json.loads(Path(source).expanduser().read_bytes())
        except (OSError, ValueError) as error:
            raise UsageError(f"Cannot read capabilities as JSON from {source}: {error}") from error
    sets = found if isinstance(found, list) else [found]
    if not sets or not all(isinstance(one, Mapping) for one in sets):
        raise UsageError(
            'Capabilities are an object such as {"appium:udid": "SERIAL"}, or a list with one '
            "such object for each device."
        )
    return tuple({_prefixed(key): value for key, value in one.items()} for one in sets)


def _prefixed(key: str) -> str:
    return key if ":" in key or key in _STANDARD else f"appium:{key}"
