"""A client for model servers: bounded retries, and a key that goes nowhere else."""

import asyncio
import copy
import json
import os
import random
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

from harness.errors import UsageError
from harness.llm.completion import Completion
from harness.llm.faults import RequestFailed as RequestFailed
from harness.llm.faults import Stalled as Stalled
from harness.llm.faults import cause_of_ending, cause_of_failure, retry_after
from harness.llm.fields import Json, decoded
from harness.llm.makers import MAKERS
from harness.llm.replies import read_chat, read_interaction, read_message, read_response

Api = Literal["chat", "responses", "messages", "interactions"]
Reader = Callable[[str], Completion | None]

_APIS: dict[Api, tuple[str, Callable[[Any], Completion | None]]] = {
    "chat": ("/chat/completions", read_chat),
    "responses": ("/responses", read_response),
    "messages": ("/v1/messages", read_message),
    "interactions": ("/v1beta/interactions", read_interaction),
}
FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 60
"""Seconds between attempts. They double, unless the server asks for longer."""
_BUSY_ATTEMPTS = 8
"""Their pauses add up to two minutes, and rate limits are counted by the minute."""
_SHORTEST_SECRET = 8
"""Keys shorter than this are stand-ins such as EMPTY, which a reply may hold by chance."""


@dataclass(frozen=True)
class Patience:
    timeout: float = 300
    """Seconds for one attempt, from connecting to the last byte."""
    attempts: int = 5


def checked_base_url(given: str | None, flag: str = "--base-url", maker: str = "openai") -> str:
    """For OpenAI's API there is no default, so a key or a screenshot never goes astray."""
    made = MAKERS[maker]
    url = (given or os.environ.get(made.url_variable) or made.url).strip().rstrip("/")
    url = url.removesuffix(made.version)
    examples = "https://api.openai.com/v1, or http://localhost:8000/v1 for a local server"
    examples = made.url or examples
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


def key_from(variable: str | None, maker: str = "openai") -> str:
    """The key in a named variable, else in the maker's. Local servers need none."""
    key = os.environ.get(variable or MAKERS[maker].key_variable, "").strip()
    if variable and not key:
        # Not quoted, in case the key itself was given in place of a name.
        raise UsageError("The variable named for the API key is not set. Give its name, not a key.")
    if not (key.isascii() and key.isprintable()):
        raise UsageError("The API key holds a line break or a non-ASCII character. Set it again.")
    return key


def _failure(state: RetryCallState) -> RequestFailed:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, RequestFailed)
    return failure


def _pause(state: RetryCallState) -> float:
    """Spread a little, so that workers which were refused together do not return together."""
    pause = max(wait_exponential(FIRST_PAUSE)(state), _failure(state).retry_after)
    return min(pause, _LONGEST_PAUSE) * random.uniform(1, 1.1)


class Endpoint:
    """Use it with `async with`. Every failure is a RequestFailed."""

    def __init__(
        self, base_url: str, key: str = "", patience: Patience = Patience(), maker: str = "openai"
    ) -> None:
        self.base_url = checked_base_url(base_url, maker=maker)
        self.patience, self._key = patience, key
        self._client = MAKERS[maker].client(self.base_url, key or "none")
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep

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
        return await self.complete("chat", {**fields, "model": model, "messages": messages})

    async def complete(self, api: Api, body: Json) -> Completion:
        path, read = _APIS[api]
        return await self.request(path, body, lambda text: read(self._decode(text)))

    async def request(
        self,
        path: str,
        body: Json | None,
        read: Reader,
        headers: Mapping[str, str] | None = None,
        key_header: str | None = None,
    ) -> Completion:
        """A GET if there is no body. `read` takes the answer's text, and gives None for no reply."""
        sent = {**(headers or {}), **({key_header: self._key or "none"} if key_header else {})}
        first = time.monotonic()
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda e: isinstance(e, RequestFailed) and e.may_pass),
            stop=self._gives_up,
            wait=_pause,
            sleep=self.sleep,
            reraise=True,
        )
        async for attempt in retrying:
            with attempt:
                began = time.monotonic()
                completion = await self._attempt(path, body, read, sent)
        seconds, attempts = time.monotonic() - began, attempt.retry_state.attempt_number
        return replace(completion, seconds=seconds, waited=began - first, attempts=attempts)

    def _gives_up(self, state: RetryCallState) -> bool:
        busy = _failure(state).cause == "busy"
        return state.attempt_number >= max(self.patience.attempts, _BUSY_ATTEMPTS * busy)

    async def _attempt(
        self, path: str, body: Json | None, read: Reader, headers: Mapping[str, str]
    ) -> Completion:
        url, limit = self.base_url + path.partition("?")[0], self.patience.timeout
        # Each failure is raised outside its handler: the library's own error quotes the server,
        # which may quote the key.
        failure: RequestFailed
        try:
            async with asyncio.timeout(limit):
                text = await self._client.send(path, body, headers)
        except TimeoutError:
            failure = Stalled(f"{url} gave no answer in {limit:g} seconds.")
        except self._client.errors as error:
            if (response := getattr(error, "response", None)) is None:
                cause = self._quote(str(error.__cause__ or "") or str(error))
                failure = RequestFailed(f"{url} could not be reached: {cause}")
            else:
                status = response.status_code
                failure = self._refusal(f"{url} answered {status}", status, response.text)
                failure.retry_after = retry_after(response.headers)
        else:
            if (completion := read(text)) is None:
                failure = self._refusal(f"{url} answered with no reply", 200, text)
            elif (ended := cause_of_ending(completion.ending)) in (None, "model"):
                return completion
            else:
                lead = f"{url} ended its reply with {self._quote(completion.ending)}"
                failure = self._refusal(lead, 200, text)
                failure.cause = ended or failure.cause
        raise failure

    def _refusal(self, lead: str, status: int, text: str) -> RequestFailed:
        cause, body = cause_of_failure(status, text), self._plain(text)
        return RequestFailed(f"{lead}: {self._quote(body)}", status, cause, body)

    def _decode(self, text: str) -> Any:
        return decoded(self._plain(text) if self.secrets else text)

    def _plain(self, text: str) -> str:
        """Without the key, however JSON spelled it."""
        if (data := decoded(text)) is not None:
            text = json.dumps(data, ensure_ascii=False)
        for spelling in (json.dumps(self._key)[1:-1], self._key) if self._key else ():
            text = text.replace(spelling, "[key]")
        return text

    def _quote(self, text: str) -> str:
        words = " ".join(self._plain(text).split())[:400]
        return "".join(filter(str.isprintable, words)) or "(nothing)"
