"""Gives each episode its simulated user."""

from dataclasses import dataclass
from typing import Literal

from harness.scenario.definition import Scenario
from harness.user.base import User
from harness.user.matcher import Matcher
from harness.user.offline import OfflineUser

MatcherName = Literal["embeddings", "keywords"]


@dataclass(frozen=True)
class Users:
    matcher: Matcher

    def for_scenario(self, scenario: Scenario) -> User:
        return OfflineUser(
            scenario.topics,
            self.matcher,
            instruction=scenario.instruction,
            voice=scenario.persona.voice,
            seed=scenario.setup.seed,
        )
