"""Tries the endpoint before a run. If it fails, smaller requests find the setting at fault."""

import io
import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from PIL import Image

from harness import plugins
from harness.agents.base import RunContext
from harness.agents.model.conversation import converse
from harness.agents.model.settings import ModelSettings
from harness.errors import UsageError
from harness.llm.completion import Completion
from harness.llm.endpoint import Endpoint, RequestFailed, Stalled
from harness.observation import Element, Observation

_SMALLER_SIDES = (2000, 1280, 640)
_FEWER_EVENTS = 50


class _Change(NamedTuple):
    flag: str
    fields: dict[str, Any]


def sample_observation(context: RunContext) -> Observation:
    """As large as a real one: a busy screen and, where the run has one, a whole log."""
    width, height = context.screen_size
    png, log = io.BytesIO(), list[str]()
    if context.pixels:
        Image.linear_gradient("L").resize((width, height)).convert("RGB").save(png, "PNG")
    if context.history == "log":
        people = plugins.persona_source()
        log = [event.sentence for event in people.load(people.default).world.events]
    label = "A row of a list, with a date and a price"
    return Observation(
        instruction="Go to the home screen.",
        step=0,
        now=datetime(2025, 1, 1, 12),
        elements=tuple(Element(i, "button", label, (0, 0, width, height)) for i in range(50)),
        apps=tuple(app.name for app in plugins.apps().values()),
        screen_size=context.screen_size,
        history=tuple(log),
        png=png.getvalue() or None,
    )


async def try_endpoint(settings: ModelSettings, endpoint: Endpoint, obs: Observation) -> Completion:
    """The answer to one full-size request. Raises UsageError."""
    try:
        return await _request(settings, endpoint.trying(3), obs)
    except RequestFailed as failure:
        fix = _plain_fix(failure) or await _search_for_fix(settings, endpoint, obs)
        raise UsageError(f"The model failed a trial request. {failure}\n{fix}") from None


async def _request(settings: ModelSettings, endpoint: Endpoint, obs: Observation) -> Completion:
    conversation = converse(settings, endpoint, obs)
    for _ in range(settings.images - 1):
        await conversation.show(obs)
        conversation.record(Completion("I will wait."), answer=None, error=None)
    return await conversation.ask(obs, "System Home")


def _plain_fix(failure: RequestFailed) -> str | None:
    if isinstance(failure, Stalled):
        return "Raise --request-timeout, or send less with --images and --image-size."
    match failure.status:
        case None:
            return "Check that the server is running, and --base-url."
        case 401 | 403:
            return "Check the key in OPENAI_API_KEY, or in the variable that --api-key-env names."
        case 402 | 429:
            return "Check the account's credit and rate limits."
    return None


async def _search_for_fix(settings: ModelSettings, endpoint: Endpoint, obs: Observation) -> str:
    """Makes changes until a request passes, then takes back each one that it can do without."""

    async def passes(changes: list[_Change]) -> bool:
        fields = {key: value for change in changes for key, value in change.fields.items()}
        try:
            await _request(replace(settings, **fields), endpoint.trying(1), obs)
        except RequestFailed:
            return False
        return True

    made: list[_Change] = []
    for change in _changes(settings, obs):
        made.append(change)
        if await passes(made):
            for one in tuple(made):
                if await passes(fewer := [other for other in made if other is not one]):
                    made = fewer
            if not made:
                return "Later it answered the same request, so the server is unsteady. Run again."
            return f"It answered with {' '.join(change.flag for change in made)}, so add that."
    api = "Responses" if settings.format.layout == "responses" else "Chat Completions"
    return (
        "Smaller requests failed too. Check that --base-url is right (most end in /v1), and that "
        f"it serves {settings.model!r} through the {api} API."
    )


def _changes(settings: ModelSettings, obs: Observation) -> Iterator[_Change]:
    """Mildest first."""
    if settings.sampling:
        removal = json.dumps(dict.fromkeys(settings.sampling))
        yield _Change(f"--extra-body '{removal}'", {"sampling": {}})
    if min(len(obs.history), settings.retrieve or len(obs.history)) > _FEWER_EVENTS:
        yield _Change(f"--retrieve {_FEWER_EVENTS}", {"retrieve": _FEWER_EVENTS})
    if settings.images > 1:
        yield _Change("--images 1", {"images": 1})
    for side in _SMALLER_SIDES:
        if settings.images and side < max(settings.screen(obs).sent):
            yield _Change(f"--image-size {side}", {"image_size": side})
    if settings.images and settings.format.layout != "responses":
        yield _Change("--images 0", {"images": 0, "elements": True})
