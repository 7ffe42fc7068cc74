"""What users may rely on, a line each. Run this file to add what is new to promised.txt.

A line is `NAME: PART | PART`. It still holds while today's line of that name has all its parts,
so a new name, option or choice breaks nothing, and a new required argument does.
"""

import asyncio
import dataclasses
import dis
import importlib
import inspect
import os
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    ForwardRef,
    Literal,
    Union,
    Unpack,
    get_args,
    get_origin,
    get_type_hints,
)

from harness import plugins
from harness.actions import ACTION_TYPES, KEYS
from harness.agents.model.formats import FORMATS
from harness.agents.program import tools
from harness.agents.program.api import episode_routes
from harness.agents.program.command import PLACEHOLDERS
from harness.agents.program.live import LiveEpisode, describe
from harness.agents.program.player import episode_variables
from harness.agents.reference import REFERENCE_AGENTS
from harness.cli import registry
from harness.episode import Episode
from harness.phone.text import text_phone
from harness.run import records
from harness.run.kinds import AGENT_KINDS
from harness.run.summary import SessionsSummary
from harness.scoring.metrics import METRICS
from harness.sessions.learner import SESSION_AGENTS
from harness.sessions.records import SessionRecord
from harness_emulator.adb_server.commands import COMMANDS as ADB_COMMANDS

RECORD = Path(__file__).with_name("promised.txt")
RECORDING = ".venv/bin/python tests/promises/surface.py"
MODULES = (
    *("harness", "harness.errors", "harness.gym", "harness.results", "harness_lab"),
    *("harness.sdk", "harness.sdk.ui", "harness_personas.kit", "harness_personas.life"),
    *("harness_tasks.facts.preferences", "harness.formats"),
)
ENGINE_ONLY = {
    **dict.fromkeys(
        ("Added", "Changed", "Removed"), "concerns could_be name parted specs topics verb"
    ),
    "Closing": "specs",
    "Task": "carry_out writes",
    "Norms": "declared",
    "Evidence": "conclude erase is_habit legible recover relevant",
    "Fact": "cited offered topic",
    "Node": "children content kind props walk",
    "RunFolder": "journal persona require_packs scenario stored_persona trial twin",
    "Scene": "assumption bystanders explained facts leads leaves_open schedule side_topics twists",
    "StoredEpisode": "is_whole lost_frames",
    "Suite": "definitions id",
    "Table": "chosen_fields declared",
    "Values": "choose of",
    "World": "acting_as author counters journal less made_by_agent over tables transaction",
}
"""Members of public classes that only the engine uses, and that stay free to change."""
FILES = {
    "run.json": records.RunInfo,
    "summary.json": SessionsSummary,
    "result.json": records.Result,
    "start.json": records.Start,
    "steps.jsonl": records.StepRecord,
    "session.json": SessionRecord,
    "errors/ID.json": records.ErrorRecord,
}


def surface():
    lines = [*python(), *command_line(), *programs()]
    lines += (line for name, cls in FILES.items() for line in keys(f"{name} ", cls))
    lines.append(("summary.json metrics are", METRICS))
    return collected(lines)


def collected(lines):
    return {name: list(parts) or ["exists"] for name, parts in lines}


def recorded():
    promised = {}
    for line in RECORD.read_text("utf-8").splitlines()[1:]:
        name, _, parts = line.partition(": ")
        promised.setdefault(name, []).extend(parts.split(" | "))
    return promised


def broken(promised, today):
    for name, parts in promised.items():
        if name not in today:
            yield f"{name} is gone"
        elif not set(parts) <= set(today[name]):
            yield f"{name} was {' | '.join(parts)}, and is now {' | '.join(today[name])}"


def python():
    for module in map(importlib.import_module, MODULES):
        for name in sorted(module.__all__):
            yield from _object(f"{module.__name__}.{name}", getattr(module, name))


def _object(name, value):
    if inspect.isclass(value):
        yield name, ["class", *(f"is {base.__name__}" for base in _public_bases(value))]
        if _is_ours(value.__init__) or dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
            yield from arguments(name, value)
        yield from _members(name, value)
    elif inspect.isroutine(value):
        returns = _types(inspect.signature(value).return_annotation)
        kind = "async" if inspect.iscoroutinefunction(value) else "function"
        yield name, [kind, *(f"gives {one}" for one in returns)]
        yield from arguments(name, value)
    else:
        yield name, ["module"] if isinstance(value, ModuleType) else []


def _members(name, cls):
    """What a public base class has is recorded there."""
    inherited = {member for base in _public_bases(cls) for member in _declared(base)}
    unpromised = ENGINE_ONLY.get(cls.__name__, "").split()
    for member in sorted(_declared(cls).difference(inherited, unpromised)):
        value = inspect.getattr_static(cls, member, None)
        if inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            yield from _object(f"{name}.{member}", getattr(cls, member))
        else:
            yield f"{name}.{member}", []


def _declared(cls):
    ours = [base for base in cls.__mro__ if _is_ours(base)]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if code := getattr(cls.__init__, "__code__", None):
        names |= {op.argval for op in dis.get_instructions(code) if op.opname == "STORE_ATTR"}
    return {
        name for name in names if not name.startswith("_") or name in ("__getitem__", "__iter__")
    }


def _public_bases(cls):
    modules = map(importlib.import_module, MODULES)
    public = [getattr(module, name) for module in modules for name in module.__all__]
    return [base for base in cls.__mro__[1:] if any(base is one for one in public)]


def _is_ours(value):
    return getattr(value, "__module__", "").startswith("harness")


def arguments(name, function):
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    needed = [p.name for p in given if p.default is p.empty and "VAR_" not in p.kind.name]
    yield f"{name}()", [f"needs {', '.join(needed) or 'nothing'}"]
    for position, p in enumerate(given, 1):
        stars = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**"}.get(p.kind, "")
        parts = [f"#{position}"] * (p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD))
        parts += _types(p.annotation)
        parts += [f"= {p.default!r}"] * isinstance(p.default, NoneType | int | float | str)
        yield f"{name}({stars}{p.name})", parts


def _types(hint):
    """A union's members. Python's own text for them differs between its versions."""
    origin, given = get_origin(hint), get_args(hint)
    if hint is inspect.Signature.empty:
        return []
    if origin in (Union, UnionType):
        return [one for member in given for one in _types(member)]
    if origin is Annotated:
        return _types(given[0])
    if origin is Unpack:
        return [f"{key}=" for key in inspect.get_annotations(given[0])]
    if origin is Literal:
        return [repr(value) for value in given]
    if isinstance(hint, ForwardRef | str):
        return getattr(hint, "__forward_arg__", hint).split(" | ")
    return ["None" if hint in (None, NoneType) else getattr(origin or hint, "__name__", str(hint))]


def command_line():
    for name in sorted(registry.commands()):
        yield from _command(f"harness {name}", registry.load(name))
    yield "--agent takes", [*REFERENCE_AGENTS, *SESSION_AGENTS, *(f"{k}:…" for k in AGENT_KINDS)]
    yield "--device takes", sorted(plugins.devices())
    yield "--format takes", FORMATS
    yield "--persona takes", plugins.persona_source().names()


def _command(name, command):
    unnamed = [p for p in command.params if p.param_type_name == "argument"]
    names = {p.name: p.opts[0] for p in command.params}
    names |= {p.name: f"argument {number}" for number, p in enumerate(unnamed, 1)}
    needed = [names[p.name] for p in command.params if p.required]
    yield name, [f"needs {', '.join(needed) or 'nothing'}"]
    for p in command.params:
        parts = [*_types(p.type_descriptor.annotation), *p.secondary_opts]
        parts += [f"= {p.default}"] * (p.default is not None)
        yield f"{name} {names[p.name]}", parts
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {child}", subcommand)


def programs():
    episode = asyncio.run(_episode())
    live = LiveEpisode(episode, Path("memory"))
    for route in episode_routes(live):
        yield f"HTTP {route.path}", sorted(route.methods - {"HEAD"})
    yield "HTTP observations have", describe(live, episode.observation)
    yield "HTTP actions are", ACTION_TYPES
    yield "keys are", KEYS
    for tool in (*tools.TOOLS, tools.NEXT_EPISODE):
        schema = tool.input_schema
        yield f"MCP {tool.name}", [f"needs {', '.join(schema['required']) or 'nothing'}"]
        for name, field in schema["properties"].items():
            yield f"MCP {tool.name}({name})", [field["type"], *map(repr, field.get("enum", ()))]
    yield "cmd placeholders are", PLACEHOLDERS
    variables = dict(episode_variables(episode, "").items() - os.environ.items())
    yield "cmd variables are", sorted(name for name in variables if name.startswith("HARNESS_"))
    yield "adb shell has", sorted(ADB_COMMANDS)


async def _episode():
    people = plugins.persona_source()
    scenario = next(iter(plugins.tasks().values())).build(people.load(people.default))
    await (episode := Episode(scenario, text_phone(plugins.apps()), user=None)).start()
    return episode


def keys(prefix, hint):
    """Those of a stored record, and of the records inside it."""
    if dataclasses.is_dataclass(hint):
        for name, inner in get_type_hints(hint).items():
            yield prefix + name, _types(inner) * (get_origin(inner) is Literal)
            yield from keys(f"{prefix}{name}.", inner)
    else:
        for inner in get_args(hint):
            yield from keys(prefix, inner)


if __name__ == "__main__":
    today, promised = surface(), recorded()
    for promise in broken(promised, today):
        print(f"BROKEN: {promise}")
    added = {
        name: new
        for name, parts in today.items()
        if (new := [part for part in parts if part not in promised.get(name, ())])
    }
    with RECORD.open("a", encoding="utf-8") as record:
        record.writelines(f"{name}: {' | '.join(parts)}\n" for name, parts in added.items())
    print(f"Added {len(added):,} promises to {RECORD}.")
