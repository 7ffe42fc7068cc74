"""A conversation that is only added to, since an edit would void the model's earlier thinking."""

from abc import abstractmethod

from harness.agents.model.conversation.base import Conversation, Turn
from harness.agents.model.prompting import lines
from harness.llm.fields import Json
from harness.observation import Observation


class Growing(Conversation):
    """When it no longer fits it begins afresh, with the steps so far as text."""

    _items: list[Json]
    """What the next request holds."""
    _previous: str | None = None
    """The reply after which they come, where the server keeps the rest."""
    _is_fresh = True

    @abstractmethod
    def _first(self, text: str, image: str | None) -> list[Json]:
        """The items that open the conversation, after the history."""

    @abstractmethod
    def _next(self, last: Turn, present: Turn) -> list[Json]:
        """The items that answer the last reply and show the screen."""

    def _accept(self, last: Turn) -> None:
        """Makes the last reply part of the conversation."""
        self._items, self._previous = [], last.reply.id

    def show(self, obs: Observation, app: str) -> None:
        super().show(obs, app)
        if len(self.turns) == 1:
            self._begin("")
            return
        *_, last, present = self.turns
        # No API takes back a reply that is empty or broke off.
        if last.reply.items and (last.reply.calls or last.reply.text.strip()):
            self._accept(last)
        self._items, self._is_fresh = [*self._items, *self._next(last, present)], False

    def shorten(self) -> bool:
        if self._is_fresh and not super().shorten():
            return False
        self._begin(self._steps_so_far())
        return True

    def _begin(self, steps: str) -> None:
        present = self.turns[-1]
        self._items = self._first(lines(self._opening, steps, present.screen), present.image)
        self._previous, self._is_fresh = None, True


def base64_of(image_url: str) -> str:
    return image_url.partition(",")[2]
