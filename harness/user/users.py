"""Gives each episode its simulated user."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from harness.scenario.definition import Scenario
from harness.user.base import User
from harness.user.knowledge import Knowledge
from harness.user.matcher import Matcher
from harness.user.offline import OfflineUser, Reword
from harness.user.scripted import ScriptedUser

MatcherName = Literal["embeddings", "keywords"]


@dataclass(frozen=True)
class Users:
    matcher: Matcher
    reword: Reword | None = None
    own: Callable[[Scenario], User] | None = None
    """Makes a user of the researcher's, in place of the built-in one."""
    settings: dict[str, str | None] = field(default_factory=dict)

    @property
    def description(self) -> dict[str, str | None]:
        """What run.json records."""
        return self.matcher.description | self.settings

    def for_scenario(self, scenario: Scenario) -> User:
        if self.own:
            return self.own(scenario)
        if scenario.unasked or scenario.only_reply:
            return ScriptedUser(scenario)
        voice, seed = scenario.persona.voice, scenario.setup.seed
        return OfflineUser(Knowledge.of(scenario), self.matcher, voice, seed, self.reword)
