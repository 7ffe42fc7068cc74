"""The simulated user's side of an episode."""

from datetime import datetime
from typing import Protocol

from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Progress
from harness.world import World


class User(Protocol):
    """One scenario's user. It keeps nothing between calls, so an episode can be saved and forked."""

    async def answer(self, question: str, progress: Progress) -> Exchange:
        """`progress` has the transcript before this question."""


class Conversation:
    """Questions to a user outside an episode."""

    def __init__(self, user: User) -> None:
        self._user, self._progress = user, Progress(World(datetime.min))

    async def answer(self, question: str) -> Exchange:
        self._progress.dialogue.append(await self._user.answer(question, self._progress))
        return self._progress.dialogue[-1]
