"""Lays out a message, its request and its subjects as one input of the network.

    [CLS] request [SEP] message [SEP]   [CLS] something else
                                        [CLS] tip: $4
                                        [CLS] seat, like Aisle or Window ...

Every subject stands at the same place, just after the message, so their order does not matter.
Each sees the message, its own words and the first token of the others, which are its rivals.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harness.language.deberta import Array, Indices
from harness.scenario.values import Choice, Choices, YesNo
from harness.scenario.values.base import Mention
from harness.scenario.values.text import distinct, plain
from harness.user.keywords.vectors import encode
from harness.user.keywords.words import kind_of, stems
from harness.user.matcher import Reading, Subject
from harness.user.neural import marks

STANCES = ("none", "ask", "check", "plan", "usual")
"""How a message can put a subject. scripts/user_training/README.md says what each means."""
ACTS = (
    *("go", "yes", "extra", "other", "any", "obstacle", "stuck"),
    *("again", "relation", "against", "unclear", "none"),
)
"""What a message can do besides."""

_START, _BREAK = 1, 2
_LONGEST = 1400
"""The characters that are read of a message, from its end, where the questions stand."""
_MESSAGE_TOKENS, _REQUEST_TOKENS, _SUBJECT_TOKENS = 400, 28, 32
_LIKE_AN_EXAMPLE = 0.35


@dataclass(frozen=True)
class Candidate:
    """Words of the message that could be a value of one subject."""

    subject: int
    mention: Mention[Any]
    tokens: range
    traits: marks.Traits


@dataclass(frozen=True)
class Layout:
    tokens: Indices
    places: Indices
    groups: Indices
    """0 for the request and the message, 1 for what is no subject, then one for each subject."""
    marks: Array
    """A row for each token, and a column for each of MARKS."""
    firsts: Indices
    """The first token of each group from 1 on."""
    candidates: list[Candidate]

    def sees(self) -> NDArray[np.bool_]:
        first = np.isin(np.arange(len(self.tokens)), self.firsts)
        own = self.groups[:, None] == self.groups
        return np.asarray(own | (self.groups == 0) | (first[:, None] & first))


def lay_out(
    message: str, subjects: Sequence[Subject], request: str, rules: Reading, tokenizer: Any
) -> Layout:
    """`rules` is the keyword matcher's reading of the same message."""

    def tokenize(text: str) -> Any:
        # The tokenizer refuses half a character.
        return tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False)

    text = plain(message[-_LONGEST:])[-_LONGEST:].replace("\n", " \n")
    said = tokenize(text.replace("\n", "|"))
    offsets = said.offsets[-_MESSAGE_TOKENS:]
    lead = [_START, *tokenize(plain(request)).ids[:_REQUEST_TOKENS], _BREAK]
    shared = [*lead, *said.ids[-_MESSAGE_TOKENS:], _BREAK]

    def within(start: int, end: int) -> list[int]:
        return [n + len(lead) for n, (a, b) in enumerate(offsets) if a < end and b > start]

    candidates, descriptions = [], ["something else"]
    for at, subject in enumerate(subjects):
        own = []
        for mention in subject.type.locate(text, subject.options) if subject.type else ():
            if hit := within(*_span(mention, text)):
                traits = marks.of_value(rules, subject, mention)
                own.append(Candidate(at, mention, range(hit[0], hit[-1] + 1), traits))
        candidates += own
        descriptions.append(_describe(subject, own, text))
    groups = [shared]
    marked: list[dict[str, float]] = [{"request": 1} for _ in lead]
    marked += [{"message": 1} for _ in shared[len(lead) :]]
    for form, start, end in marks.questions_in(text):
        for at in within(start, end):
            marked[at][form] = 1
    anywhere, lately = stems(text), stems(_last_sentence(text))
    findings = [marks.of_message(rules), *(marks.of_subject(rules, s.name) for s in subjects)]
    for description, found in zip(map(tokenize, descriptions), findings, strict=True):
        groups.append([_START, *description.ids[:_SUBJECT_TOKENS]])
        marked.append({"subject": 1, **found})
        for word in map(stems, description.tokens[:_SUBJECT_TOKENS]):
            also = "also in its last sentence" if word & lately else "also in the message"
            marked.append({also if word & anywhere else "subject": 1})
    sizes = [len(group) for group in groups]
    places = [np.arange(size) + (len(shared) if at else 0) for at, size in enumerate(sizes)]
    return Layout(
        np.concatenate(groups),
        np.concatenate(places),
        np.repeat(np.arange(len(groups)), sizes),
        np.array([[found.get(name, 0) for name in marks.MARKS] for found in marked], np.float32),
        np.cumsum(sizes)[:-1],
        candidates,
    )


def _last_sentence(text: str) -> str:
    return text.rstrip("?. ").rpartition(". ")[2]


def _span(mention: Mention[Any], text: str) -> tuple[int, int]:
    """Where it stands in the text. A type may have read another spelling: 2 for "two"."""
    read = mention.before + mention.written + mention.after
    start, end = len(mention.before), len(mention.before) + len(mention.written)
    if not mention.written:
        return 0, len(text)
    if read != text.lower() and read != text:
        blocks = SequenceMatcher(None, read.lower(), text.lower(), autojunk=False).get_opcodes()
        start = next(c + (start - a) * (how == "equal") for how, a, b, c, _ in blocks if b > start)
        end = next(d - (b - end) * (how == "equal") for how, _, b, _, d in blocks if b >= end)
    return start, end


def _describe(subject: Subject, candidates: Sequence[Candidate], text: str) -> str:
    """Its description, what its values are like, those in the text, and an example like the text."""
    kind, words = subject.type, subject.about
    likely = [c for c in candidates if c.traits.offered or not c.traits.vague]
    written = distinct(c.mention.written for c in likely if c.mention.written)[-3:]
    if written:
        words += f": {', '.join(written)}"
    elif isinstance(kind, Choice | Choices | YesNo) and kind_of(kind) != "person":
        shortest = sorted(sorted(map(kind.label, subject.options)), key=len)[:2]
        words += f", like {' or '.join(' '.join(label.split()[:3]) for label in shortest)}"
    elif kind and kind_of(kind) not in words:
        words += f", {kind_of(kind)}"
    asking = encode(_last_sentence(text))
    likeness = {example: encode(example) @ asking for example in subject.questions}
    if likeness and max(likeness.values()) >= _LIKE_AN_EXAMPLE:
        words += f". {max(likeness, key=lambda example: likeness[example])}"
    return words
