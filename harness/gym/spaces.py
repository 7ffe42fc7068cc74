"""Spaces of text in any script, which also works in shared memory, and of screenshots."""

import multiprocessing
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Text
from gymnasium.vector.utils import (
    create_shared_memory,
    read_from_shared_memory,
    write_to_shared_memory,
)


class AnyText(Text):
    """Gymnasium's own Text holds only a listed alphabet, and in shared memory it never updates."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


def pixels(shape: tuple[int, ...]) -> Box:
    """Box's four arrays of bounds are each as large as an observation. Here they are one number."""
    box = Box(0, 255, (1,), np.uint8)
    for bound in ("low", "high", "bounded_below", "bounded_above"):
        setattr(box, bound, np.broadcast_to(getattr(box, bound), shape))
    box._shape = shape
    return box


@dataclass
class _SharedTexts:
    """A live view of one text for each environment. Vector environments hand out its deep copy."""

    slots: list[tuple[Any, Any]]

    def __len__(self) -> int:
        return len(self.slots)

    def __getitem__(self, index: int) -> str:
        size, data = self.slots[index]
        return bytes(data[: size.value]).decode(errors="surrogatepass")

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self[index] for index in range(len(self)))


@create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [(ctx.RawValue("i"), ctx.RawArray("c", 4 * space.max_length)) for _ in range(n)]


@read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


@write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: Any) -> None:
    (size, data), encoded = shared_memory[index], value.encode(errors="surrogatepass")
    data[: len(encoded)], size.value = encoded, len(encoded)
