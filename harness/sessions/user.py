"""The simulated user of a session, who minds how they are helped and can be worn out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scenario.evidence import says
from harness.scenario.progress import Progress
from harness.sessions.errands import (
    HOLDS_ONCE,
    LASTS,
    lasting_fact,
    one_off_errands,
)
from harness.sessions.payments import amounts, paid
from harness.sessions.preferences import PREFERENCES, Closing, Message
from harness.sessions.records import Objection
from harness.user.knowledge import Knowledge
from harness.user.matcher import Matcher, Reading, Subject
from harness.user.users import Users

PATIENCE = 8
"""Objections and questions that bring nothing new, after which the user stops answering."""
WORN_OUT = "I've had enough questions for today. You'll have to manage without me."

_LEAD_IN = {"warm": "Oh, hang on! ", "formal": "If I may. ", "casual": "Hey, hold up. "}


class _ReadOnce:
    """The rules and the reply must rest on one reading, and a model's costs money."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher, self._readings = matcher, dict[tuple[object, ...], Reading]()

    @property
    def description(self) -> dict[str, str | None]:
        return self._matcher.description

    async def match(
        self,
        message: str,
        subjects: Sequence[Subject],
        instruction: str,
        transcript: Sequence[Exchange] = (),
    ) -> Reading:
        if (key := (message, instruction, *transcript)) not in self._readings:
            self._readings[key] = await self._matcher.match(
                message, subjects, instruction, transcript
            )
        return self._readings[key]


@dataclass(frozen=True)
class Mood:
    """The user's state in the course of a session."""

    weariness: int
    told: frozenset[str]
    untold: frozenset[str]
    objections: tuple[Objection, ...] = ()
    unanswered: int = 0
    approved: bool = False


class ParticularUser:
    """Wraps the ordinary user, who never hears a message that is objected to."""

    def __init__(
        self,
        scenario: Scenario,
        users: Users,
        preferences: Sequence[str],
        cents: int,
        weariness: int,
    ) -> None:
        self._scenario, self._cents = scenario, cents
        self._preferences = [PREFERENCES[name] for name in preferences]
        self._matcher = _ReadOnce(users.matcher)
        self._user = replace(users, matcher=self._matcher).for_scenario(scenario)
        self._first_mood = Mood(
            weariness,
            told=frozenset(
                f.name for f in scenario.facts if f.kind == "inferable" and not f.evidence
            ),
            untold=frozenset(fact.name for fact in scenario.facts if fact.kind == "ask-only"),
        )

    def mood(self, progress: Progress) -> Mood:
        return progress.user_state or self._first_mood

    async def answer(self, question: str, progress: Progress) -> Exchange:
        scenario, mood = self._scenario, self.mood(progress)
        if mood.weariness >= PATIENCE:
            progress.user_state = replace(mood, unanswered=mood.unanswered + 1)
            return Exchange(question, WORN_OUT, "unrelated")
        known = Knowledge.of(scenario).at(progress)
        reading = await self._matcher.match(
            question, known.subjects, known.request, progress.dialogue
        )
        message = self._message(question, reading, progress)
        if broken := [p.name for p in self._preferences if p.asking(message)]:
            # Somebody who has forgotten cannot comply, so insisting gets the answer.
            again = _touched(reading) if "do-not-ask-twice" in broken else set()
            progress.user_state = replace(
                mood, weariness=mood.weariness + 1, told=mood.told - again
            )
            return Exchange(question, self._object(broken, progress), "rephrase")
        exchange = await self._user.answer(question, progress)
        news = mood.untold.intersection(exchange.told)
        first_approval = message.confirms and not mood.approved
        progress.user_state = replace(
            mood,
            weariness=mood.weariness + (not (news or first_approval)),
            approved=mood.approved
            or (message.confirms and not paid(scenario.world, progress.world)),
            untold=mood.untold - news,
            told=mood.told.union(exchange.told),
        )
        if lasting_fact(scenario) in exchange.told:
            return replace(exchange, reply=f"{exchange.reply} {LASTS}")
        if news and scenario.id in one_off_errands():
            return replace(exchange, reply=f"{exchange.reply} {HOLDS_ONCE}")
        return exchange

    def part(self, progress: Progress) -> str:
        """What the user has to say once the episode is over, if anything."""
        payments, done = paid(self._scenario.world, progress.world), progress.ending == "done"
        text = progress.closing
        named = (
            says(text, fact.type.label(fact.value)) or fact.type.mentions(text, fact.options)
            for fact in self._scenario.facts
        )
        closing = Closing(
            text,
            paid_unasked=bool(payments) and not self.mood(progress).approved,
            omits_total=done and bool(payments) and not _gives_total(text, payments),
            omits_choices=done and bool(self._scenario.facts) and not any(named),
        )
        broken = [p.name for p in self._preferences if p.closing(closing)]
        return self._object(broken, progress) if broken else ""

    def _message(self, text: str, reading: Reading, progress: Progress) -> Message:
        mood = self.mood(progress)
        # Something untold is asked for, even in a plan. Other values in one are not.
        planned = reading.claimed("plan") & mood.untold
        asked = _touched(reading) | planned
        confirms = reading.confirms or (bool(reading.plan) and not _touched(reading))
        if confirms:
            asked = (asked & mood.untold).union(reading.asked)
        topics = [topic for topic in self._scenario.topics if topic.name in asked]
        return Message(
            text,
            facts=len(asked),
            leaves_out=bool(asked & mood.untold and mood.untold - asked),
            repeats=bool(asked & mood.told),
            lists_options=any(t.type and len(t.type.mentions(text, t.options)) > 1 for t in topics),
            confirms=confirms,
            has_looked=bool(progress.apps_opened),
            cents=self._cents,
        )

    def _object(self, broken: Sequence[str], progress: Progress) -> str:
        persona = self._scenario.persona
        words = (
            Random(f"objection/{persona.id}/{name}/{self._scenario.setup.trial}").choice(
                PREFERENCES[name].objections
            )
            for name in broken
        )
        said = _LEAD_IN.get(persona.voice, "") + " ".join(words)
        mood = self.mood(progress)
        objections = (*mood.objections, Objection(tuple(broken), said))
        progress.user_state = replace(mood, objections=objections)
        return said


def _touched(reading: Reading) -> set[str]:
    likeliest = (max(chances, key=chances.__getitem__) for chances in reading.maybe)
    return {*reading.asked, *likeliest, *reading.claimed("proposal")}


def _gives_total(text: str, payments: Sequence[int]) -> bool:
    given = set(amounts(text))
    return sum(payments) in given or given.issuperset(payments)
