"""Weighs the network's chances against what the rules found.

The network has seen the rules' findings, but too often overrules them on plain questions. So each
finding counts once more. Where the rules found nothing, the network decides.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from harness.language.deberta import Array
from harness.user.matcher import Reading, Subject
from harness.user.neural import marks
from harness.user.neural.layout import ACTS, Layout
from harness.user.neural.network import Chances

FOUND, HOW, VALUE, ACT = 3.0, 15.0, 10.0, 4.0
"""How many times likelier the rules make it that a subject is put, that it is put as they say,
that it has their value, and that the message does an act."""
_ACTS = {"go": "confirms", "any": "catch_all", "again": "again", "relation": "relation"}
_ACTS |= {"obstacle": "obstacle", "stuck": "stuck", "other": "unrelated"}
_NO_SUBJECT = [ACTS.index(act) for act in ("yes", "extra", "other", "any", "relation", "unclear")]
_LEAST = 0.002


def weighed(
    chances: Chances, rules: Reading, subjects: Sequence[Subject], layout: Layout
) -> Chances:
    said = marks.of_message(rules)
    factors = np.array([ACT ** said.get(_ACTS.get(act, ""), 0) for act in ACTS])
    return replace(
        chances,
        stances=_stances(chances, rules, subjects),
        values=_values(chances.values, layout),
        acts=_times(chances.acts, factors),
    )


def _stances(chances: Chances, rules: Reading, subjects: Sequence[Subject]) -> Array:
    found = np.array([marks.stances(rules, s.name) for s in subjects]).reshape(-1, 4)
    backed, put = found.max(axis=1, initial=0), 1 - chances.stances[:, 0]
    # To deny that a question asks for a subject, the network must say what else it asks.
    rival = (chances.stances[:, 1:3].sum(axis=1) * (1 - backed)).max(initial=0)
    if max(rival, *chances.acts[_NO_SUBJECT]) < 0.2:
        put = np.maximum(put, 0.5 * (found[:, 0] > 0.8))
    put = _times(put, FOUND**backed)
    put = np.maximum(put, (put > 0.5) * np.minimum(found[:, 0], chances.stances[:, 1]))
    how = (chances.stances[:, 1:] + 10 * _LEAST) * HOW**found
    return np.column_stack([1 - put, how / how.sum(axis=1, keepdims=True) * put[:, None]])


def _values(chances: Array, layout: Layout) -> Array:
    values = chances.copy()
    owners = np.array([candidate.subject for candidate in layout.candidates])
    firm = np.array([candidate.traits.firm for candidate in layout.candidates])
    for subject in set(owners.tolist()):
        own = owners == subject
        odds = (values[own] + _LEAST) * VALUE ** firm[own]
        values[own] = odds / (odds.sum() + max(1 - values[own].sum(), 0))
    return values


def _times(chances: Array, factors: Array) -> Array:
    odds = (chances + _LEAST) / (1 + _LEAST - chances) * factors
    return np.asarray(odds / (odds + 1))
