"""A user's own Python agent, which runs in a process of its own and sees only observations."""

from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.agents.base import Agent, RunContext


def open_own_agent(spec: str, context: "RunContext") -> AbstractAsyncContextManager["Agent"]:
    # The agent's process imports this package too, and must not pay for the engine.
    from harness.agents.own.player import open_agent

    return open_agent(spec, context)
