"""Opens `--agent cmd:COMMAND` for a run."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

from harness.agents.base import Agent, RunContext
from harness.agents.program.command import Command
from harness.agents.program.flags import ProgramFlags
from harness.agents.program.player import Program, open_player
from harness.errors import UsageError
from harness.extras import require_extra
from harness.llm.cost import Prices
from harness.llm.endpoint import Endpoint, Patience, checked_base_url, key_from


@asynccontextmanager
async def open_program(line: str, flags: ProgramFlags, context: RunContext) -> AsyncIterator[Agent]:
    command = Command.parse(line)
    if command.uses("mcp_url"):
        require_extra("mcp", "mcp")
    prices = Prices.parse(flags.prices) if flags.prices else None
    proxied = command.uses("model_url")
    if context.max_cost is not None and not (proxied and prices):
        raise UsageError("--max-cost needs --prices IN,OUT, and {model_url} in the command.")
    if flags.adb_port and context.workers > 1:
        raise UsageError("--adb-port leads to one phone, so it needs --workers 1.")
    settings: dict[str, Any] = {"episode_timeout": flags.episode_timeout}
    settings |= {"stdio_user": True} if flags.stdio_user else {}
    program = Program(command, flags.episode_timeout, context.step_timeout, prices)
    program.stdio_user, program.adb_port = flags.stdio_user, flags.adb_port
    secrets = command.secrets
    async with AsyncExitStack() as stack:
        if proxied:
            settings["base_url"] = url = checked_base_url(flags.base_url)
            endpoint = Endpoint(url, key_from(flags.api_key_env), Patience(flags.request_timeout))
            program.endpoint = await stack.enter_async_context(endpoint)
            secrets += endpoint.secrets
        yield Agent(
            partial(open_player, program),
            settings,
            secrets,
            source=command.source,
        )
