"""What all the episodes of one environment or server have in common."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from harness.errors import UsageError
from harness.rollout.reward import RewardName
from harness.run.request import screen_width
from harness.scenario.definition import History, Instructions
from harness.user.users import MatcherName

MOST_STEPS = 10_000
_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


@dataclass(frozen=True)
class Settings:
    """Plain values only, since they are also sent to workers. They mean what `eval`'s flags do."""

    suite: str | None = None
    split: Literal["train", "test", None] = None
    phone_size: Literal["small", "busy", None] = None
    twists: int | str | None = None
    tasks: tuple[str, ...] = ()
    personas: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    seed: int = 0
    device: Literal["virtual", "text"] = "virtual"
    screen: str = "1080x2400"
    browser: str | None = None
    history: History = "apps"
    instructions: Instructions = "vague"
    distractions: bool = False
    hints: bool = False
    max_steps: int | None = None
    user: str = "offline"
    matcher: MatcherName = "embeddings"
    user_flags: Mapping[str, Any] = field(default_factory=dict)
    reward: RewardName = "clean"

    def __post_init__(self) -> None:
        check_fields(self)
        screen_width(self.screen)
        steps = self.max_steps
        if steps is not None and not (type(steps) is int and 1 <= steps <= MOST_STEPS):
            raise UsageError(f"max_steps must be from 1 to {MOST_STEPS:,}, not {steps!r}.")


def check_fields(record: object) -> None:
    """Holds a dataclass to its plain annotations: str, int, bool and Literal."""
    words = {str: "text", int: "a whole number", bool: "true or false"}
    for name, hint in _hints(type(record)).items():
        value = getattr(record, name)
        if get_origin(hint) is Literal:
            check_choice(name, value, get_args(hint))
        elif hint in words and type(value) is not hint:
            raise UsageError(f"{name} must be {words[hint]}, not {value!r:.60}.")


def check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        listed = ", ".join(map(repr, choices))
        raise UsageError(f"{name} must be one of {listed}, not {value!r:.60}.")
