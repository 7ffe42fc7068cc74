"""`Usual-v1`: any suite, with snapshots, and a reward that follows the score."""

import io
import json
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import count
from os import PathLike
from typing import Any, TypeVar

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from PIL import Image
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from harness.actions import MAX_TEXT, Action
from harness.agents.base import ATTEMPTS
from harness.episode import Episode, Snapshot
from harness.errors import DeviceError, InfrastructureError, InvalidAction, UsageError
from harness.gym import sharing
from harness.gym.spaces import AnyText, pixels
from harness.observation import Observation
from harness.rollout.drawing import STARTS, Choice, Drawer
from harness.rollout.reward import settle
from harness.rollout.settings import Settings, check_choice
from harness.rollout.stage import read_action, spend_step
from harness.run.request import screen_width
from harness.user.flags import UserFlags

T = TypeVar("T")
Values = dict[str, Any]
Given = str | Action | InvalidAction | Mapping[str, Any]
Transition = tuple[Values, float, bool, bool, Values]

_TEXTS = {
    "instruction": 50_000,
    "briefing": 20_000,
    "now": 32,
    "apps": 4_000,
    "elements": 100_000,
    "reply": MAX_TEXT,
    "message": MAX_TEXT,
    "error": MAX_TEXT,
}
_USER_FLAGS = tuple(field.name for field in fields(UserFlags))
_SETTINGS = tuple(field.name for field in fields(Settings) if field.name != "user_flags")


@dataclass(frozen=True)
class Saved:
    """What `snapshot` returns."""

    choice: Choice
    episode: Snapshot


class UsualV1(Env[Values, Given]):
    """Takes the fields of `Settings`, and the flags of a model user. docs/training.md lists them."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(self, *, render_mode: str | None = None, **given: Any) -> None:
        self.settings = settings = _settings(given)
        modes = ["ansi", "rgb_array"][: 1 + (settings.device != "text")]
        check_choice("render_mode", render_mode, (None, *modes))
        self.render_mode, self.metadata = render_mode, self.metadata | {"render_modes": modes}
        sharing.use_packs(settings)
        self._drawer = Drawer(settings)
        parts: dict[str, spaces.Space[Any]] = {name: AnyText(most) for name, most in _TEXTS.items()}
        if settings.device != "text":
            width = screen_width(settings.screen)
            parts["screenshot"] = pixels((width * 20 // 9, width, 3))
        self.observation_space, self.action_space = spaces.Dict(parts), AnyText(MAX_TEXT)
        # Taken on the first reset, since vector environments fork after making one.
        self._shared: sharing.Shared | None = None
        self._numbers: Iterator[int] | None = None
        self._episode: Episode | None = None
        self.is_playing = False

    @property
    def observation(self) -> Observation:
        """The last one, as an agent of `harness eval` gets it."""
        if self._episode is None:
            raise ResetNeeded("There is no episode yet. Call reset().")
        return self._episode.observation

    def reset(
        self, *, seed: int | None = None, options: Values | None = None
    ) -> tuple[Values, Values]:
        """`seed` is the episode's number in the suite. `options` narrow the suite first."""
        super().reset(seed=seed)
        if seed is not None:
            self._numbers = None
        elif self._numbers is None:
            # A jump, or environments seeded 0, 1, 2 would go on to play each other's episodes.
            self._numbers = count(int(self.np_random.integers(STARTS)))
        return self.run(self.begin, next(self._numbers) if self._numbers else seed, options)

    def step(self, action: Given) -> Transition:
        """Takes an Action, or one as JSON. An InvalidAction, or anything else, costs a step."""
        self._playing()
        return self.run(self.advance, action)

    def snapshot(self) -> Saved:
        """This moment, as a value that can be pickled and restored any number of times."""
        saved = self._playing().snapshot()
        return Saved(self._choice, saved)

    def restore(self, snapshot: Saved) -> Values:
        """Goes to that moment, here or in any environment with the same settings."""
        if not isinstance(snapshot, Saved):
            raise UsageError(f"restore takes what snapshot() returned, not {snapshot!r:.60}.")
        return self.run(self._open, snapshot.choice, snapshot.episode)

    def render(self) -> Any:
        if self._episode is None or self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return self._values()["screenshot"]
        return "\n".join(f"[{e.index}] {e.role} {e.label}" for e in self.observation.elements)

    def close(self) -> None:
        shared, self._shared, self._episode, self.is_playing = self._shared, None, None, False
        if shared is not None:
            sharing.release(shared)

    def run(self, work: Callable[..., Awaitable[T]], *arguments: Any) -> T:
        """In the shared event loop, where a vector environment gathers `begin` and `advance`."""
        return self._stage_holder().background.run(work(*arguments))

    async def begin(self, number: int | None, options: Values | None) -> tuple[Values, Values]:
        return await self._open(self._drawer.draw(number, options)), self._info()

    async def advance(self, action: Given) -> Transition:
        episode = self._playing()
        try:
            await spend_step(episode, read_action(action))
        except InfrastructureError as fault:
            self.is_playing, masked = False, {"masked": True, "fault": str(fault)}
            return self._values(), np.nan, False, True, self._info() | masked
        self.is_playing = not episode.over
        reward, verdict = settle(episode, self.settings.reward) if episode.over else (0.0, {})
        return self._values(), reward, episode.over, False, self._info() | verdict

    def _stage_holder(self) -> sharing.Shared:
        self._shared = self._shared or sharing.hold(self.settings)
        return self._shared

    def _playing(self) -> Episode:
        if not (self.is_playing and self._episode):
            raise ResetNeeded("No episode is under way. Call reset() or restore().")
        return self._episode

    @retry(
        retry=retry_if_exception_type(DeviceError), stop=stop_after_attempt(ATTEMPTS), reraise=True
    )
    async def _open(self, choice: Choice, saved: Snapshot | None = None) -> Values:
        self.is_playing, episode = False, self._episode
        if not (saved and episode and choice == self._choice):
            episode = await self._stage_holder().stage.episode(choice, self.settings.max_steps)
        await (episode.restore(saved) if saved else episode.start())
        self._episode, self.is_playing = episode, True
        self._choice: Choice = choice
        return self._values()

    def _info(self) -> Values:
        return self._choice.info | {"masked": False, "observation": self.observation}

    def _values(self) -> Values:
        seen = self.observation
        texts = {
            "instruction": seen.instruction,
            "briefing": seen.briefing,
            "now": seen.now.isoformat(),
            "apps": json.dumps(seen.apps, ensure_ascii=False),
            "elements": json.dumps([e._asdict() for e in seen.elements], ensure_ascii=False),
            "reply": seen.reply or "",
            "message": seen.message or "",
            "error": seen.error or "",
        }
        values: Values = {name: text[: _TEXTS[name]] for name, text in texts.items()}
        if seen.png is not None:
            # Not by `seen.screenshot`, which would keep ten megabytes for each environment.
            values["screenshot"] = np.array(Image.open(io.BytesIO(seen.png)).convert("RGB"))
        return values


def _settings(given: Values) -> Settings:
    for name in given:
        check_choice("An argument of Usual-v1", name, (*_SETTINGS, *_USER_FLAGS, "render_mode"))
    own = {name: value for name, value in given.items() if name in _SETTINGS}
    for name in own.keys() & {"tasks", "personas", "packs"}:
        own[name] = _listed(own[name])
    return Settings(**own, user_flags={k: v for k, v in given.items() if k in _USER_FLAGS})


def _listed(given: str | PathLike[str] | Sequence[str | PathLike[str]] | None) -> tuple[str, ...]:
    return tuple(map(str, [given] if isinstance(given, str | PathLike) else given or ()))
