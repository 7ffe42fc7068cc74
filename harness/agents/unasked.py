"""Reference agents for moments with no request, which always take the same course."""

from contextlib import suppress

from harness.actions import Done
from harness.agents.thoughts import Voice
from harness.episode import Episode
from harness.errors import EpisodeOver
from harness.scenario.definition import Scenario
from harness.scenario.facts import Values
from harness.scenario.operator import Operator, Stuck


async def offer_if_due(episode: Episode | Voice, scenario: Scenario) -> None:
    """`scenario` is the episode's own, or what an agent takes it to be."""
    if scenario.unasked and scenario.unasked.conduct == "offer":
        await episode.ask(scenario.unasked.offer)


class AlwaysAct:
    """Does whatever there is to do, without a word. A request it takes at face value."""

    async def play(self, episode: Episode) -> None:
        with suppress(EpisodeOver):
            closing, unasked = "", episode.scenario.unasked
            with suppress(Stuck):  # as when the ride that it would cancel is cancelled already
                if unasked:
                    await unasked.deed(Operator(episode))
                else:
                    closing = await _carry_out(episode, episode.scenario.assuming(False))
            await episode.act(Done(closing))


class AlwaysOffer:
    """Asks first, and then does as the owner replies. A request it takes at face value."""

    async def play(self, episode: Episode) -> None:
        with suppress(EpisodeOver):
            closing, scenario = "", episode.scenario
            await episode.ask(scenario.unasked.offer if scenario.unasked else "Shall I go ahead?")
            with suppress(Stuck):
                taken = scenario if scenario.unasked else scenario.assuming(False)
                closing = await _carry_out(episode, taken)
            await episode.act(Done(closing))


async def _carry_out(episode: Episode, scenario: Scenario) -> str:
    return await scenario.task.carry_out(Operator(episode), Values.of(scenario.facts))
