"""The offline simulated user: what counts as asked, and what is replied."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal

from harness.errors import UsageError, did_you_mean
from harness.scenario.dialogue import Exchange, Intent
from harness.scenario.progress import Progress
from harness.scenario.topic import Topic
from harness.scenario.values import YesNo
from harness.user import embeddings
from harness.user.bank import shipped_bank
from harness.user.matcher import Matcher, Reading, Subject
from harness.user.replies import reply_about
from harness.user.rules import RuleMatcher
from harness.user.topic_model import TopicModel
from harness.user.voices import VOICES

_AND_THE_REST = " Could you rephrase the rest?"


@cache
def load_matcher(name: Literal["embeddings", "keywords"]) -> Matcher:
    """The named matcher, loaded once a process."""
    if name == "keywords":
        return RuleMatcher(
            {"name": name, "model": None, "revision": None}, TopicModel.of(name), shipped_bank()
        )
    if name == "embeddings":
        return RuleMatcher(
            {"name": name, "model": embeddings.MODEL, "revision": embeddings.REVISION},
            TopicModel.of(name),
            shipped_bank(),
            embeddings.Embedder().embed,
        )
    raise UsageError(f'Unknown matcher {name!r}. Use "embeddings" or "keywords".')


class OfflineUser:
    """One episode's user. The same questions get the same replies on every run."""

    def __init__(
        self,
        topics: Sequence[Topic],
        matcher: Matcher,
        *,
        instruction: str,
        voice: str = "plain",
        seed: int = 0,
    ) -> None:
        if voice not in VOICES:
            known = ", ".join(VOICES)
            raise UsageError(f"Unknown voice {voice!r}.{did_you_mean(voice, VOICES)} Use: {known}.")
        self._topics = tuple(topics)
        self._subjects = tuple(Subject.of(topic) for topic in topics)
        self._matcher = matcher
        self._instruction = instruction
        self._voice = VOICES[voice]
        self._seed = seed

    async def answer(self, question: str, progress: Progress) -> Exchange:
        reading = await self._matcher.match(question, self._subjects, self._instruction)
        wrong = {
            topic.name
            for topic in self._topics
            if topic.name in reading.proposed
            and topic.type
            and topic.kind != "free"
            and not topic.type.same(reading.proposed[topic.name], topic.value)
        }
        intent, asked = self._count(reading, wrong, progress.dialogue)
        reply = self._reply(question, reading, intent, asked, wrong)
        return Exchange(question, reply, intent, tuple(topic.name for topic in asked))

    def _count(
        self, reading: Reading, wrong: set[str], earlier: Sequence[Exchange]
    ) -> tuple[Intent, list[Topic]]:
        """What the message amounts to, and the topics that count as asked."""
        touched = [t for t in self._topics if t.name in (*reading.asked, *reading.proposed)]
        if reading.intent != "read-back":
            return reading.intent, touched
        told = {name for exchange in earlier for name in exchange.asked}
        owed = [
            topic
            for topic in touched
            if topic.name in (*wrong, *reading.asked)
            or (topic.kind == "ask-only" and topic.name not in told)
        ]
        if not owed and all(topic.kind in ("stated", "fixed", "free") for topic in touched):
            return "go-ahead", []  # it only repeats the request, so there is no guess to check
        # Spent even when it was wrong: otherwise a guess could be checked again and again.
        if any(exchange.intent == "read-back" for exchange in earlier):
            return "question", touched
        return "read-back", owed

    def _reply(
        self, question: str, reading: Reading, intent: Intent, asked: list[Topic], wrong: set[str]
    ) -> str:
        voice, random = self._voice, Random(f"{self._seed}:{question!a}")
        if not asked:
            wordings = {
                "catch-all": voice.catch_all,
                "unrelated": voice.unrelated,
                "rephrase": voice.rephrase,
            }
            return random.choice(wordings.get(intent, voice.approve))
        # "Yes, no gift wrap" would confuse, so a switch is simply stated.
        switch = len(asked) == 1 and isinstance(asked[0].type, YesNo) and intent == "question"
        if reading.asked or switch:
            wording = random.choice(voice.tell)
        else:
            wording = random.choice(voice.correct if wrong else voice.confirm)
        more = _AND_THE_REST if reading.partly_unclear else ""
        return reply_about(asked, self._topics, wording, random.choice(voice.free)) + more
