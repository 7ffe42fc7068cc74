"""What a run folder holds, as types. docs/run-format.md describes the files."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from datetime import datetime
from typing import Any

from harness.observation import Element
from harness.run.plan import Job as Job
from harness.run.plan import Plan as Plan
from harness.run.plan import PlannedEpisode as PlannedEpisode
from harness.run.plan import PlannedPersona as PlannedPersona
from harness.run.plan import slug as slug
from harness.scenario.definition import History, Instructions, Setup
from harness.scenario.dialogue import Exchange
from harness.scenario.progress import Ending
from harness.scoring.verdict import Verdict

FORMAT = 2
OLDEST_FORMAT = 1
"""Later formats only add keys, and each has a default here that reads an older folder right."""
Json = dict[str, Any]


@dataclass(frozen=True)
class Settings:
    """Everything that can move a score. Episodes under other settings never share a folder."""

    agent: str
    agent_settings: Json
    agent_source: str | None
    privileged: bool
    user: Json
    device: str
    """Its kind, without a serial or an address."""
    device_settings: Json
    screen_size: tuple[int, int]
    seed: int
    max_steps: int | None
    """None leaves each task its own budget."""
    step_timeout: float
    history: History
    instructions: Instructions
    distractions: bool = False
    hints: bool = False
    study: int = 0
    """The steps on each phone before any request."""


@dataclass(frozen=True)
class SuiteStamp:
    name: str
    version: int
    fingerprint: str
    standard: bool
    departures: tuple[str, ...]
    """How the run differs from the suite as it is published."""

    def __str__(self) -> str:
        how = "standard" if self.standard else f"not standard ({', '.join(self.departures)})"
        return f"{self.name} v{self.version}, {how}"


@dataclass(frozen=True)
class RunInfo:
    """run.json"""

    format: int
    created: str
    settings: Settings
    plan: Plan
    versions: dict[str, str]
    """The harness's version and hashes of the sources. A run resumes only under the same."""
    environment: dict[str, str]
    """The device, Python and the platform, for information."""
    suite: SuiteStamp | None = None
    """None in format 1."""
    name: str = ""
    """From `--name`. It moves no score, so resuming may change it."""
    flags: Json = field(default_factory=dict)
    """The options of the kinds of agent and user that were not left at their defaults."""

    @property
    def label(self) -> str:
        return self.name or self.settings.agent


@dataclass(frozen=True)
class Usage:
    cost: float = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    """Part of the input."""
    thinking_tokens: int = 0
    """Part of the output."""

    def __add__(self, other: "Usage") -> "Usage":
        cost, *tokens = (mine + vars(other)[key] for key, mine in vars(self).items())
        return Usage(round(cost, 9), *tokens)

    @classmethod
    def of(cls, notes: Mapping[str, Any]) -> "Usage":
        given = (notes.get(key) for key in vars(cls()))
        cost, *tokens = (n if isinstance(n, int | float) and abs(n) < 1e15 else 0 for n in given)
        return cls(cost, *map(int, tokens))


@dataclass(frozen=True)
class ClueResult:
    record: str
    text: str
    seen: bool
    """Whether it was ever on screen."""
    studied: bool = False
    """Whether it was on screen in the study."""

    @property
    def found(self) -> bool:
        return self.seen or self.studied


@dataclass(frozen=True)
class TwistResult:
    id: str
    kind: str
    live: bool
    summary: str
    facts: tuple[str, ...]
    clues: tuple[ClueResult, ...]


@dataclass(frozen=True)
class Result(Verdict):
    """episodes/ID/result.json. It holds no host time, so equal episodes give equal files."""

    id: str
    task: str
    persona: str
    trial: int
    instruction: str
    apps: tuple[str, ...]
    tags: tuple[str, ...]
    ending: Ending
    reason: str
    steps: int
    max_steps: int
    dialogue: tuple[Exchange, ...]
    setup: Setup
    world: str
    """The hash under which the persona's profile and lived world are stored."""
    usage: Usage
    cluster: str = ""
    """By default the task."""
    pair: str | None = None
    twists: tuple[TwistResult, ...] = ()
    chosen_at: dict[str, int] = field(default_factory=dict, compare=False)
    """For a fact that was guessed or wrong, the step that put its value into a form, if one did."""
    studied: tuple[str, ...] = ()
    """The ids of its deciding records and evidence that were on screen in the study."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cluster", self.cluster or self.task)


@dataclass(frozen=True)
class StudyRecord:
    """studies/PERSONA/study.json"""

    persona: str
    steps: int
    max_steps: int
    ending: Ending
    reason: str
    """What went wrong with the agent, if anything did."""
    usage: Usage
    notes: str
    files: dict[str, int]
    """The size of each file under memory/."""
    problem: str
    """Why less was kept than the agent left."""
    seen: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """What was on screen."""

    app: str
    screen: str
    frame: str | None
    """A PNG, relative to the episode's folder. None on the text phone."""
    seen: tuple[str, ...]
    """The ids of the records in view."""
    elements: tuple[Element, ...]


@dataclass(frozen=True)
class Start:
    """episodes/ID/start.json: how the task staged the persona's world, and the first screen."""

    now: datetime
    changes: tuple[Json, ...]
    events: tuple[Json, ...]
    erased_events: tuple[int, ...]
    view: View


@dataclass(frozen=True)
class StepRecord:
    """A line of episodes/ID/steps.jsonl. `action_from_json` and world.codec decode the JSON."""

    step: int
    action: Json | None
    thought: str
    error: str | None
    exchange: Exchange | None
    notes: Json
    events: tuple[Json, ...]
    changes: tuple[Json, ...]
    view: View
    """After the action. The agent chose it on the view before."""
    message: str | None = None
    """What the user said unprompted after the action."""


@dataclass(frozen=True)
class Failure:
    """An attempt at an episode that was not the agent's to lose."""

    kind: str
    message: str
    usage: Usage = Usage()


@dataclass(frozen=True)
class ErrorRecord:
    """errors/ID.json. It stays when a later attempt is scored."""

    id: str
    task: str
    persona: str
    trial: int
    attempts: tuple[Failure, ...]


def encode(value: Any, *, indent: int | None = None) -> bytes:
    """A line of JSON, whichever characters a reader takes for the end of a line."""
    text = json.dumps(value, default=_plain, ensure_ascii=False, indent=indent)
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode(errors="replace") + b"\n"


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return vars(value)
    if isinstance(value, Mapping):
        return dict(value)
    return value.isoformat() if isinstance(value, datetime) else str(value)
