"""Plays an episode: one request, then the actions that the reply holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.actions import Ask, Wait
from harness.agents.memory import Reflection
from harness.agents.model import clarify
from harness.agents.model.conversation import Conversation, converse
from harness.agents.model.notes import PROMPT, request
from harness.agents.model.settings import ModelSettings
from harness.agents.model.study import write_notes
from harness.episode import Episode
from harness.errors import InvalidAction
from harness.llm.completion import Completion, TokenCounts
from harness.llm.endpoint import Endpoint
from harness.observation import Observation


@dataclass(frozen=True)
class ModelPlayer:
    settings: ModelSettings
    endpoint: Endpoint

    async def play(self, episode: Episode) -> None:
        conversation = converse(self.settings, self.endpoint, episode.observation)
        play = _Play(self.settings, conversation, episode)
        if self.settings.clarify_first and not episode.studying:
            await play.clarify()
        while not episode.over:
            await play.turn()

    async def take_notes(self, screens: Sequence[Observation], closing: str) -> Reflection:
        text, completions = await write_notes(self.settings, self.endpoint, screens, closing)
        problem = "Some notes were cut off at the token limit." * any(
            c.cut_off for c in completions
        )
        return Reflection(text, problem, _notes(completions, self.settings))

    async def reflect(self, transcript: str, memory: str) -> Reflection:
        settings, asked = self.settings, request(transcript, memory)
        if not settings.memory:
            return Reflection()
        if settings.format.layout == "responses":
            completion = await self.endpoint.respond(
                settings.model, instructions=PROMPT, input=asked, **settings.sampling
            )
        else:
            messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": asked}]
            completion = await self.endpoint.chat(settings.model, messages, **settings.sampling)
        text = re.split(r"</think(?:ing)?>", completion.answer)[-1].strip()
        problem = "The notes were cut off at the token limit." if completion.cut_off else ""
        problem = problem or "The model wrote no notes." * (not text)
        return Reflection(text, problem, _notes([completion], settings))


class _Play:
    def __init__(
        self, settings: ModelSettings, conversation: Conversation, episode: Episode
    ) -> None:
        self._settings, self._conversation, self._episode = settings, conversation, episode
        self._unrecorded: list[Completion] = []
        """Replies that no step has recorded yet: READY and a look at the screen spend none."""
        self._has_looked = False

    async def clarify(self) -> None:
        episode, settings = self._episode, self._settings
        while len(episode.dialogue) < clarify.MOST_QUESTIONS and not episode.over:
            completion = await self._conversation.ask_questions()
            try:
                self._receive(completion)
                screen = settings.screen(episode.observation)
                question = clarify.read_question(completion, settings.format, screen)
            except InvalidAction as invalid:
                await episode.reject(str(invalid), self._notes())
                return
            if question is None:
                return
            obs = await episode.act(question, self._notes())
            if obs.error:
                return
            said = " ".join(filter(None, [obs.reply, obs.message]))
            self._conversation.clarified(question.question, said)

    async def turn(self) -> None:
        episode = self._episode
        obs, app = episode.observation, episode.phone.apps.get(episode.frame.app)
        completion = await self._conversation.ask(obs, app.name if app else "System Home")
        try:
            self._receive(completion)
            actions, thought = self._settings.format.read(completion, self._settings.screen(obs))
        except InvalidAction as invalid:
            obs = await episode.reject(str(invalid), self._notes())
            self._conversation.record(completion, answer=obs.message, error=str(invalid))
            return
        if not actions and self._has_looked:
            actions = [Wait()]  # Looking is free once, or a model could look for ever.
        self._has_looked = not actions or actions == [Wait()]
        thought = thought or (completion.reasoning if completion.text.strip() else "")
        answers, error = [], None
        for action in actions:
            obs = await episode.act(replace(action, thought=thought), self._notes())
            thought, error = "", obs.error
            if isinstance(action, Ask) and not error:
                answers.append(obs.reply or "")
            if obs.message:
                answers.append(obs.message)
            if error or episode.over or obs.message:
                break
        self._conversation.record(completion, answer=" ".join(answers) or None, error=error)

    def _receive(self, completion: Completion) -> None:
        self._unrecorded.append(completion)
        if completion.cut_off:
            raise InvalidAction("The reply was cut off at the token limit. Keep it short.")

    def _notes(self) -> dict[str, Any]:
        completions, self._unrecorded = self._unrecorded, []
        return _notes(completions, self._settings) if completions else {}


def _notes(completions: Sequence[Completion], settings: ModelSettings) -> dict[str, Any]:
    *earlier, last = completions
    notes: dict[str, Any] = {
        "raw": last.raw,
        "latency": round(sum(c.seconds for c in completions), 3),
    }
    if last.reasoning:
        notes["reasoning"] = last.reasoning
    if earlier:
        notes["earlier_raw"] = [c.raw for c in earlier]
    if retries := sum(c.attempts - 1 for c in completions):
        notes |= {"retries": retries, "waited": round(sum(c.waited for c in completions), 3)}
    if usages := [c.usage for c in completions if c.usage]:
        usage = TokenCounts(*map(sum, zip(*usages, strict=True)))
        notes |= usage._asdict()
        if settings.prices:
            notes["cost"] = settings.prices.of(usage)
    return notes
