"""One episode: observe, act, ask, finish. Every way of playing is a caller of this class."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol, Self

from harness.actions import Action, Ask, Done, Key, Wait, action_to_json, check_action
from harness.errors import EpisodeOver, InvalidAction, UsageError
from harness.observation import Observation
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.phone.local import LocalPhone, SavedPhone
from harness.phone.navigation import new_minute
from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Ending, Progress
from harness.scenario.schedule import STEP_TIME, run_due_events, wait_for_next_event
from harness.scoring.judge import judge
from harness.scoring.verdict import Verdict
from harness.user.base import User
from harness.user.grounds import unfounded
from harness.world import Change, Event, World

INVALID_IN_A_ROW = 5

Notes = Mapping[str, Any]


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
    notes: Notes = field(default_factory=dict)
    """JSON from the player, such as a model's raw reply."""
    message: str | None = None
    """What the user said unprompted at the end of this step."""


@dataclass(frozen=True)
class Snapshot:
    """An episode at one moment. It can be pickled, and restored any number of times."""

    scenario: str
    """The key of the scenario that it belongs to."""
    progress: Progress
    """Its world holds only what differs from the scenario's."""
    phone: SavedPhone


class Player(Protocol):
    """Whatever plays episodes. It returns when the episode is over, or after `episode.end`."""

    async def play(self, episode: "Episode") -> None: ...


class Episode:
    frame: Frame
    observation: Observation
    studying = False

    def __init__(
        self,
        scenario: Scenario,
        phone: Phone,
        user: User,
        *,
        max_steps: int | None = None,
        memory: str = "",
        briefing: str = "",
        memory_folder: Path | None = None,
        been_here: bool = False,
        on_step: Callable[[Step], None] | None = None,
    ) -> None:
        """`been_here`: the agent has had this phone before, in a study or a session."""
        self.scenario, self.phone, self.user = scenario, phone, user
        self.max_steps = max_steps or scenario.max_steps
        self.progress = Progress(scenario.world.fork(), recorded_events=len(scenario.world.events))
        self.progress.world.author = "agent"
        self._memory, self._briefing, self._on_step = memory, briefing, on_step
        self._memory_folder = memory_folder
        self.must_look = not (been_here or scenario.setup.hints or scenario.setup.history != "apps")
        """The agent can know of a record only by having it on screen in this episode."""
        logged = scenario.world.events if scenario.setup.history == "log" else ()
        self._history = tuple(event.sentence for event in logged)
        self._apps = tuple(app.name for app in phone.apps.values())

    @property
    def world(self) -> World:
        return self.progress.world

    @property
    def steps(self) -> int:
        return self.progress.steps

    @property
    def dialogue(self) -> list[Exchange]:
        return self.progress.dialogue

    @property
    def seen(self) -> Mapping[str, frozenset[str]]:
        return self.progress.seen

    @property
    def ending(self) -> Ending | None:
        return self.progress.ending

    @property
    def reason(self) -> str:
        return self.progress.reason

    @property
    def over(self) -> bool:
        return self.progress.ending is not None

    async def start(self) -> Observation:
        self.frame = await self.phone.reset(self.world)
        return self._observe()

    async def act(self, action: Action, notes: Notes | None = None) -> Observation:
        """Spends one step. An action that cannot be carried out is explained in `error`."""
        await self.close_inputs()
        self._begin_step(waiting=isinstance(action, Wait))
        try:
            check_action(action)
        except InvalidAction as invalid:
            return await self._end_step(None, str(invalid), notes)
        exchange, error = None, None
        if isinstance(action, Done):
            self.end("done", action.message)
        elif isinstance(action, Ask):
            answered = await self.user.answer(action.question, self.progress)
            blind = unfounded(answered, self.scenario, self.progress) if self.must_look else ()
            exchange = replace(answered, writes=len(self.world.journal), unfounded=blind)
            self.dialogue.append(exchange)
        else:
            error = await self._perform(action)
        return await self._end_step(action, error, notes, exchange)

    async def ask(self, question: str) -> str:
        return (await self.act(Ask(question))).reply or ""

    async def reject(self, reason: str, notes: Notes | None = None) -> Observation:
        """Spends one step on output that was no action."""
        await self.close_inputs()
        self._begin_step()
        return await self._end_step(None, reason, notes)

    async def input(self, action: Action) -> str | None:
        """Adds a raw touch or key to the step in hand, and returns why it was refused, if it was."""
        if self.progress.inputs:
            self._check_open()
        else:
            self._begin_step()
        self.progress.inputs.append((action, error := await self._perform(action)))
        return error

    async def close_inputs(self, notes: Notes | None = None) -> None:
        """Spends one step on the raw input since the last, if there was any."""
        if not (inputs := self.progress.inputs):
            return
        self.progress.inputs = []
        taken = [action for action, error in inputs if error is None]
        # Replays draw one action a step, and keys mostly prepare or finish the one that matters.
        shown = min(taken or [inputs[0][0]], key=lambda action: isinstance(action, Key))
        listed = [action_to_json(a) | ({"error": error} if error else {}) for a, error in inputs]
        await self._end_step(
            shown, None if taken else inputs[0][1], {**(notes or {}), "inputs": listed}
        )

    def stop_app(self, app: str) -> None:
        """Makes an app in the background forget its place. The next step's notes tell of it."""
        if isinstance(self.phone, LocalPhone):
            self.phone.ui_state.stop(self.phone.apps[app])
            if (stop := (len(self.progress.inputs), app)) not in self.progress.stopped:
                self.progress.stopped.append(stop)

    def end(self, ending: Ending, reason: str = "") -> None:
        if not self.over:
            self.progress.ending, self.progress.reason = ending, reason

    async def lose(self, ending: Ending, reason: str, notes: Notes) -> None:
        """Ends the episode, with a last step that keeps the notes, such as calls that were paid for."""
        self.end(ending, reason)
        await self._end_step(None, reason, notes)

    def finish(self) -> Verdict:
        self.end("done")
        journal, closing = self.world.journal, self.progress.closing
        return judge(
            self.scenario, journal, self.dialogue, finished=self.ending == "done", closing=closing
        )

    def snapshot(self) -> Snapshot:
        progress = self.progress.copy(self.world.less(self.scenario.world))
        return Snapshot(self.scenario.key, progress, self._local_phone.save())

    async def restore(self, snapshot: Snapshot) -> Observation:
        """Goes to that moment, from any other or in place of `start`."""
        self._load(snapshot)
        self.frame = await self.phone.redraw()
        return self._observe()

    def fork(self) -> Self:
        """An independent episode at the same moment, on a phone of its own. It records nothing."""
        twin = copy(self)
        twin.phone, twin._on_step = self._local_phone.twin(), None
        twin._load(self.snapshot())
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    @property
    def _local_phone(self) -> LocalPhone:
        if not isinstance(self.phone, LocalPhone):
            raise UsageError("Only an episode on the text or the virtual phone can be saved.")
        return self.phone

    def _load(self, snapshot: Snapshot) -> None:
        if snapshot.scenario != self.scenario.key:
            raise UsageError(
                f"That snapshot is of {snapshot.scenario}, and this is {self.scenario.key}."
            )
        self.progress = snapshot.progress.copy(snapshot.progress.world.over(self.scenario.world))
        self._local_phone.load(self.world, snapshot.phone)

    def _begin_step(self, *, waiting: bool = False) -> None:
        """The clock moves first, so that the frame which the action draws shows the new time."""
        self._check_open()
        self.world.now += STEP_TIME
        if waiting:
            wait_for_next_event(self.scenario.schedule, self.progress)

    async def _perform(self, action: Action) -> str | None:
        try:
            self.frame = await self.phone.perform(action)
        except InvalidAction as invalid:
            return str(invalid)
        return None

    async def _end_step(
        self,
        action: Action | None,
        error: str | None,
        notes: Notes | None,
        exchange: Exchange | None = None,
    ) -> Observation:
        """Every step ends here: the world moves on, and all that has happened is recorded."""
        progress, world = self.progress, self.world
        progress.steps, progress.error = progress.steps + 1, error
        progress.invalid_in_a_row = progress.invalid_in_a_row + 1 if error else 0
        if (app := self.frame.app) in self.phone.apps and app not in progress.apps_opened:
            progress.apps_opened |= {app}
        if not self.over:
            await self._move_on()
        for record_id, texts in self.frame.seen.items():
            progress.seen[record_id] = progress.seen.get(record_id, frozenset()).union(texts)
        events = tuple(world.events[progress.recorded_events :])
        changes = tuple(world.journal[progress.recorded_writes :])
        progress.recorded_events, progress.recorded_writes = len(world.events), len(world.journal)
        message = self._observe().message
        if progress.stopped:
            notes, progress.stopped = {**(notes or {}), "stopped": progress.stopped}, []
        if self._on_step is not None:
            step = progress.steps - 1, action, error, exchange, events, changes, self.frame
            self._on_step(Step(*step, notes or {}, message))
        if (invalid := progress.invalid_in_a_row) >= INVALID_IN_A_ROW:
            self.end("invalid-actions", f"{invalid} invalid actions in a row. The last: {error}")
        elif progress.steps >= self.max_steps:
            self.end("budget", f"All {self.max_steps} steps were spent before Done.")
        return self.observation

    async def _move_on(self) -> None:
        world, writes = self.world, len(self.world.journal)
        run_due_events(self.scenario.schedule, self.progress)
        if len(world.journal) != writes or new_minute(self.frame.now, world.now):
            self.frame = await self.phone.redraw()

    def _observe(self) -> Observation:
        progress, frame = self.progress, self.frame
        said = [remark.text for remark in progress.remarks if remark.step == progress.steps]
        # A frozen dataclass sets its fields one by one, which takes four times as long.
        self.observation = object.__new__(Observation)
        vars(self.observation).update(
            instruction=self.scenario.request,
            step=progress.steps,
            now=progress.world.now,
            elements=frame.elements,
            apps=self._apps,
            screen_size=frame.size,
            reply=progress.dialogue[-1].reply if progress.dialogue else None,
            error=progress.error,
            history=self._history,
            memory=self._memory,
            png=frame.png,
            briefing=self._briefing,
            message=" ".join(said) or None,
            studying=self.studying,
            memory_folder=self._memory_folder,
            max_steps=None if self.studying else self.max_steps,
        )
        return self.observation

    def _check_open(self) -> None:
        if self.over:
            raise EpisodeOver(f"The episode has ended ({self.ending}). {self.reason}".strip())
