"""Serve the virtual phone as an adb device."""

from typing import Annotated, Literal

from typer import Option

from harness.cli import options
from harness.errors import UsageError


def command(
    adb: Annotated[
        int, Option(metavar="PORT", min=0, max=65535, help="The loopback port; 0 picks a free one.")
    ],
    task: Annotated[
        str | None, Option(metavar="ID", help="Stage this task, and judge it on Ctrl-C.")
    ] = None,
    persona: options.FirstPersona = None,
    seed: options.Seed = 0,
    matcher: options.Matcher = "embeddings",
    bare: Annotated[
        bool, Option("--bare", help="Start with no apps, to stand in for Android in --device adb:.")
    ] = False,
    browser: options.Browser = None,
    keyboard: Annotated[
        Literal["docked", "slow", "floating", "none"],
        Option(help="(--bare) How its soft keyboard behaves."),
    ] = "docked",
) -> None:
    """Serve the virtual phone as an adb device, for adb, uiautomator2 and Appium, until Ctrl-C.

    With --task, each line on standard input is a question to the simulated user.
    """
    import asyncio

    from harness.scenario.definition import Setup
    from harness.selection import find_task, load_persona, select_personas
    from harness_emulator.adb_server import hosting

    if bare:
        if task:
            raise UsageError(
                "A bare phone holds no task. Leave out --task here, and give it to "
                "`harness eval --device adb:127.0.0.1:PORT --tasks ID`."
            )
        asyncio.run(hosting.host_bare(adb, browser, keyboard))
        return
    definition = find_task(task) if task else None
    person = load_persona(select_personas(persona)[0])
    if definition is None:
        asyncio.run(hosting.host_world(adb, browser, person.world.fork()))
    else:
        scenario = definition.build(person, Setup(seed=seed))
        asyncio.run(hosting.host_task(adb, browser, scenario, matcher))
