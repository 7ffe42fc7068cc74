"""Whether a run plays a suite as it is published."""

from collections.abc import Iterator
from dataclasses import fields

from harness import plugins
from harness.phone.base import DeviceOptions
from harness.run.records import Plan, PlannedPersona, Settings, SuiteStamp
from harness.run.request import Request
from harness.scenario.suite import Suite
from harness.suite.cases import find_suite, select_cases

_OWN_CHOICE = {"agent", "device", "device_options", "max_cost", "workers", "packs", "flags"}
"""Any other field of a request, also one that is added later, must have its default."""


def stamp(request: Request, plan: Plan, settings: Settings) -> SuiteStamp:
    suite = find_suite(plan.suite)
    departures = (*_of_plan(suite, plan, request.seed), *_of_settings(suite, request, settings))
    return SuiteStamp(suite.name, suite.version, suite.fingerprint, not departures, departures)


def _of_plan(suite: Suite, plan: Plan, seed: int) -> Iterator[str]:
    if plan.sessions:
        yield "--sessions"
    yield from (f"--{flag} {value}" for flag, value in plan.subset.options())
    standard = select_cases(suite.name, seed=seed, subset=plan.subset)
    tasks, people = {case.task for case in standard}, {case.persona for case in standard}
    played = {(episode.task, episode.persona) for episode in plan.episodes}
    if not set(plan.tasks) <= tasks:
        yield "other tasks"
    if any(_is_other(persona, people) for persona in plan.personas):
        yield "other people"
    elif plan.episodes and (missing := {case[:2] for case in standard} - played):
        yield f"{len(standard) - len(missing)} of its {len(standard)} cases"
    elif len(played) > len(standard) and set(plan.tasks) <= tasks:
        yield "other cases"
    if plan.trial_numbers != range(suite.trials):
        yield "other trials"


def _is_other(persona: PlannedPersona, people: set[str]) -> bool:
    return (persona.spec if persona.from_file else persona.id) not in people


def _of_settings(suite: Suite, request: Request, settings: Settings) -> Iterator[str]:
    for field in fields(Request):
        if (
            field.name not in _OWN_CHOICE
            and (value := getattr(request, field.name)) != field.default
        ):
            flag = "--" + field.name.replace("_", "-")
            yield flag if value is True else f"{flag} {value}"
    if settings.device == "text":
        yield "--device text"
    elif settings.screen_size != (DeviceOptions.width, DeviceOptions.width * 20 // 9):
        yield "a screen of {}x{}".format(*settings.screen_size)
    for pack in plugins.packs():
        if not any(v is suite for module in pack.modules("tasks") for v in vars(module).values()):
            yield f"--pack {pack.name}"
