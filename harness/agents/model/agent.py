"""Opens `--agent openai:MODEL` for a run."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from harness.agents.base import Agent, RunContext, shared
from harness.agents.model.flags import ModelFlags
from harness.agents.model.player import ModelPlayer
from harness.agents.model.preflight import sample_observation, try_endpoint
from harness.agents.model.settings import ModelSettings
from harness.errors import UsageError
from harness.llm.endpoint import Endpoint, Patience, key_from


@asynccontextmanager
async def open_model(model: str, flags: ModelFlags, context: RunContext) -> AsyncIterator[Agent]:
    settings, key = ModelSettings.of(model, flags, context), key_from(flags.api_key_env)
    if context.max_cost is not None and settings.prices is None:
        raise UsageError("--max-cost needs --prices IN,OUT, in dollars for a million tokens.")
    async with Endpoint(settings.base_url, key, Patience(flags.request_timeout)) as endpoint:
        scenario = await try_endpoint(settings, endpoint, sample_observation(context))
        if context.max_cost is not None and scenario.usage is None:
            raise UsageError("This server reports no token counts, so drop --max-cost.")
        yield Agent(
            player=shared(ModelPlayer(settings, endpoint)),
            settings=settings.to_json(),
            secrets=endpoint.secrets,
        )
