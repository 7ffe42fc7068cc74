"""What runs in a worker: its share of the open episodes, on one browser."""

import asyncio
import base64
import json
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import crc32

from harness import plugins
from harness.actions import Action, Wait
from harness.episode import Episode
from harness.errors import HarnessError, InfrastructureError, InvalidAction, UsageError
from harness.formats import Prompter
from harness.phone.local import LocalPhone
from harness.rollout.drawing import Choice
from harness.rollout.reward import settle
from harness.rollout.settings import Settings
from harness.rollout.stage import open_stage, spend_step
from harness.run.versions import versions
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Progress

Move = Action | InvalidAction | str
"""Text is a model's reply, in the episode's format."""


@dataclass
class Story:
    """All that makes an episode what it is. The same story gives the same episode on any worker."""

    choice: Choice
    prompting: Mapping[str, Any] | None = None
    """The arguments of its Prompter."""
    moves: list[Move] = field(default_factory=list)
    dialogue: Sequence[Exchange] = ()
    """Kept because a model, as the user, might not answer the same twice."""
    mark: int = 0
    """Of the last observation, to tell whether a replay has reached it."""


class Answer(NamedTuple):
    body: bytes
    """JSON for the client. Workers write it, since the one front process is the narrow place."""
    over: bool = False
    dialogue: Sequence[Exchange] = ()
    mark: int = 0


@dataclass
class _Open:
    choice: Choice
    episode: Episode
    prompter: Prompter | None
    has_looked: bool = False
    messages: list[dict[str, Any]] | None = None

    async def play(self, move: Move) -> None:
        episode, began = self.episode, self.episode.steps
        actions = self._read(move) if isinstance(move, str) else [move]
        for action in actions:
            seen = await spend_step(episode, action)
            if seen.error or seen.message or episode.over:
                break
        self.has_looked = episode.steps == began or actions == [Wait()]
        self.prompt()

    def prompt(self) -> None:
        if self.prompter and not self.episode.over:
            app = self.episode.phone.apps.get(self.episode.frame.app)
            name = app.name if app else "System Home"
            self.messages = self.prompter.messages(self.episode.observation, name)

    def _read(self, reply: str) -> Sequence[Action | InvalidAction]:
        assert self.prompter is not None
        try:
            # As in evaluation, a reply that only looks is free once.
            return self.prompter.actions(reply) or [Wait()] * self.has_looked
        except InvalidAction as invalid:
            return [invalid]


@dataclass(frozen=True)
class _Recorded:
    dialogue: Sequence[Exchange]

    async def answer(self, question: str, progress: Progress) -> Exchange:
        return self.dialogue[len(progress.dialogue)]


class Host:
    def __init__(self) -> None:
        self._stack, self._open = AsyncExitStack(), dict[str, _Open]()

    async def call(self, method: str, *arguments: Any) -> Any:
        """Errors are returned, not raised, so that they arrive as their own classes."""
        try:
            with plugins.blaming_packs():
                return await getattr(self, method)(*arguments)
        except HarnessError as error:
            return error
        except Exception as bug:  # noqa: BLE001  # One episode's bug must not take the others.
            return InfrastructureError(f"The harness has a bug: {bug!r:.300}")

    async def start(self, settings: Settings) -> dict[str, str]:
        plugins.use_packs(settings.packs)
        self._settings = settings
        self._stage = await self._stack.enter_async_context(open_stage(settings))
        return versions()

    async def stop(self) -> None:
        await self._stack.aclose()

    async def open(self, id: str, story: Story) -> Answer:
        """Plays the story so far."""
        episode = await self._stage.episode(story.choice, self._settings.max_steps)
        prompter = Prompter(**story.prompting) if story.prompting else None
        opened = _Open(story.choice, episode, prompter)
        phone, user = episode.phone, episode.user
        assert isinstance(phone, LocalPhone)
        phone.captures = not story.moves or opened.prompter is not None
        episode.user = _Recorded(story.dialogue)
        await episode.start()
        opened.prompt()
        for move in story.moves:
            await opened.play(move)
            await asyncio.sleep(0)  # The text phone never waits, and other episodes would.
        episode.user = user
        if not phone.captures:
            phone.captures = True
            await episode.restore(episode.snapshot())
        answer = self._answer(id, opened, with_history=True)
        if story.moves and answer.mark != story.mark:
            raise InfrastructureError("Played again on another worker, it reached another screen.")
        self._open[id] = opened
        return answer

    async def step(self, id: str, move: Move) -> Answer:
        # Taken out meanwhile, so that a step which fails half way leaves nothing behind.
        await (opened := self._open.pop(id)).play(move)
        if not opened.episode.over:
            self._open[id] = opened
        return self._answer(id, opened)

    async def fork(self, id: str, new_id: str) -> Answer:
        old = self._open[id]
        forked = old.episode.fork(), deepcopy(old.prompter)
        self._open[new_id] = new = _Open(old.choice, *forked, old.has_looked, old.messages)
        return self._answer(new_id, new, with_history=True)

    async def close(self, id: str) -> None:
        self._open.pop(id, None)

    def _answer(self, id: str, opened: _Open, *, with_history: bool = False) -> Answer:
        episode, seen = opened.episode, opened.episode.observation
        reward, verdict = settle(episode, self._settings.reward) if episode.over else (0.0, {})
        observation = {
            "instruction": seen.instruction,
            "briefing": seen.briefing,
            "step": seen.step,
            "max_steps": seen.max_steps,
            "now": seen.now.isoformat(),
            "screen_size": seen.screen_size,
            "elements": [element._asdict() for element in seen.elements],
            "reply": seen.reply,
            "message": seen.message,
            "error": seen.error,
            "apps": seen.apps,
            "screenshot": seen.png and base64.b64encode(seen.png).decode(),
            **({"history": seen.history} if with_history else {}),
        }
        body = {
            "episode": id,
            "observation": observation,
            "reward": reward,
            "done": episode.over,
            "info": opened.choice.info | {"masked": False} | verdict,
            **({"messages": opened.messages} if opened.prompter and not episode.over else {}),
        }
        mark = crc32(ascii((seen.step, seen.elements)).encode())
        return Answer(json.dumps(body).encode(), episode.over, episode.dialogue, mark)


def check_prompting(format: object, options: object) -> dict[str, Any] | None:
    """A client's arguments for a Prompter. `prompt` is not among them: it would name a file here."""
    if format is None and options is None:
        return None
    known = {"coordinates": str, "elements": bool}
    known |= dict.fromkeys(("images", "image_size", "max_pixels", "retrieve"), int)
    if not isinstance(format, str) or not isinstance(options := options or {}, dict):
        raise UsageError(
            'Give format as a name, such as "general", and format_options as an object.'
        )
    for name, value in options.items():
        if type(value) is not known.get(name) or (type(value) is int and value < 0):
            listed = ", ".join(f"{key} ({kind.__name__})" for key, kind in known.items())
            raise UsageError(f"format_options takes {listed}; not {name:.40}={value!r:.40}.")
    Prompter(format, **options)
    return {"format": format, **options}
