"""What the overview knows about each episode."""

from dataclasses import dataclass

from harness.report.diagnosis import Diagnosis
from harness.report.story import shorten
from harness.report.wording import status
from harness.run.records import Result


@dataclass(frozen=True)
class Row:
    """The page filters on these fields by name."""

    id: str
    task: str
    persona: str
    trial: int
    status: str
    steps: int
    questions: int
    app: str
    tag: list[str]
    outcome: list[str]
    cause: dict[str, str]
    """The first finding under each cause."""

    @classmethod
    def of(cls, result: Result, diagnosis: Diagnosis | None) -> "Row":
        causes: dict[str, str] = {}
        for finding in diagnosis.findings if diagnosis else ():
            causes.setdefault(finding.cause.key, shorten(finding.text, 140))
        return cls(
            id=result.id,
            task=result.task,
            persona=result.persona,
            trial=result.trial,
            status=status(result),
            steps=result.steps,
            questions=len(result.dialogue),
            app=result.apps[0],
            tag=list(result.tags),
            outcome=sorted({fact.outcome for fact in result.facts}),
            cause=causes,
        )
