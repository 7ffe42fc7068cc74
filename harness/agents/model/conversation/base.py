"""What a conversation keeps, whichever API it is held in."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.agents.model import prompting
from harness.agents.model.prompting import lines
from harness.agents.model.screen import image_url
from harness.agents.model.settings import ModelSettings
from harness.llm.completion import Completion, ToolCall
from harness.llm.fields import Json
from harness.observation import Observation

_LONGEST_RECAP, _SHORT_RECAP = 4000, 400
"""In characters, so that a model which rambles cannot fill its own context."""
_MOST_TOLD = 40
_HALTED = "Not executed: an earlier computer action in this turn failed."
"""Anthropic's guide asks for these very words."""
_INTERRUPTED = "Not executed: hear the owner first."


class Outcome(NamedTuple):
    """What came of one call, or of a reply that held none."""

    obs: Observation
    question: str | None = None
    """The one that `obs.reply` answers."""
    message: str | None = None
    error: str | None = None


class CallResult(NamedTuple):
    call: ToolCall
    text: str
    failed: bool
    obs: Observation


@dataclass
class Turn:
    image: str | None
    screen: str
    """What is said of the screen in words."""
    said: str = ""
    outcome: str = ""
    """The answers, refusals and messages that followed."""
    told: list[str] = field(default_factory=list)
    """The owner's words, which outlast the turn."""
    results: list[CallResult] = field(default_factory=list)
    news: str = ""
    """The part of the outcome that is no call's result."""
    reply: Completion = field(default_factory=Completion)


class Conversation(ABC):
    """Each turn is `show`, then `request`, then `record`."""

    def __init__(self, settings: ModelSettings, first: Observation) -> None:
        self.settings = settings
        self.system = prompting.system_prompt(settings, first)
        self.history, self.task = prompting.history(settings, first), prompting.task(first)
        self.tools = settings.format.tools(settings.model, settings.screen(first).sent)
        self.turns: list[Turn] = []
        self._dropped = 0
        """How many of the first turns no longer fit."""

    @staticmethod
    @abstractmethod
    def plain(settings: ModelSettings, system: str, text: str, *images: str) -> Json:
        """A request by itself, with no tools."""

    @abstractmethod
    def request(self) -> Json:
        """Asks for the next action."""

    def clarified(self, outcome: Outcome) -> None:
        self.task = lines(self.task, *_told(outcome))

    def show(self, obs: Observation, app: str) -> None:
        self.turns.append(Turn(self._image(obs), prompting.screen_text(self.settings, obs, app)))
        for old in self.turns[: -self.settings.images]:
            old.image = None

    def record(self, reply: Completion, outcomes: Sequence[Outcome]) -> None:
        """There is an outcome for each call up to the one that stopped the rest, and at least one."""
        turn, last, form = self.turns[-1], outcomes[-1], self.settings.format
        limit = _SHORT_RECAP if last.error else _LONGEST_RECAP
        turn.reply = reply
        turn.said = form.recap(reply.answer)[-limit:] or "(nothing)"  # Some refuse an empty turn.
        turn.told = [words for outcome in outcomes for words in _told(outcome)]
        texts, message = [*map(self._result, outcomes)], prompting.unprompted(last.message)
        turn.news = turn.outcome = lines(*texts, message)
        if form.layout == "calls" and reply.calls:
            turn.news = message
            for call, text, outcome in zip(reply.calls, texts, outcomes, strict=False):
                turn.results.append(CallResult(call, text, bool(outcome.error), outcome.obs))
            for call in reply.calls[len(outcomes) :]:
                why = _HALTED if last.error else _INTERRUPTED
                turn.results.append(CallResult(call, why, True, last.obs))

    def shorten(self) -> bool:
        """Leaves out the older half of the turns. False if only the present one is left."""
        earlier = len(self._kept) - 1
        self._dropped += (earlier + 1) // 2
        return earlier > 0

    @property
    def _kept(self) -> list[Turn]:
        return self.turns[self._dropped :]

    @property
    def _opening(self) -> str:
        if not self._dropped:
            return self.task
        told = dict.fromkeys(words for turn in self.turns[: self._dropped] for words in turn.told)
        gap = f"(Your first {self._dropped} steps are left out, for lack of room.)"
        return lines(self.task, gap, *list(told)[-_MOST_TOLD:])

    def _steps_so_far(self) -> str:
        steps = [
            lines(f"Step {number}: {turn.said}", turn.outcome)
            for number, turn in enumerate(self._kept[:-1], self._dropped + 1)
        ]
        return lines("Your steps so far:", *(steps or ["(none)"]))

    def _result(self, outcome: Outcome) -> str:
        if outcome.error:
            return f"That was not carried out. {outcome.error}"
        frame = self.settings.format.reply_frame
        return "" if outcome.question is None else frame.format(outcome.obs.reply or "")

    def _image(self, obs: Observation) -> str | None:
        if obs.png is None or not self.settings.images:
            return None
        # Messages sends every screenshot again with each request, and takes 32 MB at most.
        small = self.settings.api == "messages"
        return image_url(obs.png, self.settings.screen(obs).sent, "webp" if small else "png")


def _told(outcome: Outcome) -> list[str]:
    question, answer = (outcome.question or "")[-_SHORT_RECAP:], outcome.obs.reply or ""
    asked = question and f"You asked: {question}\nThe owner answered: {answer}"
    return list(filter(None, [asked, prompting.unprompted(outcome.message)]))
