"""`harness lab history`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from harness.cli.options import with_flags
from harness.errors import UsageError, did_you_mean
from harness_lab.logs.flags import LogFlags


@with_flags([LogFlags])
def command(
    log: Annotated[str, Argument(metavar="LOG", help="A CSV or JSON Lines file.")],
    person: Annotated[str, Argument(metavar="PERSON", help="Whose steps, as the log names them.")],
    out: Annotated[Path, Option(metavar="FILE", help="The persona file to write.")],
    onto: Annotated[
        str | None,
        Option(metavar="NAME|FILE|seed:N", help="The persona who gets them. Default: PERSON."),
    ] = None,
    **flags: Any,
) -> None:
    """Make one person's part of a log into a persona's history."""
    import asyncio

    from harness.cli.output import printable
    from harness.plural import plural
    from harness.report.files import replacing
    from harness_lab.history import Sifting, entries_of
    from harness_lab.logs.reading import read_logs
    from harness_personas import persona_file
    from harness_personas.source import SOURCE

    if out.exists():
        raise UsageError(f"{out} exists. Choose another --out, or remove it.")
    people = read_logs([log], LogFlags(**flags)).by_person()
    if person not in people:
        hint = did_you_mean(person, people) or f" It starts with {next(iter(people))!r}."
        raise UsageError(f"{log} has no person {person!r}.{hint}")
    try:
        _, seed, profile, earlier = SOURCE.resolve(onto or person)
    except UsageError as error:
        raise UsageError(f"{error} --onto says who gets the history.") from error
    if not (entries := entries_of(people[person])):
        raise UsageError(
            f"{person} bought, watched, listed or rated nothing from the two apps' catalogues. "
            "Choose another person, or simulate more --visits."
        )
    sifting = Sifting(SOURCE.load(onto or person))
    asyncio.run(sifting.sift(entries))
    with replacing(out) as draft:
        draft.write_text(persona_file.dump(seed, profile, earlier + sifting.kept), "utf-8")
    for entry, reason in sifting.left_out:
        print(f"Left out `{entry.action} {entry.item}`: {reason}")
    name = printable(sifting.persona.name)
    print(f"Added {len(sifting.kept)} of {plural(len(entries), 'event')} to {name}'s history.")
    print(f"Use it with: harness eval --agent oracle --persona {out}")
