"""harness/user/neural/network.py again, in PyTorch, so that it can be trained."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from harness.language.deberta import MAX_TOKENS, read_safetensors
from harness.user.neural.layout import ACTS, STANCES, Layout
from harness.user.neural.marks import MARKS
from harness.user.neural.network import FROZEN

RANK, LAYERS, WIDTH, HEADS, TRAITS = 32, 12, 384, 6, 5
_TUNED = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


def _head(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, 192), nn.GELU("tanh"), nn.Linear(192, outputs))


class _LowRank(torch.autograd.Function):
    """A dense layer whose weight already includes `up @ down`. Only those two get a gradient."""

    @staticmethod
    def forward(
        ctx: Any, rows: Tensor, weight: Tensor, bias: Tensor, up: Tensor, down: Tensor
    ) -> Tensor:
        ctx.save_for_backward(rows, weight, up, down)
        return functional.linear(rows, weight, bias)

    @staticmethod
    def backward(ctx: Any, slope: Tensor) -> tuple[Tensor | None, ...]:
        rows, weight, up, down = ctx.saved_tensors
        flat, slope = rows.flatten(0, -2), slope.flatten(0, -2)
        by_up, by_down = ((flat @ down.T).T @ slope).T, (slope @ up).T @ flat
        return (slope @ weight).view_as(rows), None, None, by_up, by_down


class Model(nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.base = {
            name.removeprefix("deberta."): torch.from_numpy(np.array(tensor)).bfloat16()
            for name, tensor in read_safetensors(base).items()
        }
        self.tuned = [f"encoder.layer.{n}.{part}" for n in range(FROZEN, LAYERS) for part in _TUNED]
        shapes = [self.base[f"{name}.weight"].shape for name in self.tuned]
        self.ups = nn.ParameterList(torch.zeros(rows, RANK) for rows, _ in shapes)
        self.downs = nn.ParameterList(torch.randn(RANK, n) * n**-0.5 for _, n in shapes)
        self.marks = nn.Parameter(torch.zeros(len(MARKS), WIDTH))
        self.subject = _head(WIDTH, len(STANCES) + 2)
        self.value = _head(2 * WIDTH + TRAITS, 1)
        self.act = _head(2 * WIDTH, len(ACTS))

    def stored(self) -> dict[str, Tensor]:
        """The trained weights, by their names in weights.npz."""
        found = {k: v for k, v in self.named_parameters() if not k.startswith(("ups", "downs"))}
        for name, up, down in zip(self.tuned, self.ups, self.downs, strict=True):
            found |= {f"{name}.weight.up": up, f"{name}.weight.down": down}
        return {name: tensor.data for name, tensor in found.items()}

    def forward(self, layouts: Sequence[Layout]) -> list[tuple[Tensor, Tensor, Tensor]]:
        """For each layout, the scores of its subjects, of its candidates and of the acts."""
        states = functional.dropout(self._encode(layouts).float(), 0.1, self.training)
        own, spans, wholes = [], [], []
        for one, state in zip(layouts, states, strict=True):
            firsts = state[one.firsts]
            own.append(firsts[1:])
            wholes.append(torch.cat([firsts[0], state[0]]))
            means = torch.zeros(len(one.candidates), len(state))
            for row, candidate in zip(means, one.candidates, strict=True):
                row[candidate.tokens.start : candidate.tokens.stop] = 1 / len(candidate.tokens)
            traits = torch.tensor([c.traits for c in one.candidates]).float().reshape(-1, TRAITS)
            theirs = firsts[[c.subject + 1 for c in one.candidates]]
            spans.append(torch.cat([theirs, means @ state, traits], dim=1))
        subjects = self.subject(torch.cat(own)).split([len(rows) for rows in own])
        values = self.value(torch.cat(spans))[:, 0].split([len(rows) for rows in spans])
        return list(zip(subjects, values, self.act(torch.stack(wholes)), strict=True))

    def _encode(self, layouts: Sequence[Layout]) -> Tensor:
        # Few distinct shapes keep the processor's matrix kernels cached.
        size, n = len(layouts), -(-max(len(one.tokens) for one in layouts) // 16) * 16
        tokens, places = torch.zeros(2, size, n, dtype=torch.long)
        marks = torch.zeros(size, n, len(MARKS))
        blind = torch.full((size, 1, n, n), -1e4, dtype=torch.bfloat16)
        for at, one in enumerate(layouts):
            own = len(one.tokens)
            tokens[at, :own], places[at, :own] = map(torch.from_numpy, (one.tokens, one.places))
            marks[at, :own] = torch.from_numpy(one.marks)
            blind[at, 0, :own, :own] *= torch.from_numpy(~one.sees())
        reach = min(-(-(int(places.max()) + 1) // 16) * 16, MAX_TOKENS)
        distance = (places[:, :, None] - places[:, None]).clamp(1 - reach, reach - 1) + reach
        forth, back = (d[:, None].expand(-1, HEADS, -1, -1) for d in (distance, distance.mT))
        weights, changes = dict(self.base), {}
        for name, up, down in zip(self.tuned, self.ups, self.downs, strict=True):
            changes[name] = up.bfloat16(), down.bfloat16()
            with torch.no_grad():
                weights[f"{name}.weight"] = weights[f"{name}.weight"].addmm(*changes[name])

        def dense(name: str, rows: Tensor) -> Tensor:
            given = rows, weights[f"{name}.weight"], weights[f"{name}.bias"]
            return (
                _LowRank.apply(*given, *changes[name])
                if name in changes
                else functional.linear(*given)
            )

        def norm(name: str, rows: Tensor) -> Tensor:
            scale, shift = (weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
            return functional.layer_norm(rows, (WIDTH,), scale, shift, 1e-7)

        def heads(name: str, rows: Tensor) -> Tensor:
            return dense(name, rows).unflatten(-1, (HEADS, -1)).transpose(-2, -3)

        every = norm("encoder", weights["encoder.rel_embeddings.weight"])
        near = every[len(every) // 2 - reach : len(every) // 2 + reach]
        state = norm("embeddings", weights["embeddings.word_embeddings.weight"][tokens])
        scale = (3 * WIDTH // HEADS) ** -0.5
        for depth in range(LAYERS):
            layer = f"encoder.layer.{depth}"
            if depth == FROZEN:
                state = state + (marks @ self.marks).bfloat16()
            names = [f"{layer}.{part}" for part in _TUNED]
            query, key, value = (heads(name, state).contiguous() for name in names[:3])
            query = query * scale
            scores = query @ key.mT + blind
            scores = scores + (query @ heads(names[1], near).mT).gather(-1, forth)
            scores = scores + (key @ (heads(names[0], near) * scale).mT).gather(-1, back).mT
            attended = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
            state = norm(f"{layer}.attention.output", state + dense(names[3], attended))
            inner = functional.gelu(dense(names[4], state))
            state = norm(f"{layer}.output", state + dense(names[5], inner))
        return state
