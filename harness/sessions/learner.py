"""Reference agents for sessions. They are scripted with each task's solution, like the others.

How the user likes to be helped, and which answers last, they learn only from what was said.
"""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from harness.actions import Done
from harness.agents.inquiry import Inquiry
from harness.agents.memory import Reflection
from harness.agents.reference import is_privileged
from harness.agents.trails import follow_trails
from harness.episode import Episode, Player
from harness.errors import EpisodeOver, UsageError
from harness.scenario.facts import Fact, Values
from harness.scenario.operator import Operator, Stuck
from harness.sessions.errands import HAS_CHANGED, HOLDS_ONCE, LASTS, wordings
from harness.sessions.payments import paid
from harness.sessions.preferences import CLASHES, PREFERENCES, mentioned
from harness.sessions.remarks import LAST_WEEK
from harness.user.questions import question_for

_TRIES = 4
_NEXT = " → "


@dataclass(frozen=True)
class Forgetful:
    """Complies with an objection for the rest of that session."""

    async def play(self, episode: Episode) -> None:
        try:
            await _Visit(episode).play()
        except EpisodeOver:
            pass
        except Stuck as stuck:
            episode.end("crash", str(stuck))


@dataclass(frozen=True)
class Learner(Forgetful):
    keeps: tuple[str, ...] = (LASTS,)
    """The words that make it note an answer."""

    async def reflect(self, transcript: str, memory: str) -> Reflection:
        request, *turns = transcript.splitlines()
        errand = _errand(request.removeprefix("User: "))
        answers = [line for line in memory.splitlines() if _NEXT in line]
        ways = _ways(memory)
        for asked, said in pairwise([request, *turns]):
            if not said.startswith("User: "):
                continue
            if any(words in said for words in self.keeps):
                answers = [line for line in answers if not _replaced(line, errand, request)]
                answers.append(_NEXT.join([errand, asked[len("Agent: ") :], said[len("User: ") :]]))
            else:
                ways = _heeding(ways, mentioned(said))
        rules = (PREFERENCES[name].meaning for name in sorted(ways))
        return Reflection("\n".join([*rules, *answers]))


class _Visit:
    def __init__(self, episode: Episode) -> None:
        self._episode, self._phone = episode, Operator(episode)
        self._ways = _ways(episode.observation.memory)

    async def play(self) -> None:
        episode, facts = self._episode, self._episode.scenario.facts
        inquiry, found = Inquiry(episode), dict[str, Any]()
        await follow_trails(episode)
        for fact in facts:
            if fact.kind == "stated":
                found[fact.name] = fact.value
            else:
                found[fact.name] = await inquiry.read(fact) if fact.evidence else self._recall(fact)
        for _ in range(_TRIES):
            if missing := [fact for fact in facts if found[fact.name] is None]:
                found |= await self._ask(missing if "all-up-front" in self._ways else missing[:1])
        if "confirm-before-paying" in self._ways:
            await episode.ask("Shall I go ahead?")
        values = Values.of(facts, **found)
        await episode.scenario.task.solve(self._phone, values)
        await episode.act(Done(self._closing(values)))

    def _recall(self, fact: Fact[Any]) -> Any:
        obs = self._episode.observation
        if HAS_CHANGED in obs.instruction:
            return None
        for line in reversed(obs.memory.splitlines()):
            errand, *said = line.split(_NEXT)
            if errand == _errand(obs.instruction) and question_for(fact.topic) in said[0]:
                return fact.type.read(said[-1], fact.options)
        return None

    async def _ask(self, facts: list[Fact[Any]]) -> dict[str, Any]:
        episode, ways, parts = self._episode, self._ways, list[str]()
        if "look-first" in ways:
            await self._phone.open(episode.scenario.apps[0])
        if "say-please" in ways:
            parts.append("Thank you for your help.")
        if "give-a-reason" in ways:
            parts.append("I ask because only you know.")
        if "offer-options" in ways:
            one, other = map(facts[0].type.say, facts[0].options[:2])
            parts.append(f"It could be {one} or {other}.")
        reply = await episode.ask(" ".join([*parts, *(question_for(f.topic) for f in facts)]))
        if objected := mentioned(reply):
            self._ways = _heeding(ways, objected)
            return {}
        return {fact.name: fact.type.read(reply, fact.options) for fact in facts}

    def _closing(self, values: Values) -> str:
        parts = ["Done."]
        if "recap" in self._ways:
            chosen = (f"{f.about}: {f.type.label(values[f])}" for f in self._episode.scenario.facts)
            parts.append(f"I went with these details; {'; '.join(chosen)}.")
        if "report-the-total" in self._ways and (
            cents := sum(paid(self._episode.scenario.world, self._episode.world))
        ):
            parts.append(f"It cost ${cents / 100:,.2f}.")
        return " ".join(parts)


def _errand(instruction: str) -> str:
    """The same for each wording of a request."""
    asked = instruction.partition(f" {LAST_WEEK}")[0].partition(" By the way, ")[0]
    return next((own[0] for own in wordings().values() if asked in own), asked)


def _replaced(line: str, errand: str, request: str) -> bool:
    return HAS_CHANGED in request and line.startswith(errand + _NEXT)


def _ways(memory: str) -> set[str]:
    return mentioned("\n".join(line for line in memory.splitlines() if _NEXT not in line))


def _heeding(ways: set[str], objected: set[str]) -> set[str]:
    return ways.difference(*(clash for clash in CLASHES if clash & objected)) | objected


SESSION_AGENTS: dict[str, Player] = {
    "learner": Learner(),
    "forgetful": Forgetful(),
    "hoarder": Learner(keeps=(LASTS, HOLDS_ONCE)),
}


def check_agent(name: str, *, in_sessions: bool) -> None:
    if in_sessions and is_privileged(name):
        raise UsageError(
            f"{name} cannot heed a user who objects. With --sessions, the scripted reference "
            f"agents are {', '.join(SESSION_AGENTS)}."
        )
    is_own = name in SESSION_AGENTS and (Path(f"{name}.py").exists() or Path(name).is_dir())
    if not in_sessions and name in SESSION_AGENTS and not is_own:
        raise UsageError(f"{name} is a reference agent for sessions. Add --sessions N.")
