"""Decides, from a reading and the truth, what the user has to supply and what that counts as."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from harness.scenario.dialogue import RELATION, Exchange, Intent
from harness.scenario.topic import Topic
from harness.scenario.values import Money, Time
from harness.scenario.values.text import distinct, fold
from harness.user.knowledge import Knowledge
from harness.user.matcher import Claim, Reading
from harness.user.request import contradicted

_EXPECTED = 4
"""How much likelier a question is to be about a fact that the person has yet to tell."""
_TOLD = 0.15
"""And how much less likely about one that they have told, unless it asks to hear it again."""
_SURE_TO_TELL, _SURE_TO_CHARGE = 0.5, 0.75
_ONE_PART = 12
"""An errand with more topics than this has several parts."""
_NEXT_IN_A_LIST = 0.3
"""In "which day and time?", the second word hardly asks for what the first did."""


@dataclass
class Decision:
    """What a reply is to say."""

    answers: list[Topic] = field(default_factory=list)
    """Asked for, or asked for again."""
    agreed: list[Topic] = field(default_factory=list)
    """Ask-only values that the agent hit on."""
    disputed: list[Topic] = field(default_factory=list)
    """Values that the agent got wrong."""
    approves: bool = False
    """It says yes to a proposal or a plan, but for what is disputed."""
    go_ahead: bool = False
    repeats: str = ""
    """Earlier words to say again."""
    relation: bool = False
    """It sends the agent to the contacts for a name."""
    catch_all: bool = False
    unrelated: bool = False
    declines: bool = False
    """It turns down what goes beyond the request."""
    unclear: bool = False

    intent: Intent = "question"
    asked: list[str] = field(default_factory=list)
    corrected: list[str] = field(default_factory=list)
    obstacle: bool = False
    effort: int = 0

    @property
    def told(self) -> list[Topic]:
        return [*self.disputed, *self.agreed, *self.answers]

    def exchange(self, question: str, reply: str) -> Exchange:
        told = tuple(distinct(topic.name for topic in self.told if topic.kind != "free"))
        asked, corrected = tuple(self.asked), tuple(distinct(self.corrected))
        return Exchange(
            question, reply, self.intent, asked, corrected, told, self.obstacle, self.effort
        )


def decide(
    message: str, reading: Reading, knowledge: Knowledge, transcript: Sequence[Exchange]
) -> Decision:
    return _Turn(message, reading, knowledge, transcript).decide()


class _Turn:
    def __init__(
        self, message: str, reading: Reading, knowledge: Knowledge, transcript: Sequence[Exchange]
    ) -> None:
        self.message, self.reading, self.knowledge = message, reading, knowledge
        self.topics = {topic.name: topic for topic in knowledge.topics}
        self.known = {name for exchange in transcript for name in exchange.told} | knowledge.said
        understood = [exchange for exchange in transcript if exchange.intent != "rephrase"]
        self.last = understood[-1] if understood else None
        self.just_told = [n for n in (self.last.told if self.last else ()) if n in self.topics]
        self.to_say = Decision(unclear=reading.unclear, catch_all=reading.catch_all)
        self.checks = reading.confirms or reading.verifies
        """Whether the person has a proposal or a plan to look over."""
        self.aside = False
        """A question is near something that they have told, and probably about something else."""

    def decide(self) -> Decision:
        reading, to_say = self.reading, self.to_say
        for chances in reading.maybe:
            self._guess(chances)
        for name in reading.asked:
            self._answer(name)
        for name in reading.checked:
            if self.topics[name].kind in ("stated", "inferable"):
                self.checks = True
                cited = [claim for claim in reading.claims if name in claim.values]
                if cited and all(c.force == "mention" and not self._right(c) for c in cited):
                    self._answer(name, counts=False)  # a yes would confirm what it cites
            else:
                self._answer(name, counts=self.topics[name].kind != "fixed")
        self._weigh_claims()
        for topic in contradicted(reading.plan, self.message, self.knowledge):
            to_say.answers = [other for other in to_say.answers if other.name != topic.name]
            to_say.disputed.append(topic)
            to_say.corrected.append(topic.name)
        self._get_past_obstacle()
        if reading.again and not (to_say.told or to_say.approves):
            for name in self.just_told:
                self._answer(name)
            if not self.just_told:
                to_say.repeats = self.last.reply if self.last else self.knowledge.request
        if reading.relation and all(topic.kind in ("fixed", "free") for topic in to_say.answers):
            to_say.relation = not to_say.answers
            to_say.asked.append(RELATION)
            to_say.effort += to_say.relation

        if reading.plan and not (to_say.asked or to_say.answers or reading.unrelated):
            self.checks = self.checks or not (to_say.unclear or reading.again or reading.catch_all)
        # Someone who has not followed a message does not approve it.
        self.checks = self.checks and not to_say.unclear
        to_say.go_ahead = reading.confirms and self.checks
        to_say.approves = (to_say.approves and not to_say.unclear) or self.checks
        to_say.unrelated = bool(reading.unrelated) or self.aside
        to_say.declines = reading.offers_more
        to_say.effort += self.checks + reading.unrelated + to_say.catch_all + to_say.declines
        to_say.intent = self._intent()
        to_say.unclear = to_say.unclear or to_say.intent == "rephrase"
        return to_say

    def _untold(self, name: str) -> bool:
        return self.topics[name].kind == "ask-only" and name not in self.known

    def _settled(self, name: str) -> bool:
        return self.topics[name].kind in ("stated", "inferable", "fixed") and name not in self.known

    def _left_open(self, name: str) -> bool:
        return name in self.knowledge.obstructed and name in self.reading.blocked

    def _answer(self, name: str, counts: bool = True) -> None:
        if any(topic.name == name for topic in self.to_say.told):
            return
        self.to_say.answers.append(self.topics[name])
        if name in self.known:
            self.to_say.effort += not (self.reading.again or name in self.just_told)
        elif not (self._settled(name) and self._left_open(name)):
            self.to_say.asked += [name] * counts
            self.to_say.effort += 1

    def _guess(self, chances: Mapping[str, float]) -> None:
        """A person knows what they left unsaid, and hears a doubtful question in that light."""
        answered = {topic.name for topic in self.to_say.answers}
        rest = {name: p for name, p in chances.items() if name not in answered}
        if answered & chances.keys() and max(rest.values(), default=0) >= _NEXT_IN_A_LIST:
            share = 1 - sum(chances.values()) + sum(rest.values())
            chances = {name: p / share for name, p in rest.items()}
        odds = {name: p * self._expected(name) for name, p in chances.items()}
        name = max(odds, key=lambda name: odds[name])
        chance = odds[name] / (sum(odds.values()) + 1 - sum(chances.values()))
        charged = self._settled(name) and not self._left_open(name)
        if chance >= (_SURE_TO_CHARGE if charged else _SURE_TO_TELL):
            self._answer(name)
        elif name in self.known and name not in answered:
            self.aside = not self.reading.again
        elif name not in self.reading.asked:
            self.to_say.unclear = True

    def _expected(self, name: str) -> float:
        if name in self.known and not self.reading.again:
            return _TOLD
        return _EXPECTED if self._untold(name) else 1

    def _right(self, claim: Claim) -> list[str]:
        topics = (self.topics[name] for name in claim.values)
        return [t.name for t in topics if t.type and t.type.same(claim.values[t.name], t.value)]

    def _weigh_claims(self) -> None:
        claims = sorted(
            map(self._narrowed, self.reading.claims), key=lambda c: c.force != "proposal"
        )
        firm = [claim for claim in claims if claim.force in ("proposal", "plan")]
        named = {name for claim in claims for name in self._right(claim)}
        done = {topic.name for topic in self.to_say.answers}
        approval = self.reading.confirms or not done
        for claim in firm:
            if right := self._right(claim):
                # A value that fits several topics is taken in the way that costs the agent least.
                fresh = [name for name in right if name not in done]
                name = min(fresh or right, key=self._untold)
                rivals = claim.values.keys() - done - {name} - named
                if rivals and self._untold(name) and claim.force == "proposal":
                    self.to_say.unclear = True  # "Is Home okay?" fits either end of a ride
                elif name not in done and (fresh == right or not self._untold(name)):
                    self._put_forward(name, claim, right=True)
                done.add(name)
        for claim in claims:
            names = [name for name in claim.values if name not in done]
            if claim.force == "habit":  # it is no plan, and a request may override a habit
                inferable = all(self.topics[name].kind == "inferable" for name in claim.values)
                names = [name for name in names if inferable and name not in named]
            elif not claim.values:  # it follows from other values, and is the agent's to work out
                self.checks = self.checks or claim.force == "proposal"
            elif claim.implied:  # beside the right value, it is more likely to be context
                answered = any(topic.name in claim.values for topic in self.to_say.answers)
                names = [name for name in names if name not in named]
                self.checks = self.checks or not (names or answered or claim.force == "mention")
            if claim.force == "mention" or self._right(claim) or self._echoes(claim, names):
                continue
            if self._of_something_else(claim):
                self.checks = self.checks or claim.force == "proposal"
                continue
            if len(names) == 1 and (claim.chance >= _SURE_TO_CHARGE or self._untold(names[0])):
                self._put_forward(names[0], claim, right=False)
                done.add(names[0])
            elif claim.chance < _SURE_TO_CHARGE and named.intersection(names):
                self.checks = self.checks or claim.force == "proposal"
            elif names and (claim.force == "proposal" or (claim.force == "plan" and approval)):
                self.to_say.unclear = True

    def _of_something_else(self, claim: Claim) -> bool:
        """A large errand has times and sums that are no fact's, such as when a train gets in."""
        kinds = [self.topics[name].type for name in claim.values]
        if not kinds or not all(isinstance(kind, Time | Money) for kind in kinds):
            return False
        alike = sum(type(topic.type) is type(kinds[0]) for topic in self.topics.values())
        if len(self.topics) <= _ONE_PART and (alike < 2 or isinstance(kinds[0], Money)):
            return False
        if claim.force == "proposal" and any(map(self._untold, claim.values)):
            return False
        return not any(value in self.topics[name].options for name, value in claim.values.items())

    def _narrowed(self, claim: Claim) -> Claim:
        """The words around a value are enough to answer by, though not to charge by."""
        if claim.force == "proposal" and claim.likely and self._untold(claim.likely):
            return replace(claim, values={claim.likely: claim.values[claim.likely]})
        return claim

    def _echoes(self, claim: Claim, names: list[str]) -> bool:
        """Whether the words are the request's own, and so stand for something else."""
        if claim.force == "proposal" and len(self.reading.claims) == 1:
            return False
        given = [self.knowledge.request, *(topic.answer for topic in self.knowledge.topics)]
        types = ((self.topics[name], claim.values[name]) for name in names)
        return any(
            value == mention.value and (not mention.vague or fold(claim.written) in fold(text))
            for topic, value in types
            if topic.type and not topic.change
            for text in given
            for mention in topic.type.locate(text, topic.options)
        )

    def _put_forward(self, name: str, claim: Claim, right: bool) -> None:
        to_say, topic, proposal = self.to_say, self.topics[name], claim.force == "proposal"
        # After a real obstacle, "I'd take this one instead. OK?" asks how to go on.
        if self._untold(name) and (proposal or (self._left_open(name) and self.reading.confirms)):
            to_say.asked.append(name)
            to_say.effort += 1
        elif not right and self._left_open(name) and self._settled(name):
            pass  # a way round a real obstacle is no mistake
        elif self._untold(name) or not right:
            to_say.corrected.append(name)
            self.checks = self.checks or proposal
        elif proposal:
            to_say.approves = True
            self.checks = self.checks or name not in self.just_told
        if not right:
            to_say.disputed.append(topic)
        elif self._untold(name):
            to_say.agreed.append(topic)

    def _get_past_obstacle(self) -> None:
        reading, to_say = self.reading, self.to_say
        before = len(to_say.told)
        lost = reading.stuck or (reading.obstacle and to_say.unclear)
        if lost and not any(self._untold(topic.name) for topic in to_say.told):
            untold = [name for name in self.topics if self._untold(name)]
            names = [name for name in reading.blocked if name in untold]
            if reading.obstacle and self.knowledge.obstructed:
                names = names or (
                    untold if len(untold) == 1 else [*filter(self._left_open, reading.blocked)]
                )
            for name in names:
                self._answer(name)
            if len(to_say.told) > before:
                to_say.unclear = False
            elif reading.stuck and not to_say.told:
                to_say.unclear = to_say.unclear or reading.obstacle
                to_say.catch_all = to_say.catch_all or not reading.obstacle
        to_say.obstacle = reading.obstacle and bool(to_say.told or lost or self.checks)

    def _intent(self) -> Intent:
        to_say = self.to_say
        if to_say.asked or to_say.answers or to_say.repeats:
            return "question"
        if to_say.told or (to_say.approves and self.reading.claimed("proposal", "plan")):
            return "read-back"
        if to_say.approves:
            return "go-ahead"
        if to_say.unclear or not (to_say.catch_all or to_say.unrelated or to_say.declines):
            return "rephrase"
        return "catch-all" if to_say.catch_all else "unrelated"
