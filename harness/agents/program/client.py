"""`--agent mcp:PORT`: the run waits for an MCP client that someone else has started."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette

from harness.agents.base import Agent, RunContext, shared
from harness.agents.program.flags import EpisodeFlags
from harness.agents.program.live import LiveEpisode
from harness.episode import Episode
from harness.errors import EpisodeOver, InvalidAction, UsageError
from harness.extras import require_extra
from harness.phone.guard import MAX_BODY, own_origin_only
from harness.phone.server import serve

_FAREWELL = 3
"""Seconds for the client to ask for another episode, and learn that there is none."""


@asynccontextmanager
async def open_client(port: str, flags: EpisodeFlags, context: RunContext) -> AsyncIterator[Agent]:
    if not (port.isdecimal() and len(port) < 6 and int(port) < 65536):
        raise UsageError("Give the port to listen on, as in --agent mcp:8765.")
    if context.workers > 1 or context.max_cost is not None:
        raise UsageError(
            "--agent mcp: serves one client, whose spend it cannot see. For --workers or "
            "--max-cost, start the client with cmd: and {mcp_url}."
        )
    require_extra("mcp", "mcp")
    from harness.agents.program.tools import mcp_routes

    player = _Usher(flags.episode_timeout, context.step_timeout)
    async with (
        mcp_routes(player.current, player.begin_next) as routes,
        serve(
            own_origin_only(Starlette(routes=routes, max_body_size=MAX_BODY)), port=int(port)
        ) as url,
    ):
        print(f"Waiting for an MCP client at {url}/mcp", file=sys.stderr, flush=True)
        yield Agent(shared(player), {"episode_timeout": flags.episode_timeout})
        await player.close()


class _Usher:
    """Hands each episode to the client when it asks for one. No clock runs until then."""

    memory_folder: Path | None = None

    def __init__(self, episode_timeout: float, step_timeout: float) -> None:
        self._limits = episode_timeout, step_timeout
        self._live: LiveEpisode | None = None
        self._requests = asyncio.Queue[asyncio.Future[bool]]()

    def current(self) -> LiveEpisode:
        if self._live is None:
            raise InvalidAction("No episode has begun. Call next_episode.")
        return self._live

    async def begin_next(self) -> None:
        if self._live and not self._live.ended.is_set():
            raise InvalidAction(
                "This episode is still open. See it with observe; end it with done."
            )
        self._requests.put_nowait(request := asyncio.get_running_loop().create_future())
        if not await request:
            raise EpisodeOver("The run is over: there are no more episodes.")

    async def play(self, episode: Episode) -> None:
        request = await self._next_request()
        self._live = live = LiveEpisode(episode, self.memory_folder)
        request.set_result(True)
        while not self._requests.empty():  # a call that was sent twice gets the same episode
            if not (repeat := self._requests.get_nowait()).done():
                repeat.set_result(True)
        late = asyncio.create_task(live.overrun(*self._limits))
        ended = asyncio.create_task(live.ended.wait())
        try:
            await asyncio.wait([late, ended], return_when=asyncio.FIRST_COMPLETED)
            await live.conclude("timeout", late.result() if late.done() else "")
        finally:
            late.cancel()
            ended.cancel()

    async def close(self) -> None:
        if self._live is not None:
            self._live.ended.set()
            with suppress(TimeoutError):
                (await asyncio.wait_for(self._next_request(), _FAREWELL)).set_result(False)

    async def _next_request(self) -> asyncio.Future[bool]:
        while (request := await self._requests.get()).cancelled():
            pass
        return request
