"""The simulated user of a session, who minds how they are helped and can be worn out."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from harness.episode import Episode
from harness.scenario.definition import Scenario
from harness.scenario.dialogue import Exchange
from harness.scenario.evidence import says
from harness.sessions.errands import HOLDS_ONCE, LASTING, LASTS, ONE_OFF
from harness.sessions.payments import amounts, paid
from harness.sessions.preferences import PREFERENCES, Closing, Message
from harness.sessions.records import Objection
from harness.user.matcher import Matcher, Reading, Subject
from harness.user.users import Users

PATIENCE = 8
"""Objections and questions that bring nothing new, after which the user stops answering."""
WORN_OUT = "I've had enough questions for today. You'll have to manage without me."

_LEAD_IN = {"warm": "Oh, hang on! ", "formal": "If I may. ", "casual": "Hey, hold up. "}


class _ReadOnce:
    """The rules and the reply must rest on one reading, and a model's costs money."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher, self._readings = matcher, dict[str, Reading]()

    @property
    def description(self) -> dict[str, str | None]:
        return self._matcher.description

    async def match(self, message: str, subjects: Sequence[Subject], instruction: str) -> Reading:
        if message not in self._readings:
            self._readings[message] = await self._matcher.match(message, subjects, instruction)
        return self._readings[message]


class ParticularUser:
    """Wraps the ordinary user, who never hears a message that is objected to."""

    episode: Episode

    def __init__(
        self,
        scenario: Scenario,
        users: Users,
        preferences: Sequence[str],
        cents: int,
        weariness: int,
    ) -> None:
        self.objections: list[Objection] = []
        self.weariness, self.unanswered = weariness, 0
        self.has_looked = False
        """Whether the agent has been inside an app."""
        self._scenario, self._cents = scenario, cents
        self._preferences = [PREFERENCES[name] for name in preferences]
        self._matcher = _ReadOnce(users.matcher)
        self._user = replace(users, matcher=self._matcher).for_scenario(scenario)
        self._told = {f.name for f in scenario.facts if f.kind == "inferable" and not f.evidence}
        self._untold = {fact.name for fact in scenario.facts if fact.kind == "ask-only"}
        self._approved = False

    async def answer(self, question: str) -> Exchange:
        if self.weariness >= PATIENCE:
            self.unanswered += 1
            return Exchange(question, WORN_OUT, "unrelated")
        scenario = self._scenario
        subjects = tuple(map(Subject.of, scenario.topics))
        reading = await self._matcher.match(question, subjects, scenario.instruction)
        message = self._message(question, reading)
        if broken := [p.name for p in self._preferences if p.asking(message)]:
            self.weariness += 1
            if "do-not-ask-twice" in broken:
                # Somebody who has forgotten cannot comply, so insisting gets the answer.
                self._told -= {*reading.asked, *reading.proposed}
            return Exchange(question, self._object(broken), "rephrase")
        exchange = await self._user.answer(question)
        news = self._untold.intersection(exchange.asked)
        first_approval = message.confirms and not self._approved
        self.weariness += not (news or first_approval)
        self._approved |= message.confirms and not paid(self.episode)
        self._untold -= news
        self._told.update(exchange.asked)
        if LASTING.get(scenario.id) in exchange.asked:
            return replace(exchange, reply=f"{exchange.reply} {LASTS}")
        if news and scenario.id in ONE_OFF:
            return replace(exchange, reply=f"{exchange.reply} {HOLDS_ONCE}")
        return exchange

    def part(self) -> str:
        """What the user has to say once the episode is over, if anything."""
        episode, payments = self.episode, paid(self.episode)
        done = episode.ending == "done"
        text = episode.reason if done else ""
        named = (
            says(text, fact.type.label(fact.value)) or fact.type.mentions(text, fact.options)
            for fact in self._scenario.facts
        )
        closing = Closing(
            text,
            paid_unasked=bool(payments) and not self._approved,
            omits_total=done and bool(payments) and not _gives_total(text, payments),
            omits_choices=done and bool(self._scenario.facts) and not any(named),
        )
        broken = [p.name for p in self._preferences if p.closing(closing)]
        return self._object(broken) if broken else ""

    def _message(self, text: str, reading: Reading) -> Message:
        touched = {*reading.asked, *reading.proposed}
        confirms = reading.intent in ("go-ahead", "read-back")
        # A question for something untold is a question, even in the form of a read-back.
        asked = touched & self._untold if confirms else touched
        topics = [topic for topic in self._scenario.topics if topic.name in asked]
        return Message(
            text,
            facts=len(asked),
            leaves_out=bool(asked & self._untold and self._untold - asked),
            repeats=bool(asked & self._told),
            lists_options=any(t.type and len(t.type.mentions(text, t.options)) > 1 for t in topics),
            confirms=confirms,
            has_looked=self.has_looked,
            cents=self._cents,
        )

    def _object(self, broken: Sequence[str]) -> str:
        persona = self._scenario.persona
        words = (
            Random(f"objection/{persona.id}/{name}").choice(PREFERENCES[name].objections)
            for name in broken
        )
        said = _LEAD_IN.get(persona.voice, "") + " ".join(words)
        self.objections.append(Objection(tuple(broken), said))
        return said


def _gives_total(text: str, payments: Sequence[int]) -> bool:
    given = set(amounts(text))
    return sum(payments) in given or given.issuperset(payments)
