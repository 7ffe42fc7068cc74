"""Which episodes a run is to play, and whether it may play them into an existing folder."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from harness.digest import digest
from harness.errors import UsageError
from harness.run.folder import RunFolder
from harness.run.records import Plan, PlannedPersona, RunInfo, encode, slug
from harness.selection import load_persona, select_personas, select_tasks, spread_over_apps

MAX_EPISODES = 1_000_000


def make_plan(
    tasks: Sequence[str] | None,
    personas: Sequence[str] | None,
    trials: int,
    limit: int | None,
    first_trial: int = 0,
    sessions: int = 0,
) -> Plan:
    ids = spread_over_apps(task.id for task in select_tasks(tasks))[:limit]
    specs = select_personas(personas)
    if (size := (sessions or len(ids)) * len(specs) * trials) > MAX_EPISODES:
        raise UsageError(
            f"That is {size:,} episodes, and one run holds at most {MAX_EPISODES:,}. "
            "Use fewer trials, personas or tasks, or split it by --persona."
        )
    planned: dict[str, PlannedPersona] = {}
    for persona in map(_planned, specs):
        first = planned.setdefault(slug(persona.id).casefold(), persona)
        if (first.id, first.profile) != (persona.id, persona.profile):
            raise UsageError(
                f"The personas {first.spec} and {persona.spec} have the same name. Rename a file."
            )
    return Plan(tuple(ids), tuple(planned.values()), trials, first_trial, sessions)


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
    tasks, personas = set(plan.tasks), {persona.id for persona in plan.personas}
    for job in run.info.plan:
        kept = job.session <= plan.sessions if job.session else job.task in tasks
        planned = kept and job.persona.id in personas and job.trial in plan.trial_numbers
        if not planned and run.find(job.id):
            raise UsageError(
                f"{run.path} holds episodes that this command leaves out, such as {job.id}. A run "
                "can only grow: keep its tasks, personas and trials, or choose another --out."
            )


def _planned(spec: str) -> PlannedPersona:
    if spec.startswith("seed:") and spec[5:].isascii() and spec[5:].isdigit():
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
