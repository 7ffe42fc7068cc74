"""A client for OpenAI-compatible servers: bounded retries, and a key that goes nowhere else."""

import asyncio
import copy
import json
import os
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlsplit

from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    wait_exponential,
)

from harness.errors import EndpointError, UsageError
from harness.llm.completion import Completion, read_chat, read_response

_PASSING = frozenset({408, 409, 425, 429})
FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 60
"""Seconds between attempts. They double, unless the server asks for longer."""
_SHORTEST_SECRET = 8
"""Keys shorter than this are stand-ins such as EMPTY, which a reply may hold by chance."""


class RequestFailed(EndpointError):
    def __init__(self, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, or None when no answer came."""
        self.retry_after = retry_after

    @property
    def may_pass(self) -> bool:
        return self.status is None or self.status in _PASSING or not 400 <= self.status < 500


class Stalled(RequestFailed):
    """No whole answer came in time."""


@dataclass(frozen=True)
class Patience:
    timeout: float = 300
    """Seconds for one attempt, from connecting to the last byte."""
    attempts: int = 5


def checked_base_url(given: str | None, flag: str = "--base-url") -> str:
    """The named server. There is no default, so a key or a screenshot never goes astray."""
    url = (given or os.environ.get("OPENAI_BASE_URL", "")).strip().rstrip("/")
    examples = "https://api.openai.com/v1, or http://localhost:8000/v1 for a local server"
    if not url:
        raise UsageError(f"Name the model's server with {flag} or OPENAI_BASE_URL: {examples}.")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable():
        raise UsageError(f"{flag} is not an HTTP address. Give one like {examples}.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise UsageError(
            f"{flag} is recorded with the run, so it may hold no password or query. "
            "Put the key in an environment variable."
        )
    return url


def key_from(variable: str | None) -> str:
    """The key in a named variable, else in OPENAI_API_KEY. Local servers need none."""
    key = os.environ.get(variable or "OPENAI_API_KEY", "").strip()
    if variable and not key:
        # Not quoted, in case the key itself was given in place of a name.
        raise UsageError("The variable named for the API key is not set. Give its name, not a key.")
    if not (key.isascii() and key.isprintable()):
        raise UsageError("The API key holds a line break or a non-ASCII character. Set it again.")
    return key


def _pause(state: RetryCallState) -> float:
    asked = getattr(state.outcome and state.outcome.exception(), "retry_after", 0)
    return min(max(asked, wait_exponential(FIRST_PAUSE)(state)), _LONGEST_PAUSE)


class Endpoint:
    """Use it with `async with`. Every failure is a RequestFailed."""

    def __init__(self, base_url: str, key: str = "", patience: Patience = Patience()) -> None:
        import openai  # Slow to import, and most commands never need it.

        self.base_url, self.patience, self._key = checked_base_url(base_url), patience, key
        self._client = openai.AsyncOpenAI(
            base_url=self.base_url, api_key=key or "none", max_retries=0, timeout=None
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    @property
    def secrets(self) -> tuple[str, ...]:
        return (self._key,) if len(self._key) >= _SHORTEST_SECRET else ()

    def trying(self, attempts: int) -> Self:
        """The same connections, with another number of attempts."""
        other = copy.copy(self)
        other.patience = replace(self.patience, attempts=attempts)
        return other

    async def chat(
        self, model: str, messages: Sequence[Mapping[str, Any]], **fields: Any
    ) -> Completion:
        body = {**fields, "model": model, "messages": messages}
        return await self.request("/chat/completions", body, lambda t: read_chat(self._decode(t)))

    async def respond(self, model: str, **fields: Any) -> Completion:
        """The Responses API."""
        body = {**fields, "model": model}
        return await self.request("/responses", body, lambda t: read_response(self._decode(t)))

    async def request(
        self, path: str, body: Mapping[str, Any] | None, read: Callable[[str], Completion | None]
    ) -> Completion:
        """A GET if there is no body. `read` takes the answer's text, and None has it sent again."""
        first = time.monotonic()
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda e: isinstance(e, RequestFailed) and e.may_pass),
            stop=stop_after_attempt(self.patience.attempts),
            wait=_pause,
            reraise=True,
        )
        async for attempt in retrying:
            with attempt:
                began = time.monotonic()
                completion = await self._attempt(path, body, read)
        seconds, attempts = time.monotonic() - began, attempt.retry_state.attempt_number
        return replace(completion, seconds=seconds, waited=began - first, attempts=attempts)

    async def _attempt(
        self, path: str, body: Mapping[str, Any] | None, read: Callable[[str], Completion | None]
    ) -> Completion:
        import openai

        url, limit = self.base_url + path, self.patience.timeout
        # Each failure is raised outside its handler: the library's own error quotes the server,
        # which may quote the key.
        failure: RequestFailed
        try:
            async with asyncio.timeout(limit):
                if body is None:
                    text = await self._client.get(path, cast_to=str)
                else:
                    text = await self._client.post(path, body=dict(body), cast_to=str)
        except TimeoutError:
            failure = Stalled(f"{url} gave no answer in {limit:g} seconds.")
        except openai.APIStatusError as error:
            status, response = error.status_code, error.response
            wait = response.headers.get("retry-after", "")
            message = f"{url} answered {status}: {self._quote(response.text)}"
            failure = RequestFailed(message, status, float(wait) if wait.isdecimal() else 0)
        except openai.APIError as error:
            cause = self._quote(str(error.__cause__ or "") or str(error))
            failure = RequestFailed(f"{url} could not be reached: {cause}")
        else:
            if (completion := read(text)) is not None:
                return completion
            failure = RequestFailed(f"{url} answered with no reply: {self._quote(text)}", 200)
        raise failure

    def _decode(self, text: str) -> Any:
        """The JSON value, without the key and without halves of surrogate pairs."""
        try:
            plain = json.dumps(json.loads(text), ensure_ascii=False)
            if self.secrets:
                plain = self._hide_key(plain)
            return json.loads(plain.encode(errors="replace"))
        except (ValueError, RecursionError):
            return None

    def _quote(self, text: str) -> str:
        if (data := self._decode(text)) is not None:
            text = json.dumps(data, ensure_ascii=False)
        words = " ".join(self._hide_key(text).split())[:400]
        return "".join(filter(str.isprintable, words)) or "(nothing)"

    def _hide_key(self, text: str) -> str:
        for spelling in (json.dumps(self._key)[1:-1], self._key) if self._key else ():
            text = text.replace(spelling, "[key]")
        return text
