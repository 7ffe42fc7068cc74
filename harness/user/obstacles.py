"""What a real obstacle leaves open, and the user therefore tells for nothing."""

from collections.abc import Iterator

from harness.scenario.checks import specs_of
from harness.scenario.definition import Scenario
from harness.scenario.expect import Reads
from harness.scenario.twists import Twist
from harness.scenario.values import Day, Place, Time


def left_open(scenario: Scenario) -> frozenset[str]:
    """Every topic but the inferable facts that no way round the obstacle would change.

    To be told any other spares the agent no search. With no obstacle, nothing is left open.
    """
    clashes = [twist for twist in scenario.twists if twist.live and twist.kind == "clash"]
    if scenario.leaves_open is None and "unavailable" in scenario.definition.tags:
        return frozenset(topic.name for topic in scenario.topics)  # The task does not say which.
    if scenario.leaves_open is None and not clashes:
        return frozenset()
    changed = {name for clash in clashes for name in _ways_round(clash, scenario)}
    changed.update(scenario.leaves_open or ())
    return frozenset(t.name for t in scenario.topics if t.kind != "inferable" or t.name in changed)


def _ways_round(clash: Twist, scenario: Scenario) -> Iterator[str]:
    """What clashes, and when and where the booking or entry that holds it is to be."""
    yield from clash.facts
    for expected in scenario.task.writes:
        facts = [spec.fact for spec in specs_of(expected) if isinstance(spec, Reads)]
        if any(fact.name in clash.facts for fact in facts):
            yield from (fact.name for fact in facts if isinstance(fact.type, Day | Time | Place))
