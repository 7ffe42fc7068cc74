"""Plays an episode: one request, then the actions that the reply holds."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.actions import Action, Ask, Wait
from harness.agents.memory import Reflection
from harness.agents.model import clarify, notes
from harness.agents.model.conversation import conversation_for
from harness.agents.model.conversation.base import Outcome
from harness.agents.model.deciding import actions_in, check_whole, parts_of
from harness.agents.model.prompting import lines
from harness.agents.model.settings import ModelSettings
from harness.agents.model.study import write_notes
from harness.episode import Episode
from harness.errors import InvalidAction
from harness.llm.completion import Completion, TokenCounts
from harness.llm.endpoint import Endpoint, RequestFailed
from harness.llm.fields import Json
from harness.llm.request_log import RequestLog
from harness.observation import Observation


@dataclass(frozen=True)
class ModelPlayer:
    settings: ModelSettings
    endpoint: Endpoint

    async def play(self, episode: Episode) -> None:
        play = _Play(self.settings, self.endpoint, episode)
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
        settings, asked = self.settings, notes.request(transcript, memory)
        if not settings.memory:
            return Reflection()
        request = conversation_for(settings).plain(settings, notes.PROMPT, asked)
        completion = await self.endpoint.complete(settings.api, request)
        text = re.split(r"</think(?:ing)?>", completion.answer)[-1].strip()
        problem = "The notes were cut off at the token limit." if completion.cut_off else ""
        problem = problem or "The model wrote no notes." * (not text)
        recorded = _notes([completion], settings) | {"requests": [RequestLog().add(request)]}
        return Reflection(text, problem, recorded)


class _Play:
    def __init__(self, settings: ModelSettings, endpoint: Endpoint, episode: Episode) -> None:
        self._settings, self._endpoint, self._episode = settings, endpoint, episode
        self._conversation = conversation_for(settings)(settings, episode.observation)
        self._log = RequestLog()
        self._unrecorded: list[Completion] = []
        """Replies that no step has recorded yet: READY and a look at the screen spend none."""
        self._more_notes: Json = {}
        self._has_looked = False

    async def clarify(self) -> None:
        episode, settings, conversation = self._episode, self._settings, self._conversation
        while len(episode.dialogue) < clarify.MOST_QUESTIONS and not episode.over:
            text = lines(conversation.history, conversation.task)
            reply = await self._send(conversation.plain(settings, clarify.PROMPT, text))
            try:
                check_whole(reply)
                screen = settings.screen(episode.observation)
                if not (question := clarify.read_question(reply, settings.format, screen)):
                    return
                outcome = await self._act([question])
            except InvalidAction as invalid:
                outcome = await self._reject(invalid)
            conversation.clarified(outcome)
            if outcome.error:
                return

    async def turn(self) -> None:
        episode, conversation = self._episode, self._conversation
        app = episode.phone.apps.get(episode.frame.app)
        name = app.name if app else "System Home"
        await asyncio.to_thread(conversation.show, episode.observation, name)
        reply = await self._ask()
        try:
            check_whole(reply)
        except InvalidAction as invalid:
            conversation.record(replace(reply, calls=(), items=()), [await self._reject(invalid)])
            return
        conversation.record(reply, await self._carry_out(reply))

    async def _ask(self) -> Completion:
        while True:
            try:
                return await self._send(self._conversation.request())
            except RequestFailed as failure:
                # Otherwise a model that loops would escape its score by filling its context.
                if failure.cause != "overflow" or not self._conversation.shorten():
                    raise
                self._more_notes["trimmed"] = str(failure)

    async def _send(self, request: Json) -> Completion:
        try:
            reply = await self._endpoint.complete(self._settings.api, request)
        except RequestFailed as failure:
            if failure.cause != "model":
                raise
            reply = Completion(ending="malformed_tool_call")
            self._more_notes["server_said"] = str(failure)
        self._unrecorded.append(reply)
        self._more_notes.setdefault("requests", []).append(self._log.add(request))
        return reply

    async def _carry_out(self, reply: Completion) -> list[Outcome]:
        episode, outcomes, began = self._episode, [], self._episode.steps
        actions: list[Action] = []
        parts = parts_of(self._settings, reply)
        for part in parts:
            try:
                actions = actions_in(self._settings, part, episode.observation)
                if (
                    not actions
                    and self._has_looked
                    and episode.steps == began
                    and part is parts[-1]
                ):
                    actions = [Wait()]  # Looking is free once, or a model could look for ever.
                outcomes.append(outcome := await self._act(actions))
            except InvalidAction as invalid:
                outcomes.append(outcome := await self._reject(invalid))
            if outcome.error or outcome.question or outcome.message or episode.over:
                break
        self._has_looked = episode.steps == began or actions == [Wait()]
        return outcomes

    async def _act(self, actions: Sequence[Action]) -> Outcome:
        outcome = Outcome(self._episode.observation)
        for action in actions:
            obs = await self._episode.act(action, self._notes())
            question = action.question if isinstance(action, Ask) and not obs.error else None
            outcome = Outcome(obs, question, obs.message, obs.error)
            if obs.error or obs.message or self._episode.over:
                break
        return outcome

    async def _reject(self, invalid: InvalidAction) -> Outcome:
        obs = await self._episode.reject(str(invalid), self._notes())
        return Outcome(obs, message=obs.message, error=obs.error)

    def _notes(self) -> Json:
        replies, more = self._unrecorded, self._more_notes
        self._unrecorded, self._more_notes = [], {}
        return _notes(replies, self._settings) | more if replies else {}


def _notes(completions: Sequence[Completion], settings: ModelSettings) -> Json:
    *earlier, last = completions
    noted: dict[str, Any] = {
        "raw": last.written,
        "latency": round(sum(c.seconds for c in completions), 3),
    }
    if last.reasoning:
        noted["reasoning"] = last.reasoning
    if earlier:
        noted["earlier_raw"] = [c.written for c in earlier]
    if retries := sum(c.attempts - 1 for c in completions):
        noted |= {"retries": retries, "waited": round(sum(c.waited for c in completions), 3)}
    if usages := [c.usage for c in completions if c.usage]:
        usage = TokenCounts(*map(sum, zip(*usages, strict=True)))
        noted |= usage._asdict()
        if settings.prices:
            noted["cost"] = settings.prices.of(usage)
    return noted
