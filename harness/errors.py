"""One exception tree. The class says whose fault something is; nothing matches on message text."""

from collections.abc import Iterable
from difflib import get_close_matches

# The public ones. An agent raises EndpointError; harness.gym and harness.results, the others.
__all__ = ["EndpointError", "HarnessError", "UsageError"]


class HarnessError(Exception):
    """Base of every error that the harness raises on purpose."""


class UsageError(HarnessError):
    """A wrong call or bad input. The message names the cause and the fix; exit status 2."""


class TaskError(HarnessError):
    """A task cannot be built or solved for a persona."""


class InvalidAction(HarnessError):
    """The agent's action cannot be carried out. It costs a step and is explained to the agent."""


class EpisodeOver(HarnessError):
    """An action arrived after the episode had ended."""


class InfrastructureError(HarnessError):
    """Not the agent's fault: the episode is retried and never scored."""


class DeviceError(InfrastructureError):
    """The phone or its browser failed."""


class EndpointError(InfrastructureError):
    """A model endpoint failed."""


class SimulatedUserError(InfrastructureError):
    """The simulated user failed."""


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that suggests the nearest known name, or nothing."""
    nearest = get_close_matches(wrong, list(known), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
