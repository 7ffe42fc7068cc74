"""`--user module:Name` or `--user file.py[:Name]`: a simulated user of the researcher's own."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from harness.agents.own.loading import NoSuchAgent, import_own
from harness.errors import SimulatedUserError, UsageError
from harness.scenario.definition import Scenario
from harness.scenario.dialogue import RELATION, REQUEST, Exchange
from harness.scenario.progress import Progress
from harness.user.base import User


def load_user(spec: str) -> tuple[Callable[[Scenario], User], str] | None:
    """What makes the user, and a hash of its file. None if there is no such module or file."""
    target, colon, name = spec.rpartition(":")
    if not (colon and name.isidentifier()):
        target, name = spec, ""
    try:
        module = import_own(target)[1]
    except NoSuchAgent:
        return None
    found = [
        cls
        for key, cls in vars(module).items()
        if inspect.isclass(cls) and hasattr(cls, "answer")
        if (key == name if name else cls.__module__ == module.__name__)
    ]
    if len(found) != 1:
        wanted = f"a class {name}" if name else "exactly one class, or name it as FILE:Name,"
        raise UsageError(
            f"--user {spec}: give {target} {wanted} with `__init__(self, scenario)` and "
            "`answer(self, question, progress)`."
        )
    source = sha256(Path(module.__file__).read_bytes()).hexdigest()[:16] if module.__file__ else ""
    return lambda scenario: _Checked(found[0], scenario), source


@dataclass(frozen=True)
class _Checked:
    """A fault of the user's is never the agent's, so it makes the episode an error."""

    cls: Any
    scenario: Scenario

    async def answer(self, question: str, progress: Progress) -> Exchange:
        where = f"The simulated user {self.cls.__name__}"
        try:
            exchange = self.cls(self.scenario).answer(question, progress)
            exchange = await exchange if inspect.isawaitable(exchange) else exchange
        except Exception as error:
            # The agent may be shown this, and the error's own text may hold a fact.
            line = inspect.trace()[-1]
            raise SimulatedUserError(
                f"{where} raised {type(error).__name__} at {line.filename}:{line.lineno}."
            ) from error
        if not isinstance(exchange, Exchange) or not isinstance(exchange.reply, str):
            raise SimulatedUserError(f"{where} must return an Exchange, with its reply as text.")
        names = {RELATION, REQUEST, *(topic.name for topic in self.scenario.topics)}
        logged = exchange.asked, exchange.corrected, exchange.told
        if not all(isinstance(some, tuple) and names.issuperset(some) for some in logged):
            raise SimulatedUserError(
                f"{where} must log asked, corrected and told as tuples of the scenario's topics."
            )
        return exchange
