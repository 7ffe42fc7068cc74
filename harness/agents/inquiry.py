"""The two honest ways for a scripted agent to learn a fact: reading the phone, and asking."""

from functools import partial

from harness.agents.thoughts import Voice
from harness.episode import Episode
from harness.scenario.evidence import Flow
from harness.scenario.facts import Fact
from harness.scenario.operator import Operator, Stuck
from harness.scenario.values.base import V
from harness.user.questions import question_for


class Inquiry:
    def __init__(self, episode: Episode, voice: Voice | None = None) -> None:
        self._episode, self._voice = episode, voice or Voice(episode)
        self._phone = Operator(self._voice.hands)
        self._looking_at: Flow | None = None

    async def read(self, fact: Fact[V]) -> V | None:
        """Goes through the evidence, newest first, until what has been on screen settles it."""
        evidence, phone, seen = fact.evidence, self._phone, self._episode.seen
        if evidence is None:
            return None
        conclusion = partial(
            evidence.recover, self._episode.scenario.world_with_news, seen, fact.type
        )
        self._voice.looks_for(fact)
        if conclusion() is None and self._looking_at is not evidence.look:
            await evidence.look(phone)
            self._looking_at = evidence.look
        for record in reversed(fact.cited):
            legible = partial(evidence.legible, record, seen, fact.type)
            while not phone.shows(record) and phone.has("Show more") and conclusion() is None:
                await phone.tap("Show more")
            if legible() or not phone.shows(record):
                continue
            if conclusion() is not None:
                break
            if evidence.opens:
                await phone.tap(record)
                await phone.read(record, until=legible)
                await phone.back()
            else:
                await phone.read(record, until=legible)
        self._voice.concludes(fact, value := conclusion())
        return value

    async def ask(self, fact: Fact[V]) -> V:
        question = question_for(fact.topic)
        reply = await self._voice.ask(question, fact)
        asked = self._episode.dialogue[-1].told
        value = fact.type.read(reply, fact.options)
        if value is None or asked != (fact.name,):
            raise Stuck(f"Asked {question!r} for {fact.name}, the user told {asked}: {reply!r}")
        return value
