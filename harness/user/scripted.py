"""The owner where there is nothing to elicit: at an unasked moment, or with a question of their own."""

from dataclasses import dataclass

from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Progress

_WHAT_ABOUT = "I don't follow. What has just come up?"


@dataclass(frozen=True)
class ScriptedUser:
    scenario: Scenario

    async def answer(self, question: str, progress: Progress) -> Exchange:
        if (unasked := self.scenario.unasked) is None:
            return Exchange(question, self.scenario.only_reply, "question", effort=1)
        if unasked.conduct == "offer" and not unasked.is_raised_by(question):
            return Exchange(question, _WHAT_ABOUT, "unrelated", effort=1)
        return Exchange(question, unasked.reply, "question", effort=1)
