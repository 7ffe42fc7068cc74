"""Numbers a suite's episodes, so that a reset's seed names one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from harness import plugins
from harness.errors import UsageError
from harness.rollout.settings import Settings, check_choice, check_fields
from harness.scenario.definition import History, Instructions, Setup
from harness.scenario.suite import Case
from harness.selection import is_seeded, select_personas
from harness.suite.cases import find_suite, select_cases
from harness.suite.stream import CaseStream
from harness.suite.subset import Subset

STARTS = 900_000
"""Where no seed is given, numbers count up from a random one below this."""
_LARGEST = 2**63
_NARROWING = ("task", "persona", "phone_size", "twists")


@dataclass(frozen=True)
class Choice:
    """One episode: the one that `eval` plays with the flags of the same names."""

    suite: str
    task: str
    persona: str
    pair: str
    seed: int
    trial: int
    history: History
    instructions: Instructions
    distractions: bool
    hints: bool

    def __post_init__(self) -> None:
        check_fields(self)
        if not (0 <= self.trial <= _LARGEST and abs(self.seed) <= _LARGEST):
            raise UsageError("A trial counts from 0, and neither it nor a seed may pass 2**63.")

    @property
    def setup(self) -> Setup:
        shown = self.history, self.instructions
        return Setup(self.seed, self.trial, *shown, {}, self.distractions, self.hints)

    @property
    def info(self) -> dict[str, Any]:
        return dict(vars(self))


_OVERRIDES = tuple(field.name for field in fields(Choice))[4:]


class Drawer:
    def __init__(self, settings: Settings, *, any_file: bool = True) -> None:
        """Without `any_file`, a reset may name only the persona files that the settings do."""
        self._settings, self._any_file = settings, any_file
        is_core = settings.packs or settings.split
        self._name = settings.suite or (None if is_core else "train")
        self.suite = find_suite(self._name)
        self._numbering = lru_cache(maxsize=256)(self._number)
        self._drawn: dict[tuple[str | None, str | None], Case] = {}
        """The cases of a suite that is drawn once, which takes too long to repeat for a reset."""
        self.draw(0)

    def draw(self, number: object, options: object = None) -> Choice:
        if type(number) is not int or not 0 <= number <= _LARGEST:
            raise UsageError(f"seed must be a whole number from 0 to 2**63, not {number!r:.60}.")
        if not isinstance(options := {} if options is None else options, Mapping):
            raise UsageError('options must be an object, such as {"persona": "seed:7"}.')
        for name, value in options.items():
            check_choice("An option of reset", name, (*_NARROWING, *_OVERRIDES))
            if name in _NARROWING and type(value) not in (str, int if name == "twists" else str):
                raise UsageError(f"{name} must be text, not {value!r:.60}.")
        case, trial = self._numbering(*map(options.get, _NARROWING))(number)
        if options.get("task") == case.task and options.get("persona") == case.persona:
            trial = 0
        usual = vars(self._settings) | {"trial": trial}
        rest = {name: options.get(name, usual[name]) for name in _OVERRIDES}
        return Choice(self.suite.name, case.task, case.persona, case.pair, **rest)

    def _number(
        self, task: str | None, persona: str | None, size: str | None, twists: int | str | None
    ) -> Callable[[int], tuple[Case, int]]:
        """From a number to its case and trial. A list that ends begins again, with the next trial."""
        settings = self._settings
        tasks = settings.tasks if task is None else [task]
        personas = settings.personas if persona is None else [self._allowed(persona)]
        size, twists = size or settings.phone_size, settings.twists if twists is None else twists
        if self.suite.rounds and not (personas or settings.split):
            stream = CaseStream(
                self.suite, seed=settings.seed, phone_size=size, twists=twists, tasks=tasks
            )
            return lambda number: (stream[number], 0)
        if (known := self._drawn.get((task, persona))) and size is None and twists is None:
            return lambda number: (known, 0)
        subset = Subset(settings.split, size, None if twists is None else str(twists))
        cases = select_cases(self._name, tasks, personas, seed=settings.seed, subset=subset)
        if self.suite.draw and not self._drawn:
            self._drawn = {(case.task, case.persona): case for case in cases}
        return lambda number: (cases[number % len(cases)], number // len(cases))

    def _allowed(self, persona: str) -> str:
        if self._any_file or is_seeded(persona) or persona in plugins.persona_source().names():
            return persona
        if persona in select_personas(self._settings.personas):
            return persona
        raise UsageError(
            f"There is no persona {persona!r:.60} here. Use a name, seed:N, busy:N, mirror:N, or a "
            "file that the server was started with."
        )
