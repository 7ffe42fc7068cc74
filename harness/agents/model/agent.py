"""Opens `--agent openai:MODEL`, `anthropic:MODEL` or `gemini:MODEL` for a run."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from harness.agents.base import Agent, RunContext, shared
from harness.agents.model.calibration import check_taps
from harness.agents.model.flags import ModelFlags
from harness.agents.model.player import ModelPlayer
from harness.agents.model.preflight import try_endpoint
from harness.agents.model.settings import ModelSettings
from harness.agents.model.trial import sample_observation
from harness.errors import UsageError
from harness.llm.endpoint import Endpoint, Patience, key_from
from harness.llm.makers import MAKERS


@asynccontextmanager
async def open_model(
    model: str, flags: ModelFlags, context: RunContext, maker: str = "openai"
) -> AsyncIterator[Agent]:
    settings = ModelSettings.of(model, flags, context, maker)
    key, made = key_from(flags.api_key_env, maker), MAKERS[maker]
    if not key and settings.base_url == made.url:
        raise UsageError(f"Set {made.key_variable}, or name the key's variable with --api-key-env.")
    if context.max_cost is not None and settings.prices is None:
        raise UsageError("--max-cost needs --prices IN,OUT, in dollars for a million tokens.")
    async with Endpoint(settings.base_url, key, Patience(flags.request_timeout), maker) as endpoint:
        sample = sample_observation(context)
        reply = await try_endpoint(settings, endpoint, sample, bool(flags.extra_body))
        if context.max_cost is not None and reply.usage is None:
            raise UsageError("This server reports no token counts, so drop --max-cost.")
        if warning := await check_taps(settings, endpoint, sample, reply):
            print(f"Warning: {warning}", file=sys.stderr)
        yield Agent(
            player=shared(ModelPlayer(settings, endpoint)),
            settings=settings.to_json(),
            secrets=endpoint.secrets,
        )


open_anthropic = partial(open_model, maker="anthropic")
open_gemini = partial(open_model, maker="gemini")
