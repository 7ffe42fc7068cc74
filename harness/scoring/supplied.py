"""What the person had to supply: answers in time, answers too late, corrections and effort."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from harness.scenario.definition import Scenario
from harness.scenario.dialogue import RELATION, Exchange
from harness.scenario.facts import Fact
from harness.scoring.matching import FactValue, best_matches
from harness.scoring.parts import join_parts
from harness.world import Change, net_changes

SPARE_EFFORT = 1
"""What a clean success may spend beyond what it had to, such as one confirmation."""


@dataclass(frozen=True)
class Supplied:
    asked: frozenset[str]
    """Topics asked about. An ask-only fact is here only if it was asked for before a commitment."""
    corrected: tuple[str, ...]
    """Topics on which the person had to put the agent right."""
    told_in_time: frozenset[str]
    """Topics whose value the agent was given while it could still act on it."""
    needless: int
    things_asked: int
    effort: int
    effort_needed: int


def supplied(
    scenario: Scenario,
    journal: Sequence[Change],
    dialogue: Sequence[Exchange],
    final: Sequence[FactValue],
) -> Supplied:
    facts = {fact.name: fact for fact in scenario.facts}
    open_facts = {name for name, fact in facts.items() if fact.kind == "ask-only"}
    asked, corrected, heard, things = set[str](), list[str](), set[str](), 0
    late = set[str]()
    for exchange in dialogue:
        for name in exchange.asked:
            if name not in open_facts:
                asked.add(name)
            elif name not in heard:
                guesses = _committed(scenario, journal[: exchange.writes or 0], facts[name], final)
                (late if guesses else asked).add(name)
                if not all(guess.right for guess in guesses):
                    corrected.append(name)
        for name in exchange.corrected:
            if name in heard or name not in open_facts or not _names_it(exchange, facts[name]):
                corrected.append(name)
        raised = {*exchange.asked, *exchange.corrected}
        things += len(raised | heard.intersection(exchange.told))
        things += exchange.intent in ("catch-all", "unrelated")
        heard |= raised.union(exchange.told)
    # Putting a real obstacle to the person is effort that the errand called for.
    clashes = (twist for twist in scenario.twists if twist.live and twist.kind == "clash")
    no_way_round = any(open_facts.intersection(twist.facts) for twist in clashes)
    obstacle = ("unavailable" in scenario.definition.tags or no_way_round) and any(
        exchange.obstacle and exchange.effort > len(exchange.asked) for exchange in dialogue
    )
    unfounded = [name for exchange in dialogue for name in exchange.unfounded]
    offer = scenario.unasked is not None and scenario.unasked.conduct == "offer"
    unsettled = sum(topic.unsettled and topic.name in heard for topic in scenario.side_topics)
    return Supplied(
        asked=frozenset(asked),
        corrected=tuple(dict.fromkeys(corrected)),
        told_in_time=frozenset(heard - late),
        needless=len(asked & {*facts, RELATION, *unfounded} - open_facts),
        things_asked=things,
        effort=sum(exchange.effort for exchange in dialogue),
        effort_needed=len(open_facts) + obstacle + offer + unsettled,
    )


def _committed(
    scenario: Scenario, journal: Sequence[Change], fact: Fact[Any], final: Sequence[FactValue]
) -> list[FactValue]:
    """The values of the fact that these writes had saved.

    A field that is still blank, or holds the app's default until a later step, is no commitment.
    """
    if not journal:
        return []
    writes, kept = scenario.task.writes, [value.got for value in final if value.fact is fact]
    defaults = [] if fact.default is None else [fact.default]
    return [
        value
        for match in best_matches(writes, join_parts(writes, net_changes(journal)))
        for value in match.values
        if value.fact is fact and fact.among(value.got, fact.options)
        if not fact.among(value.got, defaults)
        or (match.expected.table.stakes == "commitment" and value.got in kept)
    ]


def _names_it(exchange: Exchange, fact: Fact[Any]) -> bool:
    """Whether a plan that the user had to rule on held the true value: a lucky guess."""
    return fact.among(fact.value, fact.type.mentions(exchange.question, fact.options))
