"""A Gymnasium environment: `gymnasium.make("harness.gym:Usual-v0", split="train")`."""
# ruff: noqa: E402

from harness.extras import require_extra

require_extra("gym", "gymnasium")

import gymnasium

from harness.gym.env import UsualEnv
from harness.gym.splits import persona_split, task_split

__all__ = ["UsualEnv", "persona_split", "task_split"]

gymnasium.register("Usual-v0", entry_point="harness.gym:UsualEnv")
