"""Builds each request from what has happened in an episode."""

import asyncio
import json
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from harness.agents.model import clarify, notes
from harness.agents.model.formats import computer
from harness.agents.model.retrieval import retrieve
from harness.agents.model.screen import image_url
from harness.agents.model.settings import ModelSettings
from harness.llm.completion import Completion
from harness.llm.endpoint import Endpoint
from harness.observation import Observation

Message = dict[str, Any]

_LONGEST_RECAP, _REFUSED_RECAP = 4000, 400
"""In characters, so that a model which rambles cannot fill its own context."""


def converse(settings: ModelSettings, endpoint: Endpoint, first: Observation) -> "Conversation":
    kind = _Responses if settings.format.layout == "responses" else _Chat
    return kind(settings, endpoint, first)


class Conversation(ABC):
    def __init__(self, settings: ModelSettings, endpoint: Endpoint, first: Observation) -> None:
        self.settings, self.endpoint = settings, endpoint
        self.system = _filled(settings, first)
        self.briefing = _opening(settings, first)

    def clarified(self, question: str, answer: str) -> None:
        self.briefing += f"\nYou asked: {question}\nThe owner answered: {answer}"

    @abstractmethod
    async def ask_questions(self) -> Completion:
        """One request of the question phase, which shows no screen."""

    @abstractmethod
    async def ask(self, obs: Observation, app: str) -> Completion:
        """Shows the screen and asks for the next action."""

    @abstractmethod
    def record(self, completion: Completion, *, answer: str | None, error: str | None) -> None:
        """What came of the last reply: the user's answer, or why it was refused."""

    async def show(self, obs: Observation) -> None:  # noqa: B027
        """Adds a screen to the next request, where the conversation is ours to keep."""

    def _outcome(self, answer: str | None, error: str | None) -> str:
        answered = "" if answer is None else self.settings.format.reply_frame.format(answer)
        return _lines(answered, f"That was not carried out. {error}" if error else "")

    def _describe(self, obs: Observation, app: str) -> str:
        listed = self.settings.screen(obs).element_list() if self.settings.elements else ""
        named = json.dumps({"current_app": app}) if self.settings.format.names_app else ""
        noted = _lines(*notes.for_step(obs, app))
        return _lines(
            noted and f"More of your notes:\n{noted}",
            named,
            listed and f"Elements on the screen:\n{listed}",
        )

    async def _image(self, obs: Observation) -> str | None:
        if obs.png is None or not self.settings.images:
            return None
        return await asyncio.to_thread(image_url, obs.png, self.settings.screen(obs).sent)


_NO_REQUEST = "The owner has asked for nothing. See whether anything needs doing, then finish."


@dataclass
class _Turn:
    image: str | None
    said: str = ""
    outcome: str = ""


class _Chat(Conversation):
    def __init__(self, settings: ModelSettings, endpoint: Endpoint, first: Observation) -> None:
        super().__init__(settings, endpoint, first)
        self._turns: list[_Turn] = []

    async def ask_questions(self) -> Completion:
        return await self._send(clarify.PROMPT, [_user(self.briefing)])

    async def ask(self, obs: Observation, app: str) -> Completion:
        await self.show(obs)
        arrange = self._digest if self.settings.format.layout == "digest" else self._chat
        return await self._send(self.system, arrange(self._describe(obs, app)))

    async def show(self, obs: Observation) -> None:
        self._turns.append(_Turn(await self._image(obs)))
        for old in self._turns[: -self.settings.images]:
            old.image = None

    def record(self, completion: Completion, *, answer: str | None, error: str | None) -> None:
        said = self.settings.format.recap(completion.answer)
        limit = _REFUSED_RECAP if error else _LONGEST_RECAP
        self._turns[-1].said = said[-limit:] or "(nothing)"  # Some servers refuse an empty turn.
        self._turns[-1].outcome = self._outcome(answer, error)

    def _chat(self, screen: str) -> list[Message]:
        messages, news = [], self.briefing
        for turn in self._turns[:-1]:
            messages.append(
                _user(news or ("" if turn.image else "(an earlier screen)"), turn.image)
            )
            messages.append({"role": "assistant", "content": turn.said})
            news = turn.outcome
        return [*messages, _user(_lines(news, screen), self._turns[-1].image)]

    def _digest(self, screen: str) -> list[Message]:
        steps = [
            _lines(f"Step {number}: {turn.said}", turn.outcome)
            for number, turn in enumerate(self._turns[:-1], 1)
        ]
        text = _lines(self.briefing, "Your steps so far:", *(steps or ["(none)"]), screen)
        return [_user(text, *(turn.image for turn in self._turns))]

    async def _send(self, system: str, messages: list[Message]) -> Completion:
        messages = [{"role": "system", "content": system}, *messages]
        return await self.endpoint.chat(self.settings.model, messages, **self.settings.sampling)


class _Responses(Conversation):
    """The server holds the conversation; each request answers the last response's calls."""

    _last: Completion | None = None
    _result = ""

    async def ask_questions(self) -> Completion:
        return await self._send(instructions=clarify.PROMPT, input=self.briefing)

    async def ask(self, obs: Observation, app: str) -> Completion:
        image, screen = await self._image(obs), self._describe(obs, app)
        fields: dict[str, Any] = {}
        if self._last is None:
            text = {"type": "input_text", "text": _lines(self.briefing, screen)}
            picture = {"type": "input_image", "image_url": image, "detail": "auto"}
            items = [{"role": "user", "content": [text, picture]}]
        else:
            fields["previous_response_id"] = self._last.id
            calls = computer.calls_in(self._last)
            items = [self._output(call, image) for call in calls]
            told = any(call["type"] == "function_call" for call in calls)
            if news := _lines("" if told else self._result, screen):
                items.append({"role": "user", "content": news})
        tools = computer.tools(self.settings.model, self.settings.screen(obs).sent)
        return await self._send(
            instructions=self.system, input=items, tools=tools, truncation="auto", **fields
        )

    def record(self, completion: Completion, *, answer: str | None, error: str | None) -> None:
        self._last, self._result = completion, self._outcome(answer, error)

    def _output(self, call: Message, image: str | None) -> Message:
        reply = {"type": f"{call['type']}_output", "call_id": call.get("call_id")}
        if call["type"] == "function_call":
            return {**reply, "output": self._result or "Done. Take a screenshot to see the result."}
        if checks := call.get("pending_safety_checks"):
            reply["acknowledged_safety_checks"] = checks  # Nothing on this phone is real.
        return {**reply, "output": {"type": "computer_screenshot", "image_url": image}}

    async def _send(self, **fields: Any) -> Completion:
        return await self.endpoint.respond(
            self.settings.model, **fields | {**self.settings.sampling}
        )


def _filled(settings: ModelSettings, obs: Observation) -> str:
    """The system prompt. Braces that hold no placeholder, as in JSON, stay as they are."""
    screen = settings.screen(obs)
    width, height = screen.extent
    values = {
        "instruction": obs.instruction,
        "date": _date(obs),
        "apps": ", ".join(obs.apps),
        "width": str(width),
        "height": str(height),
        "coordinates": screen.explanation,
    }
    return re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], name[0]), settings.prompt)


def _opening(settings: ModelSettings, obs: Observation) -> str:
    log, heading = list(obs.history), "The phone's history, oldest first:"
    if settings.retrieve and len(log) > settings.retrieve:
        log = retrieve(log, obs.instruction, settings.retrieve)
        heading = "The events of the phone's history that match the task best, oldest first:"
    # The log comes first so that a server can cache it from one task to the next.
    return _lines(
        _lines(heading, *log) + "\n" if log else "",
        _lines("Your notes from earlier:", *notes.for_task(obs)) + "\n" if obs.memory else "",
        obs.briefing and f"{obs.briefing}\n",
        f"It is {_date(obs)}, {obs.now:%H:%M}.",
        f"Apps on the phone: {', '.join(obs.apps)}.",
        f"Task: {obs.instruction or _NO_REQUEST}",
    )


def _date(obs: Observation) -> str:
    return f"{obs.now:%A, %Y-%m-%d}"


def _user(text: str, *images: str | None) -> Message:
    parts: list[Message] = [{"type": "image_url", "image_url": {"url": u}} for u in images if u]
    if not parts:
        return {"role": "user", "content": text}
    return {"role": "user", "content": [{"type": "text", "text": text}, *parts] if text else parts}


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
