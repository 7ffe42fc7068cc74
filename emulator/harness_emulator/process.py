"""A long-running program that we started, and therefore must stop."""

import atexit
import contextlib
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from harness.errors import DeviceError

POLL = 0.25
GRACE = 20.0


@contextlib.contextmanager
def kill_as_ctrl_c() -> Iterator[None]:
    """Lets `kill` unwind the program, so that it releases its devices, unless it handles that."""
    on_main = threading.current_thread() is threading.main_thread()
    if not on_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


class Process:
    def __init__(self, name: str, command: Sequence[object]) -> None:
        self.name = name
        self._stopped = threading.Event()
        descriptor, log = tempfile.mkstemp(prefix="usual-", suffix=".log")
        self._log = Path(log)
        with os.fdopen(descriptor, "wb") as output:
            # A group of its own: Ctrl-C reaches us first, and its children stop with it.
            self._child = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        atexit.register(self.stop)

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def output(self) -> str:
        try:
            return self._log.read_text(errors="replace")
        except FileNotFoundError:  # stopped meanwhile
            return ""

    def wait_until(
        self,
        ready: Callable[[], bool],
        timeout: float,
        fix: str,
        cancelled: threading.Event | None = None,
    ) -> None:
        """Raises DeviceError, and stops the program, if it ends or is not ready in time."""
        deadline = time.monotonic() + timeout
        while self.alive and time.monotonic() < deadline:
            if ready() and self.alive:
                return
            if (cancelled or self._stopped).wait(POLL):
                break
        what = f"was not ready after {timeout:g} s" if self.alive else "ended while starting"
        last = "\n".join(self.output().splitlines()[-8:])
        self.stop()
        raise DeviceError(f"{self.name} {what}. {fix}" + (f" It said:\n{last}" if last else ""))

    def stop(self) -> None:
        if self._stopped.is_set():
            return
        self._signal(signal.SIGTERM)
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(GRACE)
        finally:
            self._signal(signal.SIGKILL)
            self._child.wait()
            self._stopped.set()
            self._log.unlink(missing_ok=True)
            atexit.unregister(self.stop)

    def _signal(self, number: signal.Signals) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, number)
