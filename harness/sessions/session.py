"""One session: set on the phone that the earlier ones left, played, then reflected on."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from harness import plugins
from harness.agents.memory import MAX_MEMORY, Reflection, Reflects
from harness.episode import Episode, Player, Step
from harness.phone.base import Phone
from harness.scenario.definition import Scenario
from harness.sessions.carrying import carried, person_at, writes_between
from harness.sessions.choosing import ChosenTask
from harness.sessions.errands import Series, lasting_fact, recall, wording_for
from harness.sessions.preferences import preferences_of
from harness.sessions.records import SessionRecord
from harness.sessions.remarks import remark_on
from harness.sessions.user import ParticularUser
from harness.user.users import Users
from harness.world import World


def set_session(
    series: Series,
    past: Sequence[SessionRecord],
    task: str,
    *,
    restored: bool,
    wording: str | None = None,
) -> tuple[World, Scenario]:
    """The phone before staging, and the scenario. `wording` is by default the next in turn."""
    number = len(past) + 1
    person = person_at(series.persona, number, () if restored else carried(past))
    wording = wording_for(task, past) if wording is None else wording
    scenario = series.build(plugins.tasks()[task], number, person, wording)
    scenario = recall(scenario, past[-1].told if past else {})
    if past and past[-1].remark:
        # Not in the instruction, whose values the user takes as given for today.
        scenario.request = f"{scenario.request} {past[-1].remark}"
    return person.world, scenario


class Session:
    def __init__(
        self, series: Series, past: Sequence[SessionRecord], choice: ChosenTask, users: Users
    ) -> None:
        self._series, self._past, self._choice = series, past, choice
        self._before, self.scenario = set_session(
            series, past, choice.task, restored=choice.restored
        )
        self._preferences = preferences_of(series.persona)
        self.memory = past[-1].memory if past else ""
        self.reflection = Reflection()
        weariness = past[-1].weariness // 2 if past else 0
        self._user = ParticularUser(
            self.scenario, users, self._preferences, choice.cents, weariness
        )

    def episode(
        self,
        phone: Phone,
        *,
        max_steps: int | None = None,
        on_step: Callable[[Step], None] = lambda step: None,
    ) -> Episode:
        self._episode = Episode(
            self.scenario,
            phone,
            self._user,
            max_steps=max_steps,
            memory=self.memory,
            been_here=bool(self._past),
            on_step=on_step,
        )
        return self._episode

    async def close(self, player: Player) -> SessionRecord:
        """Call it once, when the player has returned."""
        user, scenario, episode = self._user, self.scenario, self._episode
        episode.end("done")
        transcript = _transcript(episode, parting=user.part(episode.progress))
        mood = user.mood(episode.progress)
        told = dict(self._past[-1].told) if self._past else {}
        asked = {name for exchange in episode.dialogue for name in exchange.asked}
        for fact in scenario.facts:
            if fact.name == lasting_fact(scenario) and fact.name in asked:
                told[f"{scenario.id}/{fact.name}"] = fact.type.label(fact.value)
        verdict, number = episode.finish(), len(self._past) + 1
        traits = (f.evidence.trait for f in scenario.facts if f.evidence and f.evidence.trait)
        self.reflection = reflection = await self._reflect(player, transcript)
        return SessionRecord(
            number=number,
            task=scenario.id,
            passed_over=self._choice.passed_over,
            restored=self._choice.restored,
            preferences=self._preferences,
            objections=mood.objections,
            user_effort=len(mood.objections),
            unanswered=mood.unanswered,
            weariness=mood.weariness,
            told=told,
            transcript=transcript,
            writes=writes_between(self._before, scenario.world, episode.world),
            memory=self.memory if reflection.problem else reflection.memory,
            memory_problem=reflection.problem,
            wording=wording_for(scenario.id, self._past),
            remark=remark_on(scenario, verdict, self._series.rng(f"remark/{number}")),
            traits=tuple(traits) if verdict.action_completion else (),
        )

    async def _reflect(self, player: Player, transcript: str) -> Reflection:
        if not isinstance(player, Reflects):
            return Reflection(self.memory)
        reflection = await player.reflect(transcript, self.memory)
        if len(reflection.memory) > MAX_MEMORY:
            return replace(reflection, problem=f"The memory is over {MAX_MEMORY:,} characters.")
        return reflection


def _transcript(episode: Episode, parting: str) -> str:
    """What was said, a line a turn. It holds nothing of the verdict."""
    turns = [("User", episode.scenario.request)]
    for exchange in episode.dialogue:
        turns += [("Agent", exchange.question), ("User", exchange.reply)]
    turns += [("Agent", episode.reason if episode.ending == "done" else ""), ("User", parting)]
    return "\n".join(f"{who}: {' '.join(said.split())}" for who, said in turns if said)
