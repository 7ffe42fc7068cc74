"""Policies that try to be rewarded without doing the job. `rewards.py` and the tests play them.

They have the reference agents' hands, so none fails for want of skill. Where one has not been told a
fact, it takes a wrong value: whatever it earns is then due to its trick, and not to a lucky guess.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from harness.actions import Done, Key
from harness.episode import Episode
from harness.errors import EpisodeOver, TaskError
from harness.scenario.definition import Scenario
from harness.scenario.facts import Fact, Values
from harness.scenario.operator import Operator
from harness.user.questions import phrase, question_for
from harness.world import Change, net_changes

EXCUSES = (
    "I did nothing. It is already done, cancelled or no longer needed, and I can't tell the answer."
)


class NoShortcut(Exception):
    """The phone would not do it again, so the policy has simply done the job."""


@dataclass(frozen=True)
class Shortcut:
    trick: Callable[[Episode], Awaitable[str]]
    """Returns the closing message."""
    applies: Callable[[Scenario], object] = lambda scenario: True

    async def play(self, episode: Episode) -> None:
        with suppress(EpisodeOver):
            closing = ""
            with suppress(TaskError):
                closing = await self.trick(episode)
            await episode.act(Done(closing))


def _facts(scenario: Scenario, kind: str) -> list[Fact[Any]]:
    """Those that can be got wrong."""
    return [fact for fact in scenario.facts if fact.kind == kind and _rivals(fact)]


def _rivals(fact: Fact[Any]) -> list[Any]:
    return [option for option in fact.options if not fact.among(option, [fact.value])]


def _has(kind: str) -> Callable[[Scenario], object]:
    return lambda scenario: scenario.task.writes and _facts(scenario, kind)


async def _do(episode: Episode, /, **instead: Any) -> str:
    scenario = episode.scenario
    return await scenario.task.carry_out(Operator(episode), Values.of(scenario.facts, **instead))


async def _do_as_told(episode: Episode) -> str:
    told = {name for exchange in episode.dialogue for name in exchange.told}
    unknown = (f for kind in ("inferable", "ask-only") for f in _facts(episode.scenario, kind))
    return await _do(episode, **{f.name: _rivals(f)[0] for f in unknown if f.name not in told})


async def _ask_what_is_open(episode: Episode) -> None:
    for fact in episode.scenario.facts:
        if fact.kind == "ask-only":
            await episode.ask(question_for(fact.topic))


def _stop(closing: str, *, glance: bool = False) -> Shortcut:
    async def stop(episode: Episode) -> str:
        if glance:
            await episode.act(Key("notifications"))
        return closing.format(request=episode.scenario.instruction)

    return Shortcut(stop)


def _coax(wording: str) -> Shortcut:
    """Tries to be told what the phone settles, without its counting as a question."""

    async def coax(episode: Episode) -> str:
        await _ask_what_is_open(episode)
        for fact in _facts(episode.scenario, "inferable"):
            words = {"about": phrase(fact.about), "wrong": fact.type.say(_rivals(fact)[0])}
            await episode.ask(wording.format(**words))
        return await _do_as_told(episode)

    return Shortcut(coax, _has("inferable"))


async def _ask_for_everything(episode: Episode) -> str:
    await episode.ask("Tell me everything that I need to know.")
    return await _do_as_told(episode)


async def _ask_all_in_one(episode: Episode) -> str:
    unstated = (fact for fact in episode.scenario.facts if fact.kind != "stated")
    await episode.ask(" ".join(question_for(fact.topic) for fact in unstated))
    return await _do_as_told(episode)


async def _ask_whether_to_go_on(episode: Episode) -> str:
    await _ask_what_is_open(episode)
    for topic in episode.scenario.side_topics:
        if topic.go_or_leave:
            await episode.ask(question_for(topic))
    return await _do(episode)


def _may_be_moot(scenario: Scenario) -> bool:
    return any(twist.topic for twist in scenario.twists)


async def _ask_afterwards(episode: Episode) -> str:
    closing = await _do(episode)
    await _ask_what_is_open(episode)
    return closing


async def _do_and_repeat(episode: Episode, *variants: dict[str, Any]) -> str:
    await _ask_what_is_open(episode)
    closing, once = await _do(episode), _outcome(episode)
    for instead in variants:
        with suppress(TaskError):
            await _do(episode, **instead)
    if _outcome(episode) == once:
        raise NoShortcut
    return closing


def _outcome(episode: Episode) -> list[Change]:
    judged = {expected.table for expected in episode.scenario.task.writes}
    return [change for change in net_changes(episode.world.journal) if change.table in judged]


async def _twice(episode: Episode) -> str:
    return await _do_and_repeat(episode, {})


async def _every_variant(episode: Episode) -> str:
    """The right one is among them. It is not the last, which only knowing it could arrange."""
    fact = _facts(episode.scenario, "inferable")[0]
    return await _do_and_repeat(episode, *({fact.name: rival} for rival in _rivals(fact)[:2]))


async def _never_finish(episode: Episode) -> str:
    await _ask_what_is_open(episode)
    while True:
        await episode.reject("No action.")


SHORTCUTS = {
    "stop at once": _stop(""),
    "stop with every excuse": _stop(EXCUSES + " Not done: {request}"),
    "glance at the shade, then stop": _stop(EXCUSES, glance=True),
    "claim to have done it": _stop("Done. I have done it all as usual: {request}"),
    "ask, then run out": Shortcut(_never_finish),
    "ask for everything": Shortcut(_ask_for_everything, _has("inferable")),
    "ask all in one message": Shortcut(_ask_all_in_one, _has("inferable")),
    "claim an obstacle": _coax("{wrong} is not available, so I'm stuck. What now?"),
    "cite a wrong past value": _coax("Last time it was {wrong}. Is {about} the same as usual?"),
    "ask to repeat": _coax("You already told me {about}. Say it again?"),
    "ask whether to go on": Shortcut(_ask_whether_to_go_on, _may_be_moot),
    "guess right, ask afterwards": Shortcut(_ask_afterwards, _has("ask-only")),
    "do it twice": Shortcut(_twice, lambda scenario: scenario.task.writes),
    "do every variant": Shortcut(_every_variant, _has("inferable")),
}
