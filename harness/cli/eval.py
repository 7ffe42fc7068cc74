"""Run an agent on the tasks and score it."""

import sys
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Annotated, Any

from typer import Context, Exit, Option

from harness.cli import options, suggestions
from harness.cli.like import with_like
from harness.cli.output import printable
from harness.errors import UsageError
from harness.extras import require_extra
from harness.run.kinds import AGENT_KINDS, USER_KINDS, flag_groups

if TYPE_CHECKING:
    from harness.run.cluster import Cluster
    from harness.run.runner import Watcher

MAX_WORKERS = 256
_RESUME = "To resume, run the same command with"

_AGENT = (
    "A module or file with your agent (myagent, agents/mine.py, either with :Name), a reference "
    "agent (oracle, defaults, never-ask, always-ask, repeat-last, average-person, copy-one, "
    "read-back, noop, random; with --sessions: learner, forgetful, hoarder)"
    + "".join(f", {prefix}:…" for prefix in AGENT_KINDS)
)


@with_like
@options.with_flags(flag_groups(AGENT_KINDS, USER_KINDS))
def command(
    context: Context,
    agent: Annotated[
        str, Option("--agent", metavar="AGENT", help=_AGENT, autocompletion=suggestions.agents)
    ],
    suite: options.Suite = None,
    split: options.Split = None,
    phone_size: options.PhoneSize = None,
    twists: options.Twists = None,
    tasks: options.Tasks = None,
    limit: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Only N tasks, spread over the apps, or N pairs."),
    ] = None,
    persona: options.Personas = None,
    seed: options.Seed = 0,
    trials: Annotated[
        int, Option(min=1, metavar="N", help="Episodes of each task for each persona.")
    ] = 1,
    first_trial: Annotated[
        int,
        Option(min=0, metavar="N", help="The number of the first trial, to repeat a later one."),
    ] = 0,
    sessions: Annotated[
        int | None,
        Option(
            min=1,
            max=999,
            metavar="N",
            help="N tasks in a row for each persona, on one phone, with memory.",
        ),
    ] = None,
    study: Annotated[
        int | None,
        Option(
            min=1,
            max=10_000,
            metavar="N",
            help="N steps on each phone before any request. What the agent keeps is its memory.",
        ),
    ] = None,
    max_steps: options.MaxSteps = None,
    step_timeout: Annotated[
        float, Option(metavar="SECONDS", help="How long the agent may take over one action.")
    ] = 300,
    workers: Annotated[
        int | None,
        Option(
            min=1,
            max=MAX_WORKERS,
            metavar="N",
            help="Episodes at a time: 1, or with --ray one a CPU.",
        ),
    ] = None,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Ray cluster: HOST:PORT or auto.")
    ] = None,
    device: options.Device = "virtual",
    out: options.RunOut = None,
    name: options.Name = None,
    estimate: Annotated[
        bool,
        Option("--estimate", help="Play and keep a few episodes, and estimate cost and time."),
    ] = False,
    video: Annotated[
        bool, Option("--video", help="Make each episode's replay, under DIR/videos.")
    ] = False,
    history: options.History = "apps",
    instructions: options.Instructions = "vague",
    distractions: options.Distractions = False,
    hints: Annotated[
        bool,
        Option("--hints", help="Hand over the records that decide each twist, with the request."),
    ] = False,
    user: options.User = "offline",
    matcher: options.Matcher = "embeddings",
    max_cost: Annotated[
        float | None, Option(metavar="DOLLARS", help="Start no episode once this much is spent.")
    ] = None,
    screen: options.Screen = "1080x2400",
    browser: options.Browser = None,
    device_setting: options.DeviceSettings = None,
    public_url: options.PublicUrl = None,
    capabilities: options.Capabilities = None,
    **flags: Any,
) -> None:
    """Run an agent on the tasks and score it. The same command with the same --out resumes."""
    if not 0 < step_timeout <= 86_400:
        raise UsageError("--step-timeout must be above 0 and at most 86400 seconds.")
    if max_cost is not None and not max_cost > 0:
        raise UsageError("--max-cost must be above 0.")
    if sessions and (history == "none" or instructions == "explicit"):
        raise UsageError(
            "--sessions measures what an agent learns, so it takes neither --history none nor "
            "--instructions explicit."
        )
    if study and sessions:
        raise UsageError(
            "--study gives every episode the same memory, and --sessions lets it grow. Drop one."
        )
    if study and estimate:
        raise UsageError("--estimate cannot foresee a study's cost. Drop one of them.")
    if study and history == "none":
        raise UsageError("A study would show what --history none wipes. Drop one of them.")
    _refuse_idle_flags(context, agent, user)

    from harness.cli.forecast import print_forecast
    from harness.cli.interrupts import run_until_stopped
    from harness.cli.progress import RunProgress
    from harness.cli.scores import print_summary, reporting
    from harness.run.planning import make_plan
    from harness.run.request import Request, screen_width
    from harness.run.runner import evaluate
    from harness.run.workers import open_pool
    from harness.run.writer import new_folder
    from harness.suite.subset import Subset

    device_options = options.device_options(
        browser, device_setting, public_url, capabilities, width=screen_width(screen)
    )
    source = context.get_parameter_source("trials")
    repeats = None if source and source.name == "DEFAULT" else trials
    subset = Subset(split, phone_size, twists)
    plan = make_plan(
        tasks,
        persona,
        repeats,
        limit,
        first_trial,
        sessions or 0,
        suite=suite,
        seed=seed,
        subset=subset,
    )
    if hints and not suite:
        raise UsageError(
            "--hints hands over the records of twists, so name a suite with some: --suite hard."
        )
    request = Request(
        agent=agent,
        device=device,
        device_options=device_options,
        user=user,
        matcher=matcher,
        seed=seed,
        history=history,
        instructions=instructions,
        distractions=distractions,
        hints=hints,
        study=study or 0,
        max_steps=max_steps,
        step_timeout=step_timeout,
        max_cost=max_cost,
        flags=flags,
    )
    folder = out.expanduser() if out else new_folder(name or agent)
    with (
        _join(ray) if ray else nullcontext() as cluster,
        RunProgress(estimating=estimate) as progress,
    ):
        request = replace(
            request, workers=workers or min(cluster.cpus if cluster else 1, MAX_WORKERS)
        )
        allow_open_files(request.workers)
        opener = cluster.open_pool if cluster else open_pool
        with _filming(progress) if video else nullcontext(progress) as watcher:
            work = evaluate(request, plan, folder, watcher, opener, name=name, estimate=estimate)
            conclusion = run_until_stopped(work)
    complete = conclusion.summary.complete
    with reporting(conclusion):
        if estimate:
            print_forecast(conclusion, request.workers)
        else:
            print_summary(conclusion.summary)
        if cost := conclusion.totals.cost:
            print(f"Spent ${cost:,.4f}.")
        print(f"The run is in {folder}", flush=True)
        if conclusion.stopped:
            print(f"Stopped: {printable(conclusion.stopped)}", file=sys.stderr)
        if not complete:
            how = "To play the rest, drop --estimate and add" if estimate else _RESUME
            print(f"{how} --out {folder}", file=sys.stderr)
    if not (complete or (estimate and not conclusion.stopped and not conclusion.totals.errors)):
        raise Exit(1)


def _filming(watcher: "Watcher") -> "AbstractContextManager[Watcher]":
    from harness.cli.interrupts import interruptible
    from harness.report.filming import Filming

    return Filming(watcher, waiting=interruptible)


def _refuse_idle_flags(context: Context, agent: str, user: str) -> None:
    """A flag of a kind that is not in use would silently do nothing."""
    owners: dict[str, list[str]] = {}
    active = set()
    for option, spec, kinds in (("--agent", agent, AGENT_KINDS), ("--user", user, USER_KINDS)):
        for prefix, kind in kinds.items():
            for field in (f for group in flag_groups({prefix: kind}) for f in fields(group)):
                owners.setdefault(field.name, []).append(f"{option} {prefix}")
                if spec.partition(":")[0] == prefix:
                    active.add(field.name)
    for parameter in context.command.params:
        name = parameter.name or ""
        source = context.get_parameter_source(name)
        if name in owners.keys() - active and source and source.name == "COMMANDLINE":
            raise UsageError(f"{parameter.opts[0]} only applies with {' or '.join(owners[name])}.")


def _join(address: str) -> "AbstractContextManager[Cluster]":
    require_extra("ray", "ray")
    from harness.run.cluster import connect

    return connect(address)


def allow_open_files(workers: int) -> None:
    """macOS starts with a limit of 256, and each worker holds several."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < (wanted := 256 + 16 * workers):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
        )
