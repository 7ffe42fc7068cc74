"""`harness lab augment`."""

from typing import Annotated, Any

from typer import Option

from harness.cli.options import Json, with_flags
from harness.errors import UsageError
from harness_lab.cli import options
from harness_lab.logs.flags import LogFlags


@with_flags([LogFlags])
def command(
    logs: options.Logs,
    each: Annotated[
        int, Option(metavar="N", min=1, help="Simulated ratings for each person.")
    ] = 100,
    item: Annotated[
        list[str] | None,
        Option(metavar="TITLE|CATEGORY|…", help="A new item, which the log lacks. Repeat it."),
    ] = None,
    seed: options.Seed = 0,
    out: options.Out = None,
    json: Json = False,
    **flags: Any,
) -> None:
    """Simulate more ratings for a recommender, from the items' titles and categories."""
    from harness.cli.output import progress
    from harness.plural import plural
    from harness_lab.augmenting import Rater, read_items
    from harness_lab.cli.results import new_folder, write_summary
    from harness_lab.logs import cells
    from harness_lab.logs.reading import read_logs
    from harness_lab.logs.writing import log_files
    from harness_lab.steps import Step, Visit, interactions

    log = read_logs(logs, LogFlags(**flags))
    if not (real := [entry for entry in interactions(log.visits) if entry.stars is not None]):
        raise UsageError("The log has no ratings. Name their column with --column stars=COLUMN.")
    tags = {entry.item: log.tags.get(entry.item, ()) for entry in real}
    for names in map(cells.names, item or ()):
        if not names:
            raise UsageError("--item needs a title, as in --item 'Heat|Action|Crime'.")
        tags[names[0]] = names[1:] or tags.get(names[0], ())
    folder, count = new_folder(out, "augment"), 0
    with progress("Reading items", len(tags)) as advance:
        rater = Rater(real, list(tags), read_items(tags, advance))
    with log_files(folder, tags) as write:
        for person, title, action, stars in rater.ratings(each, seed):
            write(Visit(person, "", steps=[Step(action, title, stars)]))
            count += 1
    settings = {"logs": logs, **flags, "each": each, "item": item or [], "seed": seed}
    write_summary(folder, {"settings": settings, "real": len(real), "simulated": count}, show=json)
    if not json:
        print(
            f"{plural(count, 'simulated rating')}, from {len(real):,} real, of "
            f"{plural(len(tags), 'item')}.\nThey are in {folder / 'log.jsonl'} and log.csv."
        )
