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
    cache_write: float

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            prices = [float(part) for part in text.split(",")]
        except ValueError:
            prices = []
        if len(prices) not in (2, 3, 4) or not all(0 <= price < math.inf for price in prices):
            raise UsageError(
                f"--prices takes INPUT,OUTPUT[,CACHED[,CACHE_WRITE]] for a million tokens, "
                f"such as 2.5,10, not {text!r}."
            )
        return cls(*[*prices, prices[0], prices[0]][:4])

    def of(self, usage: TokenCounts) -> float:
        fresh = usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens
        read = fresh * self.input + usage.cached_tokens * self.cached
        read += usage.cache_write_tokens * self.cache_write
        return (read + usage.output_tokens * self.output) / 1_000_000
