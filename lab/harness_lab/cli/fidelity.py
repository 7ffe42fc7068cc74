"""`harness lab fidelity`."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from harness.cli.options import Json, with_flags
from harness.errors import UsageError
from harness_lab.cli import options
from harness_lab.logs.flags import LogFlags

if TYPE_CHECKING:
    from harness_lab.fidelity.study import Findings


@with_flags([LogFlags])
def command(
    logs: options.Logs,
    simulator: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="persona, openai:MODEL, a fitted FILE.json or your own FILE.py. "
            "Default: one fitted to the log.",
        ),
    ] = None,
    without: options.Without = None,
    warm_up: Annotated[
        int, Option(metavar="N", min=0, help="Each person's first visits: known, and not scored.")
    ] = 0,
    seed: options.Seed = 0,
    out: options.Out = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.ApiKeyEnv = None,
    json: Json = False,
    **flags: Any,
) -> None:
    """Fit a simulator to a log, or score one on held-out people."""
    import asyncio
    from dataclasses import replace

    from harness.cli.output import progress
    from harness.plural import plural
    from harness_lab.choosing import Choice
    from harness_lab.cli.fidelity_report import as_json, print_findings
    from harness_lab.cli.results import new_folder, write_summary
    from harness_lab.fidelity.study import Study
    from harness_lab.logs.reading import read_logs
    from harness_lab.logs.writing import log_files
    from harness_lab.people import named_in

    choice = Choice(simulator, without or (), base_url, api_key_env) if simulator else None
    if choice:
        choice.check(in_apps=False)
    elif without:
        raise UsageError("--without is for --simulator persona. Add that, or drop --without.")
    log = read_logs(logs, LogFlags(**flags))
    # A second draw of every visit would add half to a model's bill.
    study = Study(log, warm_up, seed, draws=1 if choice and choice.is_model else 2)
    folder = new_folder(out, "fidelity")

    async def run() -> "Findings":
        with progress("Scoring people", len(study.scored)) as advance:
            if choice is None:
                return await study.run(advance=advance)
            people = named_in(log)
            async with choice.open(people) as given:
                if choice.name != "persona" or "fatigue" in choice.without:
                    return await study.run(given, None, advance)
                async with replace(choice, without=[*choice.without, "fatigue"]).open(
                    people
                ) as less:
                    return await study.run(given, less, advance)

    findings = asyncio.run(run())
    with log_files(folder, log.tags) as write:
        for visit in log.visits:
            write(visit)
    if choice is None:
        study.fitted().save(folder / "simulator.json")
    settings = {"logs": logs, **flags, "warm_up": warm_up, "seed": seed}
    sizes = {
        "people": len(study.scored),
        "visits": sum(len(study.people[person]) - warm_up for person in study.scored),
        "steps": sum(len(v.steps) for who in study.scored for v in study.people[who][warm_up:]),
    }
    summary = {"settings": settings | (choice.settings if choice else {"simulator": None}), **sizes}
    write_summary(folder, summary | as_json(findings), show=json)
    if json:
        return
    held = "each held out once" if choice is None else "held out unless it was fitted to them"
    print(f"{plural(sizes['steps'], 'step')} by {sizes['people']:,} people, {held}.\n")
    print_findings(findings, simulator or "fitted", log.arms)
    saved = " and the simulator fitted to all of it are" if choice is None else " is"
    print(f"\nThe log as it was read{saved} in {folder}.")
