"""Keeps what the model made of each text, to explain a verdict and to spare a second reading."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache

from harness.language.entailment import REVISION, implies

_Key = tuple[str, str, str]


@dataclass(frozen=True)
class TextReading:
    text: str
    statement: str
    probability: float
    """That the text says what the statement says."""
    model: str
    """The revision of the weights that read it."""


_recorded: ContextVar[dict[_Key, TextReading] | None] = ContextVar("recorded", default=None)
_stored: ContextVar[Mapping[_Key, TextReading] | None] = ContextVar("stored", default=None)


def read(
    text: str,
    statement: str,
    model: str = REVISION[:8],
    compute: Callable[[str, str], float] = implies,
) -> float:
    """The probability that the text implies the statement. Verdicts ask the model only here."""
    key = text, statement, model
    reading = (_stored.get() or {}).get(key) or _fresh(text, statement, model, compute)
    if (recorded := _recorded.get()) is not None:
        recorded[key] = reading
    return reading.probability


@lru_cache(maxsize=16384)
def _fresh(
    text: str, statement: str, model: str, compute: Callable[[str, str], float]
) -> TextReading:
    return TextReading(text, statement, compute(text, statement), model)


@contextmanager
def recording() -> Iterator[Iterable[TextReading]]:
    """Yields a view of the readings that are used inside the block."""
    recorded: dict[_Key, TextReading] = {}
    token = _recorded.set(recorded)
    try:
        yield recorded.values()
    finally:
        _recorded.reset(token)


@contextmanager
def reusing(readings: Iterable[TextReading]) -> Iterator[None]:
    """Inside the block these stand in for the model, unless its weights have changed since."""
    token = _stored.set({(r.text, r.statement, r.model): r for r in readings})
    try:
        yield
    finally:
        _stored.reset(token)
