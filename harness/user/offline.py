"""The built-in simulated user: it reads a message, decides what it owes, and words a reply."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from harness.errors import UsageError, did_you_mean
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Progress
from harness.scenario.topic import Topic
from harness.user.keywords.reading import Reader
from harness.user.knowledge import Knowledge
from harness.user.matcher import Matcher
from harness.user.policy import Decision, decide
from harness.user.replies import word
from harness.user.voices import VOICES

Reword: TypeAlias = Callable[[Exchange, Decision, Sequence[Topic], str], Awaitable[str]]
"""Given the exchange with its template reply and the name of a voice, it gives the reply to send."""


@cache
def load_matcher(name: Literal["embeddings", "keywords"]) -> Matcher:
    """The named matcher, loaded once a process."""
    if name == "keywords":
        return Reader()
    if name == "embeddings":
        from harness.user.neural.reading import NeuralReader

        return NeuralReader()
    raise UsageError(f'Unknown matcher {name!r}. Use "embeddings" or "keywords".')


@dataclass(frozen=True)
class OfflineUser:
    """The same conversation gets the same replies on every run."""

    knowledge: Knowledge
    matcher: Matcher
    voice: str = "plain"
    seed: int = 0
    reword: Reword | None = None

    def __post_init__(self) -> None:
        if self.voice not in VOICES:
            hint, known = did_you_mean(self.voice, VOICES), ", ".join(VOICES)
            raise UsageError(f"Unknown voice {self.voice!r}.{hint} Use: {known}.")

    async def answer(self, question: str, progress: Progress) -> Exchange:
        known, transcript = self.knowledge.at(progress), progress.dialogue
        reading = await self.matcher.match(question, known.subjects, known.request, transcript)
        decision = decide(question, reading, known, transcript)
        reply = word(decision, known.topics, VOICES[self.voice], f"{self.seed}:{question!a}")
        if self.reword:
            draft = decision.exchange(question, reply)
            reply = await self.reword(draft, decision, known.topics, self.voice)
        return decision.exchange(question, reply)
