"""Show a person's hidden profile with its evidence."""

from collections import Counter
from typing import Annotated

from typer import Argument, Option

from harness import plugins
from harness.cli import options
from harness.cli.output import print_json, print_table, printable
from harness.errors import UsageError, did_you_mean
from harness.plural import plural


def command(
    who: Annotated[
        str | None, Argument(metavar="WHO", help="A name, a YAML file or seed:N.")
    ] = None,
    entry: Annotated[
        str | None, Option(metavar="KEY", help="List the events that show this entry.")
    ] = None,
    yaml: Annotated[
        bool, Option("--yaml", help="Print the whole profile as a persona file to edit.")
    ] = False,
    json: options.Json = False,
) -> None:
    """Show a person's hidden profile, and the events that each entry shows in."""
    from harness.world.codec import to_json

    source = plugins.persona_source()
    if yaml:
        print(source.file_text(who or source.default), end="")
        return
    persona = source.load(who or source.default)
    events = persona.world.events
    if entry is not None and entry not in persona.profile:
        raise UsageError(f"There is no entry {entry!r}.{did_you_mean(entry, persona.profile)}")
    entries = {
        key: {
            "value": to_json(value),
            "meaning": source.meaning(key),
            "events": list(persona.evidence.get(key, ())),
        }
        for key, value in persona.profile.items()
        if entry in (None, key)
    }
    dimensions = len({key.partition(".")[0] for key in persona.profile})
    if json:
        totals = {"events": len(events), "entries": len(persona.profile), "dimensions": dimensions}
        span = {"from": events[0].at.isoformat(), "now": persona.world.now.isoformat()}
        apps = dict(sorted(Counter(event.app for event in events).items()))
        print_json(
            {
                "name": persona.name,
                "id": persona.id,
                **totals,
                **span,
                "apps": apps,
                "profile": entries,
            }
        )
        return
    print(
        f"{printable(persona.name)}: {len(persona.profile)} entries in {dimensions} dimensions, "
        f"{plural(len(events), 'event')} from {events[0].at.date()} to {persona.world.today}\n"
    )
    rows = (
        (key, str(e["value"]), str(len(e["events"])), e["meaning"]) for key, e in entries.items()
    )
    print_table(("Entry", "Value", ">Events", "Meaning"), rows)
    if entry is not None:
        shown = set(entries[entry]["events"])
        print("", *(printable(event.sentence) for event in events if event.id in shown), sep="\n")
    else:
        print(f"\n--entry KEY lists an entry's events. Named people: {', '.join(source.names())}.")
