"""Persona files: YAML, with the profile's entries grouped by dimension."""

import codecs
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml

from harness.errors import UsageError
from harness_personas.added import Entry
from harness_personas.profile import spell

FORMAT = 1
_LARGEST, _LONGEST_REPEATED = 1_000_000, 200


def read(path: Path) -> tuple[int, dict[str, str], list[Entry]]:
    """The seed, each entry as text (YAML's own guesses would make 7:30 a number), and added history."""
    given: dict[str, str] = {}
    root = _parse(path)
    lists = [pair for pair in root.value if str(pair[0].value).casefold() == "history"]
    root.value = [pair for pair in root.value if pair not in lists]
    for key, text, line in _entries(root, ""):
        if key in given:
            raise UsageError(f"{key} is given twice, the second time on line {line}. Keep one.")
        given[key] = text
    if (version := given.pop("format", str(FORMAT))) != str(FORMAT):
        raise UsageError(
            f"Its format is {version}, and this release reads {FORMAT}. Upgrade usual-harness."
        )
    seed = given.pop("seed", None) or str(crc32(given.get("identity.name", "").encode()))
    if not seed.isdecimal() or len(seed) > 20:
        raise UsageError(f"seed: {seed!r} is not a whole number of at most 20 digits.")
    return int(seed), given, [entry for _, node in lists for entry in _history(node)]


def dump(seed: int, profile: Mapping[str, Any], history: Sequence[Entry] = ()) -> str:
    document: dict[str, Any] = {"format": FORMAT, "seed": seed}
    for key, value in profile.items():
        dimension, _, name = key.partition(".")
        document.setdefault(dimension, {})[name] = spell(value)
    text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True)
    if history:
        added = {"history": [entry.written() for entry in history]}
        text += yaml.safe_dump(added, sort_keys=False, default_flow_style=None, width=200)
    return text


def _history(node: yaml.Node) -> Iterator[Entry]:
    for entry in node.value if isinstance(node, yaml.SequenceNode) or not node.value else [node]:
        try:
            if entry is node or not isinstance(entry, yaml.MappingNode):
                raise UsageError("write a line like `- {at: TIME, action: buy, item: NAME}`.")
            yield Entry.read({key: text for key, text, _ in _entries(entry, "")})
        except UsageError as error:
            raise UsageError(f"history, on line {entry.start_mark.line + 1}: {error}") from error


def _parse(path: Path) -> yaml.Node:
    try:
        if path.stat().st_size > _LARGEST:
            raise UsageError("It is over 1 MB, which no persona needs.")
        raw = path.read_bytes()
    except OSError as error:
        raise UsageError(f"It cannot be read: {error.strerror}.") from error
    try:
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    try:
        # Pasted text may bring a code fence, no-break spaces, full-width letters and loose accents.
        text = re.sub(r"(?m)^```\w*\s*?$", "", unicodedata.normalize("NFKC", text)).expandtabs(2)
        _refuse_repeats(text)
        root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(f"It is not valid YAML: {error}") from error
    if not isinstance(root, yaml.MappingNode):
        raise UsageError(
            "It holds no entries. `harness persona --yaml` prints a file to start from."
        )
    return root


def _refuse_repeats(text: str) -> None:
    """A few aliases of lists of aliases stand for millions of values."""
    single = set()
    for event in yaml.parse(text, yaml.BaseLoader):
        if isinstance(event, yaml.ScalarEvent) and len(event.value) <= _LONGEST_REPEATED:
            single.add(event.anchor)
        elif isinstance(event, yaml.AliasEvent) and event.anchor not in single:
            raise UsageError(
                f"*{event.anchor} stands for more than a value of {_LONGEST_REPEATED} characters. "
                "Write it out."
            )


def _entries(node: yaml.Node, prefix: str) -> Iterator[tuple[str, str, int]]:
    for name, value in node.value:
        key = prefix + "_".join(str(name.value).casefold().replace("-", " ").split())
        line = name.start_mark.line + 1
        if isinstance(value, yaml.MappingNode) and not prefix:
            yield from _entries(value, f"{key}.")
        elif not isinstance(value, yaml.ScalarNode):
            raise UsageError(f"{key}, on line {line}, takes a single value.")
        elif value.value.strip() not in ("", "~", "null"):
            yield key, value.value.strip(), line
