"""A message as its clauses, with the values in each and what the agent says it will do."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.scenario.values.text import distinct, fold
from harness.user.keywords import turns
from harness.user.keywords.clauses import NEEDS, Clause
from harness.user.keywords.features import Question
from harness.user.keywords.scope import singled_out
from harness.user.keywords.spotting import Spot
from harness.user.keywords.stance import OBSTACLE, states_plan, values_in
from harness.user.keywords.words import content_words, stems
from harness.user.matcher import Force, Subject


@dataclass
class Value:
    spot: Spot
    force: Force | None
    clause: int
    implied: bool = False

    def put_up(self, force: Force) -> None:
        """For a value of a statement, when a later question asks for a yes to it."""
        self.implied |= self.force in (None, "habit")
        self.force = force


@dataclass
class Outline:
    parts: list[Clause]
    subjects: Sequence[Subject]

    def __post_init__(self) -> None:
        self.plan = [states_plan(part) for part in self.parts if part.form == "statement"]
        self._find_the_question()
        self.values = [
            Value(spot, force, at, implied=bool(spot.written) and spot.written in part.aside)
            for at, part in enumerate(self.parts)
            for spot, force in values_in(part, self.subjects)
        ]

    def _find_the_question(self) -> None:
        """Makes one of "I need the time", and of a bare "delivery time"."""
        parts = self.parts
        if any(part.form != "statement" for part in parts):
            return
        needs = [at for at, part in enumerate(parts) if NEEDS.search(part.text)]
        if needs:
            parts[needs[-1]] = replace(parts[needs[-1]], form="open")
        elif parts and not any(self.plan) and not any(OBSTACLE.search(p.text) for p in parts):
            parts[-1] = replace(parts[-1], form="polar")

    def around(self, at: int, text: str) -> Question:
        """The question of this clause, with the statements that it may lean on."""
        parts = self.parts
        said = [n for n in range(len(parts)) if parts[n].form == "statement"]
        # What follows a question belongs to it only where nothing leads up to it.
        order = [n for n in reversed(said) if n < at] + [n for n in said if n > at]
        order = [n for n in order if parts[n].heading is None and content_words(parts[n].text)]
        gaps = [
            n for n in order if turns.GAP.search(parts[n].text) or OBSTACLE.search(parts[n].text)
        ]

        def with_rows(n: int) -> set[int]:
            after = (m for m in range(n + 1, len(parts)) if parts[m].heading is None)
            return set(range(n, next(after, len(parts))))

        where = [with_rows(at), *(with_rows(ns[0]) if ns else set() for ns in (order, gaps))]
        groups = [[v for v in self.values if v.clause in ns and not v.spot.faint] for ns in where]
        groups += [[v for v in self.values if v.force == "plan"]]
        groups += [[v for v in self.values if not v.spot.faint]]
        counts = {
            s.name: tuple(
                len({v.spot.values[s.name] for v in group if s.name in v.spot.values})
                for group in groups
            )
            for s in self.subjects
        }
        before, gap = (parts[ns[0]].text if ns else "" for ns in (order, gaps))
        return Question(text, parts[at].form == "polar", before, gap, counts)

    def likely(self, value: Value) -> str | None:
        """Which of a value's several subjects its clause names, or else the statements before it."""
        rivals = [subject for subject in self.subjects if subject.name in value.spot.values]
        before = reversed(self.parts[max(value.clause - 2, 0) : value.clause])
        texts = [self.parts[value.clause].text, *(part.text for part in before)]
        return singled_out(rivals, texts) if len(rivals) > 1 else None

    def rivals(self, own: Sequence[Value]) -> list[str]:
        """The subjects among whose values a question offers a choice."""
        firm = [value for value in own if value.force == "proposal"]
        for value in firm:  # "Oat or whole milk for Gabe?", where two people take milk
            twins = [v for v in firm if v.spot.values.keys() == value.spot.values.keys()]
            name = self.likely(value)
            if name and len({v.spot.values[name] for v in twins}) > 1:
                for twin in twins:
                    twin.spot = replace(twin.spot, values={name: twin.spot.values[name]})
        # "Half ($54) or 30% ($32.40)?"
        aside = [v for v in own if v.implied and v.spot.offered and not v.spot.faint]
        return rivals_among(firm) or rivals_among(aside)

    def shared_choice(self, own: Sequence[Value]) -> list[str]:
        """The subjects that a choice fits alike, as "Pulse or Ironworks?" fits two classes' studios."""
        offered = [v.spot.values for v in own if v.force == "proposal" and v.spot.alternative]
        alike = len(offered) > 1 and all(one.keys() == offered[0].keys() for one in offered)
        return [*offered[0]] if alike and len(offered[0]) > 1 and offered[0] != offered[1] else []

    def asked_by(self, at: int) -> str:
        """The question word of the clause before, as in "What time"."""
        found = re.match(
            r"what (?:time|day|size)|how m\w+|when|where|who", fold(self.parts[at - 1].text)
        )
        return found[0] if found else ""

    def lacking(self, statement: str) -> str | None:
        nouns = stems(" ".join(re.findall(r"\bno (\w+)", statement)))
        named = [subject.name for subject in self.subjects if stems(subject.about) & nouns]
        return named[0] if len(named) == 1 else None

    def set_lists_aside(self) -> None:
        """A statement that lists several values of a subject puts none of them forward."""
        for force in ("plan", "habit"):
            stated = [value for value in self.values if value.force == force]
            for value in stated:
                same = [v for v in stated if v.spot.values.keys() == value.spot.values.keys()]
                many = len({tuple(v.spot.values.values()) for v in same}) > len(value.spot.values)
                if (many and value.spot.values) or (force == "habit" and not value.spot.offered):
                    value.force = "mention"


def rivals_among(values: Sequence[Value]) -> list[str]:
    """The subjects of which these offer several values."""
    found = []
    for name in distinct(name for value in values for name in value.spot.values):
        own = [value.spot for value in values if name in value.spot.values]
        if len({spot.values[name] for spot in own}) > 1 and any(len(s.values) == 1 for s in own):
            found.append(name)
    return found
