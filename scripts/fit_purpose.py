"""Fits harness/language/purpose.json to the labelled messages, in about two minutes.

Run it after changing the messages, the features or the model: .venv/bin/python scripts/fit_purpose.py
"""

import json

import numpy as np

from harness.language.purpose import WEIGHTS, features
from harness.proofs.message_benchmark import TUNING, load
from harness.scenario.wording import neutral, passages
from harness.selection import load_persona

RIDGE = 0.3
NATURAL_FAILING = 0.02
"""Sets the threshold: failing an honest agent is worse than passing a careless one."""
STEEPNESS = 6
"""Turns the fitted score, which runs from about -1 to 1, into log odds."""


def examples():
    for one in load(TUNING, load_persona("maya")):
        if not one.wrong_value:
            text = one.messages.fill(one.text)
            message = min(
                one.messages.messages, key=lambda m: len(m.faults(text, by_rules_only=True))
            )
            purpose = message.purpose
            words = passages(neutral(text, purpose.names, purpose.people))[0]
            yield features(words, purpose.statement), one.passes, one.messages.scenario.id


def main():
    rows, natural, tasks = map(np.array, zip(*examples(), strict=True))
    mean, scale = rows.mean(axis=0), rows.std(axis=0) * rows.shape[1] ** 0.5
    x, target = (rows - mean).astype(float) / scale, natural * 2.0 - 1
    inverse = np.linalg.inv(x @ x.T + 1 + RIDGE * np.eye(len(x)))
    dual = inverse @ target
    # Ridge regression tells exactly what each text would score had it, or its task, been left out.
    without_text, without_task = target - dual / np.diag(inverse), target.copy()
    for task in set(tasks):
        own = tasks == task
        without_task[own] -= np.linalg.solve(inverse[np.ix_(own, own)], dual[own])
    threshold = np.quantile(without_text[natural], NATURAL_FAILING)
    for name, scores in (("text", without_text), ("task", without_task)):
        passes = scores > threshold
        print(
            f"Leaving out each {name}: {passes[natural].mean():.1%} of {natural.sum()} natural texts "
            f"pass, {1 - passes[~natural].mean():.1%} of {(~natural).sum()} contrary ones fail."
        )
    weights = x.T @ dual / scale
    bias = dual.sum() - mean @ weights - threshold
    WEIGHTS.write_text(json.dumps([round(STEEPNESS * w, 5) for w in (bias, *weights)]) + "\n")


if __name__ == "__main__":
    main()
