"""Example questions that belong to no one task."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from harness.scenario.values.text import distinct
from harness.user.matcher import Subject
from harness.user.questions import question_about
from harness.user.relevance import kind_of


@dataclass(frozen=True)
class Bank:
    by_about: Mapping[str, tuple[str, ...]]
    by_kind: Mapping[str, tuple[str, ...]]
    idle: tuple[str, ...]
    """Questions that ask for no subject."""

    def extend(self, subject: Subject) -> Subject:
        """The subject with the examples that its `about` has here."""
        more = self.by_about.get(_key(subject.about), ())
        return replace(subject, questions=tuple(distinct(subject.questions + more)))

    def examples(self, subject: Subject) -> tuple[str, ...]:
        """Its own examples, and the ways to ask for anything of its name or kind."""
        name = subject.name.replace("_", " ")
        plain = question_about(subject.about), f"What {subject.about}?", f"{name.capitalize()}?"
        general = self.by_kind.get(kind_of(subject) or "", ())
        return tuple(distinct((*subject.questions, *plain, *general)))


def _key(about: str) -> str:
    return about.lower().replace("-", "")


def _read(filename: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(filename).read_text("utf-8"))


@cache
def shipped_bank() -> Bank:
    common, idle = _read("common_questions.toml"), _read("idle_questions.toml")
    return Bank(
        {
            _key(about): tuple(some)
            for abouts, some in common["about"].items()
            for about in abouts.split(", ")
        },
        {kind: tuple(some) for kind, some in common["kind"].items()},
        tuple(question for some in idle.values() for question in some),
    )
