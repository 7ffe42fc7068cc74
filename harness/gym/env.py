"""Episodes as a Gymnasium environment."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any, Literal

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from harness import plugins
from harness.actions import MAX_TEXT, Action
from harness.agents.base import ATTEMPTS
from harness.episode import Episode
from harness.errors import DeviceError, InfrastructureError, UsageError
from harness.gym.spaces import AnyText
from harness.gym.splits import Split, persona_split, task_split
from harness.language.entailment import require_model
from harness.phone.base import Device, DeviceOptions, Phone
from harness.rollout.stage import read_action, spend_step
from harness.run.background import Background
from harness.run.request import screen_width
from harness.scenario.definition import Instructions, Scenario, Setup
from harness.selection import find_task, load_persona, select_personas, select_tasks
from harness.user.offline import load_matcher
from harness.user.users import MatcherName, Users

Values = dict[str, Any]

_TEXTS = {
    "instruction": 2_000,
    "now": 32,
    "apps": 4_000,
    "elements": 100_000,
    "reply": MAX_TEXT,
    "error": MAX_TEXT,
}


class UsualEnv(Env[Values, "str | Action | Mapping[str, Any]"]):
    """The reward comes at the end: success, less `question_cost` for each question not needed.

    A fault of the device truncates the episode with a reward of NaN and `info["masked"]`.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        *,
        split: Split = "train",
        tasks: str | Sequence[str] | None = None,
        personas: str | Sequence[str] | None = None,
        device: Literal["virtual", "text"] = "virtual",
        screen: str = "1080x2400",
        history: Literal["apps", "none"] = "apps",
        instructions: Instructions = "vague",
        max_steps: int | None = None,
        question_cost: float = 0.1,
        matcher: MatcherName = "embeddings",
        render_mode: str | None = None,
    ) -> None:
        _check_choice("device", device, ("virtual", "text"))
        _check_choice("history", history, ("apps", "none"))
        _check_choice("instructions", instructions, ("vague", "explicit"))
        _check_choice(
            "render_mode", render_mode, (None, "ansi", "rgb_array")[: 2 + (device != "text")]
        )
        self.metadata = self.metadata | {
            "render_modes": ["ansi", "rgb_array"][: 1 + (device != "text")]
        }
        require_model()
        self.render_mode, self._split = render_mode, split
        chosen = {task.id for task in select_tasks(_listed(tasks))}
        self._tasks = [task for task in task_split(split) if task in chosen]
        if not self._tasks:
            raise UsageError(
                f'None of those tasks is in the {split} split. split="all" has them all.'
            )
        self._personas = select_personas(_listed(personas)) if personas else persona_split(split)
        self._check_in_split("persona", self._personas)
        self._history, self._instructions, self._matcher = history, instructions, matcher
        self._max_steps, self._question_cost = max_steps, question_cost
        self._device_name, self._width = device, screen_width(screen)
        parts: dict[str, spaces.Space[Any]] = {name: AnyText(most) for name, most in _TEXTS.items()}
        if device != "text":
            parts["screenshot"] = spaces.Box(
                0, 255, (self._width * 20 // 9, self._width, 3), np.uint8
            )
        self.observation_space = spaces.Dict(parts)
        self.action_space = AnyText(MAX_TEXT)
        # Started on the first reset, since vector environments fork after making one.
        self._running: tuple[Background, Device] | None = None
        self._phone: Phone | None = None
        self._episode: Episode | None = None
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: Values | None = None
    ) -> tuple[Values, Values]:
        """`options` may fix "task", "persona", "seed" and "trial"; the rest is drawn from `seed`."""
        super().reset(seed=seed)
        self._is_playing, given, draw = False, options or {}, self.np_random.integers
        chosen: Values = {
            "task": self._tasks[draw(len(self._tasks))],
            "persona": self._personas[draw(len(self._personas))],
            "seed": int(draw(2**31)),
            "trial": 0,
        }
        for name in given:
            _check_choice("An option of reset", name, tuple(chosen))
        self._chosen = chosen = chosen | given
        definition = find_task(chosen["task"])
        for name in given.keys() & {"task", "persona"}:
            self._check_in_split(name, [chosen[name]])
        setup = Setup(chosen["seed"], chosen["trial"], self._history, self._instructions)
        scenario = definition.build(load_persona(chosen["persona"]), setup)
        background, device = self._start()
        self._episode = episode = background.run(self._begin(scenario, device))
        self._is_playing = True
        return self._observe(episode), chosen | {"masked": False}

    def step(
        self, action: "str | Action | Mapping[str, Any]"
    ) -> tuple[Values, float, bool, bool, Values]:
        """Takes an Action, or one as JSON. Anything else costs a step and is explained."""
        if not (self._is_playing and self._episode and self._running):
            raise ResetNeeded("No episode is under way. Call reset().")
        episode, (background, _), info = (
            self._episode,
            self._running,
            self._chosen | {"masked": False},
        )
        try:
            background.run(spend_step(episode, read_action(action)))
        except InfrastructureError as fault:
            self._is_playing = False
            background.run(self._drop_phone())
            return (
                self._observe(episode),
                np.nan,
                False,
                True,
                info | {"masked": True, "fault": str(fault)},
            )
        if not episode.over:
            return self._observe(episode), 0.0, False, False, info
        self._is_playing, verdict = False, episode.finish()
        raised = {name for said in episode.dialogue for name in (*said.asked, *said.corrected)}
        needed = sum(fact.name in raised for fact in verdict.facts if fact.kind == "ask-only")
        reward = verdict.success - self._question_cost * (verdict.things_asked - needed)
        info |= asdict(verdict) | {"ending": episode.ending}
        return self._observe(episode), float(reward), True, False, info

    def render(self) -> Any:
        if self._episode is None or self.render_mode is None:
            return None
        observation = self._episode.observation
        if self.render_mode == "rgb_array":
            return np.array(observation.screenshot)
        return "\n".join(f"[{e.index}] {e.role} {e.label}" for e in observation.elements)

    def close(self) -> None:
        running, self._running, self._is_playing = self._running, None, False
        if running is not None:
            running[0].run(self._drop_phone())
            running[0].close()

    def _start(self) -> tuple[Background, Device]:
        if self._running is None:
            background, options = Background(), DeviceOptions(width=self._width)
            try:
                device = background.enter(plugins.open_device(self._device_name, options))
            except BaseException:
                background.close()
                raise
            self._running = background, device
        return self._running

    @retry(
        retry=retry_if_exception_type(DeviceError), stop=stop_after_attempt(ATTEMPTS), reraise=True
    )
    async def _begin(self, scenario: Scenario, device: Device) -> Episode:
        user = Users(load_matcher(self._matcher)).for_scenario(scenario)
        try:
            self._phone = phone = self._phone or await device.new_phone()
            await (episode := Episode(scenario, phone, user, max_steps=self._max_steps)).start()
        except DeviceError:
            await self._drop_phone()
            raise
        return episode

    async def _drop_phone(self) -> None:
        phone, self._phone = self._phone, None
        if phone is not None:
            with suppress(DeviceError):
                await phone.close()

    def _observe(self, episode: Episode) -> Values:
        seen = episode.observation
        texts = {
            "instruction": seen.instruction,
            "now": seen.now.isoformat(),
            "apps": json.dumps(seen.apps, ensure_ascii=False),
            "elements": json.dumps([e._asdict() for e in seen.elements], ensure_ascii=False),
            "reply": seen.reply or "",
            "error": seen.error or "",
        }
        values: Values = {name: text[: _TEXTS[name]] for name, text in texts.items()}
        if seen.png is not None:
            values["screenshot"] = np.array(seen.screenshot)
        return values

    def _check_in_split(self, what: str, names: Sequence[str]) -> None:
        if self._split != "all":
            allowed = set((task_split if what == "task" else persona_split)(self._split))
            if outside := [name for name in names if name not in allowed]:
                raise UsageError(
                    f'The {what} {outside[0]} is not in the {self._split} split. split="all" takes any.'
                )


def _listed(given: str | Sequence[str] | None) -> Sequence[str] | None:
    return [given] if isinstance(given, str) else given


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise UsageError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")
