"""Says in words what the records are that a fact cites."""

from collections.abc import Iterable
from functools import lru_cache

from harness.report.story import shorten
from harness.run.folder import DamagedRecord, RunFolder, StoredEpisode
from harness.run.records import Json


def describe_records(run: RunFolder, episode: StoredEpisode) -> dict[str, str]:
    """By id. It reads the stored JSON, so it needs neither the apps nor the task."""
    cited = {record for fact in episode.result.facts for record in fact.evidence}
    if not cited:
        return {}
    lived = _lived(run, episode.result.world)
    start = episode.start()
    staged = _sentences((c["after"] for c in start.changes if c["after"]), start.events)
    return {record: staged.get(record) or lived.get(record, record) for record in cited}


def fields(record: Json) -> str:
    return ", ".join(f"{key}: {value}" for key, value in record.items() if value and key != "id")


@lru_cache(maxsize=1)
def _lived(run: RunFolder, stored_as: str) -> dict[str, str]:
    try:
        world = run.stored_persona(stored_as)["world"]
    except DamagedRecord:
        return {}
    return _sentences((row for rows in world["tables"].values() for row in rows), world["events"])


def _sentences(records: Iterable[Json], events: Iterable[Json]) -> dict[str, str]:
    told: dict[str, str] = {}
    for event in events:
        for record in event["records"]:
            told.setdefault(record, f"{event['at'][:10]}  {event['text']}")
    return told | {r["id"]: shorten(fields(r), 240) for r in records if r["id"] not in told}
