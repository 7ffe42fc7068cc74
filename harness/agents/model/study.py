"""A model's notes on a study. It cannot hold every screen at once, so it goes over them in turn."""

import asyncio
import re
from collections.abc import Sequence

from harness.agents.model.conversation import conversation_for
from harness.agents.model.screen import image_url
from harness.agents.model.settings import ModelSettings
from harness.llm.completion import Completion
from harness.llm.endpoint import Endpoint
from harness.observation import Observation

PROMPT = """\
You have looked through somebody's phone, and will later get requests from them. All that you will \
know then is your notes. Write down what these screens tell you that could bear on a request: \
habits, people, plans, and remarks that change any of those.

- Write one note a line, and nothing but the notes.
- Make each note stand alone: say who, when, and in which app you saw it.
- If the screens hold nothing new, write NOTHING."""

_SCREENS, _RECALLED = 10, 20
"""In one request: screens as text, and the latest notes."""


async def write_notes(
    settings: ModelSettings, endpoint: Endpoint, screens: Sequence[Observation], closing: str
) -> tuple[str, list[Completion]]:
    """The model gets each screen as it did in play: as elements if it had them, else as a picture."""
    at_once = _SCREENS if settings.elements else max(settings.images, 1)
    notes: dict[str, None] = {}
    completions = []
    for first in range(0, len(screens), at_once):
        batch = screens[first : first + at_once]
        completions.append(completion := await _ask(settings, endpoint, batch, list(notes)))
        lines = re.split(r"</think(?:ing)?>", completion.answer)[-1].splitlines()
        whole = lines[:-1] if completion.cut_off else lines
        notes |= {line: None for line in map(str.strip, whole) if line.strip(".") != "NOTHING"}
    return "\n".join(filter(None, [*notes, closing])), completions


async def _ask(
    settings: ModelSettings, endpoint: Endpoint, batch: Sequence[Observation], notes: Sequence[str]
) -> Completion:
    parts, images = [f"It is {batch[0].now:%A, %Y-%m-%d}."], []
    parts += ["Your latest notes:", *notes[-_RECALLED:]] if notes else []
    for obs in batch:
        if settings.elements:
            parts.append(f"\nA screen:\n{settings.screen(obs).element_list()}")
        elif obs.png is not None:
            images.append(await asyncio.to_thread(image_url, obs.png, settings.screen(obs).sent))
    request = conversation_for(settings).plain(settings, PROMPT, "\n".join(parts), *images)
    return await endpoint.complete(settings.api, request)
