"""One episode: observe, act, ask, finish. Every way of playing is a caller of this class."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from harness.actions import Action, Ask, Done, check_action
from harness.errors import EpisodeOver, InvalidAction
from harness.observation import Observation
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scoring.judge import judge
from harness.scoring.verdict import Verdict
from harness.user.base import User
from harness.world import Change, Event

INVALID_IN_A_ROW = 5

Ending = Literal["done", "budget", "invalid-actions", "crash", "timeout"]


@dataclass(frozen=True)
class Step:
    number: int
    action: Action | None
    """None when the agent gave something that was no usable action."""
    error: str | None
    exchange: Exchange | None
    events: tuple[Event, ...]
    changes: tuple[Change, ...]
    frame: Frame
    """The screen after the action."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """JSON from the player, such as a model's raw reply."""


class Player(Protocol):
    """Whatever plays episodes. It returns when the episode is over, or after `episode.end`."""

    async def play(self, episode: "Episode") -> None: ...


class Episode:
    frame: Frame
    observation: Observation

    def __init__(
        self,
        scenario: Scenario,
        phone: Phone,
        user: User,
        *,
        max_steps: int | None = None,
        memory: str = "",
        on_step: Callable[[Step], None] | None = None,
    ) -> None:
        self.scenario, self.phone, self._user = scenario, phone, user
        self.max_steps = max_steps or scenario.definition.max_steps
        self.world = scenario.world.fork()
        self.world.agent_acting = True
        self.steps = 0
        self.dialogue: list[Exchange] = []
        self.seen: dict[str, set[str]] = {}
        """For each record that has been in view, the texts about it that could be read."""
        self.ending: Ending | None = None
        self.reason = ""
        """The agent's closing message, or what went wrong with it."""
        self._memory, self._on_step = memory, on_step
        self._invalid = self._writes = 0
        self._events = len(self.world.events)

    @property
    def over(self) -> bool:
        return self.ending is not None

    async def start(self) -> Observation:
        self.frame = await self.phone.reset(self.world)
        logged = self.scenario.world.events if self.scenario.setup.history == "log" else ()
        self.observation = Observation(
            instruction=self.scenario.instruction,
            step=0,
            now=self.world.now,
            elements=self.frame.elements,
            apps=tuple(app.name for app in self.phone.apps.values()),
            screen_size=self.frame.size,
            history=tuple(event.sentence for event in logged),
            memory=self._memory,
            png=self.frame.png,
        )
        return self.observation

    async def act(self, action: Action, notes: Mapping[str, Any] | None = None) -> Observation:
        """Spends one step. An action that cannot be carried out is explained in `error`."""
        self._check_open()
        try:
            check_action(action)
        except InvalidAction as invalid:
            return self.reject(str(invalid), notes)
        exchange, error = None, None
        if isinstance(action, Done):
            self.end("done", action.message)
        elif isinstance(action, Ask):
            exchange = await self._user.answer(action.question)
            self.dialogue.append(exchange)
        else:
            try:
                self.frame = await self.phone.perform(action)
            except InvalidAction as invalid:
                error = str(invalid)
        return self.record(action, error=error, exchange=exchange, notes=notes)

    async def ask(self, question: str) -> str:
        return (await self.act(Ask(question))).reply or ""

    def reject(self, reason: str, notes: Mapping[str, Any] | None = None) -> Observation:
        """Spends one step on output that was no action."""
        self._check_open()
        return self.record(None, error=reason, notes=notes)

    def end(self, ending: Ending, reason: str = "") -> None:
        if self.ending is None:
            self.ending, self.reason = ending, reason

    def finish(self) -> Verdict:
        self.end("done")
        return judge(
            self.scenario, self.world.journal, self.dialogue, finished=self.ending == "done"
        )

    def record(
        self,
        action: Action | None,
        *,
        error: str | None = None,
        exchange: Exchange | None = None,
        notes: Mapping[str, Any] | None = None,
    ) -> Observation:
        """Closes a step over all that has happened to the world and `frame` since the last."""
        world, frame = self.world, self.frame
        events, changes = tuple(world.events[self._events :]), tuple(world.journal[self._writes :])
        self._events, self._writes = len(world.events), len(world.journal)
        for record_id, texts in frame.seen.items():
            self.seen.setdefault(record_id, set()).update(texts)
        if self._on_step is not None:
            self._on_step(
                Step(self.steps, action, error, exchange, events, changes, frame, notes or {})
            )
        self.steps += 1
        self._invalid = self._invalid + 1 if error else 0
        if self._invalid >= INVALID_IN_A_ROW:
            self.end(
                "invalid-actions", f"{self._invalid} invalid actions in a row. The last: {error}"
            )
        elif self.steps >= self.max_steps:
            self.end("budget", f"All {self.max_steps} steps were spent before Done.")
        self.observation = replace(
            self.observation,
            step=self.steps,
            elements=frame.elements,
            png=frame.png,
            error=error,
            reply=exchange.reply if exchange else self.observation.reply,
        )
        return self.observation

    def _check_open(self) -> None:
        if self.over:
            raise EpisodeOver(f"The episode has ended ({self.ending}). {self.reason}".strip())
