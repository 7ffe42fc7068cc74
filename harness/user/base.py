"""The simulated user's side of an episode."""

from typing import Protocol

from harness.scenario.dialogue import Exchange


class User(Protocol):
    """One episode's user."""

    async def answer(self, question: str) -> Exchange: ...
