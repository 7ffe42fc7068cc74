"""Lets a long command tidy up when it is told to stop."""

import asyncio
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


def run_until_stopped(work: Coroutine[Any, Any, T]) -> T:
    """A first Ctrl-C or `kill` cancels the work, so that it can tidy up. A second is final."""

    async def guarded() -> T:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        stops = _stops()

        def cancel() -> None:
            assert task is not None
            task.cancel()
            for number in stops:
                loop.remove_signal_handler(number)
                signal.signal(number, signal.SIG_DFL)

        for number in stops:
            loop.add_signal_handler(number, cancel)
        return await work

    try:
        return asyncio.run(guarded())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None


@contextmanager
def interruptible() -> Iterator[None]:
    """For work that is not async: `kill` and a closed terminal act as Ctrl-C, so drafts are removed."""
    before = {number: signal.signal(number, signal.default_int_handler) for number in _stops()}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _stops() -> list[signal.Signals]:
    """Under nohup, a signal that is ignored stays ignored."""
    hangs_up = signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM] + [signal.SIGHUP] * hangs_up
