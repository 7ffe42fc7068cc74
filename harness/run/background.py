"""An event loop on a thread of its own, for callers that are not async."""

import asyncio
import threading
from collections.abc import Awaitable
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any, TypeVar

T = TypeVar("T")


class Background:
    """Works from any thread, and beside a loop that is already running, as in a notebook."""

    def __init__(self) -> None:
        self._loop, self._stack = asyncio.SelectorEventLoop(), AsyncExitStack()
        self._in_hand: set[Future[Any]] = set()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def run(self, work: Awaitable[T]) -> T:
        async def awaited() -> T:
            return await work

        self._in_hand.add(future := asyncio.run_coroutine_threadsafe(awaited(), self._loop))
        try:
            return future.result()
        finally:
            self._in_hand.discard(future)

    def enter(self, context: AbstractAsyncContextManager[T]) -> T:
        """It stays open until `close`."""
        return self.run(self._stack.enter_async_context(context))

    def close(self) -> None:
        """Cancels whatever is still being run, and leaves what was entered."""
        try:
            for work in list(self._in_hand):
                work.cancel()
            self.run(self._stack.aclose())
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
