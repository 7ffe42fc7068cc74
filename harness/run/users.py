"""Gives each episode its simulated user."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Literal

from harness.errors import UsageError
from harness.run.kinds import USER_KINDS
from harness.task.definition import Trial
from harness.user.base import User
from harness.user.matcher import Matcher
from harness.user.offline import OfflineUser, load_matcher

MatcherName = Literal["embeddings", "keywords"]


@dataclass(frozen=True)
class Users:
    matcher: Matcher

    def for_trial(self, trial: Trial) -> User:
        return OfflineUser(
            trial.topics,
            self.matcher,
            instruction=trial.instruction,
            voice=trial.persona.voice,
            seed=trial.setup.seed,
        )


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
