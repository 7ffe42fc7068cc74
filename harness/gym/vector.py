"""Many `Usual-v1` environments in one process, which take their steps together on one browser."""

import asyncio
from collections.abc import Awaitable, Iterator, Sequence
from copy import copy
from itertools import count
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from harness.errors import UsageError
from harness.gym.spaces import pixels
from harness.gym.v1 import Given, Saved, Transition, UsualV1, Values
from harness.rollout.drawing import STARTS

MOST_ENVS = 4096


class UsualVector(VectorEnv[Values, Sequence[Given], Any]):
    """An environment whose episode has ended is reset by the next step, which ignores its action."""

    def __init__(self, num_envs: int = 1, **given: Any) -> None:
        if not (type(num_envs) is int and 1 <= num_envs <= MOST_ENVS):
            raise UsageError(f"num_envs must be from 1 to {MOST_ENVS:,}, not {num_envs!r}.")
        first = UsualV1(**given)
        self.envs = [first, *(copy(first) for _ in range(num_envs - 1))]
        self.num_envs, self.render_mode = num_envs, first.render_mode
        self.metadata = first.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = single = first.observation_space
        self.single_action_space = first.action_space
        self.action_space = batch_space(first.action_space, num_envs)
        assert isinstance(single, spaces.Dict)
        self.observation_space = spaces.Dict(
            {
                name: pixels((num_envs, *part.shape))
                if isinstance(part, spaces.Box)
                else spaces.Tuple([part] * num_envs)
                for name, part in single.items()
            }
        )
        self._numbers: Iterator[int] | None = None
        self._options: Values | None = None

    def reset(
        self, *, seed: int | None = None, options: Values | None = None
    ) -> tuple[Values, Values]:
        """Episodes are numbered upward from `seed`. `options` hold until the next such call."""
        super().reset(seed=seed)
        if seed is not None or self._numbers is None:
            self._numbers = count(int(self.np_random.integers(STARTS)) if seed is None else seed)
        self._options = options
        seen, *_, info = self._together([None] * self.num_envs, anew=True)
        return seen, info

    def step(self, actions: Sequence[Given]) -> tuple[Values, Any, Any, Any, Values]:
        if isinstance(actions, str) or len(actions) != self.num_envs:
            raise UsageError(f"Give a list of {self.num_envs} actions, one for each environment.")
        if self._numbers is None:
            raise ResetNeeded("No episode is under way. Call reset().")
        return self._together(actions, anew=False)

    def snapshot(self) -> list[Saved]:
        return [env.snapshot() for env in self.envs]

    def restore(self, snapshots: Sequence[Saved]) -> Values:
        """One for each environment. The same one in every place makes a group."""
        if not isinstance(snapshots, Sequence) or len(snapshots) != self.num_envs:
            raise UsageError(f"Give a list of {self.num_envs} snapshots, one for each environment.")
        self._numbers = self._numbers or count(int(self.np_random.integers(STARTS)))
        return _batch([env.restore(saved) for env, saved in zip(self.envs, snapshots, strict=True)])

    def render(self) -> tuple[Any, ...]:
        return tuple(env.render() for env in self.envs)

    def close_extras(self, **_: Any) -> None:
        for env in self.envs:
            env.close()

    def _together(self, actions: Sequence[Any], anew: bool) -> tuple[Values, Any, Any, Any, Values]:
        async def begin(env: UsualV1, number: int) -> Transition:
            seen, info = await env.begin(number, self._options)
            return seen, 0.0, False, False, info

        async def play() -> list[Transition | BaseException]:
            assert self._numbers is not None
            moves: list[Awaitable[Transition]] = [
                env.advance(action)
                if env.is_playing and not anew
                else begin(env, next(self._numbers))
                for env, action in zip(self.envs, actions, strict=True)
            ]
            return await asyncio.gather(*moves, return_exceptions=True)

        transitions, infos = list[Transition](), Values()
        for place, outcome in enumerate(self.envs[0].run(play)):
            if isinstance(outcome, BaseException):
                raise outcome
            transitions.append(outcome)
            infos = self._add_info(infos, outcome[4], place)
        seen, rewards, terminated, truncated, _ = zip(*transitions, strict=True)
        return _batch(seen), np.array(rewards), np.array(terminated), np.array(truncated), infos


def _batch(seen: Sequence[Values]) -> Values:
    columns = {name: tuple(each[name] for each in seen) for name in seen[0]}
    return {name: np.stack(own) if name == "screenshot" else own for name, own in columns.items()}
