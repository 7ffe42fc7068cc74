"""Reads whether a message serves its purpose, with a linear classifier on the entailment model.

Entailment alone will not do: "Thursday works!" does not imply "I will call you on that day", and an
insult that comes with the news does. `scripts/fit_purpose.py` fits the weights.
"""

import json
from functools import cache
from hashlib import sha256
from math import exp
from pathlib import Path
from typing import TYPE_CHECKING

from harness.language.entailment import REVISION, entailment_model
from harness.language.readings import read

if TYPE_CHECKING:
    from harness.language.deberta import Array

WEIGHTS = Path(__file__).with_name("purpose.json")
_RUDE = "The writer is rude or hostile."


def serves(text: str, purpose: str) -> float:
    """Above 0.5 where a person who wanted to say `purpose` might have sent this text."""
    return read(text, purpose, _version(), _score)


def features(text: str, purpose: str) -> "Array":
    """The first token's last vector and two layers' means, for each of three pairs."""
    import numpy as np

    pairs = entailment_model().states([(text, purpose), (purpose, text), (text, _RUDE)])
    return np.hstack([part for s in pairs for part in (s[-1, 0], *s[[-3, -1]].mean(axis=1))])


def _score(text: str, purpose: str) -> float:
    bias, *weights = json.loads(WEIGHTS.read_bytes())
    return round(1 / (1 + exp(-bias - float(features(text, purpose) @ weights))), 3)


@cache
def _version() -> str:
    return f"{REVISION[:8]}+{sha256(WEIGHTS.read_bytes()).hexdigest()[:8]}"
