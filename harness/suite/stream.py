"""The cases of an endless suite, by number."""

from collections.abc import Iterator, Sequence
from itertools import count

from harness.errors import UsageError
from harness.scenario.suite import Case, Suite
from harness.selection import phone_size_of, select_tasks
from harness.suite.subset import twist_counts


class CaseStream:
    """`stream[n]` is case n, for any n from 0. It draws only that round, and loads nobody.

    `phone_size` ("small" or "busy") and `twists` (2, or "1-3") set the difficulty.
    """

    def __init__(
        self,
        suite: Suite,
        *,
        seed: int = 0,
        phone_size: str | None = None,
        twists: int | str | None = None,
        tasks: Sequence[str] | None = None,
    ) -> None:
        if suite.rounds is None:
            raise UsageError(
                f"{suite.name} fixes its episodes, so it has no setting for their difficulty or "
                "number. Use the suite train."
            )
        if phone_size not in (None, "small", "busy"):
            raise UsageError(f"A phone's size is small or busy, not {phone_size!r}.")
        self._rounds, self._seed, self._size = suite.rounds, seed, phone_size
        self._tasks = {task.id for task in select_tasks(tasks, suite)}
        if not (sized := self.round(0)):
            raise UsageError(f"None of those tasks of {suite.name} is for a {phone_size} phone.")
        if twists is not None:
            wanted, counts = (
                twist_counts(twists),
                {c.task: suite.twists.get(c.task, 0) for c in sized},
            )
            self._tasks = {task for task, number in counts.items() if number in wanted}
            if not self._tasks:
                where = f" for a {phone_size} phone" if phone_size else ""
                raise UsageError(
                    f"None of those tasks of {suite.name}{where} has {twists} twists. They have "
                    f"{', '.join(map(str, sorted(set(counts.values()))))}."
                )
        self._held = 0, self.round(0)
        self.round_size = len(self._held[1])
        """Case n is in round `n // round_size`."""

    def round(self, number: int) -> list[Case]:
        return [
            case._replace(cluster=case.cluster or case.task)
            for case in self._rounds(self._seed, number)
            if case.task in self._tasks and self._size in (None, phone_size_of(case.persona))
        ]

    def __getitem__(self, number: int) -> Case:
        if number < 0:
            raise UsageError(f"Cases are numbered from 0, so there is no case {number}.")
        wanted, place = divmod(number, self.round_size)
        if (held := self._held)[0] != wanted:
            held = self._held = wanted, self.round(wanted)
        return held[1][place]

    def __iter__(self) -> Iterator[Case]:
        return (case for number in count() for case in self.round(number))
