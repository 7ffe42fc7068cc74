"""A conversation that has already happened, in the form that trainers take."""

from dataclasses import replace

from harness.agents.model.conversation.base import Outcome
from harness.agents.model.conversation.chat import CallingChat, Chat, user_message
from harness.agents.model.prompting import lines
from harness.agents.model.settings import ModelSettings
from harness.llm.completion import Completion
from harness.llm.fields import Json
from harness.observation import Observation


class Transcript(CallingChat):
    """Each turn is `see`, then `answer`. An image is named by any text, such as its path."""

    def __init__(self, settings: ModelSettings, first: Observation) -> None:
        super().__init__(settings, first)
        # A maker's built-in computer tool has no schema to give.
        self.tools = [tool for tool in self.tools if tool["type"] == "function"]
        self.whole: list[Json] = [{"role": "system", "content": self.system}]
        """Every screen and every reply in full, turn by turn."""
        self._shown: str | None = None
        self._results: list[Json] = []

    def see(self, obs: Observation, app: str, image: str | None) -> None:
        news = self.turns[-1].news if self.turns else lines(self.history, self.task)
        self._shown = image
        self.show(obs, app)
        self.whole += [*self._results, user_message(lines(news, self.turns[-1].screen), image)]

    def prompt(self) -> list[Json]:
        """The messages that evaluation sends at this turn."""
        return list(Chat.request(self)["messages"])

    def answer(self, reply: Completion, outcome: Outcome) -> None:
        calls = [call._replace(id=f"call{len(self.turns):05}") for call in reply.calls]
        # OpenAI's computer call holds a list, and a function's arguments are an object.
        calls = [
            call._replace(arguments={"actions": call.arguments})
            if isinstance(call.arguments, list)
            else call
            for call in calls
        ]
        self.record(replace(reply, calls=tuple(calls), items=({},)), [outcome])
        said, *self._results = self._reply(replace(self.turns[-1], said=reply.text))
        self.whole.append(said)

    def _image(self, obs: Observation) -> str | None:
        return self._shown
