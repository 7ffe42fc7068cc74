"""Opens the simulated user that `--user` names."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from harness.errors import UsageError
from harness.run.kinds import USER_KINDS
from harness.user.offline import load_matcher
from harness.user.users import MatcherName, Users


@asynccontextmanager
async def open_users(
    spec: str, matcher: MatcherName, flags: Mapping[str, Any]
) -> AsyncIterator[Users]:
    prefix, _, argument = spec.partition(":")
    if spec == "offline":
        yield Users(load_matcher(matcher))
    elif prefix in USER_KINDS:
        async with USER_KINDS[prefix].open(argument, flags) as opened:
            yield Users(opened)
    else:
        known = " or ".join(["offline", *(f"{kind}:MODEL" for kind in USER_KINDS)])
        raise UsageError(f"There is no user {spec!r}. Use --user {known}.")
