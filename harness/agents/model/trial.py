"""The request that is sent before a run: as large as a real one, with a button to tap."""

import asyncio
import io
from datetime import datetime
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from harness import plugins
from harness.agents.base import RunContext
from harness.agents.model.conversation import conversation_for
from harness.agents.model.conversation.base import Outcome
from harness.agents.model.deciding import actions_in
from harness.agents.model.screen import Size
from harness.agents.model.settings import ModelSettings
from harness.errors import InvalidAction
from harness.llm.completion import Completion
from harness.llm.endpoint import Endpoint
from harness.observation import Element, Observation
from harness.selection import load_persona

_COLUMNS, _ROWS = 3, 16
TARGET = 12 * _COLUMNS + 2
"""Far from the origin, where a wrong scale shows most."""


def sample_observation(context: RunContext) -> Observation:
    """A busy screen and, where the run has one, a whole log."""
    log = list[str]()
    if context.history == "log":
        persona = load_persona(plugins.persona_source().default)
        log = [event.sentence for event in persona.world.events]
    buttons = tuple(_button(index, context.screen_size) for index in range(_COLUMNS * _ROWS))
    return Observation(
        instruction='Tap the "Continue" button, which is on the screen now. Ask nothing.',
        step=0,
        now=datetime(2025, 1, 1, 12),
        elements=buttons,
        apps=tuple(app.name for app in plugins.apps().values()),
        screen_size=context.screen_size,
        history=tuple(log),
        png=_picture(buttons, context.screen_size) if context.pixels else None,
    )


async def send_trial(settings: ModelSettings, endpoint: Endpoint, obs: Observation) -> Completion:
    """The reply. A model that first asks to see the screen is shown it."""
    conversation = conversation_for(settings)(settings, obs)
    for _ in range(settings.images - 1):
        await asyncio.to_thread(conversation.show, obs, "System Home")
        conversation.record(Completion("I will look again."), [Outcome(obs)])
    for _ in range(2):
        await asyncio.to_thread(conversation.show, obs, "System Home")
        reply = await endpoint.complete(settings.api, conversation.request())
        if not _only_looks(settings, reply, obs):
            break
        conversation.record(reply, [Outcome(obs)] * len(reply.calls))
    return reply


def _only_looks(settings: ModelSettings, reply: Completion, obs: Observation) -> bool:
    try:
        return not actions_in(settings, reply, obs)
    except InvalidAction:
        return False


def _button(index: int, size: Size) -> Element:
    row, column = divmod(index, _COLUMNS)
    width, height, gap = size[0] // _COLUMNS, size[1] // _ROWS, size[0] // 60
    left, top = column * width, row * height
    label = "Continue" if index == TARGET else f"Order {1040 + index}, {1 + index % 28} May"
    bounds = left + gap, top + gap, left + width - gap, top + height - gap
    return Element(index, "button", label, bounds)


@cache
def _picture(buttons: tuple[Element, ...], size: Size) -> bytes:
    image, png = Image.new("RGB", size, "white"), io.BytesIO()
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(size[0] / 34)
    for button in buttons:
        left, top, right, bottom = button.bounds
        fill, ink = ("#1a56db", "white") if button.index == TARGET else ("#e8eaed", "#202124")
        draw.rounded_rectangle(button.bounds, size[0] // 40, fill)
        draw.text(((left + right) / 2, (top + bottom) / 2), button.label, ink, font, "mm")
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()
