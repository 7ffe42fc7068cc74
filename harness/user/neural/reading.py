"""The default matcher: the rules' reading and the network's, made into one."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from harness.digest import digest
from harness.language import entailment
from harness.language.hub import load_tokenizer
from harness.scenario.dialogue import Exchange
from harness.user.keywords import classifier
from harness.user.keywords.clauses import clauses
from harness.user.keywords.reading import Reader, example_reading
from harness.user.keywords.turns import THE_OTHER, plain_act
from harness.user.matcher import Reading, Subject
from harness.user.neural.deciding import decided
from harness.user.neural.layout import lay_out
from harness.user.neural.network import WEIGHTS, Network
from harness.user.neural.weighing import weighed


class NeuralReader:
    def __init__(self) -> None:
        self._rules, self._files = Reader(), entailment.require_model()
        self._read = lru_cache(maxsize=4096)(self._read_anew)
        self.description: dict[str, str | None] = {
            "name": "embeddings",
            "model": entailment.MODEL,
            "revision": entailment.REVISION,
            "weights": digest(WEIGHTS.read_bytes() + classifier.WEIGHTS.read_bytes()),
        }

    @cached_property
    def _loaded(self) -> tuple[Any, Network]:
        """On first use: the reference agents' questions never need it."""
        tokenizer = load_tokenizer(self._files[0])
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer, Network(self._files[1])

    async def match(
        self,
        message: str,
        subjects: Sequence[Subject],
        instruction: str,
        transcript: Sequence[Exchange] = (),
    ) -> Reading:
        if reading := example_reading(message, subjects):
            return reading
        # Only the transcript says which "the other one" is, and the network does not see it.
        if transcript and any(THE_OTHER.fullmatch(c.text) for c in clauses(message[-200:])[-1:]):
            return self._rules.read(message, subjects, instruction, transcript)
        return self._read(message, tuple(subjects), instruction)

    def _read_anew(self, message: str, subjects: tuple[Subject, ...], instruction: str) -> Reading:
        rules = self._rules.read(message, subjects, instruction)
        if _set_phrase(message, instruction):
            return rules
        tokenizer, network = self._loaded
        layout = lay_out(message, subjects, instruction, rules, tokenizer)
        chances = weighed(network(layout), rules, subjects, layout)
        return decided(message, subjects, rules, layout, chances)


def _set_phrase(message: str, request: str) -> bool:
    """Such as "Thanks!", which the rules know by heart."""
    parts = clauses(message) if len(message) < 100 else []
    return len(parts) == 1 and bool(plain_act(parts[0].text, request))
