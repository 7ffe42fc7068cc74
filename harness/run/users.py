"""Opens the simulated user that `--user` names."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from harness.errors import UsageError
from harness.run.kinds import USER_KINDS
from harness.run.own_user import load_user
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
            yield opened
    elif own := load_user(spec):
        # Sessions still read each message with the matcher, to apply the person's preferences.
        settings = {"name": "own", "user": spec, "source": own[1], "matcher": matcher}
        yield Users(load_matcher(matcher), own=own[0], settings={**settings})
    else:
        known = ", ".join(["offline", *(f"{kind}:MODEL" for kind in USER_KINDS)])
        raise UsageError(f"There is no user {spec!r}. Use --user {known}, module:Name or a file.")
