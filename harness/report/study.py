"""The report's part on a run with a study: what was kept, and where deciding records were seen."""

from collections.abc import Iterator

from harness.plural import plural
from harness.report.markup import Content, Html, h, table
from harness.report.wording import study_line
from harness.run.folder import RunFolder
from harness.run.records import ClueResult, StudyRecord
from harness.run.study_summary import StudySummary, where_seen

_MOST_PHONES, _LONGEST_NOTES = 40, 20_000
_PLACES = {
    "study": "in study",
    "both": "in study and in the episode",
    "episode": "in the episode",
    "never": "never",
}


def study_part(run: RunFolder, study: StudySummary | None) -> Html | None:
    if study is None:
        return None
    records = list(filter(None, map(run.study, run.info.plan.personas[:_MOST_PHONES])))
    lead = f"{study_line(study)}. The episodes' figures leave that out."
    lead += f" The first {_MOST_PHONES} phones are shown." * (study.phones > _MOST_PHONES)
    return h(
        "section.card", h("h2", "Study"), h("p.muted", lead), _seen(study), map(_kept, records)
    )


def seen_words(clue: ClueResult) -> str:
    return f"seen {_PLACES[where_seen(clue)]}" if clue.studied else "on screen"


def _seen(study: StudySummary) -> Html | None:
    if not (total := sum(study.deciding_records.values())):
        return None
    rows = (
        (
            _PLACES[where].capitalize() + " only" * (where in ("study", "episode")),
            f"{count:,}",
            f"{count / total:.1%}",
            f"{study.in_clean_episodes[where] / count:.1%}" if count else "n/a",
        )
        for where, count in study.deciding_records.items()
    )
    headers = ("Deciding records were seen", "Records", "Share", "Their episode was clean")
    return table(headers, rows, "figures")


def _kept(record: StudyRecord) -> Html:
    return h(
        "details",
        h("summary", h("b", record.persona), h("span.muted", [f" · {a}" for a in _about(record)])),
        record.ending != "done" and h("p.refused", record.reason),
        record.problem and h("p.refused", record.problem),
        _notes(record.notes),
        style="margin-top:8px",
    )


def _about(record: StudyRecord) -> Iterator[str]:
    yield f"{record.steps:,} of {plural(record.max_steps, 'step')}"
    yield f"{plural(len(record.seen), 'record')} on screen"
    yield f"{plural(len(record.notes), 'character')} of notes"
    if record.files:
        size = plural(sum(record.files.values()), "byte")
        yield f"{plural(len(record.files), 'file')} of {size}"
    if record.usage.cost:
        yield f"${record.usage.cost:,.2f}"
    if record.ending != "done" or record.problem:
        yield "with a problem" if record.problem else f"ended by {record.ending}"


def _notes(notes: str) -> Content:
    rest = "\n[…] The rest is in study.json." * (len(notes) > _LONGEST_NOTES)
    return h("pre", notes[:_LONGEST_NOTES] + rest) if notes else h("p.muted", "No notes.")
