"""Example questions kept in a data file beside a task module, which adds to those in its code.

`food.py` has `food.questions.toml`. A table names one task or several, without the app, and a key
names a fact, or the `about` of a fixed or free field with underscores for spaces:

    ["usual_dinner, work_lunch"]
    tip = ["How much should I tip?", "What do you leave for the courier?"]
"""

import sys
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from harness.errors import TaskError, did_you_mean
from harness.textfile import decode_text

Examples: TypeAlias = Mapping[str, tuple[str, ...]]
"""For each topic's name, its questions in the file's order."""


def examples_file(module: str) -> Path:
    source = getattr(sys.modules.get(module), "__file__", None) or "unsaved"
    return Path(source).with_suffix(".questions.toml")


@cache
def read_examples(path: Path, tasks: frozenset[str]) -> Mapping[str, Examples]:
    """The examples of each of the module's tasks. No file means no examples."""
    found: dict[str, dict[str, tuple[str, ...]]] = {name: {} for name in tasks}
    for header, table in _load(path).items():
        for name in map(str.strip, header.split(",")):
            require_known(path, "task", name, tasks)
            if not isinstance(table, dict):
                raise TaskError(
                    f"{path}: write {name} as a table, [{name}], with a key for each fact."
                )
            for topic, questions in table.items():
                if not isinstance(questions, list) or not all(map(_is_question, questions)):
                    raise TaskError(f"{path}: {topic} under [{header}] must be a list of texts.")
                found[name][topic] = (*found[name].get(topic, ()), *questions)
    return found


def require_known(path: Path, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise TaskError(
            f"{path}: there is no {what} named {name!r}.{did_you_mean(name, known)} "
            f"Use one of {', '.join(sorted(known))}."
        )


def _load(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        return tomllib.loads(decode_text(path.read_bytes()))
    except UnicodeDecodeError as error:
        raise TaskError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise TaskError(f"Cannot read {path} as TOML: {error}") from error


def _is_question(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
