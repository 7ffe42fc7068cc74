"""Measures a matcher on labelled questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from harness import plugins
from harness.errors import UsageError, did_you_mean
from harness.scenario.definition import Scenario, Setup
from harness.scenario.topic import FactKind
from harness.selection import load_persona
from harness.user.matcher import Matcher, Subject

SETS = {
    "held-out": Path(__file__).with_name("question_set") / "held_out.txt",
    "tuning": Path(__file__).with_name("question_set") / "tuning.txt",
}
STYLES = (
    "direct", "oblique", "choices", "proposal", "compound", "preamble", "terse", "catch-all",
    "unrelated",
)  # fmt: skip
_PERSONA, _SEED = "maya", 0
"""The names and options in the questions are those of this draw."""

Outcome = Literal["right", "leak", "missed", "rephrase"]


@dataclass(frozen=True)
class Labelled:
    task: str
    scenario: Scenario
    style: str
    topics: frozenset[str]
    question: str


@dataclass(frozen=True)
class Graded:
    labelled: Labelled
    taken: frozenset[str]
    """The topics that the matcher took it to be about."""
    unclear: bool

    @property
    def outcome(self) -> Outcome:
        facts = {t.name for t in self.labelled.scenario.topics if t.kind in get_args(FactKind)}
        taken, meant = self.taken & facts, self.labelled.topics & facts
        if taken - meant:
            return "leak"
        if self.unclear:
            return "rephrase"
        return "right" if taken == meant else "missed"

    @property
    def exact(self) -> bool:
        """Right about fixed criteria and free fields too."""
        return self.outcome == "right" and self.taken == self.labelled.topics


def load(name: str) -> list[Labelled]:
    """A shipped set, or a file of `[task]` headers and `style | topics | question` lines."""
    path = SETS.get(name, Path(name))
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise UsageError(
            f"Cannot read the questions in {path} ({error}). Give {', '.join(SETS)} or a text file."
        ) from error
    tasks, persona = plugins.tasks(), load_persona(_PERSONA)
    found: list[Labelled] = []
    task, scenario = "", None
    for number, line in enumerate(map(str.strip, lines), 1):
        where = f"{path}, line {number}"
        if line.startswith("["):
            if (task := line.strip("[]")) not in tasks:
                raise UsageError(f"{where}: there is no task {task!r}.{did_you_mean(task, tasks)}")
            scenario = tasks[task].build(persona, Setup(seed=_SEED))
        elif line and not line.startswith("#"):
            if scenario is None:
                raise UsageError(f"{where}: put a [task.id] line before the first question.")
            found.append(_parse(line, task, scenario, where))
    if not found:
        raise UsageError(f"{path} holds no questions.")
    return found


def _parse(line: str, task: str, scenario: Scenario, where: str) -> Labelled:
    fields = [field.strip() for field in line.split("|", 2)]
    if len(fields) != 3 or not all(fields):
        raise UsageError(f'{where}: write "style | topics | question", with "-" for no topic.')
    style, label, question = fields
    if style not in STYLES:
        raise UsageError(f"{where}: the style must be one of {', '.join(STYLES)}, not {style!r}.")
    topics, known = frozenset(label.split()) - {"-"}, [topic.name for topic in scenario.topics]
    if unknown := sorted(topics.difference(known)):
        raise UsageError(f"{where}: {task} has no topic {unknown[0]!r}. Use: {', '.join(known)}.")
    return Labelled(task, scenario, style, topics, question.replace(r"\n", "\n"))


async def grade(matcher: Matcher, labelled: Labelled) -> Graded:
    subjects = [Subject.of(topic) for topic in labelled.scenario.topics]
    reading = await matcher.match(labelled.question, subjects, labelled.scenario.instruction)
    unclear = reading.intent == "rephrase" or reading.partly_unclear
    return Graded(labelled, frozenset((*reading.asked, *reading.proposed)), unclear)


def summary(graded: Sequence[Graded]) -> dict[str, Any]:
    """Counts of each outcome, over all questions and by style."""

    def counts(some: Sequence[Graded]) -> dict[str, int]:
        outcomes = Counter(one.outcome for one in some)
        return {
            "questions": len(some),
            **{outcome: outcomes[outcome] for outcome in get_args(Outcome)},
            "all_topics_right": sum(one.exact for one in some),
        }

    styles = {style: [one for one in graded if one.labelled.style == style] for style in STYLES}
    return {
        **counts(graded),
        "tasks": len({one.labelled.task for one in graded}),
        "styles": {style: counts(some) for style, some in styles.items() if some},
    }
