"""Serve many episodes behind one address, for training."""

import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from harness.cli import options
from harness.errors import UsageError
from harness.extras import require_extra
from harness.plural import plural
from harness.run.kinds import USER_KINDS, changed_flags, flag_groups

if TYPE_CHECKING:
    from harness.rollout.settings import Settings

_MOST_WORKERS = 1024


@options.with_flags(flag_groups(USER_KINDS))
def command(
    suite: Annotated[
        str | None,
        Option(metavar="NAME", help="Whose episodes: train, or with --pack or --split, core."),
    ] = None,
    split: options.Split = None,
    phone_size: options.PhoneSize = None,
    twists: options.Twists = None,
    tasks: options.Tasks = None,
    persona: options.Personas = None,
    seed: options.Seed = 0,
    reward: Annotated[
        Literal["clean", "dense"],
        Option(help="1 for a clean success; dense also pays for facts that were handled well."),
    ] = "clean",
    device: Annotated[
        Literal["virtual", "text"], Option(help="The text phone needs no browser.")
    ] = "virtual",
    screen: options.Screen = "1080x2400",
    browser: options.Browser = None,
    history: options.History = "apps",
    instructions: options.Instructions = "vague",
    distractions: options.Distractions = False,
    max_steps: options.MaxSteps = None,
    user: options.User = "offline",
    matcher: options.Matcher = "embeddings",
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback needs HARNESS_SERVE_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes a free one.")] = 8750,
    processes: Annotated[
        int | None,
        Option(
            min=1,
            max=_MOST_WORKERS,
            metavar="N",
            help="Workers: one a core, or with a browser each, one for two cores.",
        ),
    ] = None,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Work on this Ray cluster: HOST:PORT or auto.")
    ] = None,
    max_episodes: Annotated[
        int, Option(min=1, max=100_000, metavar="N", help="Open at once. More are refused.")
    ] = 512,
    idle_timeout: Annotated[
        float, Option(metavar="SECONDS", help="An episode left alone for so long is closed.")
    ] = 600,
    openenv: Annotated[
        bool, Option("--openenv", help="Also speak OpenEnv, under /openenv.")
    ] = False,
    **flags: Any,
) -> None:
    """POST /reset, /step, /fork and /close; GET /status. It runs until Ctrl-C."""
    import asyncio

    from harness import plugins
    from harness.cli.eval import allow_open_files
    from harness.cli.interrupts import run_until_stopped
    from harness.rollout.settings import Settings
    from harness.serve.app import TOKEN_VARIABLE, check_access, listen
    from harness.serve.episodes import Limits, open_episodes

    if not 0 < idle_timeout <= 86_400:
        raise UsageError("--idle-timeout must be above 0 and at most 86400 seconds.")
    check_access(host, token := os.environ.pop(TOKEN_VARIABLE, ""))
    if openenv:
        require_extra("openenv", "openenv")
    settings = Settings(
        suite=suite,
        split=split,
        phone_size=phone_size,
        twists=twists,
        tasks=tuple(tasks or ()),
        personas=tuple(persona or ()),
        packs=tuple(str(pack.path) for pack in plugins.packs()),
        seed=seed,
        device=device,
        screen=screen,
        browser=browser,
        history=history,
        instructions=instructions,
        distractions=distractions,
        max_steps=max_steps,
        user=user,
        matcher=matcher,
        user_flags=changed_flags("", user, flags),
        reward=reward,
    )
    allow_open_files(max_episodes)

    async def serve(workers: int, where: dict[str, Any]) -> None:
        limits, routes = Limits(max_episodes, idle_timeout), []
        async with open_episodes(settings, workers, limits, **where) as episodes:
            if openenv:
                from harness.serve.openenv import openenv_routes

                routes.append(openenv_routes(episodes))
            async with listen(episodes, host, port, token, routes) as url:
                print(
                    f"Serving {episodes.suite} at {url}, from {plural(workers, 'worker')} with the "
                    f"{device} phone, for up to {max_episodes:,} episodes at once. Ctrl-C stops it.",
                    flush=True,
                )
                await asyncio.Event().wait()

    with ExitStack() as stack:
        cores, where = _join(stack, ray, settings) if ray else (_cores(), {})
        # A browser and its worker keep about two cores busy.
        usual = cores if device == "text" else max(cores // 2, min(cores, 2))
        run_until_stopped(serve(processes or min(usual, max_episodes, _MOST_WORKERS), where))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _join(stack: ExitStack, address: str, settings: "Settings") -> tuple[int, dict[str, Any]]:
    """The cluster's CPUs, and how `open_episodes` is to start workers there."""
    require_extra("ray", "ray")
    import ray

    from harness.run.cluster import connect
    from harness.run.shipping import pack, shipped_packs
    from harness.serve.cluster import ActorLink

    cpus, packs = stack.enter_context(connect(address)).cpus, shipped_packs(Path.cwd())
    has_files = packs or settings.user != "offline" or any(map(os.path.exists, settings.personas))
    packed = ray.put(pack(Path.cwd())) if has_files else None
    return cpus, {"start": partial(ActorLink.start, packed), "on_workers": {"packs": packs}}
