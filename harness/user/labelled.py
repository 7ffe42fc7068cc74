"""Labelled conversations, one JSON object a line. docs/simulated-user.md gives the format.

Each holds all that its user knew, so it stays valid when tasks and histories change.
"""

import json
import re
from dataclasses import dataclass
from datetime import date, time
from pathlib import Path
from typing import Any, get_args

from harness.errors import UsageError
from harness.scenario import values
from harness.scenario.dialogue import REQUEST
from harness.scenario.topic import Topic, TopicKind
from harness.textfile import decode_text
from harness.user.knowledge import Knowledge

SETS = {
    "held-out": Path(__file__).with_name("question_set") / "held_out.jsonl",
    "tuning": Path(__file__).with_name("question_set") / "tuning.jsonl",
}
_TYPES = (
    *("Time", "Day", "Count", "Minutes", "Percent", "Money", "YesNo"),
    *("Person", "Place", "Choice", "People", "Choices"),
)
_ARGUMENTS: dict[str, tuple[str, ...]] = {"Count": ("unit", "plural"), "YesNo": ("yes", "no")}
_ARGUMENTS |= {"Choice": ("aliases",), "Place": ("aliases",)}
_GO_OR_LEAVE = re.compile(r"whether\b.*\b(?:still|without)\b", re.IGNORECASE)
"""For a topic that lacks the key `go_or_leave`, its description decides."""


@dataclass(frozen=True)
class Turn:
    message: str
    reply: str
    """What the agent was told when it played, which its next message may refer to."""
    asks: tuple[str, ...]
    corrects: tuple[str, ...]
    act: str
    """What else it does, if that was labelled: "go-ahead", "unclear" and so on."""


@dataclass(frozen=True)
class Labelled:
    task: str
    knowledge: Knowledge
    turns: tuple[Turn, ...]
    separate: bool
    """Each message is put to a user who has heard no other."""
    source: str


def described(knowledge: Knowledge) -> dict[str, Any]:
    """The part of a line that says what the user knew."""
    return {
        "request": knowledge.request,
        "today": knowledge.today.isoformat(),
        "obstructed": sorted(knowledge.obstructed),
        "topics": [_described(topic) for topic in knowledge.topics],
    }


def _described(topic: Topic) -> dict[str, Any]:
    found: dict[str, Any] = {"name": topic.name, "kind": topic.kind, "about": topic.about}
    if kind := topic.type:
        name = next((n for n in _TYPES if isinstance(kind, getattr(values, n))), None)
        # A type of a task's own is kept as a choice among its labels.
        plain = _plain if name else kind.label
        found |= {"answer": kind.say(topic.value), "type": name or "Choice"}
        found |= {key: getattr(kind, key) for key in _ARGUMENTS.get(name or "", ())}
        found |= {"value": plain(topic.value), "options": list(map(plain, topic.options))}
    elif topic.answer:
        found |= {"answer": topic.answer, "go_or_leave": topic.go_or_leave}
    found["questions"] = list(topic.questions)
    return {key: value for key, value in found.items() if value not in ({}, []) or key == "value"}


def _plain(value: Any) -> Any:
    if isinstance(value, date | time):
        return value.isoformat()
    return sorted(value) if isinstance(value, frozenset) else value


def load(name: str) -> list[Labelled]:
    """A shipped set, or a file."""
    path = SETS.get(name, Path(name))
    try:
        lines = decode_text(path.read_bytes()).split("\n")
    except UnicodeError as error:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise UsageError(
            f"Cannot read the conversations in {path} ({error}). Give {', '.join(SETS)} or a file."
        ) from error
    found = []
    for number, line in enumerate(lines, 1):
        try:
            found += [_parse(json.loads(line))] if line.strip() else []
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            problem = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise UsageError(
                f"{path}, line {number}: {problem}. Each line is one conversation in JSON, as "
                "scripts/export_conversations.py writes it."
            ) from error
    if not any(one.turns for one in found):
        raise UsageError(f"{path} holds no messages.")
    return found


def knowledge_of(line: dict[str, Any]) -> Knowledge:
    """The reverse of `described`."""
    today = date.fromisoformat(line["today"])
    topics = tuple(_topic(topic, today) for topic in line["topics"])
    names, obstructed = [topic.name for topic in topics], line.get("obstructed") or []
    if obstructed is True:
        obstructed = names
    if not isinstance(obstructed, list) or not all(name in names for name in obstructed):
        raise ValueError(f'make "obstructed" true, false or a list of some of {names}')
    return Knowledge(line["request"], topics, today, frozenset(obstructed))


def _parse(line: dict[str, Any]) -> Labelled:
    knowledge = knowledge_of(line)
    names = [*(topic.name for topic in knowledge.topics), REQUEST]
    turns = []
    for number, turn in enumerate(line["turns"], 1):
        for key in ("asks", "corrects"):
            if not isinstance(turn[key], list):
                raise ValueError(f'message {number} is not labelled: make "{key}" a list')
            if unknown := [name for name in turn[key] if name not in names]:
                raise ValueError(f"message {number} names {unknown[0]!r}, which is none of {names}")
        if not isinstance(turn["message"], str):
            raise ValueError(f"message {number} is no text")
        labels = tuple(turn["asks"]), tuple(turn["corrects"]), turn.get("act") or ""
        turns.append(Turn(turn["message"], turn.get("reply", ""), *labels))
    separate, source = bool(line.get("separate")), str(line.get("source", "play"))
    return Labelled(line["task"], knowledge, tuple(turns), separate, source)


def _topic(given: dict[str, Any], today: date) -> Topic:
    if given["kind"] not in get_args(TopicKind):
        raise ValueError(f"a topic's kind is one of {get_args(TopicKind)}, not {given['kind']!r}")
    head = given["name"], given["kind"], given["about"], tuple(given.get("questions", ()))
    if (name := given.get("type")) is None:
        go_or_leave = given.get("go_or_leave", _GO_OR_LEAVE.match(given["about"]))
        return Topic(*head, answer=given.get("answer", ""), go_or_leave=bool(go_or_leave))
    if name not in _TYPES:
        raise ValueError(f"a topic's type is one of {_TYPES}, not {name!r}")
    arguments = {key: given[key] for key in _ARGUMENTS.get(name, ()) if key in given}
    kind = values.Day(today) if name == "Day" else getattr(values, name)(**arguments)
    readers: dict[str, Any] = {"Time": time.fromisoformat, "Day": date.fromisoformat}
    read = (readers | {"People": frozenset, "Choices": frozenset}).get(name, lambda value: value)
    return Topic(*head, kind, read(given["value"]), tuple(map(read, given["options"])))
