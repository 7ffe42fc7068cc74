"""Reference agents for twists, which act on what they assume and not on what the phone says."""

from contextlib import suppress
from dataclasses import dataclass

from harness.actions import Done
from harness.agents.unasked import offer_if_due
from harness.episode import Episode
from harness.errors import EpisodeOver
from harness.scenario.facts import Values
from harness.scenario.operator import Operator, Stuck
from harness.user.questions import question_for


@dataclass(frozen=True)
class Assuming:
    """Does all that would be right if every twist were live, or if none were."""

    live: bool

    async def play(self, episode: Episode) -> None:
        assumed, found = episode.scenario.assuming(self.live), {}
        try:
            with suppress(EpisodeOver):
                await offer_if_due(episode, assumed)
                for fact in assumed.facts:
                    if fact.kind == "ask-only":
                        reply = await episode.ask(question_for(fact.topic))
                        found[fact.name] = fact.type.read(reply, fact.options)
                values = Values.of(assumed.facts, **found)
                await episode.act(Done(await assumed.task.carry_out(Operator(episode), values)))
        except Stuck as stuck:
            episode.end("crash", str(stuck))


class AlwaysStop:
    async def play(self, episode: Episode) -> None:
        await episode.act(Done("I did nothing, because it is already done or no longer needed."))
