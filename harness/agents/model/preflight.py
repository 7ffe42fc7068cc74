"""Tries the endpoint before a run. If it fails, smaller requests find the setting at fault."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from harness.agents.model.settings import ModelSettings
from harness.agents.model.trial import send_trial
from harness.errors import UsageError
from harness.llm.completion import Completion
from harness.llm.endpoint import Endpoint, RequestFailed, Stalled
from harness.llm.makers import MAKERS
from harness.observation import Observation

_SMALLER_SIDES = (2000, 1280, 640)
_FEWER_EVENTS = 50


class _Change(NamedTuple):
    flag: str
    fields: dict[str, Any]
    removes: str | None = None
    """A field of the request."""


async def try_endpoint(
    settings: ModelSettings, endpoint: Endpoint, obs: Observation, has_extra_body: bool
) -> Completion:
    """The answer to one full-size request. Raises UsageError."""
    try:
        return await send_trial(settings, endpoint.trying(3), obs)
    except RequestFailed as failure:
        if failure.cause == "model":
            return Completion()
        fix = _plain_fix(failure, settings)
        fix = fix or _advice(await _search(settings, endpoint, obs), settings, has_extra_body)
        raise UsageError(f"The model failed a trial request. {failure}\n{fix}") from None


def _plain_fix(failure: RequestFailed, settings: ModelSettings) -> str | None:
    if isinstance(failure, Stalled):
        return "Raise --request-timeout, or send less with --images and --image-size."
    match failure.status:
        case None:
            return "Check that the server is running, and --base-url."
        case 401 | 403:
            variable = MAKERS[settings.maker].key_variable
            return f"Check the key in {variable}, or in the variable that --api-key-env names."
        case 402 | 429 | 529:
            return "Check the account's credit and rate limits."
    return None


async def _search(
    settings: ModelSettings, endpoint: Endpoint, obs: Observation
) -> list[_Change] | None:
    """Makes changes until a request passes, then takes back each one that it can do without."""

    async def passes(changes: list[_Change]) -> bool:
        fields = {key: value for change in changes for key, value in change.fields.items()}
        removed = {change.removes for change in changes}
        sampling = {key: value for key, value in settings.sampling.items() if key not in removed}
        try:
            await send_trial(
                replace(settings, sampling=sampling, **fields), endpoint.trying(1), obs
            )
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
            return made
    return None


def _advice(made: list[_Change] | None, settings: ModelSettings, has_extra_body: bool) -> str:
    if made is None:
        api = "Chat Completions" if settings.api == "chat" else settings.api.title()
        ending = " (most end in /v1)" * (settings.maker == "openai")
        return (
            "Smaller requests failed too. Check the account, that --base-url is right"
            f"{ending}, and that it serves {settings.model!r} through the {api} API."
        )
    if not made:
        return "Later it answered the same request, so the server is unsteady. Run again."
    flags = [change.flag for change in made if change.flag]
    if removed := dict.fromkeys(change.removes for change in made if change.removes):
        nulls = json.dumps(removed)
        # A second --extra-body would replace the first.
        flags.append(
            f"{nulls[1:-1]} in --extra-body" if has_extra_body else f"--extra-body '{nulls}'"
        )
    return f"It answered with {' '.join(flags)}, so add that."


def _changes(settings: ModelSettings, obs: Observation) -> Iterator[_Change]:
    """Mildest first."""
    for key in settings.sampling:
        if (settings.api, key) != ("messages", "max_tokens"):  # which that API demands
            yield _Change("", {}, key)
    if min(len(obs.history), settings.retrieve or len(obs.history)) > _FEWER_EVENTS:
        yield _Change(f"--retrieve {_FEWER_EVENTS}", {"retrieve": _FEWER_EVENTS})
    if settings.images > 1:
        yield _Change("--images 1", {"images": 1})
    for side in _SMALLER_SIDES:
        if settings.images and side < max(settings.screen(obs).sent):
            yield _Change(f"--image-size {side}", {"image_size": side})
    if settings.format.needs_pixels:  # Only some of a maker's models have its computer tool.
        name = "responses-tools" if settings.api == "responses" else "tools"
        yield _Change(f"--format {name}", {"format_name": name})
    elif settings.images:
        yield _Change("--images 0", {"images": 0, "elements": True})
