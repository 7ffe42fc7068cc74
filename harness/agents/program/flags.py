"""The options of `--agent cmd:` and `mcp:`. Every command imports this module, so it stays light."""

from dataclasses import dataclass
from typing import Annotated

from typer import Option

from harness.agents.model.flags import ServerFlags
from harness.errors import UsageError


@dataclass(frozen=True)
class EpisodeFlags:
    episode_timeout: Annotated[
        float, Option(metavar="SECONDS", help="(cmd:, mcp:) How long one episode may take.")
    ] = 1800

    def __post_init__(self) -> None:
        if not 0 < self.episode_timeout <= 86_400:
            raise UsageError("--episode-timeout must be above 0 and at most 86400 seconds.")


@dataclass(frozen=True)
class ProgramFlags(EpisodeFlags, ServerFlags):
    stdio_user: Annotated[
        bool,
        Option("--stdio-user", help="(cmd:) Answer its prompts, so that input() asks the user."),
    ] = False
    adb_port: Annotated[
        int | None,
        Option(
            metavar="PORT",
            min=1024,
            max=65535,
            help="(cmd:) Serve adb here, for a client that opens 5037 itself. One worker only.",
        ),
    ] = None
