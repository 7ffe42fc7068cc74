"""`--stdio-user`: what a program prints before it waits for a line is a question to the user."""

import asyncio
import re
import socket
from contextlib import suppress

from harness.actions import MAX_TEXT
from harness.agents.program.live import LiveEpisode
from harness.errors import HarnessError

_TICK = 0.1
_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


class Prompts:
    """Give the program `stdin`, pass its output to `hear`, and run `answer` beside it.

    No system says that a process waits for input, and a pause in its output proves nothing. So it
    is offered one space, which is taken back unless something reads it.
    """

    def __init__(self, live: LiveEpisode) -> None:
        self._live = live
        self._ours, self.stdin = socket.socketpair()
        self._printed, self._contacts, self._chunks = "", 0, 0

    def hear(self, text: str) -> None:
        self._printed = (self._unanswered + text)[-MAX_TEXT:]
        self._contacts, self._chunks = self._live.contacts, self._chunks + 1

    async def answer(self) -> None:
        with suppress(HarnessError):  # the episode keeps its own faults
            while True:
                if await self._stays_quiet() and await self._is_reading():
                    question, self._printed = question_in(self._printed), ""
                    seen = await self._live.act({"type": "ask", "question": question})
                    said = " ".join(filter(None, [seen.error or seen.reply, seen.message]))
                    self._ours.sendall(" ".join(said.split()).encode(errors="replace") + b"\n")

    def close(self) -> None:
        self._ours.close()
        self.stdin.close()

    @property
    def _unanswered(self) -> str:
        """A call to the phone ends a prompt: `adb shell` reads standard input too."""
        return self._printed if self._contacts == self._live.contacts else ""

    async def _stays_quiet(self) -> bool:
        chunks = self._chunks
        await asyncio.sleep(_TICK)
        return chunks == self._chunks and bool(question_in(self._unanswered))

    async def _is_reading(self) -> bool:
        self._ours.sendall(b" ")
        quiet = await self._stays_quiet()
        try:
            self.stdin.recv(MAX_TEXT, socket.MSG_DONTWAIT)
        except BlockingIOError:
            return quiet
        return False


def question_in(output: str) -> str:
    """The last line of words, or the question that stands before a prompt such as "Answer:"."""
    lines = [line.strip() for line in _ESCAPE.sub("", output).splitlines()]
    before, last = ["", "", *(line for line in lines if any(map(str.isalnum, line)))][-2:]
    is_label = len(last.split()) <= 3 and last.endswith((":", ">"))
    return before if is_label and before.endswith("?") else last
