"""Which episodes a run is to play, and whether it may play them into an existing folder."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import Any

from harness.digest import digest
from harness.errors import UsageError
from harness.run.folder import RunFolder
from harness.run.records import Plan, PlannedEpisode, PlannedPersona, RunInfo, encode, slug
from harness.selection import is_seeded, load_persona
from harness.suite.cases import check_size, find_suite, select_cases
from harness.suite.subset import EVERYTHING, Subset


def make_plan(
    tasks: Sequence[str] | None,
    personas: Sequence[str] | None,
    trials: int | None,
    limit: int | None,
    first_trial: int = 0,
    sessions: int = 0,
    *,
    suite: str | None = None,
    seed: int = 0,
    subset: Subset = EVERYTHING,
) -> Plan:
    """What is None is as the suite has it."""
    declared, cases = find_suite(suite), select_cases(suite, tasks, personas, limit, seed, subset)
    if sessions and declared.draw:
        raise UsageError(f"{declared.name} fixes its episodes, so it does not take --sessions.")
    trials, specs = trials or declared.trials, dict.fromkeys(case.persona for case in cases)
    check_size((sessions * len(specs) or len(cases)) * trials)
    planned: dict[str, PlannedPersona] = {}
    episodes: list[PlannedEpisode] = []
    for spec, group in groupby(cases, key=lambda case: case.persona):
        first = planned.setdefault(slug((persona := planned_persona(spec)).id).casefold(), persona)
        if (first.id, first.profile) != (persona.id, persona.profile):
            raise UsageError(
                f"The personas {first.spec} and {persona.spec} have the same name. Rename a file."
            )
        if first is persona and not sessions:
            episodes += (
                PlannedEpisode(case.task, persona.id, trial, case.cluster, case.pair)
                for trial, case in product(range(first_trial, first_trial + trials), group)
            )
    ids, people = tuple(dict.fromkeys(case.task for case in cases)), tuple(planned.values())
    return Plan(ids, people, trials, first_trial, sessions, declared.name, tuple(episodes), subset)


def check_resumable(run: RunFolder, wanted: RunInfo) -> None:
    """A run may grow. It may not mix settings, or leave out what it has already played."""
    profiles = {persona.id: persona.profile for persona in run.info.plan.personas}
    differences = [
        *_differences("", _json(run.info.settings), _json(wanted.settings)),
        *_differences("versions.", run.info.versions, wanted.versions),
        *(
            f"the profile or history of {persona.id} has changed"
            for persona in wanted.plan.personas
            if profiles.get(persona.id, persona.profile) != persona.profile
        ),
    ]
    if differences:
        listed = "".join(f"\n  {difference}" for difference in differences)
        raise UsageError(
            f"{run.path} holds a run that differs from this one:{listed}\n"
            "Their scores cannot be mixed. Choose another --out, or go back to what it used."
        )


def check_covered(run: RunFolder, plan: Plan) -> None:
    earlier = run.info.plan
    if bool(earlier.sessions) != bool(plan.sessions):
        raise UsageError(
            f"{run.path} holds a run {'with' if earlier.sessions else 'without'} --sessions. "
            "Their scores cannot be mixed. Choose another --out."
        )
    if plan.sessions and set(earlier.tasks) != set(plan.tasks):
        raise UsageError(
            f"The sessions in {run.path} were chosen from other tasks. Keep its --tasks and "
            "--limit, or choose another --out."
        )
    if earlier.suite != plan.suite:
        raise UsageError(
            f"{run.path} holds a run of the suite {earlier.suite}. Give --suite {earlier.suite}, "
            "or choose another --out."
        )
    planned = {job.id for job in plan}
    for job in earlier:
        if job.id not in planned and run.find(job.id):
            raise UsageError(
                f"{run.path} holds episodes that this command leaves out, such as {job.id}. A run "
                "can only grow: keep its tasks, personas and trials, or choose another --out."
            )


def planned_persona(spec: str) -> PlannedPersona:
    if is_seeded(spec):
        return PlannedPersona(spec, spec)
    persona = load_persona(spec)
    history = [event.sentence for event in persona.world.events]
    return PlannedPersona(
        persona.id, spec, digest(encode([sorted(persona.profile.items()), history]))
    )


def _json(value: object) -> Any:
    return json.loads(encode(value))


def _differences(prefix: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for key in old | new:
        was, now = old.get(key), new.get(key)
        if isinstance(was, dict) and isinstance(now, dict):
            yield from _differences(f"{prefix}{key}.", was, now)
        elif was != now and key == "agent_source":
            yield "the agent's code has changed"
        elif was != now:
            yield f"{prefix}{key} was {json.dumps(was):.100} and is now {json.dumps(now):.100}"
