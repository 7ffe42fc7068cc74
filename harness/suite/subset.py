"""What `--split`, `--phone-size` and `--twists` keep of a suite."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from harness.errors import UsageError


@dataclass(frozen=True)
class Subset:
    """What is None keeps everything."""

    split: str | None = None
    phone_size: str | None = None
    twists: str | None = None
    """A number, or a range such as 1-3."""

    def options(self) -> Iterator[tuple[str, str]]:
        """Each flag that is set, without its dashes, and its value."""
        given = ((name.replace("_", "-"), value) for name, value in vars(self).items())
        return ((flag, value) for flag, value in given if value is not None)

    def __str__(self) -> str:
        return " ".join(f"--{flag} {value}" for flag, value in self.options())


EVERYTHING = Subset()


def split_of(task: str) -> str:
    """About one task in five is for testing. Its id alone decides, so new tasks move no old one."""
    return "test" if int.from_bytes(sha256(task.encode()).digest()) % 5 == 0 else "train"


def twist_counts(given: int | str) -> range:
    match = re.fullmatch(r"([0-9]{1,3})(?:(?:-|\.\.)([0-9]{1,3}))?", str(given).strip())
    if not match or not (counts := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise UsageError(f"--twists takes a number or a rising range, such as 1-3, not {given!r}.")
    return counts
