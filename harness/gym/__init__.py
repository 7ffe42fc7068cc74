"""A Gymnasium environment: `gymnasium.make("harness.gym:Usual-v1", suite="train")`."""
# ruff: noqa: E402

from harness.extras import require_extra

require_extra("gym", "gymnasium")

import gymnasium

from harness.gym.env import UsualEnv
from harness.gym.splits import persona_split, task_split

__all__ = ["UsualEnv", "persona_split", "task_split"]

gymnasium.register("Usual-v0", entry_point="harness.gym:UsualEnv")
gymnasium.register(
    "Usual-v1",
    entry_point="harness.gym.v1:UsualV1",
    vector_entry_point="harness.gym.vector:UsualVector",
    # It keeps the order itself. Gymnasium's wrappers would not know that `restore` starts an episode.
    order_enforce=False,
    disable_env_checker=True,
)
