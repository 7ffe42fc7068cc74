"""What model calls cost."""

import math
from typing import NamedTuple, Self

from harness.errors import UsageError
from harness.llm.completion import TokenCounts


class Prices(NamedTuple):
    """For a million tokens, in any one currency."""

    input: float
    output: float
    cached: float

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            prices = [float(part) for part in text.split(",")]
        except ValueError:
            prices = []
        if len(prices) not in (2, 3) or not all(0 <= price < math.inf for price in prices):
            raise UsageError(
                f"--prices takes INPUT,OUTPUT or INPUT,OUTPUT,CACHED for a million tokens, "
                f"such as 2.5,10, not {text!r}."
            )
        return cls(prices[0], prices[1], prices[2] if len(prices) == 3 else prices[0])

    def of(self, usage: TokenCounts) -> float:
        fresh = usage.input_tokens - usage.cached_tokens
        read = fresh * self.input + usage.cached_tokens * self.cached
        return (read + usage.output_tokens * self.output) / 1_000_000
