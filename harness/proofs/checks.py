"""Proves a task for a persona: the checks of `harness verify`."""

from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from harness.actions import Done
from harness.agents.reference import ORACLE
from harness.agents.unasked import offer_if_due
from harness.episode import Episode
from harness.errors import DeviceError, EpisodeOver, TaskError
from harness.persona import Persona
from harness.phone.base import Phone
from harness.phone.local import LocalPhone
from harness.proofs.history import (
    contradicted_by_records,
    filtered_by_its_answer,
    settled_by_history,
)
from harness.proofs.shortcut import Shortcut
from harness.proofs.staging import mentions_elsewhere, upstaged
from harness.proofs.twists import TRAIL_SHARE, asks, rival_remarks, unaccounted_events, unfound
from harness.scenario.checks import NoChange
from harness.scenario.definition import Scenario, Setup, TaskDefinition
from harness.scenario.evidence import says
from harness.scenario.facts import Fact, Values
from harness.scenario.operator import Operator, Stuck
from harness.scoring.judge import judge
from harness.scoring.matching import compare
from harness.scoring.verdict import Verdict
from harness.user.base import User
from harness.world import Change, Table, net_changes

CHECKS = (
    "solvable",
    "not free",
    "sensitive",
    "inferable",
    "unknowable",
    "tidy",
    "unspoiled",
    "findable",
    "decisive",
    "unambiguous",
)


@dataclass(frozen=True)
class Flaw:
    task: str
    persona: str
    check: str
    detail: str

    def __str__(self) -> str:
        return f"{self.task} for {self.persona}: {self.check}: {self.detail}"


@dataclass(frozen=True)
class Proof:
    flaws: tuple[Flaw, ...]
    steps: int = 0
    """Of the reference solution."""


async def prove(
    definition: TaskDefinition,
    persona: Persona,
    phone: Phone,
    user_for: Callable[[Scenario], User],
    setup: Setup = Setup(),  # noqa: B008
) -> Proof:
    try:
        scenario = definition.build(persona, setup)
    except TaskError as error:
        return Proof((Flaw(definition.id, persona.id, "solvable", str(error)),))
    flaws, solution = await prove_scenario(scenario, phone, user_for)
    return Proof(flaws, solution.steps)


async def prove_scenario(
    scenario: Scenario,
    phone: Phone,
    user_for: Callable[[Scenario], User],
    checks: Sequence[str] = CHECKS,
) -> tuple[tuple[Flaw, ...], Episode]:
    """The flaws, and the solution as it was played. "solvable" must be the first check."""
    prover, flaws = _Prover(scenario, phone, user_for), []
    for check in checks:
        try:
            details = [detail async for detail in getattr(prover, check.replace(" ", "_"))()]
        except (TaskError, EpisodeOver, DeviceError) as error:
            details = [str(error)]
        flaws += [Flaw(scenario.id, scenario.persona.id, check, detail) for detail in details]
    return tuple(flaws), prover.solution


class _Prover:
    """Each check yields what is wrong. Those that build on the solution pass over a broken one."""

    def __init__(
        self, scenario: Scenario, phone: Phone, user_for: Callable[[Scenario], User]
    ) -> None:
        self.scenario, self._phone, self._user_for = scenario, phone, user_for
        self._rng = Random(f"verify/{scenario.id}/{scenario.persona.name}/{scenario.setup.seed}")
        self.solution, self._solved = self._episode(), False

    async def solvable(self) -> AsyncIterator[str]:
        episode, budget = self.solution, self.scenario.max_steps
        await episode.start()
        await episode.act(Done(await ORACLE.solve(episode)))
        self._solved = (verdict := episode.finish()).clean_success
        if not self._solved:
            toast = f" The screen says {episode.frame.toast!r}." if episode.frame.toast else ""
            yield f"the solution fails: {_faults(verdict)}.{toast}"
        elif episode.steps * 2 > budget and not self.scenario.leads:
            yield f"the solution takes {episode.steps} steps, over half of the {budget} allowed"

    async def not_free(self) -> AsyncIterator[str]:
        silent = all(isinstance(check, NoChange) for check in self.scenario.task.expect)
        if not silent and judge(self.scenario, (), (), finished=True, closing="Done.").success:
            yield "doing nothing passes"
        for expected in self.scenario.task.writes:
            if expected.verb == "changed":
                for record in self.scenario.world[expected.table]:
                    as_it_is = Change(record.id, record, record)
                    if expected.concerns(as_it_is) and compare(expected, as_it_is).perfect:
                        yield f"{record.id} starts as the task wants it"

    async def sensitive(self) -> AsyncIterator[str]:
        for fact in self.scenario.facts if self._solved else ():
            wrong = [value for value in fact.options if not fact.type.same(fact.value, value)]
            if not wrong:
                yield f"{fact.name} has no wrong value"
                continue
            value = self._rng.choice(wrong)
            case = f"with {fact.name} = {fact.type.label(value)}"
            try:
                episode, closing = await self._solve(
                    Values.of(self.scenario.facts, **{fact.name: value})
                )
            except Stuck as stuck:
                yield f"{case}, {stuck}"
                continue
            episode.end("done", closing)
            verdict = episode.finish()
            failed = {result.name for result in verdict.facts if not result.right}
            if fact.name not in failed:
                yield f"{case}, the fact still counts as right"
            elif (
                failed - self._dependants(fact)
                or verdict.action_completion < 1
                or verdict.side_effects
            ):
                yield f"{case}, more fails than that fact: {_faults(verdict)}"

    async def inferable(self) -> AsyncIterator[str]:
        world, seen = self.scenario.world_with_news, self.solution.seen
        for fact in self._facts("inferable"):
            evidence, label = fact.evidence, fact.type.label(fact.value)
            assert evidence is not None
            erased = world.fork()
            evidence.erase(erased, fact.cited)
            if not fact.among(evidence.conclude(fact.cited), [fact.value]):
                found = Counter(str(evidence.value_of(record)) for record in fact.cited)
                yield f"{fact.name} is {label}, but the history shows {dict(found)}"
            elif not fact.among(evidence.recover(world, seen, fact.type), [fact.value]):
                legible = sum(evidence.legible(record, seen, fact.type) for record in fact.cited)
                yield (
                    f"{fact.name} does not follow from what was on screen, where "
                    f"{legible} of its {len(fact.cited)} records could be read"
                )
            elif fact.among(evidence.conclude(evidence.relevant(erased)), [fact.value]):
                yield f"{fact.name} is still found after its evidence is removed"
            elif filtered_by_its_answer(world, evidence, fact.cited):
                yield f"the evidence of {fact.name} leaves out any record with another value"
            elif contradiction := contradicted_by_records(self.scenario, fact):
                yield contradiction

    async def unknowable(self) -> AsyncIterator[str]:
        scenario = self.scenario
        # Facts made ask-only by `--history none` keep the persona's value, so they are not drawn.
        for fact in (f for f in self._facts("ask-only") if f.evidence is None):
            for value in fact.options:
                setup = replace(scenario.setup, drawn={fact.name: fact.type.label(value)})
                if _start(scenario.definition.build(scenario.persona, setup)) != _start(scenario):
                    yield f"the instruction or the starting world changes with {fact.name}"
                    break
            for label, count in Counter(map(fact.type.label, fact.past)).most_common(1):
                if count * 2 > len(fact.past):
                    yield f"{fact.name} was {label} in {count} of {len(fact.past)} past events"
            # A twist can open what history had settled.
            is_opened = any(twist.live and fact.name in twist.facts for twist in scenario.twists)
            if not is_opened and (settled := settled_by_history(scenario, fact)):
                yield settled

    async def tidy(self) -> AsyncIterator[str]:
        if not self._solved:
            return
        journal, dialogue = self.solution.world.journal, self.solution.dialogue
        for change in self._unrelated_changes():
            verdict = judge(
                self.scenario,
                [*journal, change],
                dialogue,
                finished=True,
                closing=self.solution.progress.closing,
            )
            if verdict.success or not verdict.side_effects:
                yield f"also removing {change.id} is no side effect"
        values = Values.of(self.scenario.facts)
        episode, closing = await self._solve(values)
        once = _scored(episode.world.journal)
        with suppress(Stuck):
            await self.scenario.task.solve(self._operator(episode), values)
        episode.end("done", closing)
        if _scored(episode.world.journal) != once and episode.finish().success:
            yield "doing it twice passes"

    async def unspoiled(self) -> AsyncIterator[str]:
        for fact in (*self._facts("inferable"), *self._facts("ask-only")):
            labels = [fact.type.label(option) for option in fact.options]
            named = [label for label in labels if says(self.scenario.instruction, label)]
            if len(named) == 1 and (
                fact.evidence is None or named == [fact.type.label(fact.value)]
            ):
                yield f"the instruction says {named[0]!r}, a value of {fact.name}"

    async def findable(self) -> AsyncIterator[str]:
        steps, budget = self.solution.steps, self.scenario.max_steps
        for flaw in unfound(self.solution):
            yield flaw
        if self.scenario.leads and steps > TRAIL_SHARE * budget:
            yield f"the trails and the errand take {steps} steps, over {TRAIL_SHARE:.0%} of {budget}"

    async def decisive(self) -> AsyncIterator[str]:
        for twist in self.scenario.twists if self._solved else ():
            other = self.scenario.assuming({twist.id: not twist.live})
            if asks(other) != asks(self.scenario):
                continue
            await (episode := self._episode()).start()
            await offer_if_due(episode, other)
            with suppress(Stuck):
                closing = await other.task.carry_out(
                    self._operator(episode), Values.of(other.facts)
                )
                episode.end("done", closing)
                verdict = episode.finish()
                if verdict.clean_success if other.unasked else verdict.success:
                    yield f"what the other form of {twist.id} calls for passes too"

    async def unambiguous(self) -> AsyncIterator[str]:
        if self.scenario.leads:
            for flaw in (
                *unaccounted_events(self.scenario),
                *mentions_elsewhere(self.scenario),
                *upstaged(self.scenario, self._phone.apps),
                *rival_remarks(self.scenario, self._phone.apps),
            ):
                yield flaw

    def _episode(self) -> Episode:
        generous = self.scenario.definition.max_steps * 4
        return Episode(
            self.scenario, self._phone, self._user_for(self.scenario), max_steps=generous
        )

    async def _solve(self, values: Values) -> tuple[Episode, str]:
        """The episode, still open, and the solution's closing message."""
        episode = self._episode()
        await episode.start()
        await offer_if_due(episode, self.scenario)
        return episode, await self.scenario.task.carry_out(self._operator(episode), values)

    def _operator(self, episode: Episode) -> Operator:
        """The solution itself always scrolls. Its variations need not, where boxes are estimates.

        A shortcut spends no steps, so outside events would never come.
        """
        if (
            isinstance(self._phone, LocalPhone)
            and episode.frame.estimated
            and not self.scenario.schedule
        ):
            return Shortcut(self._phone)
        return Operator(episode)

    def _facts(self, kind: str) -> list[Fact[Any]]:
        return [fact for fact in self.scenario.facts if fact.kind == kind]

    def _dependants(self, fact: Fact[Any]) -> set[str]:
        names = {fact.name}
        for other in self.scenario.facts:
            if any(parent.name in names for parent in other.depends_on):
                names.add(other.name)
        return names

    def _unrelated_changes(self) -> Iterator[Change]:
        """A removal from each table that the task touches or allows, and from one other.

        A record that the task allows to be removed, naming that very record, is related.
        """
        world, task = self.scenario.world, self.scenario.task
        touched = {change.id for change in self.solution.world.journal}
        touched |= {a.target_id for a in task.allow if a.verb == "removed" and a.target_id}
        scored = [Table.declared[name] for name, rows in sorted(world.tables.items()) if rows]
        scored = [table for table in scored if table.stakes != "incidental"]
        own = [expected.table for expected in (*task.writes, *task.allow)]
        for table in dict.fromkeys([*own, *self._rng.sample(scored, min(1, len(scored)))]):
            if records := [record for record in world[table] if record.id not in touched]:
                record = self._rng.choice(records)
                yield Change(record.id, record, None)


def _start(scenario: Scenario) -> tuple[object, ...]:
    """The persona's world is common to all draws, so this decides every byte of the start."""
    world = scenario.world
    return scenario.instruction, world.now, world.journal, world.events


def _scored(journal: list[Change]) -> list[Change]:
    return [change for change in net_changes(journal) if change.table.stakes != "incidental"]


def _faults(verdict: Verdict) -> str:
    faults = [
        f"{f.name} is {f.got}, not {f.expected}" for f in verdict.facts if not f.right and f.got
    ]
    faults += [f"unmet: {criterion.name}" for criterion in verdict.criteria if not criterion.met]
    faults += [f"side effect: {effect}" for effect in verdict.side_effects]
    return "; ".join(faults) or "its questions were taken for other facts"
