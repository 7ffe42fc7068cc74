"""Trains the default matcher, and writes harness/user/neural/weights.npz.

    python scripts/user_training/fit_reader.py

It needs PyTorch, which nothing else does, and is quick only where the processor has bfloat16.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from model import Model
from torch import Tensor
from torch.nn import functional

import examples
from examples import Example
from harness.language.entailment import require_model
from harness.language.hub import load_tokenizer
from harness.scenario.values.text import with_digits
from harness.user import labelled
from harness.user.keywords.words import kind_of, stems
from harness.user.matcher import Subject
from harness.user.neural import marks
from harness.user.neural.layout import ACTS, STANCES, Layout, lay_out
from harness.user.neural.network import WEIGHTS

BATCH, BYSTANDERS = 16, 3


@dataclass(frozen=True)
class Row:
    example: Example
    subjects: list[Subject]
    layout: Layout


def row_of(example: Example, tokenizer: Any, random: Random) -> Row:
    """With only some of the subjects that it leaves alone, and often without example questions."""
    message, taught = example.message, random.choice((0, 0, 1, 2, 20))
    known = example.known.subjects
    own = [s for s in known if "none" not in example.stances.get(s.name, {"none"})]
    near = stems(message), stems(" ".join(s.about for s in own))

    def keep_first(subject: Subject) -> tuple[bool, float]:
        """Those that could be taken for the right ones teach the most."""
        named = bool(subject.type and subject.type.locate(message, subject.options))
        alike = sum(min(len(stems(subject.about) & words), 2) for words in near)
        twin = bool(subject.type) and kind_of(subject.type) in {kind_of(s.type) for s in own}
        suspected = max(marks.stances(example.rules, subject.name))
        return subject not in own, random.random() - 0.4 * (named + alike + twin) - 2 * suspected

    ranked = sorted(known, key=keep_first)
    whole = example.acts.get("unclear") or random.random() < 0.05
    bystanders = (BYSTANDERS + len(known) // 6) * (3 if whole else 1)
    subjects = [
        replace(s, questions=tuple(q for q in s.questions if q != message)[:taught])
        for s in ranked[: len(own) + bystanders]
    ]
    request = example.known.request
    return Row(example, subjects, lay_out(message, subjects, request, example.rules, tokenizer))


def loss_of(row: Row, subjects: Tensor, values: Tensor, acts: Tensor) -> Tensor:
    example, names = row.example, [subject.name for subject in row.subjects]
    agree = [[s in example.stances.get(name, {"none"}) for s in STANCES] for name in names]
    chances = subjects[:, :-2].log_softmax(-1)
    loss = -chances.masked_fill(~torch.tensor(agree), -1e4).logsumexp(-1).sum()
    told = [(acts[ACTS.index(act)], holds) for act, holds in example.acts.items()]
    if example.blocked is not None:
        told += [(subjects[at, -2], name in example.blocked) for at, name in enumerate(names)]
    if told:
        scores, wanted = torch.stack([s for s, _ in told]), torch.tensor([h for _, h in told])
        loss += 0.5 * functional.binary_cross_entropy_with_logits(
            scores, wanted.float(), reduction="sum"
        )
    for name, words in example.values.items():
        at = names.index(name)
        subject = row.subjects[at]
        mine = {n: c.mention for n, c in enumerate(row.layout.candidates) if c.subject == at}
        if mine and subject.type:
            meant = subject.type.mentions(words, subject.options)
            right = [
                bool(words) and (m.value in meant or _within(m.written, words))
                for m in mine.values()
            ]
            if words and not any(right) and meant:
                continue
            scores = torch.cat([values[list(mine)], subjects[at, -1:]]).log_softmax(0)
            loss -= scores[torch.tensor([*right, not any(right)])].logsumexp(0)
    return loss


def _within(written: str, words: str) -> bool:
    return bool(written) and f" {with_digits(written)} " in f" {with_digits(words)} "


def batches(rows: list[Row], random: Random) -> Iterator[Sequence[Row]]:
    """Rows of about one length go together, so that little is padding."""
    random.shuffle(rows)
    for start in range(0, len(rows), BATCH * 40):
        some = sorted(rows[start : start + BATCH * 40], key=lambda row: len(row.layout.tokens))
        found = [some[at : at + BATCH] for at in range(0, len(some), BATCH)]
        yield from random.sample(found, len(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--start", type=Path, help="Weights to go on from.")
    given = parser.parse_args()
    torch.manual_seed(0)
    random, (vocabulary, base) = Random(0), require_model()
    tokenizer, model = load_tokenizer(vocabulary), Model(base)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    for name, weights in np.load(given.start).items() if given.start else ():
        model.stored()[name].copy_(torch.from_numpy(weights))

    tuning = labelled.load("tuning")
    always = [
        *examples.written(),
        *examples.from_conversations([c for c in tuning if c.source != "single questions"]),
    ]
    plenty = [
        *examples.from_conversations([c for c in tuning if c.source == "single questions"]),
        *examples.from_examples(examples.errands()),
        *examples.from_general(examples.errands(), random),
    ]
    extra = len(always) // 6
    steps = given.epochs * (len(always) + extra) / BATCH
    optimiser = torch.optim.AdamW(
        model.parameters(), given.rate, (0.9, 0.98), weight_decay=0.05, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: max(0.0, min((step + 1) / 60, 1.0, 2 * (1 - step / steps)))
    )
    for epoch in range(given.epochs):
        some = [examples.turned_round(one, random) for one in always] + random.sample(plenty, extra)
        losses = []
        for batch in batches([row_of(one, tokenizer, random) for one in some], random):
            scores = model([row.layout for row in batch])
            loss = sum(loss_of(row, *own) for row, own in zip(batch, scores, strict=True)) / BATCH
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            losses.append(loss.item())
            if len(losses) % 50 == 0:
                print(
                    f"epoch {epoch + 1}, step {len(losses)}: {np.mean(losses[-50:]):.3f}",
                    flush=True,
                )
        np.savez_compressed(given.out, **{k: v.half().numpy() for k, v in model.stored().items()})


if __name__ == "__main__":
    main()
