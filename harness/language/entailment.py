"""Tells how likely it is that a text implies a statement."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp
from pathlib import Path
from typing import TYPE_CHECKING

from harness.errors import UsageError
from harness.language.hub import fetch, load_tokenizer

if TYPE_CHECKING:
    from harness.language.deberta import Array

MODEL = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
REVISION = "262ae02f29173eec1c250f90804dc7edc677dcff"
_SIZES = {"tokenizer.json": 8_656_646, "model.safetensors": 141_685_964}
_WAY_OUT = (
    "It reads free text for the verdicts, and is fetched once (150 MB). Connect to the network and "
    "run this again, or copy the Hugging Face cache (HF_HOME) from a machine that has it."
)


class EntailmentModel:
    """Reads a text beside a statement. Of a long text it reads the first 90 words or so."""

    def __init__(self) -> None:
        tokenizer, weights = require_model()

        from harness.language.deberta import MAX_TOKENS, Deberta

        self._tokenizer = load_tokenizer(tokenizer)
        self._network = Deberta(weights)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self.vector = lru_cache(maxsize=8192)(self._vector)

    def _vector(self, text: str, statement: str) -> "Array":
        """What the model makes of the pair, for a classifier of one's own."""
        return self._network.encode(self._tokens(text, statement))

    def states(self, pairs: Sequence[tuple[str, str]]) -> list["Array"]:
        """For each pair, every layer's vector of every token."""
        return self._network.states([self._tokens(*pair) for pair in pairs])

    def _tokens(self, text: str, statement: str) -> list[int]:
        # The tokenizer refuses half a character.
        text, statement = (part.encode(errors="replace").decode() for part in (text, statement))
        return list(self._tokenizer.encode(text, statement).ids)

    def log_odds(self, text: str, statement: str) -> float:
        """Above 0 where the text more likely implies the statement than not."""
        implied, not_implied = self._network.classify(self.vector(text, statement))
        return float(implied - not_implied)


def require_model() -> list[str]:
    """Fetches the tokenizer and the weights if need be, so that a run fails before it starts."""
    paths = []
    for filename, size in _SIZES.items():
        paths.append(path := fetch(MODEL, REVISION, filename, way_out=_WAY_OUT))
        if Path(path).stat().st_size != size:
            raise UsageError(
                f"The model {MODEL} is damaged: delete {path} and the file that it links to, "
                "and it will be fetched again."
            )
    return paths


@cache
def entailment_model() -> EntailmentModel:
    """Loads the model on first use. Raises UsageError, with the fix, where it cannot be had."""
    return EntailmentModel()


def implies(text: str, statement: str) -> float:
    """The probability, rounded so that the last bits of one processor's sums do not show."""
    return round(1 / (1 + exp(-entailment_model().log_odds(text, statement))), 3)
