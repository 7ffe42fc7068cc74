"""Play tasks by hand in the browser, or roam a persona's phone."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from harness.cli import browsing, options, suggestions
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.phone.base import DeviceOptions
    from harness.run.records import Plan
    from harness.run.request import Request


def command(
    task: Annotated[
        str | None,
        Argument(
            metavar="TASK",
            help="A task, or a glob to play several in a row.",
            autocompletion=suggestions.tasks,
        ),
    ] = None,
    suite: options.Suite = None,
    phone_size: options.PhoneSize = None,
    twists: options.Twists = None,
    persona: options.FirstPersona = None,
    seed: options.Seed = 0,
    first_trial: Annotated[int, Option(min=0, metavar="N", help="Which trial to play.")] = 0,
    max_steps: options.MaxSteps = None,
    instructions: options.Instructions = "vague",
    distractions: options.Distractions = False,
    matcher: options.Matcher = "embeddings",
    out: options.RunOut = None,
    screen: options.Screen = "1080x2400",
    browser: options.Browser = None,
    port: browsing.Port = 0,
    open: browsing.Open = True,
) -> None:
    """Open the phone beside a chat with the simulated user. A task is scored and recorded."""
    from harness.cli.interrupts import run_until_stopped
    from harness.run.planning import make_plan
    from harness.run.request import Request, screen_width
    from harness.run.writer import new_folder
    from harness.selection import select_personas
    from harness.suite.cases import select_cases
    from harness.suite.subset import Subset

    device = options.device_options(browser, None, width=screen_width(screen))
    spec, subset = select_personas(persona)[0], Subset(None, phone_size, twists)
    if (suite or subset != Subset()) and not persona:
        spec = select_cases(suite, [task or "*"], seed=seed, subset=subset)[0].persona
    if task is None and distractions:
        raise UsageError("--distractions needs a task. Name one: harness play TASK --distractions.")
    if task is None:
        with suppress(KeyboardInterrupt):
            run_until_stopped(_roam(spec, device, port, open))
        return
    plan = make_plan([task], [spec], 1, None, first_trial, suite=suite, seed=seed, subset=subset)
    request = Request(
        agent="human",
        device_options=device,
        matcher=matcher,
        seed=seed,
        instructions=instructions,
        distractions=distractions,
        max_steps=max_steps,
    )
    folder = out.expanduser() if out else new_folder(request.agent)
    if not run_until_stopped(_play(request, plan, folder, port, open)):
        print(f"To resume, run the same command with --out {folder}")
        raise Exit(1)


async def _play(request: "Request", plan: "Plan", out: Path, port: int, open: bool) -> bool:
    """Returns whether every task was scored."""
    import asyncio

    from harness.agents.base import Agent, shared
    from harness.cli.scores import print_summary, reporting
    from harness.play.human import HumanPlayer
    from harness.run.runner import evaluate
    from harness.run.workers import open_pool

    # A browser will not follow a link from a server to a file, so the server shows the report. A
    # script, which has no Ctrl-C, gets its exit at once.
    stays = sys.stdin.isatty()
    human, token = HumanPlayer(stays=stays), token_urlsafe(12)
    async with browsing.show(human.app(token, out), port, open, f"/{token}/"):
        opener = partial(open_pool, agent=Agent(shared(human)))
        conclusion = await evaluate(request, plan, out, human, opener)
        with reporting(conclusion):
            print_summary(conclusion.summary)
        if stays and not conclusion.stopped and conclusion.totals.resumed < len(plan):
            print("The page shows it too, until Ctrl-C.", flush=True)
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()
    return conclusion.summary.complete


async def _roam(spec: str, options: "DeviceOptions", port: int, open: bool) -> None:
    from harness import plugins
    from harness.play.human import HumanPlayer
    from harness.selection import load_persona

    persona, human, token = load_persona(spec), HumanPlayer(), token_urlsafe(12)
    async with (
        plugins.open_device("virtual", options) as device,
        browsing.show(human.app(token), port, open, f"/{token}/"),
    ):
        await human.roam(await device.new_phone(), persona.world.fork(), persona.name)
