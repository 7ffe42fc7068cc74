"""What the overview knows about each episode."""

from dataclasses import dataclass, field

from harness.report.diagnosis import Diagnosis, was_found
from harness.report.story import shorten
from harness.report.unsupported import unsupported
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
    instruction: str
    more: str
    """Further words that a search should find."""
    pair: str
    twist: list[str]
    found: dict[str, bool]
    """For each kind of twist that is live, whether its deciding records were all on screen."""
    unsupported: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, result: Result, diagnosis: Diagnosis | None) -> "Row":
        causes: dict[str, str] = {}
        for finding in diagnosis.findings if diagnosis else ():
            causes.setdefault(finding.cause.key, shorten(finding.text, 140))
        texts = [finding.text for finding in diagnosis.findings] if diagnosis else []
        live = [twist for twist in result.twists if twist.live and twist.clues]
        steps = [moment.step for moment in diagnosis.moments if moment.step] if diagnosis else []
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
            instruction=result.instruction,
            more=" ".join(
                [*(t for t in texts if t not in causes.values()), *(t.id for t in result.twists)]
            ),
            pair=result.pair or "",
            twist=sorted({f"{t.kind}, {'live' if t.live else 'decoy'}" for t in result.twists}),
            found={t.kind: all(was_found(u) for u in live if u.kind == t.kind) for t in live},
            unsupported=sorted({call for step in steps for call in unsupported(step)}),
        )
