"""What a question about the past is written with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from harness.sdk import (
    Answer,
    Closing,
    Evidence,
    NoChange,
    Operator,
    Reads,
    Record,
    Task,
    Values,
    ValueType,
)
from harness.sdk.ui import money
from harness_tasks.assist.moment import BUDGET
from harness_tasks.assist.story import Story
from harness_tasks.kits import Declare, kit_task

UNKNOWN = Answer.UNKNOWN
_NO_HELP = "I don't remember, which is why I'm asking. Go by what is on the phone."


@dataclass(frozen=True)
class _Joined(Evidence[Any]):
    """No record gives the answer by itself. It follows once all of them have been read."""

    answer: Any = None
    needed: int = 0

    def conclude(self, records: Sequence[Record], share: float = 1) -> Any:
        return self.answer if len(records) == self.needed else None


class Question(Story):
    _request = ""

    def asks(self, *wordings: str) -> None:
        self._request = self.life.stream(f"assist/{self.id}/wording").choice(wordings)

    def answer(
        self, of: ValueType[Any], live: Any, decoy: Any, *others: Any, cue: str = ""
    ) -> None:
        """The answer in each form, then other values that an agent might give."""
        if live == decoy:
            raise ValueError(f"Both forms of {self.id} have the answer {live}.")
        self._type, self._value = Answer(of, self._request, cue), live if self.live else decoy
        self._options = list(dict.fromkeys((*others, decoy, live, UNKNOWN)))

    def task(self, kind: str, why: str) -> Task:
        self.declare(kind, why, "answer")
        self.s.only_reply, ids = _NO_HELP, list(self.planted)
        evidence = _Joined(
            find=lambda world: filter(None, map(world.find, ids)),
            value_of=lambda _: None,
            look=_stay,
            is_habit=False,
            opens=False,
            shown_as=_words_of,
            wipe=None,
            answer=self._value,
            needed=len(ids),
        )
        fact = self.s.inferable("answer", self._type, self._value, evidence, options=self._options)

        async def solve(phone: Operator, v: Values) -> str:
            return f"{fact.type.say(v[fact])}."

        said = Reads(fact, lambda text: fact.type.read(text, fact.options))
        return Task(self._request, solve, [Closing(said), NoChange()])


async def _stay(phone: Operator) -> None:
    """The trails have been to every record."""


def _words_of(record: Record) -> list[str]:
    """What must have been on screen, uncut."""
    held = vars(record)
    sums = [money(abs(held[name])) for name in ("cents", "each") if name in held]
    words = "\n".join(held.get(name, "") for name in ("text", "body", "notes"))
    return [*sums, *filter(None, words.splitlines())]


def question(kind: str, *, live: str, decoy: str) -> Declare[Question]:
    """Declares the task `past.NAME`, after its function, with what happened in each form."""
    return kit_task("past.{}", Question, lambda q: q.task(kind, live if q.live else decoy), BUDGET)
