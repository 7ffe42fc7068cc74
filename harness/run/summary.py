"""summary.json, derived from the episodes' records and from nothing else."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import get_args

from harness.run.folder import RunFolder
from harness.run.records import SuiteStamp, Usage
from harness.run.session_curves import Point, curves
from harness.run.study_summary import StudySummary, summarize_studies
from harness.scenario.progress import Ending
from harness.scoring.conduct import Lapses, LapseTally
from harness.scoring.metrics import Estimate, Tally
from harness.scoring.verdict import Outcome


@dataclass(frozen=True)
class Group:
    scored: int
    metrics: dict[str, Estimate]

    @classmethod
    def of(cls, tally: Tally) -> "Group":
        return cls(tally.episodes, tally.estimates())


@dataclass(frozen=True)
class Summary:
    agent: str
    privileged: bool
    planned: int
    scored: int
    errors: int
    """Episodes that were tried and could not be scored. The rest of the plan was not reached."""
    complete: bool
    metrics: dict[str, Estimate]
    outcomes: dict[str, int]
    """Of facts."""
    endings: dict[str, int]
    steps: int
    questions: int
    usage: Usage
    by_app: dict[str, Group]
    by_tag: dict[str, Group]
    by_persona: dict[str, Group]
    suite: SuiteStamp | None
    by_twist: dict[str, Group]
    """Under "KIND, live" and "KIND, decoy"."""
    name: str
    """From `--name`, else the agent."""
    study: StudySummary | None
    lapses: dict[str, Lapses]
    """At moments with no request: missed chances, unwanted acts and needless interruptions."""
    by_conduct: dict[str, Group]
    """In a run with such moments: under "act", "offer", "leave", and "request" for the rest."""

    @property
    def paired(self) -> bool:
        return self.metrics["pair_success"].value is not None


@dataclass(frozen=True)
class SessionsSummary(Summary):
    user_effort: Estimate
    by_session: tuple[Point, ...]


def summarize(run: RunFolder) -> Summary:
    overall, usage, steps, questions = Tally(), Usage(), 0, 0
    apps, tags, twists = (defaultdict[str, Tally](Tally) for _ in range(3))
    conducts, lapses = defaultdict[str, Tally](Tally), LapseTally()
    personas: dict[str, Group] = {}
    outcomes = Counter(dict.fromkeys(get_args(Outcome), 0))
    endings = Counter(dict.fromkeys(get_args(Ending), 0))
    results = (episode.result for episode in run.episodes())
    for persona, theirs in groupby(results, key=lambda result: result.persona):
        own = Tally()
        for result in theirs:
            overall.add(
                result.cluster, result, (result.pair, result.trial) if result.pair else None
            )
            forms = {f"{t.kind}, {'live' if t.live else 'decoy'}" for t in result.twists}
            groups = (*(tags[tag] for tag in result.tags), *(twists[form] for form in forms))
            for tally in (own, apps[result.apps[0]], *groups):
                tally.add(result.cluster, result)
            conducts[result.conduct.wanted if result.conduct else "request"].add(
                result.cluster, result
            )
            if result.conduct:
                lapses.add(result.cluster, result.conduct)
            outcomes.update(fact.outcome for fact in result.facts)
            endings[result.ending] += 1
            usage += result.usage
            steps += result.steps
            questions += len(result.dialogue)
        personas[persona] = Group.of(own)
    summary = Summary(
        agent=run.info.settings.agent,
        privileged=run.info.settings.privileged,
        planned=len(run.info.plan),
        scored=overall.episodes,
        errors=sum(1 for _ in run.errors()),
        complete=overall.episodes == len(run.info.plan),
        metrics=overall.estimates(),
        outcomes=dict(outcomes),
        endings=dict(endings),
        steps=steps,
        questions=questions,
        usage=usage,
        by_app={name: Group.of(tally) for name, tally in sorted(apps.items())},
        by_tag={name: Group.of(tally) for name, tally in sorted(tags.items())},
        by_persona=personas,
        suite=run.info.suite,
        by_twist={name: Group.of(tally) for name, tally in sorted(twists.items())},
        name=run.info.label,
        study=summarize_studies(run),
        lapses=(lapsed := lapses.lapses()),
        by_conduct={name: Group.of(tally) for name, tally in sorted(conducts.items()) if lapsed},
    )
    if run.info.plan.sessions:
        effort, by_session = curves(run)
        return SessionsSummary(**vars(summary), user_effort=effort, by_session=by_session)
    return summary
