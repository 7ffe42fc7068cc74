"""A Gymnasium environment: `gymnasium.make("harness.gym:Usual-v0", split="train")`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note('Install the extra from the checkout: pip install ".[gym]"')
    raise

from harness.gym.env import UsualEnv
from harness.gym.splits import persona_split, task_split

__all__ = ["UsualEnv", "persona_split", "task_split"]

gymnasium.register("Usual-v0", entry_point="harness.gym:UsualEnv")
