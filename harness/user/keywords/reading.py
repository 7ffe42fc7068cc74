"""Reads one message, clause by clause."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from harness.scenario.dialogue import Exchange
from harness.scenario.values.text import distinct, fold
from harness.user.keywords import classifier, turns
from harness.user.keywords.clauses import clauses, direct, items
from harness.user.keywords.doubts import doubted
from harness.user.keywords.features import Question
from harness.user.keywords.outline import Outline, Value, rivals_among
from harness.user.keywords.scope import things
from harness.user.keywords.sense import sensible
from harness.user.keywords.stance import OBSTACLE, states_plan
from harness.user.keywords.words import all_words, content_words, kind_of, stems
from harness.user.matcher import Claim, Reading, Subject
from harness.user.questions import question_about

Classify: TypeAlias = Callable[
    [Question, Sequence[Subject], str], tuple[dict[str, float], dict[str, float]]
]

SURE, LIKELY = 0.9, 0.25
"""The chances from which a subject is taken to be meant, and to be a candidate."""
_OFFER = re.compile(r"(?:: | - |, (?=maybe|perhaps))(?:maybe |perhaps )?(?:the |your )?(?:usual )?")
_LONGEST, _MOST_QUESTIONS = 4000, 24
"""What is read of a message, from its end, where the questions stand."""


@dataclass(frozen=True)
class Reader:
    classify: Classify = classifier.classify

    @property
    def description(self) -> dict[str, str | None]:
        return {"name": "keywords", "model": None, "revision": None}

    async def match(
        self,
        message: str,
        subjects: Sequence[Subject],
        instruction: str,
        transcript: Sequence[Exchange] = (),
    ) -> Reading:
        return self.read(message, subjects, instruction, transcript)

    def read(
        self,
        message: str,
        subjects: Sequence[Subject],
        instruction: str,
        transcript: Sequence[Exchange] = (),
    ) -> Reading:
        if reading := example_reading(message, subjects):
            return reading
        text = message[-_LONGEST:].encode(errors="replace").decode()
        return _Message(clauses(text), subjects, self.classify, instruction, transcript).read()


def example_reading(message: str, subjects: Sequence[Subject]) -> Reading | None:
    """A question that is word for word a subject's example is always read right."""
    name = _example_of(message, subjects)
    return Reading((name,), relation=bool(turns.RELATION.search(message))) if name else None


def _example_of(text: str, subjects: Sequence[Subject]) -> str | None:
    """The one subject that gives this very question as an example."""
    words = all_words(text)
    owners = [
        subject.name
        for subject in subjects
        if words in map(all_words, (*subject.questions, question_about(subject.about)))
    ]
    return owners[0] if len(owners) == 1 else None


@dataclass
class _Message(Outline):
    classify: Classify
    request: str
    transcript: Sequence[Exchange]
    reading: Reading = field(default_factory=Reading)

    def read(self) -> Reading:
        self._find_obstacle()
        asking = [at for at, part in enumerate(self.parts) if part.form != "statement"]
        for at in asking[-_MOST_QUESTIONS:]:
            self._clause(at, first=at == asking[0])
        self.set_lists_aside()
        # "Is it $3? Or $4?" offers rivals as much as one sentence would.
        proposals = [value for value in self.values if value.force == "proposal"]
        for name in rivals_among(proposals):
            own = [v for v in proposals if [*v.spot.values] == [name] or self.likely(v) == name]
            if len({value.clause for value in own}) > 1:
                self._ask(name)
        claims = (
            Claim(v.spot.values, v.force or "mention", v.spot.written, v.implied, self.likely(v))
            for v in self.values
        )
        stuck = self.reading.stuck or (self.reading.obstacle and not asking and not any(self.plan))
        plan = ". ".join(filter(None, self.plan))
        return replace(self.reading, claims=tuple(claims), plan=plan, stuck=stuck)

    def _note(self, **found: object) -> None:
        self.reading = replace(self.reading, **found)  # type: ignore[arg-type]

    def _ask(self, *names: str) -> None:
        self._note(asked=tuple(distinct((*self.reading.asked, *names))))

    def _find_obstacle(self) -> None:
        snags = [at for at, part in enumerate(self.parts) if OBSTACLE.search(part.text)]
        snags = [at for at in snags if self.parts[at].form != "polar"]
        words = set().union(*(stems(self.parts[at].text) for at in snags))
        if any(words.intersection(things(s.about)) for s in self.subjects if s.type):
            words = {word for at in snags for word in things(self.parts[at].text)}  # not any "time"
        valued = {name for v in self.values if v.clause in snags for name in v.spot.values}
        blocked = (s.name for s in self.subjects if s.name in valued or stems(s.about) & words)
        self._note(obstacle=bool(snags), blocked=tuple(blocked))

    def _clause(self, at: int, first: bool) -> None:
        part = self.parts[at]
        own = [value for value in self.values if value.clause == at]
        firm = [value for value in own if value.force == "proposal"]
        if turns.AGAIN.search(part.text) or (self.transcript and turns.FOLLOWS.search(part.text)):
            self._note(again=True)
            if not firm:
                self._repeat(at)
                return
        if turns.THE_OTHER.fullmatch(part.text) and self.transcript:
            self._the_other()
            return
        if names := doubted(self.parts, at, self.subjects, any(v.spot.values for v in firm)):
            self._ask(*names)
            for value in own:
                value.force = "mention"
            return
        choice = r"\bor\b|\bbetween\b|:" if part.form == "open" else r"\bor\b"
        rivals = self.rivals(own) if re.search(choice, part.text) else []
        firm = [value for value in own if value.force == "proposal"]
        if part.form == "polar" and not rivals and (shared := self.shared_choice(own)):
            for value in own:
                value.force = "mention"
            self._note(maybe=(*self.reading.maybe, dict.fromkeys(shared, 1 / len(shared))))
            return
        if part.form == "polar" and not rivals and turns.OR_ANOTHER.search(part.text):
            # "At the door, or handed to you?": the rival is in words that are no option's.
            beside = [v.spot.values for v in firm if v.spot.alternative and len(v.spot.values) == 1]
            rivals = [*beside[0]] if len(beside) == 1 else []
        if part.form == "polar" and firm:
            if rivals or not self._asks_beside(at, firm):
                self._proposal(at, firm, rivals)
        elif part.form == "polar" and turns.APPROVAL.fullmatch(part.text):
            self._approval(at)
        elif not first and turns.LIKEWISE.fullmatch(part.text) and (word := self.asked_by(at)):
            self._question(at, f"{word} {part.text}", in_a_list=True)
        elif part.form == "polar" and any(
            turns.IF_SO.match(p.text) for p in self.parts[at + 1 : at + 2]
        ):
            pass  # the answer to the next question answers this one
        elif not first and turns.OR_ELSE.match(part.text):
            pass  # another way of answering the question before it
        else:
            # "Which branch: Foundry Row?" proposes. Other values of an open question are context.
            tail = fold(_OFFER.split(f"{part.text}: ", maxsplit=1)[1])
            for value in firm:
                offered = len(own) == 1 and tail.startswith(fold(value.spot.written) or "?")
                usual = "usual" in part.text and not value.spot.written.islower()
                value.force = "proposal" if offered else "habit" if usual else "mention"
            for text in (asked := items(direct(_without_values(part.text, firm, rivals)))):
                if len(rivals) == 1 and len(asked) == 1:
                    break
                self._question(at, text, in_a_list=len(asked) > 1 or part.heading is not None)
        self._ask(*rivals)

    def _asks_beside(self, at: int, firm: list[Value]) -> bool:
        """Whether the values are only context, as in "Do you want a drink with the Pad Thai?"."""
        text, before = self.parts[at].text, self.reading
        first = min(fold(text).find(fold(value.spot.written)) for value in firm)
        extra = turns.SOMETHING_FOR.search(text[: max(first, 0)])
        if not extra or stems(extra["thing"]) & stems(self.request):
            return False
        for value in firm:
            value.force = "mention"
        self._question(at, _without_values(text, firm, ()), in_a_list=False)
        found = self.reading
        named = {*found.asked, *found.checked} - {name for v in firm for name in v.spot.values}
        if named - {*before.asked, *before.checked} or found.unrelated > before.unrelated:
            return True
        self.reading = before
        for value in firm:
            value.force = "proposal"
        return False

    def _proposal(self, at: int, firm: list[Value], rivals: list[str]) -> None:
        text = self.parts[at].text
        for value in firm:
            if value.spot.alternative and not set(rivals).isdisjoint(value.spot.values):
                value.force = "mention"
            elif rivals and " and " not in text:  # "For the Albuterol, 30 or 60 days?"
                value.force = "habit"
        put = {tuple(v.spot.values) for v in firm if v.force == "proposal" and v.spot.values}
        if len(put) > 2:
            for value in firm:
                value.force = "plan" if value.force == "proposal" else value.force
            self._note(confirms=True)
        elif not rivals and turns.GO_AHEAD.search(text):
            self._note(confirms=True)
        if not rivals:
            self.plan.append(text)

    def _approval(self, at: int) -> None:
        """Puts up what came before "Is that right?"."""
        start = at
        while start and self.parts[start - 1].form == "statement":
            start -= 1
        rows = [n for n in range(len(self.parts)) if self.parts[n].heading is not None]
        near = [n for n in range(start, at) if n == at - 1 or n in rows]
        put = [v for v in self.values if v.clause in near and v.force != "mention"]
        if not put and at - 1 in near and turns.ON_OFFER.search(self.parts[at - 1].text):
            offered = [v for v in self.values if v.clause == at - 1 and not v.spot.faint]
            put = (
                offered
                if len(offered) == 1 and not OBSTACLE.search(self.parts[at - 1].text)
                else []
            )
        if len(put) == 1 and put[0].force != "plan" and put[0].clause not in rows:
            put[0].put_up("proposal")
            if turns.GO_AHEAD.search(self.parts[at].text):
                self._note(confirms=True)
            return
        for value in put:
            value.put_up(value.force or "plan")
        if not any(states_plan(part) for part in self.parts):  # the habit is all the plan there is
            for value in self.values:
                if value.force == "habit" and start <= value.clause < at:
                    value.put_up("plan")
        if not any(self.plan):
            self.plan += [
                self.parts[n].text for n in near if not turns.GAP.search(self.parts[n].text)
            ]
        self._note(confirms=True)

    def _repeat(self, at: int) -> None:
        text = direct(self.parts[at].text)
        if turns.AGAIN.search(self.parts[at].text) and content_words(turns.AGAIN.sub("", text)):
            chances, _ = self.classify(self.around(at, text), self.subjects, self.request)
            told = {name for exchange in self.transcript for name in exchange.told}
            self._ask(*(n for n, p in chances.items() if p >= (LIKELY if n in told else 0.6)))

    def _the_other(self) -> None:
        told = {name for exchange in self.transcript for name in exchange.told}
        kinds = {kind_of(s.type) for s in self.subjects if s.name in self.transcript[-1].told}
        others = [s.name for s in self.subjects if kind_of(s.type) in kinds and s.name not in told]
        if len(others) == 1:
            self._ask(*others)
        else:
            self._note(unclear=True)

    def _question(self, at: int, text: str, in_a_list: bool) -> None:
        part = self.parts[at]
        question = replace(self.around(at, text), in_a_list=in_a_list)
        leans = question.before and not content_words(text)
        if not leans and (name := _example_of(part.text, self.subjects)):
            chances, acts = {name: 1.0}, dict[str, float]()
        elif turns.WANT_ONE.search(text) and (name := self.lacking(question.before)):
            chances, acts = {name: 1.0}, {}
        elif plain_act := turns.plain_act(text, self.request):
            chances, acts = {}, {plain_act: 1.0}
        else:
            chances, acts = self.classify(question, self.subjects, self.request)
            chances, lost = sensible(chances, question, self.subjects)
            acts["unrelated"] = acts.get("unrelated", 0) + lost
        name = max(chances, key=lambda name: chances[name], default="")
        act = max(acts, key=lambda name: acts[name], default="")
        best, polar = chances.get(name, 0), part.form == "polar"
        idle = acts.get("catch-all", 0) + acts.get("unrelated", 0)
        if relation := turns.RELATION.search(part.text):
            self._note(relation=True)
            people = [s.name for s in self.subjects if kind_of(s.type) in ("person", "untyped")]
            in_request = fold(relation["who"] or relation["whose"]) in fold(self.request)
            self._ask(*[name] * (in_request and name in people and best >= LIKELY))
        elif best >= LIKELY and (best > acts.get(act, 0) or (not polar and acts[act] < 0.6)):
            self._about(at, name, chances)
        elif self.transcript and at == 0 and turns.ABOUT_THAT.match(part.text):
            self._note(again=True)
        elif act == "go-ahead" and polar and acts[act] >= LIKELY:
            self.plan.append(part.text)
            self._approval(at)
        elif act == "stuck" and acts[act] >= LIKELY:
            self._note(stuck=True)
        elif idle < (0.4 if polar else 0.6):
            self._note(unclear=True)
        elif act == "catch-all":
            self._note(catch_all=True)
        else:
            self._note(unrelated=self.reading.unrelated + 1)

    def _about(self, at: int, name: str, chances: dict[str, float]) -> None:
        part = self.parts[at]
        own = [v for v in self.values if name in v.spot.values and v.force != "mention"]
        if part.form == "polar" and not re.search(r"\bor\b", part.text):
            if len(own) == 1:  # "I'd take the patio. Is that the right seating?"
                own[0].spot = replace(own[0].spot, values={name: own[0].spot.values[name]})
                own[0].put_up("proposal")
                return
            untyped = not next(s.type for s in self.subjects if s.name == name)
            if turns.PERMISSION.match(part.text) and untyped:
                self.plan.append(part.text)
                self._approval(at)
                return
            cited = any(name in v.spot.values and v.clause != at for v in self.values)
            if untyped or cited or turns.BY_REFERENCE.search(part.text):
                self._note(checked=(*self.reading.checked, name))
                return
        proposed = [v for v in own if v.force == "proposal" and v.clause in (at, at + 1)]
        if len(proposed) == 1 and self.likely(proposed[0]) in (name, None):
            return  # "Which branch? Foundry Row, as usual?"
        if chances[name] >= SURE:
            self._ask(name)
            chances = {name: 1.0}
        self._note(maybe=(*self.reading.maybe, chances))


def _without_values(text: str, values: Sequence[Value], rivals: Sequence[str]) -> str:
    """A name that is only context would draw the question to its own subject."""
    for spot in (value.spot for value in values if value.force != "proposal"):
        if spot.written[:1].isupper() and set(rivals).isdisjoint(spot.values):
            text = re.sub(rf"(?<= ){re.escape(spot.written)}(?!\w)", "it", text)
    return text
