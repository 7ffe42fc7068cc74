"""Whether two runs' scores may stand side by side."""

import json
from collections.abc import Iterator

from harness.run.records import RunInfo

_OF_THE_AGENT = ("agent", "agent_settings", "agent_source", "privileged")


def protocol_differences(first: RunInfo, other: RunInfo) -> Iterator[str]:
    """How the other run differs in anything but its agent, as "NAME is X, not Y"."""
    ours, theirs = protocol(first), protocol(other)
    for name in ours | theirs:
        if ours.get(name) != theirs.get(name):
            now, was = (json.dumps(side.get(name), ensure_ascii=False) for side in (theirs, ours))
            yield f"{name} is {now}, not {was}"
    parts = first.versions | other.versions
    if changed := [part for part in parts if first.versions.get(part) != other.versions.get(part)]:
        yield f"the version of {', '.join(changed)} differs"
    profiles = {persona.id: persona.profile for persona in first.plan.personas}
    for persona in other.plan.personas:
        if profiles.get(persona.id, persona.profile) != persona.profile:
            yield f"the profile or history of {persona.id} differs"


def plan_differences(first: RunInfo, other: RunInfo) -> Iterator[str]:
    tasks = [set(run.plan.tasks) for run in (first, other)]
    personas = [{persona.id for persona in run.plan.personas} for run in (first, other)]
    for name, (ours, theirs) in (("tasks", tasks), ("personas", personas)):
        if ours != theirs:
            yield f"the {name} differ ({len(theirs)} against {len(ours)}, {len(ours & theirs)} shared)"


def protocol(info: RunInfo) -> dict[str, object]:
    suite = info.suite and f"{info.suite.name} v{info.suite.version}"
    settings = {"suite": suite} | vars(info.settings) | {"sessions": info.plan.sessions}
    return {key: value for key, value in settings.items() if key not in _OF_THE_AGENT}
