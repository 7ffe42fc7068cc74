"""Runs async work for callers that are not async."""

from collections.abc import Awaitable
from contextlib import AbstractAsyncContextManager, ExitStack
from typing import TypeVar

from anyio.from_thread import start_blocking_portal

T = TypeVar("T")


class Background:
    """Works from any thread, and beside a loop that is already running, as in a notebook."""

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._portal = self._stack.enter_context(start_blocking_portal())
        self._stack.callback(self._portal.call, self._portal.stop, True)

    def run(self, work: Awaitable[T]) -> T:
        return self._portal.call(lambda: work)

    def enter(self, context: AbstractAsyncContextManager[T]) -> T:
        """It stays open until `close`."""
        return self._stack.enter_context(self._portal.wrap_async_context_manager(context))

    def close(self) -> None:
        """Leaves what was entered, and cancels whatever is still being run."""
        self._stack.close()
