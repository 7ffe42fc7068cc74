"""The benchmark's tasks, one module for each leading app."""

from harness_tasks.facts import norms  # noqa: F401  (declares them, for every task)
