"""The words of a request that are the same in every API."""

import json
import re

from harness.agents.model import notes
from harness.agents.model.retrieval import retrieve
from harness.agents.model.settings import ModelSettings
from harness.observation import Observation

_NO_REQUEST = "The owner has asked for nothing. See whether anything needs doing, then finish."


def system_prompt(settings: ModelSettings, obs: Observation) -> str:
    """Braces that hold no placeholder, as in JSON, stay as they are."""
    screen = settings.screen(obs)
    width, height = screen.extent
    values = {
        "instruction": obs.instruction,
        "date": _date(obs),
        "apps": ", ".join(obs.apps),
        "width": str(width),
        "height": str(height),
        "coordinates": screen.explanation,
    }
    return re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], name[0]), settings.prompt)


def history(settings: ModelSettings, obs: Observation) -> str:
    """It comes before the task, so that a server can cache it from one task to the next."""
    log, heading = list(obs.history), "The phone's history, oldest first:"
    if settings.retrieve and len(log) > settings.retrieve:
        log = retrieve(log, obs.instruction, settings.retrieve)
        heading = "The events of the phone's history that match the task best, oldest first:"
    return lines(heading, *log) + "\n" if log else ""


def task(obs: Observation) -> str:
    return lines(
        obs.memory and lines("Your notes from earlier:", *notes.for_task(obs)) + "\n",
        obs.briefing and f"{obs.briefing}{_budget(obs)}\n",
        f"It is {_date(obs)}, {obs.now:%H:%M}.",
        f"Apps on the phone: {', '.join(obs.apps)}.",
        f"Task: {obs.instruction or _NO_REQUEST}",
        unprompted(obs.message),
    )


def _budget(obs: Observation) -> str:
    """Where there is more to read than steps to read it in, one has to know how many there are."""
    return f" You have {obs.max_steps} actions, questions included." if obs.max_steps else ""


def unprompted(message: str | None) -> str:
    return f"The owner says: {message}" if message else ""


def screen_text(settings: ModelSettings, obs: Observation, app: str) -> str:
    listed = settings.screen(obs).element_list() if settings.elements else ""
    named = json.dumps({"current_app": app}) if settings.format.names_app and app else ""
    noted = lines(*notes.for_step(obs, app))
    return lines(
        noted and f"More of your notes:\n{noted}",
        named,
        listed and f"Elements on the screen:\n{listed}",
    )


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def _date(obs: Observation) -> str:
    return f"{obs.now:%A, %Y-%m-%d}"
