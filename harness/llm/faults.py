"""Whose fault a failed request is, from the providers' statuses, codes and finish reasons."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time
from typing import Any, Literal

from harness.errors import EndpointError
from harness.llm.fields import Json, at, objects, objects_in

Cause = Literal["busy", "outage", "setup", "filter", "overflow", "model", "request"]
"""
busy, outage: the provider's, and likely to pass.
setup, filter: the account's, the address's or a content filter's. Asking again changes nothing.
overflow: the conversation no longer fits.
model: the model wrote something that the server could not pass on.
request: any other refusal.
"""

_WORDS: dict[Cause, str] = {
    "overflow": "context_length_exceeded model_context_window_exceeded model_length "
    "exceed_context_size_error request_too_large",
    "model": "malformed_function_call malformed_tool_call unexpected_tool_call too_many_tool_calls "
    "tool_use_failed schema_enforcement_failed misalignment_policy_violation",
    "filter": "content_filter content_policy_violation image_content_policy_violation invalid_prompt "
    "bio_policy cyber_policy refusal sensitive data_inspection_failed safety image_safety recitation "
    "language blocklist prohibited_content spii content_blocked model_armor jailbreak escalation",
    "setup": "insufficient_quota quota_exceeded billing_error billing_hard_limit_reached "
    "failed_precondition api_key_invalid model_not_found data_residency_mismatch pup_limited_disabled "
    "enforced_spend_limit_reached contract_spend_limit_reached linked_billing_required "
    "linked_organization_spend_limit_reached linked_organization_billing_unavailable",
    "busy": "rate_limit_exceeded rate_limit_error overloaded_error",
}
_CAUSES = {word: cause for cause, words in _WORDS.items() for word in words.split()}
_BROKEN_OFF = (
    "error abort network_error insufficient_system_resource server_timeout other malformed_response"
)

# Several servers give these no code of their own.
_PHRASES: dict[Cause, str] = {
    "overflow": r"maximum (context|model) length|context (size|window|length|limit)|too much media"
    r"|(prompt|input) is too long|maximum number of tokens allowed|payload size exceeds"
    r"|request too large for",
    "model": r"(failed to parse|error parsing) tool call",
    "filter": r"content filtering",
    "setup": r"credit balance|usage limits|api key|at most \d+ image|limit: 0\b"
    r"|enable-auto-tool-choice|(not a multimodal|invalid) model",
}
_CODE_KEYS = ("error_code", "code", "reason", "type", "status")


class RequestFailed(EndpointError):
    def __init__(
        self,
        message: str,
        status: int | None = None,
        cause: Cause = "outage",
        body: str = "",
        retry_after: float = 0,
    ) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, or None when no answer came."""
        self.cause, self.body, self.retry_after = cause, body, retry_after

    @property
    def may_pass(self) -> bool:
        return self.cause in ("busy", "outage")


class Stalled(RequestFailed):
    """No whole answer came in time."""


def cause_of_ending(ending: str) -> Cause | None:
    """None for a finish reason that leaves the reply as the model wrote it."""
    words = re.findall(r"\w+", ending.lower())  # Gemini's Chat Completions joins two.
    known = next((_CAUSES[word] for word in words if word in _CAUSES), None)
    return known or ("outage" if ending.lower() in _BROKEN_OFF.split() else None)


def cause_of_failure(status: int, body: str) -> Cause:
    if status in (401, 402, 403, 404, 405, 407, 410) or 300 <= status < 400:
        return "setup"
    # The rest of a 200 is the model's own text, which must decide nothing.
    errors: list[Any] = objects_in(body) if status >= 400 else _errors_in(body)
    said = str(errors or (body if status >= 400 else ""))[:4000]
    coded = [_CAUSES[code] for code in _codes(errors) if code in _CAUSES]
    phrased = [cause for cause, phrase in _PHRASES.items() if re.search(phrase, said, re.I)]
    if status == 429:  # Its advice may speak of keys or of the context, and mean neither.
        phrased = [c for c in phrased if re.search(r"limit: 0\b|request too large for", said, re.I)]
    if found := [cause for cause in coded if cause != "busy"] or phrased or coded:
        return found[0]
    if status in (429, 529):
        return "busy"
    if status == 413:
        return "overflow"
    return "request" if 400 <= status < 500 and status not in (408, 409, 425, 499) else "outage"


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that the server asks for."""
    with suppress(ValueError):
        return float(headers.get("retry-after-ms", "")) / 1000
    with suppress(ValueError):
        return float(headers.get("retry-after", ""))
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time()
    return 0


def _errors_in(body: str) -> list[Any]:
    holders: list[Json] = []
    for part in objects_in(body):
        holders += objects([part, part.get("response"), part.get("interaction")])
        holders += objects(part.get("choices")) + objects(part.get("steps"))
    found = [at(holder, key) for holder in holders for key in ("error", "errors")]
    return [*filter(None, found), *objects(holders, "error")]


def _codes(value: Any, depth: int = 6) -> Iterator[str]:
    if isinstance(value, dict):
        codes = (value.get(key) for key in _CODE_KEYS)
        yield from (code.rpartition("/")[2].lower() for code in codes if isinstance(code, str))
        value = list(value.values())
    if isinstance(value, list) and depth:
        for part in value:
            yield from _codes(part, depth - 1)
