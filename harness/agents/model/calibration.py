"""Checks that the model's tap in the trial request lands, and finds the setting if it does not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from harness.actions import Tap
from harness.agents.model.deciding import actions_in
from harness.agents.model.screen import Coordinates
from harness.agents.model.settings import ModelSettings
from harness.agents.model.trial import TARGET, send_trial
from harness.errors import InvalidAction
from harness.llm.completion import Completion
from harness.llm.endpoint import Endpoint, RequestFailed
from harness.observation import Observation

_SAFE_SIDE = 1280
"""Hosted APIs shrink larger images unasked, after which a pixel means something else."""


async def check_taps(
    settings: ModelSettings, endpoint: Endpoint, obs: Observation, reply: Completion
) -> str | None:
    """A warning, or None if the tap landed. A weak model misses too, so it is never an error."""
    if not settings.images or _lands(settings, reply, obs):
        return None
    readings = [replace(settings, coordinates=space) for space in get_args(Coordinates)]
    if not any(_tap(reading, reply, obs) for reading in readings):
        return (
            "Asked to tap a button in a trial request, the model gave no tap that "
            f"--format {settings.format_name} can read, so its coordinates are unchecked."
        )
    missed = f"In a trial request the model's tap missed its button, in {settings.coordinates} coordinates."
    fitting = [reading for reading in readings if _lands(reading, reply, obs)]
    for other in _alternatives(settings, fitting, obs):
        with suppress(RequestFailed):
            if _lands(other, await send_trial(other, endpoint.trying(1), obs), obs):
                smaller = f" --image-size {other.image_size}" * (
                    other.image_size != settings.image_size
                )
                return f"{missed} It landed with --coordinates {other.coordinates}{smaller}, so add that."
    return f"{missed} No other --coordinates did better. Try --elements, or another --format."


def _alternatives(
    settings: ModelSettings, fitting: list[ModelSettings], obs: Observation
) -> Iterator[ModelSettings]:
    """A space in which the same numbers would have landed, then pixels of a small image."""
    yield from fitting[:1]
    too_large = max(settings.screen(obs).sent) > _SAFE_SIDE
    side = _SAFE_SIDE if too_large else settings.image_size
    if (small := replace(settings, coordinates="pixels", image_size=side)) not in [
        settings,
        *fitting[:1],
    ]:
        yield small


def _tap(settings: ModelSettings, reply: Completion, obs: Observation) -> Tap | None:
    with suppress(InvalidAction):
        return next((a for a in actions_in(settings, reply, obs) if isinstance(a, Tap)), None)
    return None


def _lands(settings: ModelSettings, reply: Completion, obs: Observation) -> bool:
    if (tap := _tap(settings, reply, obs)) is None:
        return False
    if tap.x is None or tap.y is None:
        return tap.element == TARGET
    left, top, right, bottom = obs.elements[TARGET].bounds
    return left <= tap.x < right and top <= tap.y < bottom
