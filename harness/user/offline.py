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
        known = {name for exchange in progress.dialogue for name in exchange.told}
        touched = [t for t in self._topics if t.name in (*reading.asked, *reading.proposed)]
        untold = {t.name for t in touched if t.kind == "ask-only" and t.name not in known}
        proposed = untold if reading.intent == "question" else set()
        wanted = {*reading.asked, *proposed}
        told = [t for t in touched if t.name in wanted | wrong | untold]
        asked = tuple(t.name for t in told if t.name in wanted - known)
        confirms = reading.intent in ("go-ahead", "read-back") or bool(
            reading.proposed.keys() - wanted
        )
        return Exchange(
            question,
            self._reply(question, reading, reading.intent, told, wrong),
            reading.intent,
            asked,
            corrected=tuple(t.name for t in told if t.name not in wanted),
            told=tuple(t.name for t in told if t.kind != "free"),
            effort=len(asked) + confirms + (reading.intent in ("catch-all", "unrelated")),
        )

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
