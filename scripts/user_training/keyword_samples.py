"""The training samples of fit_keywords.py: single questions, each with what it asks for."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from harness.scenario.values.text import listed
from harness.user.keywords.features import Question
from harness.user.keywords.library import ACTS
from harness.user.keywords.reading import Reader
from harness.user.keywords.words import content_words, kind_of, stems
from harness.user.labelled import Labelled, Turn
from harness.user.matcher import Subject

GENERAL = tomllib.loads(Path(__file__).with_name("general_questions.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Sample:
    task: str
    request: str
    subjects: tuple[Subject, ...]
    message: str
    question: Question
    right: frozenset[str]
    """A subject or an act. In a message of several questions, any of those that it asks."""
    is_example: bool = False
    made_up: bool = False


@dataclass(frozen=True)
class Entry:
    """A question of the library."""

    text: str
    about: str
    kind: str
    task: str = ""


def samples(tuning: Sequence[Labelled]) -> list[Sample]:
    random, found = Random(0), list[Sample]()
    for one in tuning:
        for turn in one.turns:
            found += _samples_of(one, turn) * (1 if one.separate else 2)
    for one in {one.task: one for one in reversed(tuning)}.values():
        for topic in one.knowledge.topics:
            for text in topic.questions:
                own = _samples_of(one, Turn(text, "", (topic.name,), (), ""))
                found += [replace(sample, is_example=True) for sample in own]
        for turn in _made_up(one, random):
            found += [replace(sample, made_up=True) for sample in _samples_of(one, turn)]
    return found + list(_without_their_subject(found, random))


def _samples_of(one: Labelled, turn: Turn) -> list[Sample]:
    """The questions that the reader puts to its classifier, where the labels tell their answers."""
    questions: list[Question] = []

    def record(question: Question, *_: object) -> tuple[dict[str, float], dict[str, float]]:
        questions.append(question)
        return {}, {}

    subjects, request = one.knowledge.subjects, one.knowledge.request
    bare = [replace(subject, questions=()) for subject in subjects]
    reading = Reader(record).read(turn.message, bare, request)
    right = set(turn.asks) - set(reading.asked) - reading.claimed("proposal")
    right |= {turn.act} & set(ACTS) if len(right) < len(questions) else set()
    if not right or len(right) != len(questions):
        return []
    if right == {"stuck"} and reading.obstacle:
        right |= set(turn.asks)
    return [
        Sample(one.task, request, subjects, turn.message, q, frozenset(right)) for q in questions
    ]


def _made_up(one: Labelled, random: Random) -> Iterator[Turn]:
    """General questions put to this task, alone and after statements about its own topics."""
    topics, frames = one.knowledge.topics, GENERAL["frames"]
    own = stems(" ".join(f"{t.about} {' '.join(t.questions[:3])}" for t in topics))
    typed = [topic for topic in topics if topic.type and len(topic.options) > 2]

    def statement(frame: str, topic: object = None) -> str:
        chosen = next((t for t in typed if t is topic), None) or random.choice(typed)
        assert chosen.type
        labels = [chosen.type.say(option) for option in random.sample(chosen.options, 3)]
        about = re.sub(r"^my ", "", chosen.about)
        return frame.format(about=about, one=labels[0], other=labels[1], all=listed(labels))

    def lead_in() -> str:
        return f"{statement(random.choice(frames['settled']))} " * (random.random() < 0.5)

    for act, count in (("go-ahead", 8), ("catch-all", 4), ("unrelated", 10), ("stuck", 2)):
        for text in random.sample(GENERAL["act"][act], count):
            if act != "unrelated" or own.isdisjoint(stems(text)):
                yield Turn((lead_in() if typed else "") + text, "", (), (), act)
    for topic in topics:
        about = [texts for key, texts in GENERAL["about"].items() if topic.about in key.split(", ")]
        texts = [frame.format(about=topic.about) for frame in frames["named"]]
        for text in [random.choice(texts), *(random.choice(some) for some in about)]:
            yield Turn((lead_in() if typed else "") + text, "", (topic.name,), (), "")
    for topic in typed:
        for frame in random.sample(frames["gap"], 3):
            text = f"{lead_in()}{statement(frame, topic)} {random.choice(frames['leaning'])}"
            yield Turn(text, "", (topic.name,), (), "")
        twins = [t for t in typed if kind_of(t.type) == kind_of(topic.type)]
        if len(twins) > 1 and (bare := GENERAL["bare"].get(kind_of(topic.type))):
            # Where an errand has several times or places, only the lead-up says which is meant.
            leads = [statement(frame, topic) for frame in frames["gap"] if "{about}" in frame]
            part = re.sub(r"^.* (?:of|for) (?:the )?| (?:pickup )?time$", "", topic.about)
            label = f"{part.capitalize()}:" if part != topic.about else random.choice(leads)
            for lead in random.choice(leads), label:
                yield Turn(f"{lead_in()}{lead} {random.choice(bare)}", "", (topic.name,), (), "")
        if topic.questions:  # a gap in one topic must not draw a question about another to it
            text = f"{statement(random.choice(frames['gap']))} {random.choice(topic.questions[:4])}"
            if len(content_words(text.rpartition(". ")[2])) > 1:
                yield Turn(text, "", (topic.name,), (), "")


def _without_their_subject(some: Sequence[Sample], random: Random) -> Iterator[Sample]:
    """A question is unrelated to a task that lacks its subject, and anything of that kind."""
    for sample in some:
        meant = [subject for subject in sample.subjects if {subject.name} == sample.right]
        if not meant or sample.question.before or random.random() > 0.08:
            continue
        kind, words = kind_of(meant[0].type), stems(sample.question.text)
        rest = tuple(subject for subject in sample.subjects if subject is not meant[0])
        rivals = (s for s in rest if kind_of(s.type) == kind and kind not in ("choice", "untyped"))
        if words & stems(meant[0].about) and not any(rivals):
            yield replace(sample, subjects=rest, right=frozenset({"unrelated"}), made_up=True)


def library_entries(some: Sequence[Sample]) -> list[Entry]:
    found = [Entry(text, "", act) for act, texts in GENERAL["act"].items() for text in texts]
    found += [Entry(text, kind, kind) for kind, texts in GENERAL["kind"].items() for text in texts]
    kinds = {s.about: kind_of(s.type) for sample in some for s in sample.subjects if s.type}
    for key, texts in GENERAL["about"].items():
        abouts = key.split(", ")[:2]
        found += [Entry(t, a, kinds.get(a, "choice")) for a in abouts for t in texts]
    for sample in some:
        text, (name, *others) = " ".join(sample.question.text.split()), sorted(sample.right)
        if sample.made_up or others or (sample.question.before and not content_words(text)):
            continue
        subject = next((s for s in sample.subjects if s.name == name), None)
        about, kind = (subject.about, kind_of(subject.type)) if subject else ("", name)
        found.append(Entry(text, about, kind, sample.task))
    return list({(entry.text, entry.about): entry for entry in reversed(found)}.values())
