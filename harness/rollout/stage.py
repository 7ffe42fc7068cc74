"""One device and one simulated user, on which any number of episodes are open at once."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from harness import plugins
from harness.actions import Action, action_from_json
from harness.episode import Episode
from harness.errors import InvalidAction
from harness.language.entailment import require_model
from harness.observation import Observation
from harness.persona import Persona
from harness.phone.base import Device, DeviceOptions
from harness.rollout.drawing import Choice
from harness.rollout.settings import Settings
from harness.run.request import screen_width
from harness.run.users import open_users
from harness.selection import find_task, load_persona
from harness.suite.cases import find_suite
from harness.user.users import Users

_in_play = WeakValueDictionary[str, Persona]()
"""Open episodes of one person share that person's history, which is most of their memory."""
plugins.when_packs_change(_in_play.clear)


@dataclass(frozen=True)
class Stage:
    device: Device
    users: Users

    async def episode(self, choice: Choice, max_steps: int | None) -> Episode:
        """It has yet to be started or restored."""
        persona = _in_play.get(choice.persona) or load_persona(choice.persona)
        _in_play[choice.persona] = persona
        scenario = find_task(choice.task, choice.suite).build(persona, choice.setup)
        phone, user = await self.device.new_phone(), self.users.for_scenario(scenario)
        briefing = find_suite(choice.suite).briefing
        return Episode(scenario, phone, user, max_steps=max_steps, briefing=briefing)


@asynccontextmanager
async def open_stage(settings: Settings) -> AsyncIterator[Stage]:
    require_model()
    options = DeviceOptions(width=screen_width(settings.screen), browser=settings.browser)
    async with (
        open_users(settings.user, settings.matcher, settings.user_flags) as users,
        plugins.open_device(settings.device, options) as device,
    ):
        yield Stage(device, users)


def read_action(given: object) -> Action | InvalidAction:
    """Takes an Action, or one as JSON. What is neither is returned as the reason why not."""
    if isinstance(given, Action | InvalidAction):
        return given
    try:
        action = action_from_json(json.loads(given) if isinstance(given, str) else given)
    except (ValueError, RecursionError):
        return InvalidAction('An action is JSON, such as {"type": "tap", "element": 3}.')
    except InvalidAction as invalid:
        return InvalidAction(str(invalid))
    return replace(action, thought="")


async def spend_step(episode: Episode, action: Action | InvalidAction) -> Observation:
    if isinstance(action, InvalidAction):
        return await episode.reject(str(action))
    return await episode.act(action)
