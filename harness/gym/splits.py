"""Fixed train and test splits. They share no task and no persona."""

from typing import Literal, get_args

from harness import plugins
from harness.errors import UsageError
from harness.suite.subset import split_of

Split = Literal["train", "test", "all"]

_TEST_SEEDS = range(1, 101)
_TRAIN_SEEDS = range(10_000, 20_000)


def task_split(split: Split) -> list[str]:
    """About one task in five is for testing. Its id alone decides, so new tasks move no old one."""
    _check(split)
    return [task for task in plugins.tasks() if split in ("all", split_of(task))]


def persona_split(split: Split) -> list[str]:
    """The people whom evaluations usually take, named ones and the first seeds, are for testing."""
    _check(split)
    test = [*plugins.persona_source().names(), *(f"seed:{seed}" for seed in _TEST_SEEDS)]
    train = [f"seed:{seed}" for seed in _TRAIN_SEEDS]
    return {"train": train, "test": test, "all": test + train}[split]


def _check(split: str) -> None:
    if split not in get_args(Split):
        raise UsageError(f"There is no split {split!r}. Use train, test or all.")
