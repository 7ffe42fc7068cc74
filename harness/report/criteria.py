"""Says a verdict's criteria in words. Their stored names give a field, and not what it must be."""

from collections.abc import Sequence

from harness.report.story import shorten, spaced
from harness.run.records import Json
from harness.scoring.verdict import Criterion
from harness.world.records import table_name


def criterion_name(criterion: Criterion) -> str:
    """“food.orders: cancelled” would read as if the order had been, or had to be."""
    table, colon, field = criterion.name.partition(": ")
    if not (colon and "." in table and field.isidentifier()):
        return criterion.name
    return (
        f"the record in {table}" if field == "record" else f"the field “{spaced(field)}” in {table}"
    )


def saved_value(criterion: Criterion, changes: Sequence[Json]) -> str | None:
    """What the field ended up holding, where the agent wrote one record that has it."""
    table, _, field = criterion.name.partition(": ")
    own = (change for change in changes if change.get("author", "agent") == "agent")
    records = {c["id"]: c["after"] for c in own if table_name(c["id"]) == table and c["after"]}
    if len(records) != 1 or field not in (record := next(iter(records.values()))):
        return None
    held = record[field]
    if isinstance(held, bool):
        return "yes" if held else "no"
    return "empty" if held in (None, "", []) else shorten(str(held), 120)
