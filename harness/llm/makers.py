"""Each maker's SDK, reduced to sending one request. The SDKs are imported on first use."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from harness.extras import require_extra
from harness.llm.fields import Json


class Client(Protocol):
    errors: tuple[type[Exception], ...]
    """What `send` raises. One that has a `response` was answered."""

    async def send(self, path: str, body: Json | None, headers: Mapping[str, str]) -> str:
        """The answer's text. A GET if there is no body."""

    async def close(self) -> None: ...


class _OpenAI:
    def __init__(self, base_url: str, key: str) -> None:
        import openai

        from harness.llm.connection import http_client

        self.errors: tuple[type[Exception], ...] = (openai.APIError,)
        self._omit = openai.omit
        http = http_client(base_url, follow_redirects=True)
        self._sdk = openai.AsyncOpenAI(
            base_url=base_url, api_key=key, max_retries=0, timeout=None, http_client=http
        )

    async def send(self, path: str, body: Json | None, headers: Mapping[str, str]) -> str:
        options: Any = {"headers": dict(headers)}
        if headers.keys() & {"x-api-key", "x-goog-api-key"}:
            # A redirect to another host would carry these along, unlike Authorization.
            options["follow_redirects"] = False
            options["headers"]["Authorization"] = self._omit
        if body is None:
            return await self._sdk.get(path, cast_to=str, options=options)
        return await self._sdk.post(path, body=body, cast_to=str, options=options)

    async def close(self) -> None:
        await self._sdk.close()


class _Anthropic:
    def __init__(self, base_url: str, key: str) -> None:
        require_extra("anthropic", "anthropic")
        import anthropic

        from harness.llm.connection import http_client

        self.errors: tuple[type[Exception], ...] = (anthropic.APIError,)
        http = http_client(base_url, follow_redirects=False)
        self._sdk = anthropic.AsyncAnthropic(
            base_url=base_url, api_key=key, max_retries=0, timeout=None, http_client=http
        )

    async def send(self, path: str, body: Json | None, headers: Mapping[str, str]) -> str:
        return await self._sdk.post(path, body=body, cast_to=str)

    async def close(self) -> None:
        await self._sdk.close()


class _Gemini:
    """Only creates interactions. The SDK joins a reply that the server gives in several parts."""

    _CHECKED = ("model", "input", "system_instruction", "tools", "previous_interaction_id")

    def __init__(self, base_url: str, key: str) -> None:
        require_extra("gemini", "google.genai")
        from google.genai import Client, _interactions, errors, types

        from harness.llm.connection import http_client

        self.errors: tuple[type[Exception], ...] = (
            _interactions.APIError,
            errors.ContinuationInterruptedError,
        )
        self._http = http_client(base_url, follow_redirects=False)
        options = types.HttpOptions(
            base_url=base_url,
            api_version="v1beta",  # The SDK's default lacks preview features and `-latest` names.
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
            client_args={"trust_env": False},  # for its blocking client, which is never used
        )
        self._sdk = Client(vertexai=False, api_key=key, http_options=options)

    async def send(self, path: str, body: Json | None, headers: Mapping[str, str]) -> str:
        rest = dict(body or {})
        checked = {key: rest.pop(key) for key in self._CHECKED if key in rest}
        reply: Any = await self._sdk.aio.interactions.create(**checked, extra_body=rest)
        if hasattr(reply, "model_dump"):
            reply = reply.model_dump(mode="json", by_alias=True, exclude_none=True, warnings=False)
        return json.dumps(reply, default=str)

    async def close(self) -> None:
        self._sdk.close()
        await self._http.aclose()


class Maker(NamedTuple):
    client: Callable[[str, str], Client]
    key_variable: str
    url_variable: str
    url: str = ""
    """The maker's own server. OpenAI's API has too many others for it to be assumed."""
    version: str = ""
    """What the SDK adds to a base URL."""


MAKERS = {
    "openai": Maker(_OpenAI, "OPENAI_API_KEY", "OPENAI_BASE_URL"),
    "anthropic": Maker(
        _Anthropic, "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "https://api.anthropic.com", "/v1"
    ),
    "gemini": Maker(
        _Gemini,
        "GEMINI_API_KEY",
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
        "/v1beta",
    ),
}
