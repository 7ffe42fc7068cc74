"""Carries out what a person does, and counts it in steps as an agent's would be."""

from dataclasses import dataclass

from harness.actions import Action, Key, Type
from harness.agents.program.live import MAX_INPUTS
from harness.episode import Episode
from harness.errors import InvalidAction
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.play.wheel import wheel_swipe

_MOST_SWIPES = 10


@dataclass(frozen=True)
class Wheel:
    x: float
    y: float
    dx: float
    dy: float


@dataclass(frozen=True)
class Keystroke:
    """From the real keyboard."""

    action: Type | Key


Gesture = Action | Wheel | Keystroke


class Hands:
    """On a phone with no task, where nothing is counted."""

    def __init__(self, phone: Phone, frame: Frame) -> None:
        self._phone, self.frame = phone, frame

    async def do(self, gesture: Gesture) -> str | None:
        """Returns why it was refused, if it was."""
        if isinstance(gesture, Wheel):
            return await self._turn(gesture)
        if not isinstance(gesture, Keystroke):
            return await self._act(gesture)
        if self.frame.focus is None:
            return "Tap a field on the phone before you type."
        return await self._add(gesture.action, "keys", 0)

    async def _turn(self, wheel: Wheel) -> str | None:
        longer = max(abs(wheel.dx), abs(wheel.dy))
        left = longer
        for _ in range(_MOST_SWIPES if longer else 0):
            dx, dy = wheel.dx * left / longer, wheel.dy * left / longer
            if not (found := wheel_swipe(self.frame, wheel.x, wheel.y, dx, dy)):
                break
            swipe, share = found
            left -= abs(swipe.x2 - swipe.x1) + abs(swipe.y2 - swipe.y1)
            if error := await self._add(swipe, "wheel", share):
                return error
        return None

    async def _act(self, action: Action) -> str | None:
        try:
            self.frame = await self._phone.perform(action)
        except InvalidAction as invalid:
            return str(invalid)
        return None

    async def _add(self, action: Action, kind: str, share: float) -> str | None:
        return await self._act(action)


class CountedHands(Hands):
    """A run of keys is one step, as one `Type` is. So is the wheel, for as far as one `Scroll` goes."""

    def __init__(self, episode: Episode) -> None:
        super().__init__(episode.phone, episode.frame)
        self._episode, self._kind, self._filled = episode, "", 0.0

    async def _act(self, action: Action) -> str | None:
        error = (await self._episode.act(action)).error
        self.frame = self._episode.frame
        return error

    async def _add(self, action: Action, kind: str, share: float) -> str | None:
        episode = self._episode
        full = self._filled + share > 1.001 or len(episode.progress.inputs) >= MAX_INPUTS
        if full or kind != self._kind:
            await episode.close_inputs()
        self._filled = share + self._filled * bool(episode.progress.inputs)
        self._kind, error = kind, await episode.input(action)
        self.frame = episode.frame
        return error
