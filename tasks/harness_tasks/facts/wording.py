"""What a text must get across, in whatever words."""

import re

from harness.sdk import Holds
from harness.task.values.text import fold, negated


def tells(*stems: str) -> Holds:
    """The text has a word that starts with one of these patterns, and does not deny it."""
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(stems)})")

    def test(text: str) -> bool:
        folded = fold(text)
        return any(not negated(folded, *found.span()) for found in pattern.finditer(folded))

    return Holds(test)
