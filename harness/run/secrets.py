"""Keeps keys and passwords out of what a run writes and prints."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from harness.errors import HarnessError
from harness.run.records import encode
from harness.run.versions import own_sources

BLANK = "[secret]"
_SECRET_NAME = re.compile(r"(?i)(key|token|secret|passw(or)?d|credentials?)$")
_URL_PASSWORD = re.compile(r"://[^/@:\s]*:([^/@\s]+)@")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(T[\d:.+-]+)?|\d\d:\d\d:\d\d")
_OURS = frozenset(
    "id task persona pair cluster world plan suite versions setup instruction expected evidence "
    "seen records apps tags twists app screen frame by_persona by_app".split()
)
"""The keys under which a record holds nothing from outside."""
_THEIRS = frozenset("action notes before after files flags agent_settings device_settings".split())
"""Under these, even the keys may come from outside."""


class Secrets:
    """Starts with the environment's, since an agent's traceback or print may hold any of them."""

    def __init__(self) -> None:
        self._known: list[str] = []
        self.add(
            value
            for name, value in os.environ.items()
            if _SECRET_NAME.search(name) and not value.startswith(("/", "~"))
        )

    def add(self, values: Iterable[str]) -> None:
        # Blanking a stand-in such as "none" or "anything" would damage ordinary text.
        real = [v for v in values if len(v) >= (16 if v.isalpha() or v.isdigit() else 8)]
        spellings = {
            form.encode(errors="replace").decode()
            for value in real
            for form in (value, json.dumps(value)[1:-1], encode(value).decode()[1:-2])
        }
        self._known = sorted({*self._known, *spellings}, key=len, reverse=True)

    def add_from(self, *addresses: str) -> None:
        self.add(password for address in addresses for password in _URL_PASSWORD.findall(address))

    def public(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """The settings without those whose names say that they are secret."""
        kept = {}
        for name, value in settings.items():
            self.add_from(str(value))
            if _SECRET_NAME.search(name):
                self.add([str(value)])
            else:
                kept[name] = self.public(value) if isinstance(value, Mapping) else value
        return kept

    def scrub_file(self, name: str, data: bytes) -> bytes:
        """Whole lines of our .jsonl files, all of one of our .json files, or any of an agent's."""
        text = data.decode(errors="replace")
        if not self._secrets_in(text):
            return data
        if name.startswith("memory/") or not name.endswith((".json", ".jsonl")):
            for secret in self._secrets_in(text):
                data = data.replace(secret.encode(), BLANK.encode())
            return data
        if name.endswith(".jsonl"):
            return b"".join(encode(self._record(json.loads(line))) for line in data.splitlines())
        return encode(self._record(json.loads(data)), indent=2 if data[:2] == b"{\n" else None)

    def scrub_text(self, text: str) -> str:
        text = text.encode(errors="replace").decode()
        for secret in self._secrets_in(text):
            text = text.replace(secret, BLANK)
        return text

    def scrub_error(self, error: HarnessError) -> HarnessError:
        error.args = (self.scrub_text(str(error)),)
        return error

    def _secrets_in(self, text: str) -> list[str]:
        return [secret for secret in self._known if secret in text and not _is_published(secret)]

    def _record(self, value: Any, *, theirs: bool = False) -> Any:
        if isinstance(value, dict) and theirs:
            return {self.scrub_text(k): self._record(v, theirs=True) for k, v in value.items()}
        if isinstance(value, dict):
            return {
                key: held if key in _OURS else self._record(held, theirs=key in _THEIRS)
                for key, held in value.items()
            }
        if isinstance(value, list):
            return [self._record(item, theirs=theirs) for item in value]
        if isinstance(value, str):
            return value if _MOMENT.fullmatch(value) else self.scrub_text(value)
        return BLANK if theirs and str(value) in self._known else value


@cache
def _is_published(value: str) -> bool:
    """METRIC_KEY=clean_success is named like a key. What stands in our own sources is none."""
    return any(value.encode() in path.read_bytes() for path in own_sources())
