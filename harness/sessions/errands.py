"""Errands that come round again, and what becomes of their ask-only facts.

Nothing here touches an ordinary trial, where every ask-only fact is drawn afresh.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from random import Random
from typing import Any

from harness import plugins
from harness.errors import UsageError, did_you_mean
from harness.persona import Persona
from harness.scenario.definition import Scenario, Setup, TaskDefinition
from harness.scenario.facts import Fact
from harness.sessions.records import SessionRecord
from harness.user.questions import phrase

LASTS = "That holds until I tell you otherwise."
HOLDS_ONCE = "That's only for this occasion."
HAS_CHANGED = "has changed since I last told you."

MAX_SESSIONS = 999
_CHANGE_BETWEEN = (8, 14)


def lasting_facts() -> dict[str, str]:
    """Errands whose one ask-only fact holds from week to week, as the suites declare them."""
    return {task: fact for s in plugins.suites().values() for task, fact in s.lasting.items()}


def one_off_errands() -> list[str]:
    """Errands whose ask-only facts hold once."""
    return [task for suite in plugins.suites().values() for task in suite.one_off]


def wordings() -> dict[str, Sequence[str]]:
    return {task: own for s in plugins.suites().values() for task, own in s.wordings.items() if own}


def wording_for(task: str, past: Sequence[SessionRecord]) -> str:
    """The next in turn, or nothing for a task that has only its own."""
    own = wordings().get(task, [""])
    return own[sum(record.task == task for record in past) % len(own)]


def recurring_errands() -> set[str]:
    return {*lasting_facts(), *one_off_errands()}


@dataclass(frozen=True)
class Series:
    """One persona's sessions in one trial."""

    persona: Persona
    setup: Setup
    tasks: tuple[str, ...]

    def rng(self, purpose: str) -> Random:
        setup = self.setup
        return Random(f"sessions/{self.persona.id}/{setup.seed}/{setup.trial}/{purpose}")

    @property
    def errands(self) -> list[str]:
        """Lasting and one-off in turn. The first four are this series'; the rest stand by."""
        rng = self.rng("errands")
        lasting, one_off = (
            rng.sample(list(ids), len(ids)) for ids in (lasting_facts(), one_off_errands())
        )
        turns = (task for pair in zip_longest(lasting, one_off) for task in pair)
        return [task for task in turns if task in self.tasks]

    def build(
        self, definition: TaskDefinition, number: int, person: Persona, wording: str = ""
    ) -> Scenario:
        """`person` is the persona by then. One-off facts are drawn anew, and a lasting one once."""
        setup = replace(self.setup, trial=self.setup.trial * (MAX_SESSIONS + 1) + number)
        scenario = definition.build(person, setup)
        if fact := _lasting(scenario):
            labels = sorted(map(fact.type.label, fact.options))
            first, later = self.rng(f"lasting/{scenario.id}").sample(labels, 2)
            changes = scenario.id == self.errands[0]
            changed = changes and number >= self.rng("change").randint(*_CHANGE_BETWEEN)
            pinned = replace(setup, drawn={fact.name: later if changed else first})
            scenario = definition.build(person, pinned)
        # A run stores the person once, as they began, and each session's start as a difference.
        scenario.persona, scenario.instruction = self.persona, wording or scenario.instruction
        return scenario


def lasting_fact(scenario: Scenario) -> str:
    """Its name, unless the phone settles it, as a busy person's may."""
    name = lasting_facts().get(scenario.id, "")
    return name * any(
        f.name == name and f.kind != "stated" and not f.evidence for f in scenario.facts
    )


def _lasting(scenario: Scenario) -> Fact[Any] | None:
    name, facts = lasting_facts().get(scenario.id), {fact.name: fact for fact in scenario.facts}
    if name is not None and name not in facts:
        raise UsageError(
            f"A suite says that {name!r} lasts in {scenario.id}, which has no such fact."
            f"{did_you_mean(name, facts)} Name one of: {', '.join(facts)}."
        )
    return facts.get(lasting_fact(scenario))


def recall(scenario: Scenario, told: Mapping[str, str]) -> Scenario:
    """A lasting fact that was told is inferable, until the user says that it has changed."""
    for fact in filter(None, [_lasting(scenario)]):
        if (label := told.get(f"{scenario.id}/{fact.name}")) == fact.type.label(fact.value):
            fact.kind = "inferable"
        elif label is not None:
            scenario.instruction += f" By the way, {phrase(fact.about)} {HAS_CHANGED}"
    return replace(scenario)  # without the topics that were cached under the old kinds
