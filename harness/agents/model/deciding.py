"""From a model's reply to the actions that are carried out, and back."""

from contextlib import suppress
from dataclasses import replace

from harness.actions import Action, Ask
from harness.agents.model.settings import ModelSettings
from harness.errors import InvalidAction
from harness.llm.completion import Completion
from harness.llm.faults import cause_of_ending
from harness.observation import Observation


def check_whole(reply: Completion) -> None:
    if reply.cut_off:
        raise InvalidAction("The reply was cut off at the token limit. Keep it short.")
    if cause_of_ending(reply.ending) == "model":
        raise InvalidAction("The server could not pass on the reply's call. Write it again.")


def parts_of(settings: ModelSettings, reply: Completion) -> list[Completion]:
    """Each call by itself, so that it is read against the screen that the one before it left."""
    if settings.format.layout != "calls" or not reply.calls:
        return [reply]
    first, *rest = reply.calls
    return [replace(reply, calls=(first,)), *(Completion(calls=(call,)) for call in rest)]


def actions_in(settings: ModelSettings, reply: Completion, obs: Observation) -> list[Action]:
    """Up to the first question, since the rest was written without its answer."""
    actions, thought = settings.format.read(reply, settings.screen(obs))
    thought = thought or (reply.reasoning if reply.written.strip() else "")
    kept: list[Action] = []
    for action in actions:
        kept.append(replace(action, thought=f"{'' if kept else thought} {action.thought}".strip()))
        if isinstance(action, Ask):
            break
    return kept


def reply_for(settings: ModelSettings, action: Action, obs: Observation) -> Completion:
    """What a model would write for it. A thought that would be read as an action is left out."""
    form, screen = settings.format, settings.screen(obs)
    bare = form.write(replace(action, thought=""), screen)
    meant = form.read(bare, screen).actions
    with suppress(InvalidAction):
        if form.read(reply := form.write(action, screen), screen).actions == meant:
            return reply
    return bare
