"""An observation as a format's chat messages, and a model's text as actions.

Evaluation builds its requests and reads its replies with the same code, so a model can be trained
on what it will be tested with.
"""

from pathlib import Path
from typing import Any

from harness.actions import Action, Ask
from harness.agents.base import RunContext
from harness.agents.model.conversation.base import Outcome
from harness.agents.model.conversation.chat import Chat
from harness.agents.model.deciding import actions_in, reply_for
from harness.agents.model.flags import ModelFlags
from harness.agents.model.formats import FORMATS
from harness.agents.model.settings import ModelSettings
from harness.errors import InvalidAction, UsageError
from harness.llm.completion import Completion
from harness.observation import Observation

__all__ = ["TEXT_FORMATS", "InvalidAction", "Prompter"]

TEXT_FORMATS = tuple(name for name, form in FORMATS.items() if form.layout != "calls")


class Prompter:
    """One episode's conversation. The arguments mean what the flags of `harness eval` do."""

    def __init__(
        self,
        format: str = "general",
        *,
        prompt: str | Path | None = None,
        coordinates: str | None = None,
        images: int | None = None,
        image_size: int | None = None,
        max_pixels: int | None = None,
        elements: bool | None = None,
        retrieve: int | None = None,
    ) -> None:
        if format not in TEXT_FORMATS:
            raise UsageError(f"{format!r} is no text format. Use one of {', '.join(TEXT_FORMATS)}.")
        self._flags = ModelFlags(
            base_url="http://localhost",  # Settings need one, and nothing is sent.
            format=format,
            prompt=Path(prompt) if prompt else None,
            coordinates=coordinates,
            images=images,
            image_size=image_size,
            max_pixels=max_pixels,
            elements=elements,
            retrieve=retrieve,
        )
        self._chat: Chat | None = None
        self._obs: Observation | None = None
        self._reply: Completion | None = None
        self._actions: list[Action] = []
        self._error: str | None = None

    def messages(self, obs: Observation, app: str = "") -> list[dict[str, Any]]:
        """The next request, in Chat Completions form. `autoglm` is also told the `app` in front."""
        if self._chat is None or self._obs is None:
            context = RunContext(
                pixels=obs.png is not None, history="log" if obs.history else "apps"
            )
            self._chat = Chat(ModelSettings.of("model", self._flags, context), obs)
        elif self._reply is None:
            self._chat.turns.pop()
        else:
            self._chat.record(self._reply, [self._outcome(obs, obs.step - self._obs.step)])
        self._obs, self._reply = obs, None
        self._chat.show(obs, app)
        return list(self._chat.request()["messages"])

    def actions(self, reply: str) -> list[Action]:
        """Carry them out in order, up to one whose observation has an `error` or a `message`.

        Raises InvalidAction, which the next messages explain to the model.
        """
        if self._chat is None or self._obs is None:
            raise UsageError("Call messages(obs) first: a reply is read against that screen.")
        self._reply, self._actions, self._error = Completion(reply), [], None
        try:
            self._actions = actions_in(self._chat.settings, self._reply, self._obs)
        except InvalidAction as invalid:
            self._error = str(invalid)
            raise
        return list(self._actions)

    def reply(self, action: Action) -> str:
        """The text that `actions` reads as this action, with its thought, on the latest screen.

        Raises InvalidAction if the format has no such action.
        """
        if self._chat is None or self._obs is None:
            raise UsageError("Call messages(obs) first: a reply is written for that screen.")
        return reply_for(self._chat.settings, action, self._obs).text

    def _outcome(self, obs: Observation, steps: int) -> Outcome:
        if steps <= 0:
            return Outcome(obs, error=self._error)
        last = next(reversed(self._actions[:steps]), None)
        question = last.question if isinstance(last, Ask) and not obs.error else None
        return Outcome(obs, question, obs.message, self._error or obs.error)
