"""Shares the subjects that seem to be asked for among a message's questions.

The network judges each subject by itself, but "Who should see it?" asks for one audience only.
"""

import re
from collections.abc import Mapping, Sequence

from harness.user.keywords.clauses import clauses, direct, items
from harness.user.keywords.words import kind_of, stems
from harness.user.matcher import Subject

NO_SUBJECT = ""
_LEAST = 1e-4


def by_question(
    message: str, asks: Mapping[str, float], subjects: Sequence[Subject]
) -> list[dict[str, float]]:
    """For each thing that the message asks for, the chance of each subject that it may be.

    `asks` may also hold NO_SUBJECT, which is a rival like any other.
    """
    named = {subject.name: subject for subject in subjects}
    ranked = sorted(asks, key=lambda name: -asks[name])
    room = max(things_asked(message), 1)
    groups = [[name] for name in ranked[:room]]
    for name in ranked[room:]:
        max(groups[::-1], key=lambda g: _likeness(named.get(g[0]), named.get(name))).append(name)
    groups.sort(key=lambda group: [*asks].index(group[0]))
    odds = {name: chance / max(1 - chance, _LEAST) for name, chance in asks.items()}
    return [
        {name: odds[name] / (1 + sum(odds[rival] for rival in group)) for name in group}
        for group in groups
    ]


def things_asked(message: str) -> int:
    """At most, since not every "and" joins two of them."""
    asking = (clause.text for clause in clauses(message) if clause.form != "statement")
    return sum(
        max(len(items(direct(text))), len(re.split(r"\b(?:and|plus|to which)\b", text)))
        for text in asking
    )


def _likeness(one: Subject | None, other: Subject | None) -> int:
    if not (one and other):
        return 0
    return len(stems(one.about) & stems(other.about)) + (kind_of(one.type) == kind_of(other.type))
