"""Tries a text as a task's message: it takes the place of the one that the solution sends."""

import asyncio
import re
from dataclasses import dataclass, replace
from typing import Any

from harness import plugins
from harness.episode import Episode
from harness.errors import UsageError, did_you_mean
from harness.phone.text import text_phone
from harness.scenario.definition import Scenario
from harness.scenario.expect import Expectation, Holds, Reads, ReadsWords
from harness.scenario.facts import Values
from harness.scenario.meaning import Purpose, TextTest
from harness.scenario.operator import Operator
from harness.scenario.values import Count
from harness.user.offline import load_matcher
from harness.user.users import Users
from harness.world import Change, net_changes


@dataclass(frozen=True)
class MessageVerdict:
    passes: bool
    why: str


@dataclass(frozen=True)
class Message:
    """One message of a task, and the change in which the solution sent it."""

    expected: Expectation
    field: str
    sent: Change

    @property
    def purpose(self) -> Purpose | None:
        tests = (s.test for _, s, _ in self.expected.specs() if isinstance(s, Holds))
        return next((test for test in tests if isinstance(test, Purpose)), None)

    def faults(self, text: str, *, by_rules_only: bool = False) -> list[str]:
        record: Any = self.sent.after
        change = self.sent._replace(after=replace(record, **{self.field: text}))
        faults = []
        for _, spec, get in self.expected.specs():
            if isinstance(spec, Reads):
                faults += _value_faults(spec, get(change))
            elif isinstance(spec, Holds) and isinstance(spec.test, Purpose | TextTest):
                if not by_rules_only and (fault := spec.test.fault(get(change))):
                    faults.append(fault)
            elif isinstance(spec, Holds) and not spec.test(get(change)):
                faults.append(f"leaves out {spec.about or 'something that the task requires'}")
        return faults


def _value_faults(spec: Reads, held: object) -> list[str]:
    fact, got = spec.fact, spec.extract(held)
    wanted = fact.type.label(fact.value)
    if got is None:
        return [f"does not plainly give {fact.name} ({wanted})"]
    if not fact.type.same(fact.value, got):
        return [f"gives {fact.type.label(got)} for {fact.name}, which is {wanted}"]
    return []


class TaskMessages:
    """The messages that one scenario sends."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        worded = [(e, field) for e in scenario.task.writes if (field := _worded_field(e))]
        if not worded:
            raise UsageError(
                f"{scenario.id} sends no words: nothing that it expects has Means or Says. "
                "Name a task that does, such as pharmacy.sick_day."
            )
        changes = net_changes(asyncio.run(solution_journal(scenario)))
        self.messages = [Message(e, field, _sent(e, field, changes)) for e, field in worded]

    def fill(self, text: str) -> str:
        """The text with the true value for each {fact}."""
        # A count stands before its noun: "{count} tickets".
        values = {
            fact.name: (fact.type.label if isinstance(fact.type, Count) else fact.type.say)(
                fact.value
            )
            for fact in self.scenario.facts
        }
        for message in self.messages:
            values |= message.purpose.placeholders if message.purpose else {}

        def value(found: re.Match[str]) -> str:
            if (name := found[1]) not in values:
                raise UsageError(
                    f"{self.scenario.id} has no fact {name!r}.{did_you_mean(name, values)} "
                    f"It has: {', '.join(values) or 'none'}."
                )
            return values[name]

        return re.sub(r"\{(\w+)\}", value, text)

    def judge(self, text: str) -> MessageVerdict:
        """Of several messages, the text need only do for one."""
        text = self.fill(text)
        faults, message = min(((m.faults(text), m) for m in self.messages), key=lambda f: len(f[0]))
        says = f'says "{message.purpose.statement}"' if message.purpose else "gives what it must"
        why = f"It {', and '.join(faults) or says}"
        why += "" if why.endswith('."') else "."
        if (count := len(self.messages)) > 1:
            why = f"Taken as message {self.messages.index(message) + 1} of {count}. {why}"
        return MessageVerdict(not faults, why)


def _worded_field(expected: Expectation) -> str | None:
    for name, spec, _ in expected.specs():
        means = isinstance(spec, Holds) and isinstance(spec.test, Purpose)
        if name in expected.fields and (means or isinstance(spec, ReadsWords)):
            return name
    return None


def _sent(expected: Expectation, field: str, changes: list[Change]) -> Change:
    """The solution's change that is this message, going by rules, which need no model."""
    candidates = [Message(expected, field, c) for c in changes if expected.could_be(c)]
    if not candidates:
        raise UsageError(f"The solution leaves out {expected.name}. `harness verify` says more.")
    return min(
        candidates, key=lambda m: len(m.faults(getattr(m.sent.after, field), by_rules_only=True))
    ).sent


async def solution_journal(scenario: Scenario) -> list[Change]:
    user = Users(load_matcher("keywords")).for_scenario(scenario)
    episode = Episode(scenario, text_phone(plugins.apps()), user, max_steps=1000)
    await episode.start()
    await scenario.task.carry_out(Operator(episode), Values.of(scenario.facts))
    return list(episode.world.journal)
