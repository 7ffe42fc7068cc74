"""`eval --like RUN`: takes the defaults of `eval` from an earlier run or a bundle."""

import functools
import inspect
import json
import shlex
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Context, Option

from harness.cli.output import printable
from harness.errors import UsageError
from harness.run.kinds import AGENT_KINDS, USER_KINDS, flag_groups

if TYPE_CHECKING:
    from harness.run.records import RunInfo

_OF_THIS_SITTING = {"out", "name", "estimate", "workers", "ray", "video", "max_cost", "browser"}
_OF_THIS_SITTING |= {"pack", "like", "public_url", "capabilities", "agent", "prompt"}
_REACHES_OUT = ("url", "env", "port", "device_setting")
"""Endings of options that could send a key or a screenshot somewhere, or open a port."""


def _spare_agent(context: Context, like: Path | None) -> Path | None:
    if like is not None:
        context.default_map = {"agent": "", **(context.default_map or {})}
    return like


Like = Annotated[
    Path | None,
    Option(
        metavar="RUN|BUNDLE",
        help="Repeat the settings of this run. Other options override them.",
        callback=_spare_agent,
        is_eager=True,
    ),
]


def with_like(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def repeating(*, like: Path | None, **given: Any) -> None:
        command(**given | (_repeated(like.expanduser(), given) if like else {}))

    signature = inspect.signature(command)
    option = inspect.Parameter(
        "like", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Like
    )
    repeating.__annotations__ = {**command.__annotations__, "like": Like}
    repeating.__signature__ = signature.replace(parameters=[*signature.parameters.values(), option])  # type: ignore[attr-defined]
    return repeating


def _repeated(path: Path, given: dict[str, Any]) -> dict[str, Any]:
    """The values of the options that the command line leaves open, read as it would read them."""
    from harness.bundle.reading import open_run
    from harness.report.rerun import plan_options, setting_options, words_of
    from harness.run.writer import was_played_here
    from harness.suite.cases import find_suite

    context, run = given["context"], open_run(path)
    run.require_packs()
    if (was := run.info.suite) and was.version != (now := find_suite(was.name).version):
        raise UsageError(
            f"{path} is of {was.name} v{was.version}, and this is v{now}. Repeat it from the commit "
            "that docs/suites.md names for its version."
        )
    sources = {name: context.get_parameter_source(name) for name in context.params}
    typed = {name for name, source in sources.items() if source and source.name == "COMMANDLINE"}
    agent = given["agent"] if "agent" in typed else run.info.settings.agent
    stored = [*plan_options(run.info), *setting_options(run.info), ("agent", agent)]
    # The flags of another agent, user or device than the run's would do nothing, or harm.
    typed_or_idle = set(typed)
    if agent.partition(":")[0] != run.info.settings.agent.partition(":")[0]:
        typed_or_idle |= _flags_of(AGENT_KINDS)
    typed_or_idle |= _flags_of(USER_KINDS) if "user" in typed else set()
    typed_or_idle |= {"device_setting"} if "device" in typed else set()
    wanted = [(flag, value) for flag, value in stored if value is not None]
    wanted = [(flag, value) for flag, value in wanted if _name(flag) not in typed_or_idle]
    here = was_played_here(path)
    if lacking := [*_to_be_typed(run.info, wanted, here)]:
        why = "does not store everything" if here else "may be somebody else's"
        raise UsageError(
            f"{path} {why}, so no code, file or address is taken from it. It was run with:\n"
            + "".join(f"  {shlex.join(words_of([option]))}\n" for option in lacking)
            + "Give your own value for each of these, or the same if you trust it."
        )
    print(printable(f"Like {path}: {shlex.join(words_of(wanted))}"), file=sys.stderr)
    # One word an option, so that no stored value can be read as another option.
    words = ["=".join(words_of([option])) for option in (("agent", agent), *wanted)]
    read = context.command.make_context("harness eval", words)
    # What the run left at its default is taken too, so that harness.toml changes nothing.
    taken = {_name(flag) for flag, _ in wanted} | set(given) - _OF_THIS_SITTING - typed_or_idle
    taken -= {name for name in given if name.endswith(_REACHES_OUT) and not read.params.get(name)}
    values = {name: read.params[name] for name in taken - {"context"}}
    if "trials" in values:
        context.set_parameter_source("trials", read.get_parameter_source("trials"))
    return {name: list(v) or None if isinstance(v, tuple) else v for name, v in values.items()}


def _to_be_typed(
    info: "RunInfo", options: list[tuple[str, object]], here: bool
) -> Iterator[tuple[str, object]]:
    from harness.agents.reference import REFERENCE_AGENTS
    from harness.report.rerun import PLACEHOLDERS
    from harness.run.secrets import BLANK
    from harness.sessions.learner import SESSION_AGENTS

    files = {persona.spec for persona in info.plan.personas if persona.from_file}
    for flag, value in options:
        text = value if isinstance(value, str) else json.dumps(value)
        harmless = {
            "agent": text in REFERENCE_AGENTS or text in SESSION_AGENTS,
            "user": text.partition(":")[0] in USER_KINDS,
            "device": text == "text",
            "persona": text not in files,
        }.get(flag, flag != "prompt")
        unknown = BLANK in text or text.rpartition(":")[2] in PLACEHOLDERS or text == "human"
        if unknown or not (here or (harmless and not _name(flag).endswith(_REACHES_OUT))):
            yield flag, value


def _flags_of(*registries: Any) -> set[str]:
    return {name for group in flag_groups(*registries) for name in group.__dataclass_fields__}


def _name(flag: str) -> str:
    return flag.removeprefix("no-").replace("-", "_")
