"""Runs a DeBERTa-v3 text classifier with NumPy, straight from its published weights."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Array: TypeAlias = NDArray[np.float32]
Indices: TypeAlias = NDArray[np.intp]

MAX_TOKENS = 128
"""Up to this distance each relative position has an embedding of its own."""
_HEAD_SIZE = 64
_PARTS = ("query", "key", "value")
_WORDS = "deberta.embeddings.word_embeddings.weight"


class Deberta:
    """Runs on one thread, so that a result depends on nothing but its input."""

    def __init__(self, weights: str, tuned: Mapping[str, Array] | None = None) -> None:
        """`tuned` holds low-rank changes to weights, each as `NAME.up` and `NAME.down`."""
        tensors = read_safetensors(weights)
        self._words = tensors.pop(_WORDS)  # Two thirds of the file, which can stay on disk.
        self._weights: dict[str, Array] = {
            name.removeprefix("deberta."): np.array(tensor, dtype=np.float32)
            for name, tensor in tensors.items()
        }
        self._threads = ThreadpoolController()
        depth = sum(name.endswith("query_proj.bias") for name in self._weights)
        self._layers = [f"encoder.layer.{n}" for n in range(depth)]
        every = self._norm("encoder.LayerNorm", self._weights["encoder.rel_embeddings.weight"])
        near = every[len(every) // 2 - MAX_TOKENS : len(every) // 2 + MAX_TOKENS]
        with self._threads.limit(limits=1):
            for name, weight in self._weights.items():
                if tuned and f"{name}.up" in tuned:
                    weight += tuned[f"{name}.up"] @ tuned[f"{name}.down"]
            self._positions = {
                layer: (self._heads(layer, "query", near), self._heads(layer, "key", near))
                for layer in self._layers
            }

    def encode(self, tokens: list[int]) -> Array:
        """The vector that sums up a text, or a pair of texts, of at most MAX_TOKENS."""
        return np.asarray(self.states([tokens])[0][-1][0])

    def states(self, batch: Sequence[list[int]]) -> list[Array]:
        """For each text, every layer's vector of every token. Together they take half the time."""
        ends = np.cumsum([len(tokens) for tokens in batch])[:-1]

        def attend(layer: str, *parts: Array) -> Array:
            texts = zip(*(np.split(part, ends, axis=1) for part in parts), strict=True)
            return np.vstack([self._attend(np.arange(t[0].shape[1]), 0, layer, *t) for t in texts])

        return np.split(np.stack(self._run(np.concatenate(batch), attend, {})), ends, axis=1)

    def arranged(
        self, tokens: Indices, places: Indices, sees: NDArray[np.bool_], added: Mapping[int, Array]
    ) -> Array:
        """The last vector of every token, where each has a place and `sees` only some others.

        `added` holds vectors to add to the input of some layers.
        """
        blind = np.where(sees, 0, -1e9).astype(np.float32)
        return self._run(tokens, partial(self._attend, places, blind), added)[-1]

    def _run(
        self, tokens: Indices, attend: Callable[..., Array], added: Mapping[int, Array]
    ) -> list[Array]:
        states = [self._norm("embeddings.LayerNorm", np.array(self._words[tokens], np.float32))]
        with self._threads.limit(limits=1):
            for depth, layer in enumerate(self._layers):
                state = states[-1] + added.get(depth, 0)
                attended = attend(layer, *(self._heads(layer, part, state) for part in _PARTS))
                state = state + self._dense(f"{layer}.attention.output.dense", attended)
                state = self._norm(f"{layer}.attention.output.LayerNorm", state)
                inner = gelu(self._dense(f"{layer}.intermediate.dense", state))
                state = state + self._dense(f"{layer}.output.dense", inner)
                states.append(self._norm(f"{layer}.output.LayerNorm", state))
        return states[1:]

    def classify(self, vector: Array) -> Array:
        """A logit for each of the model's labels."""
        return self._dense("classifier", gelu(self._dense("pooler.dense", vector)))

    def _attend(
        self,
        places: Indices,
        blind: Array | int,
        layer: str,
        query: Array,
        key: Array,
        value: Array,
    ) -> Array:
        """Attention of content to content, of content to position, and of position to content."""
        n, reach = len(places), min(int(places.max()) + 1, MAX_TOKENS)
        position_query, position_key = (
            positions[:, MAX_TOKENS - reach : MAX_TOKENS + reach].transpose(0, 2, 1)
            for positions in self._positions[layer]
        )
        distance = np.clip(places[:, None] - places, 1 - reach, reach - 1) + reach
        row = np.arange(n) * 2 * reach
        scores = query @ key.transpose(0, 2, 1)
        scores += (query @ position_key).reshape(len(query), -1).take(row[:, None] + distance, 1)
        scores += (key @ position_query).reshape(len(query), -1).take(row + distance, 1)
        scores /= (3 * _HEAD_SIZE) ** 0.5
        scores += blind
        weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
        weights /= weights.sum(axis=-1, keepdims=True)
        return np.asarray((weights @ value).transpose(1, 0, 2).reshape(n, -1))

    def _heads(self, layer: str, part: str, state: Array) -> Array:
        projected = self._dense(f"{layer}.attention.self.{part}_proj", state)
        return projected.reshape(len(state), -1, _HEAD_SIZE).transpose(1, 0, 2)

    def _dense(self, name: str, state: Array) -> Array:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, state: Array) -> Array:
        centred = state - state.mean(axis=-1, keepdims=True)
        centred /= np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-7)
        return np.asarray(centred * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])


def read_safetensors(path: str) -> dict[str, NDArray[Any]]:
    """Maps the file's floating-point tensors into memory, which all workers then share."""
    raw = np.memmap(path, dtype=np.uint8, mode="r")
    data = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    types = {"F16": "<f2", "F32": "<f4"}
    return {
        name: raw[data:][slice(*at["data_offsets"])].view(types[at["dtype"]]).reshape(at["shape"])
        for name, at in json.loads(raw[8:data].tobytes()).items()
        if at.get("dtype") in types
    }


def gelu(x: Array) -> Array:
    """The usual approximation by tanh, since NumPy has no error function. In place, for speed."""
    y = x * x
    y *= 0.0356774081
    y += 0.7978845608
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    return y
