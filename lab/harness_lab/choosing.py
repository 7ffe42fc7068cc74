"""Turns `--simulator` into a simulator."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import UsageError, did_you_mean
from harness.llm.endpoint import Endpoint, checked_base_url, key_from
from harness_lab import own
from harness_lab.fitting.fitted import Fitted
from harness_lab.model import ModelShopper
from harness_lab.people import Person
from harness_lab.shopper import PARTS, Shopper
from harness_lab.simulator import Simulator
from harness_lab.tastes import Tastes

_MODEL = "openai:"


@dataclass(frozen=True)
class Choice:
    name: str = "persona"
    without: Sequence[str] = ()
    base_url: str | None = None
    api_key_env: str | None = None

    @property
    def is_model(self) -> bool:
        return self.name.startswith(_MODEL)

    @property
    def settings(self) -> dict[str, Any]:
        server = {"base_url": checked_base_url(self.base_url)} if self.is_model else {}
        return {"simulator": self.name, "without": list(self.without), **server}

    def check(self, *, in_apps: bool) -> None:
        """Finds a wrong call before any work is done."""
        for part in self.without:
            if part not in PARTS:
                raise UsageError(
                    f"--without takes {', '.join(PARTS)}, not {part!r}.{did_you_mean(part, PARTS)}"
                )
            if self.name != "persona":
                raise UsageError("--without is for --simulator persona. Drop one of them.")
        if self.is_model:
            if not self.name.removeprefix(_MODEL).strip():
                raise UsageError("Name the model, as in --simulator openai:MODEL.")
            checked_base_url(self.base_url)
            key_from(self.api_key_env)
        elif self.name != "persona":
            self._from_file(in_apps)

    @asynccontextmanager
    async def open(self, people: Iterable[Person]) -> AsyncIterator[Simulator]:
        shopper = Shopper({person.id: Tastes.of(person) for person in people}, self.without)
        if self.is_model:
            url, key = checked_base_url(self.base_url), key_from(self.api_key_env)
            async with Endpoint(url, key) as endpoint:
                yield ModelShopper(endpoint, self.name.removeprefix(_MODEL), shopper.tastes)
        else:
            yield shopper if self.name == "persona" else self._from_file(in_apps=False)

    def _from_file(self, in_apps: bool) -> Simulator:
        if self.name.endswith(".json"):
            fitted = Fitted.load(Path(self.name).expanduser())
            if in_apps and "end" not in fitted.known:
                raise UsageError(
                    f"{self.name} was fitted to single decisions, so it cannot make a whole visit. "
                    "Fit one to a log with actions."
                )
            return fitted
        kinds = "persona, openai:MODEL, a fitted FILE.json or your own FILE.py"
        return own.simulator(self.name, f"There is no simulator {self.name!r}. Give {kinds}.")
