"""Defaults from harness.toml in the current folder.

A key at the top applies to every command that has that option, a table named after a command to
that command alone, and `[device-settings]` is handed to the device. A command with subcommands
reads only its table: it plays no run, so `device` or `out` would mean something else to it.
"""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from harness.cli import registry
from harness.cli.plain import complaint
from harness.errors import UsageError, did_you_mean
from harness.textfile import decode_text

FILE = "harness.toml"
_DEVICE_SETTINGS = "device-settings"
_PASTED = "\u00a0\u2018\u2019\u201c\u201d"
"""What word processors and web pages put in place of spaces and quotes."""
_NOT_RUNS = ("replay", "report", "rescore", "export", "play", "bundle", "leaderboard")
"""At the top of the file, `out` and `format` are an agent's. These commands mean other things."""


def defaults_for(name: str, command: Any, arguments: Sequence[str]) -> dict[str, Any]:
    config = _read()
    config.pop(_DEVICE_SETTINGS, None)
    tables = {key: value for key, value in config.items() if isinstance(value, dict)}
    shared = {key: value for key, value in config.items() if key not in tables}
    _refuse_unknown(shared, tables, command)
    if children := getattr(command, "commands", None):
        called = (word for word in arguments[:1] if word in children)
        return {word: _default_map(children[word], tables.get(name, {})) for word in called}
    if name in _NOT_RUNS:
        shared = {key: value for key, value in shared.items() if key not in ("out", "format")}
    return _default_map(command, shared | tables.get(name, {}))


def device_settings() -> dict[str, Any]:
    settings = _read().get(_DEVICE_SETTINGS, {})
    if not isinstance(settings, dict):
        raise UsageError(f"{FILE}: write [{_DEVICE_SETTINGS}] as a table, with its keys below it.")
    return settings


def _read() -> dict[str, Any]:
    try:
        data = Path(FILE).read_bytes()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise UsageError(f"Cannot read {FILE}: {error.strerror}.") from error
    try:
        text = decode_text(data)
        return _dashed(tomllib.loads(text))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{FILE}, line {line}, is not UTF-8. Save the file as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        hint = 'Lines look like `device = "text"` or `trials = 3`.'
        if pasted := next((mark for mark in _PASTED if mark in text), None):
            hint += f" The file holds a {unicodedata.name(pasted).lower()}; type a plain one."
        raise UsageError(f"{FILE} is not valid TOML: {error}. {hint}") from error


def _dashed(table: Mapping[str, Any]) -> dict[str, Any]:
    """`max_steps` and `max-steps` are one key. A device's settings keep their own spelling."""
    found: dict[str, Any] = {}
    for written, value in table.items():
        if (key := written.replace("_", "-")) in found:
            raise UsageError(f"{FILE} sets {key} twice. Keep one.")
        nested = isinstance(value, dict) and key != _DEVICE_SETTINGS
        found[key] = _dashed(value) if nested else value
    return found


def _own_options(command: Any) -> dict[str, Any]:
    """By flag without its dashes."""
    return {o[2:]: p for p in command.params for o in p.opts if o.startswith("--")}


def _options(command: Any) -> dict[str, Any]:
    """Those of subcommands included."""
    found = _own_options(command)
    for child in getattr(command, "commands", {}).values():
        found = _options(child) | found
    return found


def _refuse_unknown(shared: Mapping[str, Any], tables: Mapping[str, Any], command: Any) -> None:
    foreign = [key for key in shared if key not in _own_options(command)]
    # Most are those of `eval`, and loading every command takes seconds.
    if foreign and not set(foreign) <= set(_own_options(registry.load("eval"))):
        commands = {name: registry.load(name) for name in registry.commands()}
        known = {key for each in commands.values() for key in _own_options(each)}
        for key in foreign:
            if key not in known:
                if owner := next(
                    (n for n, each in commands.items() if key in _options(each)), None
                ):
                    raise UsageError(f"{FILE}: move {key} into the table [{owner}].")
                raise UsageError(
                    f"{FILE}: no command has the option {key!r}.{did_you_mean(key, known)} "
                    f"Settings of a device go under [{_DEVICE_SETTINGS}]."
                )
    for name, table in tables.items():
        if name not in (names := registry.commands()):
            hint = did_you_mean(name, [*names, _DEVICE_SETTINGS])
            raise UsageError(
                f"{FILE}: [{name}] is neither a command nor [{_DEVICE_SETTINGS}].{hint}"
            )
        options = _options(registry.load(name))
        for key in table:
            if key not in options:
                hint = did_you_mean(key, options)
                raise UsageError(f"{FILE}: `harness {name}` has no option {key!r}.{hint}")


def _default_map(command: Any, values: Mapping[str, Any]) -> dict[str, Any]:
    given = ((key, option) for key, option in _own_options(command).items() if key in values)
    return {option.name: _checked(key, values[key], option, command) for key, option in given}


def _checked(key: str, value: Any, option: Any, command: Any) -> Any:
    """The value as the command line would give it, so that both are read alike."""
    items = value if isinstance(value, list) else [value]
    if not option.multiple and len(items) != 1:
        raise UsageError(f"{FILE}: {key} takes one value, not a list.")
    words = [str(item).lower() if isinstance(item, bool) else str(item) for item in items]
    given = words if option.multiple else words[0]
    try:
        option.process_value(typer.Context(command), given)
    except typer.BadParameter as error:
        raise UsageError(f"{FILE}: {key} cannot be {value!r}. {complaint(error)}") from error
    return given
