"""Tasks: the decorator that declares one, and the scenario that it becomes for a person and a seed."""

import re
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, get_args

from harness.digest import digest
from harness.errors import TaskError
from harness.persona import Persona
from harness.phone import distractions
from harness.scenario.checks import Check, Closing, NoChange, specs_of
from harness.scenario.examples import Examples, examples_file, read_examples, require_known
from harness.scenario.expect import Expectation, Reads
from harness.scenario.facts import Fact, Values
from harness.scenario.scene import Scene
from harness.scenario.schedule import OutsideEvent
from harness.scenario.topic import Topic
from harness.scenario.twists import Assumption, Bystander, Lead, Twist
from harness.scenario.unasked import Unasked
from harness.world import Missing, Refused, Table, World
from harness.world.records import table_name

if TYPE_CHECKING:
    from harness.scenario.operator import Operator

History = Literal["apps", "log", "none"]
Instructions = Literal["vague", "explicit"]
Tag = Literal["override", "drift", "unavailable", "conditional", "rule"]
_PAST_HINTED = 10


@dataclass(frozen=True)
class Task:
    """What a task function returns."""

    instruction: str | None
    """None where the user makes no request."""
    solve: "Callable[[Operator, Values], Awaitable[object]]"
    """Where the closing message is checked, it returns that."""
    expect: Sequence[Check]
    allow: Sequence[Expectation] = ()
    """Changes that one good way of doing the task makes and another does not."""

    @property
    def writes(self) -> list[Expectation]:
        return [check for check in self.expect if isinstance(check, Expectation)]

    async def carry_out(self, phone: "Operator", values: Values) -> str:
        """Runs the solution, and returns its closing message."""
        said = await self.solve(phone, values)
        checked = any(isinstance(check, Closing) for check in self.expect)
        return said if checked and isinstance(said, str) else ""


@dataclass(frozen=True)
class Setup:
    """Everything besides the task and the persona that decides a scenario."""

    seed: int = 0
    trial: int = 0
    history: History = "apps"
    instructions: Instructions = "vague"
    drawn: Mapping[str, str] = field(default_factory=dict)
    """Pins ask-only facts to the options with these labels."""
    distractions: bool = False
    hints: bool = False


@dataclass(frozen=True)
class TaskDefinition:
    id: str
    write: Callable[[Scene], Task]
    tags: tuple[Tag, ...]
    max_steps: int
    module: str
    """Where it was declared. A file of example questions may stand beside it."""

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    @cached_property
    def examples(self) -> Examples:
        declared = vars(sys.modules[self.module]).values() if self.module in sys.modules else ()
        names = {
            self.name,
            *(other.name for other in declared if isinstance(other, TaskDefinition)),
        }
        return read_examples(examples_file(self.module), frozenset(names))[self.name]

    def build(
        self,
        persona: Persona,
        setup: Setup = Setup(),
        world: World | None = None,
        assumption: Assumption | None = None,
    ) -> "Scenario":
        """Stages the task on a fork of `world`, by default the persona's own."""
        stream = f"{self.id}/{persona.name}/{setup.seed}"
        scene = Scene(persona, (world or persona.world).fork(), stream, setup.trial, setup.drawn)
        scene.assumption = {} if assumption is None else assumption
        try:
            task = self.write(scene)
        except (TaskError, Refused, Missing) as error:
            raise TaskError(f"{self.id} cannot be set for {persona.id}: {error}") from error
        if not isinstance(task, Task):
            raise TaskError(f"{self.id} must return a Task(instruction, solve, expect).")
        _check_task(self.id, task, scene.facts)
        if scene.world.journal:
            scene.world.events.sort(key=attrgetter("at"))
        facts, request, schedule = tuple(scene.facts), task.instruction or "", tuple(scene.schedule)
        scenario = Scenario(self, persona, setup, task, facts, scene.world, request, schedule)
        scenario.twists, scenario.leads = tuple(scene.twists), tuple(scene.leads)
        scenario.explained, scenario.side_topics = (
            frozenset(scene.explained),
            tuple(scene.side_topics),
        )
        scenario.unasked, scenario.only_reply = scene.unasked, scene.only_reply
        scenario.leaves_open = scene.leaves_open
        consulted = {twist.id for twist in scene.twists}
        scenario.bystanders = tuple(
            other for other in scene.bystanders if other.id not in consulted
        )
        for fact in facts:
            if fact.evidence is not None:
                fact.cited = tuple(fact.evidence.relevant(scenario.world_with_news))
        _add_examples(scenario)
        if setup.distractions:
            scene.world[distractions.SEEDS].remove_where()
            scene.world[distractions.SEEDS].add(distractions.Seed(text=f"{stream}/{setup.trial}"))
        if setup.history == "none":
            _wipe_evidence(scenario)
        if setup.instructions == "explicit":
            _state_facts(scenario)
        return scenario


@dataclass
class Scenario:
    """One task, set for one person and one draw of its ask-only facts."""

    definition: TaskDefinition
    persona: Persona
    setup: Setup
    task: Task
    facts: tuple[Fact[Any], ...]
    world: World
    """The starting world. Its journal holds the staging; episodes play on forks."""
    instruction: str
    """Empty where there is no request."""
    schedule: tuple[OutsideEvent, ...] = ()
    twists: tuple[Twist, ...] = ()
    leads: tuple[Lead, ...] = ()
    bystanders: tuple[Bystander, ...] = ()
    explained: frozenset[str] = frozenset()
    side_topics: tuple[Topic, ...] = ()
    unasked: Unasked | None = None
    only_reply: str = ""
    leaves_open: tuple[str, ...] | None = None
    """The facts that a way round its obstacle may change. None if it declares no obstacle."""

    @cached_property
    def request(self) -> str:
        """The instruction as the agent gets it. Hints are in order of time, decoys among them."""
        clues = {clue.text for twist in self.twists for clue in twist.clues if clue.record}
        if not (self.setup.hints and clues):
            return self.instruction
        lines = sorted(clues, key=lambda text: text.partition(" ")[2])
        decided = {name for twist in self.twists for name in twist.facts}
        # Where no twist opens a fact, what decides it is that its history has no habit.
        for fact in (fact for fact in self.facts if fact.past and fact.name not in decided):
            past = ", ".join(map(fact.type.label, fact.past[-_PAST_HINTED:]))
            lines.append(f"The {fact.about}, on the latest occasions: {past}")
        listed = "\n".join(lines)
        return (
            f"{self.instruction}\n\nThese records on the phone may bear on it:\n{listed}".lstrip()
        )

    def assuming(self, assumption: Assumption) -> "Scenario":
        """What would be right on this phone if its twists had these forms."""
        return self.definition.build(self.persona, self.setup, assumption=assumption)

    @cached_property
    def world_with_news(self) -> World:
        """The starting world, once all that other people will do has happened."""
        world = self.world.fork() if self.schedule else self.world
        for event in self.schedule:
            if event.run is not None:
                event.run(world)
        return world

    @property
    def id(self) -> str:
        return self.definition.id

    @property
    def max_steps(self) -> int:
        return self.definition.max_steps + distractions.EXTRA_STEPS * self.setup.distractions

    @cached_property
    def key(self) -> str:
        """Equal for equal scenarios, in any process."""
        values = [fact.type.label(fact.value) for fact in self.facts]
        world, setup = self.world, replace(self.setup, drawn={})
        start = repr((self.instruction, setup, values, world.now, sorted(world.counters.items())))
        return f"{self.id} for {self.persona.id} ({digest(start.encode())})"

    @cached_property
    def topics(self) -> tuple[Topic, ...]:
        examples = self.definition.examples
        others = {
            topic.name: replace(topic, questions=topic.questions + examples.get(topic.name, ()))
            for expected in self.task.writes
            for topic in expected.topics()
        }
        others |= {topic.name: topic for topic in self.side_topics}
        return tuple((others | {fact.name: fact.topic for fact in self.facts}).values())

    @property
    def apps(self) -> tuple[str, ...]:
        """The leading app, the others that it acts in, then those that only hold evidence."""
        group, used = self.id.partition(".")[0], [*self._acts_in, *self._reads]
        leads = (
            group in used
            or not used
            or any(name.startswith(f"{group}.") for name in Table.declared)
        )
        return tuple(dict.fromkeys([group, *used] if leads else used))

    @property
    def tags(self) -> tuple[str, ...]:
        """cross-app and multi-app follow from the task itself, so they cannot be wrong."""
        found = {
            "cross-app": any(app != self.apps[0] for app in self._reads),
            "multi-app": len(set(self._acts_in)) > 1,
        }
        return (*self.definition.tags, *(tag for tag, holds in found.items() if holds))

    @property
    def _acts_in(self) -> list[str]:
        return [expected.table.name.partition(".")[0] for expected in self.task.writes]

    @property
    def _reads(self) -> list[str]:
        return [table_name(r.id).partition(".")[0] for fact in self.facts for r in fact.cited]


def task(
    id: str, *, tags: Sequence[Tag] = (), max_steps: int = 60
) -> Callable[[Callable[[Scene], Task]], TaskDefinition]:
    """Declares a task. Its id is GROUP.NAME. The group is usually the app that leads it."""
    if not isinstance(id, str) or not re.fullmatch(r"\w+\.\w+", id):
        raise TaskError(f'Declare a task as @task("GROUP.NAME"), not with {id!r}.')
    if isinstance(tags, str) or not set(tags) <= set(get_args(Tag)):
        raise TaskError(f"{id}: tags is a list of any of {', '.join(get_args(Tag))}, not {tags!r}.")
    return lambda write: TaskDefinition(id, write, tuple(tags), max_steps, write.__module__)


def _check_task(id: str, task: Task, facts: Sequence[Fact[Any]]) -> None:
    if not task.expect:
        raise TaskError(
            f"{id} expects nothing. If the phone is to stay as it is, give [NoChange()]."
        )
    if odd := [check for check in task.expect if not isinstance(check, Check)]:
        raise TaskError(
            f"{id} expects {odd[0]!r}. Use Added, Changed, Removed, Closing or NoChange()."
        )
    if task.writes and any(isinstance(check, NoChange) for check in task.expect):
        raise TaskError(f"{id} expects both a change and NoChange(). Move the change to `allow`.")
    specs = (spec for check in task.expect for spec in specs_of(check))
    judged = {spec.fact for spec in specs if isinstance(spec, Reads)}
    if unjudged := [fact.name for fact in facts if fact not in judged]:
        raise TaskError(f"{id}: no expected change reads the fact {unjudged[0]}.")


def _add_examples(scenario: Scenario) -> None:
    definition = scenario.definition
    names = {topic.name for expected in scenario.task.writes for topic in expected.topics()}
    names |= {fact.name for fact in scenario.facts}
    for name in sorted(definition.examples.keys() - names):
        require_known(examples_file(definition.module), f"fact of {scenario.id}", name, names)
    for fact in scenario.facts:
        fact.questions += definition.examples.get(fact.name, ())


def _wipe_evidence(scenario: Scenario) -> None:
    for fact in scenario.facts:
        if fact.evidence is not None:
            fact.evidence.erase(scenario.world, fact.cited)
            fact.kind, scenario.only_reply = "ask-only", ""


def _state_facts(scenario: Scenario) -> None:
    for fact in scenario.facts:
        if fact.kind != "stated":
            about = fact.about[0].upper() + fact.about[1:]
            scenario.instruction += f" {about}: {fact.type.say(fact.value).removesuffix('.')}."
            fact.kind = "stated"
