"""What a run's studies took, and where its deciding records were seen."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, get_args

from harness.run.folder import RunFolder
from harness.run.records import ClueResult, Usage

Where = Literal["study", "both", "episode", "never"]


@dataclass(frozen=True)
class StudySummary:
    """None of it is in the episodes' steps and usage."""

    phones: int
    steps: int
    usage: Usage
    deciding_records: dict[str, int]
    """By where each was on screen. A record counts once in each episode that it decides."""
    in_clean_episodes: dict[str, int]


def where_seen(clue: ClueResult) -> Where:
    if clue.studied:
        return "both" if clue.seen else "study"
    return "episode" if clue.seen else "never"


def summarize_studies(run: RunFolder) -> StudySummary | None:
    if not run.info.settings.study:
        return None
    records = list(filter(None, map(run.study, run.info.plan.personas)))
    every, clean = (Counter[str](dict.fromkeys(get_args(Where), 0)) for _ in range(2))
    for result in (episode.result for episode in run.episodes()):
        # News is left out: it arrives in mid-task, so no study can see it.
        clues = {c.record: c for twist in result.twists for c in twist.clues if c.record}
        places = [where_seen(clue) for clue in clues.values()]
        every.update(places)
        clean.update(places if result.clean_success else ())
    usage = sum((record.usage for record in records), Usage())
    steps = sum(record.steps for record in records)
    return StudySummary(len(records), steps, usage, dict(every), dict(clean))
