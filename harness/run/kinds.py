"""The prefixes of `--agent PREFIX:...` and `--user PREFIX:...`."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Kind:
    """Both are "module:name", so that nothing heavy is imported until the kind is used."""

    opener: str
    """An async context manager. It makes its checks on entry, and raises UsageError."""
    flags: str | None = None
    """A dataclass whose fields, each `Annotated[T, typer.Option(...)] = default`, become options.

    Every call of the command imports its module, which must therefore be light.
    """

    def open(self, argument: str, given: Mapping[str, Any], *more: Any) -> Any:
        group = pkgutil.resolve_name(self.flags) if self.flags else None
        flags = group and group(**{f.name: given[f.name] for f in fields(group) if f.name in given})
        return pkgutil.resolve_name(self.opener)(argument, flags, *more)


AGENT_KINDS: dict[str, Kind] = {
    "openai": Kind(
        "harness.agents.model.agent:open_model", "harness.agents.model.flags:ModelFlags"
    ),
    "anthropic": Kind(
        "harness.agents.model.agent:open_anthropic", "harness.agents.model.flags:ModelFlags"
    ),
    "gemini": Kind(
        "harness.agents.model.agent:open_gemini", "harness.agents.model.flags:ModelFlags"
    ),
    "cmd": Kind(
        "harness.agents.program.agent:open_program", "harness.agents.program.flags:ProgramFlags"
    ),
    "mcp": Kind(
        "harness.agents.program.client:open_client", "harness.agents.program.flags:EpisodeFlags"
    ),
}
"""`opener(argument, flags, context: RunContext)` yields an `Agent`; see harness.agents.base."""

USER_KINDS: dict[str, Kind] = {
    "openai": Kind("harness.user.model:open_model_user", "harness.user.flags:UserFlags"),
}
"""`opener(argument, flags)` yields `Users`."""


def changed_flags(agent: str, user: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """Of the flags that the kinds in use take, those that are not at their defaults."""
    specs = (agent.partition(":")[0], AGENT_KINDS), (user.partition(":")[0], USER_KINDS)
    groups = flag_groups(*({name: kinds[name]} for name, kinds in specs if name in kinds))
    taken = (field for group in groups for field in fields(group))
    return {f.name: given[f.name] for f in taken if given.get(f.name, f.default) != f.default}


def flag_groups(*registries: Mapping[str, Kind]) -> list[Any]:
    names = (kind.flags for registry in registries for kind in registry.values() if kind.flags)
    return [pkgutil.resolve_name(name) for name in dict.fromkeys(names)]
