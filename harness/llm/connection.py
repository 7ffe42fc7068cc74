"""The HTTP client under every maker's SDK. It is slow to import."""

import ipaddress
from contextlib import aclosing
from typing import Any
from urllib.parse import urlsplit

import httpx2

from harness.errors import UsageError

MAX_REPLY = 16 * 2**20
"""Bytes. A stream of 64,000 tokens, one an event, fits."""


class _Bounded(httpx2.AsyncClient):
    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        body = bytearray()
        options["stream"] = True
        async with aclosing(await super().send(request, **options)) as response:
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY:
                    limit = f"{MAX_REPLY // 2**20} MB"
                    raise httpx2.ReadError(f"its answer is longer than {limit}.", request=request)
        headers = response.headers.copy()
        headers.pop("content-encoding", None)
        return httpx2.Response(
            response.status_code, headers=headers, content=bytes(body), request=request
        )


def http_client(base_url: str, *, follow_redirects: bool) -> httpx2.AsyncClient:
    """A server on this machine is reached directly, whatever proxy the environment names."""
    limits = httpx2.Limits(max_connections=None)
    direct = httpx2.AsyncHTTPTransport(limits=limits) if _is_local(base_url) else None
    try:
        return _Bounded(
            transport=direct, limits=limits, timeout=None, follow_redirects=follow_redirects
        )
    except (ImportError, ValueError, httpx2.InvalidURL):
        # Not quoted, since a proxy's address may hold a password.
        raise UsageError(
            "The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY cannot be used. Give an http:// "
            "address or unset it. A socks5:// one needs the package socksio."
        ) from None


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
