"""The training examples of fit_reader.py: messages, with what each does to each subject."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random

from keyword_samples import GENERAL

from harness.scenario.topic import Topic
from harness.user import labelled
from harness.user.keywords.reading import Reader
from harness.user.keywords.words import content_words, stems
from harness.user.knowledge import Knowledge
from harness.user.matcher import Reading
from harness.user.neural.layout import ACTS, STANCES

HERE = Path(__file__).parent
_LABEL = re.compile(r"(ask|check|plan|usual|blocked) (.+?)(?: = (.+))?")
_ACTS = {"go-ahead": "go", "catch-all": "any", "stuck": "stuck", "relation": "relation"}


@dataclass(frozen=True)
class Example:
    task: str
    known: Knowledge
    message: str
    stances: dict[str, set[str]]
    """For each subject, the stances that agree with the labels. Without an entry, only "none"."""
    acts: dict[str, bool]
    """Those that the labels tell."""
    values: dict[str, str] = field(default_factory=dict)
    """The words that name a subject's value. They are empty where the message names none."""
    blocked: set[str] | None = None

    @cached_property
    def rules(self) -> Reading:
        """With few example questions, as a new task has."""
        subjects = [
            replace(s, questions=tuple(q for q in s.questions if q != self.message)[:2])
            for s in self.known.subjects
        ]
        return Reader().read(self.message, subjects, self.known.request)


def turned_round(example: Example, random: Random) -> Example:
    """Sometimes with its open question first, as agents write it and these writers seldom did."""
    *before, last = re.split(r"(?<=\w\w[.]) (?=[A-Z])", example.message)
    whole = re.fullmatch(r"(?:Wh|How)[^?]*\?", last) and content_words(last)
    if before and whole and {"ask"} in example.stances.values() and random.random() < 0.35:
        return replace(example, message=" ".join([*before[:-1], last, before[-1]]))
    return example


def errands() -> dict[str, Knowledge]:
    lines = (HERE / "errands.jsonl").read_text("utf-8").splitlines()
    return {line["task"]: labelled.knowledge_of(line) for line in map(json.loads, lines)}


def written() -> Iterator[Example]:
    """The messages of messages.txt, whose labels tell everything."""
    known, task = errands(), ""
    for number, line in enumerate((HERE / "messages.txt").read_text("utf-8").splitlines(), 1):
        if line.startswith("## "):
            task = line[3:]
        elif line and not line.startswith("# "):
            try:
                yield parse(task, known[task], line)
            except ValueError as error:
                raise SystemExit(f"messages.txt, line {number}: {error}") from error


def parse(task: str, known: Knowledge, line: str) -> Example:
    message, labels = line.rsplit(" => ", 1)
    names = {topic.name for topic in known.topics}
    stances, values, blocked = dict[str, set[str]](), dict[str, str](), set[str]()
    acts = dict.fromkeys(ACTS, False)
    for label in labels.split("; "):
        found = _LABEL.fullmatch(label)
        if label.startswith("+") and label[1:] in acts:
            acts[label[1:]] = True
        elif not found or found[2] not in names:
            raise ValueError(f"{label!r} is no label for {task}")
        elif found[1] == "blocked":
            blocked.add(found[2])
        elif found[2] not in stances or _rank(found[1]) < min(map(_rank, stances[found[2]])):
            stances[found[2]], values[found[2]] = {found[1]}, found[3] or ""
    values = {name: words for name, words in values.items() if stances[name] != {"ask"}}
    return Example(task, known, message.replace(r"\n", "\n"), stances, acts, values, blocked)


def _rank(stance: str) -> int:
    return STANCES.index(stance)


def from_conversations(conversations: Sequence[labelled.Labelled]) -> Iterator[Example]:
    """Their labels say what the person must supply, which often leaves several stances open."""
    for one in conversations:
        told = set[str]()
        for turn in one.turns:
            stances = {t.name: _agreeing(t, turn, t.name in told) for t in one.knowledge.topics}
            acts = {_ACTS[turn.act]: True} if turn.act in _ACTS else {}
            yield Example(one.task, one.knowledge, turn.message, stances, acts)
            told |= set() if one.separate else {*turn.asks, *turn.corrects}


def _agreeing(topic: Topic, turn: labelled.Turn, told: bool) -> set[str]:
    untold = topic.kind == "ask-only" and not told
    named = bool(topic.type and topic.type.locate(turn.message, topic.options))
    if topic.name in turn.asks:
        return {"ask", "check"} if untold or not topic.type else {"ask"}
    if topic.name in turn.corrects:
        return {"plan"} if untold else {"check", "plan", "usual"} if named else set(STANCES)
    if untold:
        return {"none", "usual"} if named else {"none"}
    if named:
        return {"none", "check", "plan", "usual"}
    return {"none"} if turn.asks and len(turn.message.split()) < 12 else {"none", "check", "plan"}


def from_general(known: dict[str, Knowledge], random: Random) -> Iterator[Example]:
    """The questions that belong to no task, each put to one that has none of its words."""
    for act, questions in GENERAL["act"].items():
        for question in questions:
            task = random.choice(list(known))
            if stems(" ".join(t.about for t in known[task].topics)).isdisjoint(stems(question)):
                yield Example(
                    task,
                    known[task],
                    question,
                    {},
                    {_ACTS[act]: True} if act in _ACTS else {"go": False},
                )


def from_examples(known: dict[str, Knowledge]) -> Iterator[Example]:
    """Each topic's own example questions."""
    for task, knowledge in known.items():
        for topic in knowledge.topics:
            for question in topic.questions[:6]:
                stances = (
                    {"ask"} if topic.type or question[:2] in ("Wh", "Ho") else {"ask", "check"}
                )
                yield Example(task, knowledge, question, {topic.name: stances}, {})
