"""`harness lab distill`."""

from typing import Any

from harness.cli.options import Json, with_flags
from harness.errors import UsageError
from harness_lab.cli import options
from harness_lab.logs.flags import LogFlags


@with_flags([LogFlags])
def command(
    logs: options.Logs,
    seed: options.Seed = 0,
    out: options.Out = None,
    json: Json = False,
    **flags: Any,
) -> None:
    """Train a simulator that draws an intent for each visit, and compare it with cloning."""
    import asyncio
    from collections import Counter
    from json import dumps

    from harness.cli.output import print_table, progress
    from harness_lab.cli.fidelity_report import verdict
    from harness_lab.cli.results import FORMAT, new_folder, write_summary
    from harness_lab.distilling.comparison import METHODS, compare, summarize
    from harness_lab.distilling.optd import School
    from harness_lab.fidelity.levels import MEASURES, figure
    from harness_lab.fidelity.study import Study
    from harness_lab.intents import Outline
    from harness_lab.logs.reading import read_logs

    log = read_logs(logs, LogFlags(**flags))
    if not log.has_visits:
        raise UsageError(
            "Intents are read from whole visits, and this log has single decisions. "
            "Name its actions with --column action=COLUMN, or use `harness lab fidelity`."
        )
    study, folder = Study(log, seed=seed), new_folder(out, "distill")
    found = [
        Outline.of(v.steps, log.tags).intent(study.test.replay.usual_length) for v in log.visits
    ]
    with (folder / "intents.jsonl").open("w", encoding="utf-8") as lines:
        for visit, intent in zip(log.visits, found, strict=True):
            row = {"format": FORMAT, "person": visit.person, "visit": visit.id, **intent._asdict()}
            print(dumps(row | {"intent": intent.sentence}, ensure_ascii=False), file=lines)
    with progress("Training", len(study.folds) + 1) as advance:
        seeds = asyncio.run(compare(study, advance))
        school = School(study.corpus, study.test.replay, set(study.people), seed)
        asyncio.run(school.distilled()).save(folder / "simulator.json")
    table, goals = summarize(seeds), dict(Counter(intent.goal for intent in found).most_common())
    summary = {"settings": {"logs": logs, **flags, "seed": seed}, "people": len(study.people)}
    write_summary(folder, summary | {"goals": goals, "measures": table, "seeds": seeds}, show=json)
    if json:
        return
    print(
        f"Intents of {len(found):,} visits: {', '.join(f'{n:,} {g}' for g, n in goals.items())}.\n"
    )
    rows = (
        (
            MEASURES[key].level,
            key,
            *(figure(key, own[method].value) for method in METHODS),
            verdict(key, own["difference"].low, own["difference"].high) or "no clear difference",
        )
        for key, own in table.items()
    )
    print_table(
        ("Level", "Measure", "Cloning", "With intents", "OPTD-style", "Against cloning"), rows
    )
    print(
        "\nMeans over five seeds, each holding out another fifth of the people."
        f"\nThe intents and the policy trained OPTD-style on everyone are in {folder}."
    )
