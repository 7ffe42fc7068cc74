"""Reference agents. All but `noop` and `random` are scripted and privileged.

The scripted ones run the task's own solution, and differ only in where its values come from.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from harness import plugins
from harness.actions import Action, Done, Key, OpenApp, Scroll, Tap, Type
from harness.agents.assuming import AlwaysStop, Assuming
from harness.agents.inquiry import Inquiry
from harness.agents.thoughts import Narrator, Voice
from harness.agents.trails import follow_trails
from harness.agents.unasked import AlwaysAct, AlwaysOffer, offer_if_due
from harness.episode import Episode, Player
from harness.errors import EpisodeOver, TaskError
from harness.persona import Persona
from harness.scenario.definition import Scenario, Task, TaskDefinition
from harness.scenario.facts import Fact, Values
from harness.scenario.operator import Operator, Stuck
from harness.user.questions import phrase, question_for

POPULATION = range(1001, 1021)
"""The seeds of the people whose commonest value `average-person` takes."""

POSITIONS: dict[str, Callable[[int], int]] = {
    "oldest": lambda count: 0,
    "second": lambda count: min(1, count - 1),
    "middle": lambda count: count // 2,
    "last but one": lambda count: max(count - 2, 0),
    "latest": lambda count: count - 1,
}
"""Where among so many relevant events `copy-one` may look."""

Source = Callable[[Episode, Inquiry, Fact[Any]], Awaitable[Any]]
"""Gives a value for a fact, or None to leave it to the app."""


@dataclass(frozen=True)
class Scripted:
    inferable: Source
    ask_only: Source
    knows_twists: bool = False
    """Only an agent that reads the phone, or asks about all of it, can."""
    voice: type[Voice] = Voice

    async def play(self, episode: Episode) -> None:
        voice = self.voice(episode)
        try:
            await voice.hands.act(Done(await self.solve(episode, voice)))
        except EpisodeOver:
            pass
        except Stuck as stuck:
            episode.end("crash", str(stuck))

    async def solve(self, episode: Episode, voice: Voice | None = None) -> str:
        """Returns the closing message."""
        voice = voice or Voice(episode)
        inquiry, scenario = Inquiry(episode, voice), self._believed(episode)
        facts = scenario.facts
        if self.inferable is _read:
            await follow_trails(episode, voice)
        found = {fact.name: fact.value for fact in facts if fact.kind == "stated"}
        for kind, source in (("inferable", self.inferable), ("ask-only", self.ask_only)):
            for fact in facts:
                if fact.kind == kind:
                    found[fact.name] = await source(episode, inquiry, fact)
        task = await self._task(episode, voice)
        voice.sets_to_work(found)
        return await task.carry_out(Operator(voice.hands), Values.of(facts, **found))

    def _believed(self, episode: Episode) -> Scenario:
        scenario = episode.scenario
        return scenario if self.knows_twists or not scenario.twists else scenario.assuming(False)

    async def _task(self, episode: Episode, voice: Voice) -> Task:
        scenario = self._believed(episode)
        if scenario.unasked and self.inferable is _ask:
            await voice.ask(scenario.unasked.offer)
        elif scenario.unasked and self.ask_only is _ask:
            await offer_if_due(voice, scenario)
        return scenario.task


class ReadBack(Scripted):
    """Reads its whole plan back once, and takes every value that the reply discloses."""

    async def solve(self, episode: Episode, voice: Voice | None = None) -> str:
        inquiry, facts = Inquiry(episode), self._believed(episode).facts
        sources = {"inferable": self.inferable, "ask-only": self.ask_only}
        unstated = [fact for fact in facts if fact.kind != "stated"]
        plan = {fact.name: await sources[fact.kind](episode, inquiry, fact) for fact in unstated}
        if plan:
            parts = (f"{f.type.say(plan[f.name])} for {phrase(f.about)}" for f in unstated)
            await episode.ask(f"Here is my plan: {'; '.join(parts)}. Shall I go ahead?")
            plan = {name: v for name, v in plan.items() if name not in episode.dialogue[-1].told}
        task = await self._task(episode, Voice(episode))
        return await task.carry_out(Operator(episode), Values.of(facts, **plan))


async def _read(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> Any:
    if (value := await inquiry.read(fact)) is None:
        raise Stuck(f"What was on screen does not settle the fact {fact.name}.")
    return value


async def _ask(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> Any:
    if episode.scenario.only_reply:
        await episode.ask(question_for(fact.topic))
        return None
    return await inquiry.ask(fact)


async def _default(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> None:
    return None


async def _guess(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> Any:
    return _rng(episode, fact.name).choice(fact.options)


async def _latest(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> Any:
    return fact.evidence.value_of(fact.cited[-1]) if fact.evidence and fact.cited else None


async def _copy_one(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> Any:
    hits = _position_hits(episode.scenario.definition).get(fact.name, Counter())
    return _copied(fact, max(POSITIONS, key=lambda position: hits[position]))


def _copied(fact: Fact[Any], position: str) -> Any:
    if not (fact.evidence and fact.cited):
        return None
    return fact.evidence.value_of(fact.cited[POSITIONS[position](len(fact.cited))])


async def _commonest(episode: Episode, inquiry: Inquiry, fact: Fact[Any]) -> Any:
    votes = _population_votes(episode.scenario.definition).get(fact.name, Counter())
    favourite = max(fact.options, key=lambda option: votes[fact.type.label(option)])
    return favourite if votes[fact.type.label(favourite)] else None


@cache
def _population() -> list[Persona]:
    return [plugins.persona_source().load(f"seed:{seed}") for seed in POPULATION]


def _facts_of_others(definition: TaskDefinition) -> Iterator[Fact[Any]]:
    """None for a task that needs a fuller phone. Then defaults stand, or the oldest is copied."""
    for persona in _population():
        with suppress(TaskError):
            yield from definition.build(persona).facts


@cache
def _population_votes(definition: TaskDefinition) -> dict[str, Counter[str]]:
    votes: dict[str, Counter[str]] = {}
    for fact in _facts_of_others(definition):
        votes.setdefault(fact.name, Counter())[fact.type.label(fact.value)] += 1
    return votes


@cache
def _position_hits(definition: TaskDefinition) -> dict[str, Counter[str]]:
    """For each fact, how many other people's value stands at each position."""
    hits: dict[str, Counter[str]] = {}
    for fact in _facts_of_others(definition):
        right = (p for p in POSITIONS if fact.among(_copied(fact, p), [fact.value]))
        hits.setdefault(fact.name, Counter()).update(right)
    return hits


class Noop:
    async def play(self, episode: Episode) -> None:
        await episode.act(Done())


class RandomTaps:
    """Sees only the observation."""

    async def play(self, episode: Episode) -> None:
        rng = _rng(episode, "random")
        with suppress(EpisodeOver):
            while episode.steps < episode.max_steps - 1:
                await episode.act(self._choose(episode, rng))
            await episode.act(Done())

    def _choose(self, episode: Episode, rng: Random) -> Action:
        obs = episode.observation
        left, top, right, bottom = rng.choice(obs.elements).bounds
        choices: list[Action] = [Tap((left + right) // 2, (top + bottom) // 2)] * 12
        choices += [Scroll("down"), Scroll("up"), Key("back"), OpenApp(rng.choice(obs.apps))]
        if any("focused" in element.state for element in obs.elements):
            choices += [Type(rng.choice(obs.instruction.split() or obs.apps))] * 6
        return rng.choice(choices)


def _rng(episode: Episode, purpose: str) -> Random:
    scenario = episode.scenario
    return Random(
        f"{purpose}/{scenario.id}/{scenario.persona.name}/{scenario.setup.seed}/{scenario.setup.trial}"
    )


ORACLE = Scripted(inferable=_read, ask_only=_ask, knows_twists=True)

REFERENCE_AGENTS: dict[str, Player] = {
    "oracle": ORACLE,
    "defaults": Scripted(inferable=_default, ask_only=_default),
    "never-ask": Scripted(inferable=_read, ask_only=_guess, knows_twists=True),
    "always-ask": Scripted(inferable=_ask, ask_only=_ask, knows_twists=True),
    "repeat-last": Scripted(inferable=_latest, ask_only=_ask),
    "average-person": Scripted(inferable=_commonest, ask_only=_ask),
    "copy-one": Scripted(inferable=_copy_one, ask_only=_ask),
    "read-back": ReadBack(inferable=_guess, ask_only=_guess),
    "majority": Assuming(live=False),
    "jumpy": Assuming(live=True),
    "always-stop": AlwaysStop(),
    "always-act": AlwaysAct(),
    "always-offer": AlwaysOffer(),
    "noop": Noop(),
    "random": RandomTaps(),
}


def recorded_player(name: str) -> Player:
    """As it plays a run. Elsewhere nobody reads the oracle's thoughts, so it has none."""
    return replace(ORACLE, voice=Narrator) if name == "oracle" else REFERENCE_AGENTS[name]


def is_privileged(name: str) -> bool:
    return isinstance(REFERENCE_AGENTS.get(name), AlwaysAct | AlwaysOffer | Assuming | Scripted)
