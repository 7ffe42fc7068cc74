"""The command line after `cmd:`. It is split once, so no value can become more than text."""

import os
import re
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

from harness.digest import digest
from harness.errors import UsageError, did_you_mean

PLACEHOLDERS = ("instruction", "now", "model_url", "mcp_url")
_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_-]+)\}")
_OPERATORS = frozenset({"|", "||", "&", "&&", ";", "<", ">", ">>", "2>&1"})
_SHELLS = frozenset({"sh", "bash", "dash", "zsh"})
_WRITTEN = re.compile(
    r"(?i)-o|[12]?>>?|(.*[-_])?(out|output|log|logfile|save|results?|report|trace)([-_].*)?"
)
"""Options, variables and redirections that name a file which the program writes."""
_LARGEST_READ = 16 << 20
_SECRET = re.compile(
    r"(?i)(?:-[\w-]*{0}[=\0]|\w*{0}=)([^\0]+)".format("(?:key|token|secret|password)")
)
_EXAMPLE = "--agent 'cmd:python run.py {instruction}'"


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]

    @classmethod
    def parse(cls, line: str) -> Self:
        try:
            words = shlex.split(line)
        except ValueError as error:
            raise UsageError(
                f"Cannot read the command after cmd: ({error}). Close its quotes."
            ) from None
        if not words:
            raise UsageError(f"Give a command after cmd:, as in {_EXAMPLE}.")
        if operators := _OPERATORS.intersection(words):
            raise UsageError(
                f"The command runs without a shell, so {min(operators)} would be an argument. "
                "Put it in a script."
            )
        _check_program(words[0])
        for before, word in pairwise(words):
            for name in _PLACEHOLDER.findall(word):
                if name not in PLACEHOLDERS and (hint := did_you_mean(name, PLACEHOLDERS)):
                    raise UsageError(f"The command has no placeholder {{{name}}}.{hint}")
            is_script = Path(words[0]).name in _SHELLS and re.fullmatch(r"-[a-z]*c", before)
            if is_script and "{instruction}" in word:
                raise UsageError(
                    'The shell would run the instruction as code. Use "$HARNESS_INSTRUCTION" there.'
                )
        return cls(tuple(words))

    def uses(self, placeholder: str) -> bool:
        return any(placeholder in _PLACEHOLDER.findall(word) for word in self.words)

    def filled(self, values: Mapping[str, str]) -> list[str]:
        return [_PLACEHOLDER.sub(lambda m: values.get(m[1], m[0]), word) for word in self.words]

    @property
    def secrets(self) -> tuple[str, ...]:
        """The values of options such as --api-key, which the run must not store."""
        pairs = map("\0".join, pairwise((*self.words, "")))
        return tuple(match[1] for match in map(_SECRET.match, pairs) if match)

    @property
    def source(self) -> str | None:
        """A hash of the files that the command names, whether code, prompts or settings."""
        parts = [part for word in self.words for part in _parts(word)]
        texts = [
            text
            for before, name in pairwise(["", *parts])
            if not (_is_option(before) and _WRITTEN.fullmatch(before)) and (text := _contents(name))
        ]
        return digest(b"\0".join(texts)) if texts else None


def _parts(word: str) -> list[str]:
    """A file may stand after `=`, after `@`, or in a shell's script."""
    if _contents(word):
        return [word]
    option, _, value = word.partition("=")
    return [option, value] if _contents(value) else re.split(r"[\s=@;'\"]+", word)


def _is_option(word: str) -> bool:
    return word.startswith("-") or word.endswith(">") or word.isupper()


def _contents(name: str) -> bytes:
    path = Path(name)
    try:
        if not path.is_file() or path.suffix in (".log", ".png"):
            return b""
        size = path.stat().st_size
        with path.open("rb") as file:
            data = file.read(_LARGEST_READ)
    except OSError:
        return b""
    # An interpreter may be updated, or differ from node to node.
    is_installed = path.is_absolute() and os.access(path, os.X_OK) and b"\0" in data[:1024]
    return b"" if is_installed else b"%d:%b" % (size, data)


def _check_program(name: str) -> None:
    if shutil.which(name):
        return
    if re.match(r"\w+=", name):
        raise UsageError(
            "The command runs without a shell. To set a variable, start it with `env`."
        )
    if Path(name).is_file():
        raise UsageError(
            f"{name} cannot be run as it stands. Put its interpreter before it, as in {_EXAMPLE}, "
            "or make it executable and give its path."
        )
    raise UsageError(f"There is no program {name!r}. Give its path, or add its folder to PATH.")
