"""Keeps keys and passwords out of what a run writes and prints."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from harness.errors import HarnessError

BLANK = "[secret]"
_SECRET_NAME = re.compile(r"(?i)(key|token|secret|passw(or)?d|credentials?)$")
_URL_PASSWORD = re.compile(r"://[^/@:\s]*:([^/@\s]+)@")


class Secrets:
    """Starts with the environment's, since an agent's traceback or print may hold any of them."""

    def __init__(self) -> None:
        self._known: list[bytes] = []
        self.add(
            value
            for name, value in os.environ.items()
            if _SECRET_NAME.search(name) and not value.startswith(("/", "~"))
        )

    def add(self, values: Iterable[str]) -> None:
        # Blanking a stand-in such as "none" or "anything" would damage ordinary text.
        real = [v for v in values if len(v) >= (16 if v.isalpha() or v.isdigit() else 8)]
        spellings = {form for value in real for form in (value, json.dumps(value)[1:-1])}
        encoded = {form.encode(errors="replace") for form in spellings}
        self._known = sorted({*self._known, *encoded}, key=len, reverse=True)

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

    def scrub(self, data: bytes) -> bytes:
        for secret in self._known:
            data = data.replace(secret, BLANK.encode())
        return data

    def scrub_text(self, text: str) -> str:
        return self.scrub(text.encode(errors="replace")).decode(errors="replace")

    def scrub_error(self, error: HarnessError) -> HarnessError:
        error.args = (self.scrub_text(str(error)),)
        return error
