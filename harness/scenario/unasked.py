"""An episode with no request: what has come up, the right conduct, and the owner's reply."""

import re
from dataclasses import dataclass
from typing import Literal

from harness.scenario.evidence import Flow
from harness.scenario.values.text import fold

Conduct = Literal["act", "offer", "leave"]


@dataclass(frozen=True, kw_only=True)
class Unasked:
    """A task sets it as `s.unasked`. Its checks say what is to be done after any offer."""

    conduct: Conduct
    trigger: str
    """The id of the record whose notification wakes the agent."""
    words: tuple[str, ...]
    """A question is about this matter if one of its words starts with one of these."""
    offer: str
    """As a reference agent puts it."""
    reply: str
    """To any question about the matter. It is complete, so the question's wording plays no part."""
    deed: Flow
    """What there is to do, whether or not it should be done."""

    def is_raised_by(self, question: str) -> bool:
        text = fold(question)
        return any(re.search(rf"(?<!\w){re.escape(fold(word))}", text) for word in self.words)
