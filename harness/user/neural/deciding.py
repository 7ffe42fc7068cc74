"""Turns weighed chances into a reading."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.user.keywords.turns import THAT_ONE
from harness.user.keywords.words import kind_of
from harness.user.matcher import Claim, Force, Reading, Subject
from harness.user.neural import marks
from harness.user.neural.layout import ACTS, STANCES, Candidate, Layout
from harness.user.neural.network import Chances
from harness.user.neural.rivals import NO_SUBJECT, by_question

_FORCES: dict[str, Force] = {"check": "proposal", "plan": "plan", "usual": "habit"}
_NO_SUBJECT = ("yes", "extra", "other")
_POSSIBLE, _LIKELY, _PROBABLE, _CLEAR, _SURE = 0.15, 0.5, 0.7, 0.85, 0.95


def decided(
    message: str, subjects: Sequence[Subject], rules: Reading, layout: Layout, chances: Chances
) -> Reading:
    acts = dict(zip(ACTS, chances.acts.tolist(), strict=True))
    acts["yes"] = max(acts["yes"], _LIKELY * bool(THAT_ONE.search(message)))
    found = _Findings(subjects, rules, layout, chances, rules.confirms or acts["yes"] >= _LIKELY)
    asks, checked, claims = dict[str, float](), list[str](), list[Claim]()
    for at, subject in enumerate(subjects):
        if found.put(at) < _LIKELY:
            continue
        stance = STANCES[1 + int(chances.stances[at, 1:].argmax())]
        if stance == "ask":
            # With no value in it, a check asks for as much as a question does.
            asks[subject.name] = float(chances.stances[at, 1 : 2 if found.value(at) else 3].sum())
        elif value := found.value(at):
            claims += found.claims(value, _FORCES[stance])
        elif stance == "check" and not found.asks_for_a_mere_yes(at):
            checked.append(subject.name)
    # Beside another question, a subject whose value is stated is mostly an echo of it.
    asks = {name: p for name, p in asks.items() if not found.only_stated(name)} or asks
    if rules.unclear:  # Several subjects may fit a question that the rules could not place.
        clear = {n: p for n, p in asks.items() if p >= _CLEAR or any(marks.stances(rules, n))}
        asks, acts["unclear"] = clear, max(acts["unclear"], _LIKELY * (clear != asks))

    against, obstacle = acts.pop("against") >= _POSSIBLE, acts.pop("obstacle") >= _LIKELY
    questions = _questions(message, asks, subjects, acts)
    proposals = sum(claim.force == "proposal" for claim in claims)
    read = len(questions) + len(checked) + proposals
    does = _acts(acts, rules, read, len(list(marks.questions_in(message))))
    blocked = zip(subjects, chances.blocked, strict=True)
    return Reading(
        asked=tuple(name for one in questions for name, chance in one.items() if chance >= _SURE),
        maybe=tuple(questions),
        checked=tuple(checked),
        claims=tuple(claims),
        plan=rules.plan if against or (rules.confirms and "go" in does) else "",
        confirms="go" in does,
        verifies="yes" in does,
        offers_more="extra" in does,
        obstacle=obstacle,
        blocked=tuple(subject.name for subject, chance in blocked if chance >= _LIKELY),
        stuck="stuck" in does or (obstacle and "none" in does),
        again="again" in does,
        relation="relation" in does and (rules.relation or not proposals),
        catch_all="any" in does,
        unrelated=int("other" in does),
        unclear="unclear" in does,
    )


def _questions(
    message: str, asks: dict[str, float], subjects: Sequence[Subject], acts: dict[str, float]
) -> list[dict[str, float]]:
    """Where a question is either about a subject or about none, the loser leaves `acts` too."""
    if not asks:
        return []
    kinds = {kind_of(subject.type) for subject in subjects if subject.name in asks}
    rivals = [*_NO_SUBJECT, *["relation"] * kinds.isdisjoint({"person", "untyped"})]
    act = max(rivals, key=lambda name: acts[name])
    if acts[act] < _LIKELY:
        return by_question(message, asks, subjects)
    questions = []
    for chances in by_question(message, asks | {NO_SUBJECT: acts[act]}, subjects):
        if NO_SUBJECT in chances:
            acts[act] = chances.pop(NO_SUBJECT)
            if acts[act] >= _LIKELY:
                continue
        questions.append(chances)
    return questions


def _acts(acts: dict[str, float], rules: Reading, read: int, questions: int) -> set[str]:
    """`read` counts the subjects that were asked about, and `questions` the clauses that ask."""
    does = {act for act, chance in acts.items() if chance >= _LIKELY}
    if not rules.unclear:
        does.discard("unclear")
    elif read and read + len(does) < questions:
        does.add("unclear")
    if rules.again:
        does.add("again")
    elif acts["again"] < _PROBABLE:  # it makes the user tell things
        does.discard("again")
    if rules.confirms and does & {"extra", "any"}:  # "Shall I save it?", "Any objection?"
        does = does - {"extra", "any"} | {"go"}
    if "extra" in does and any(c.force == "proposal" and not c.values for c in rules.claims):
        does = does - {"extra"} | {"yes"}  # the time of a ride, say, which follows from a fact
    if does or read:
        return does
    by_rules = {"go": rules.confirms, "any": rules.catch_all, "other": rules.unrelated}
    return {max(acts, key=lambda act: (bool(by_rules.get(act)), acts[act]))}


@dataclass(frozen=True)
class _Findings:
    subjects: Sequence[Subject]
    rules: Reading
    layout: Layout
    chances: Chances
    about_the_whole: bool
    """It asks for a yes to a plan or to its own understanding, and so not to one value."""

    def put(self, subject: int) -> float:
        return float(1 - self.chances.stances[subject, 0])

    def asks_for_a_mere_yes(self, subject: int) -> bool:
        """As "Is it OK to charge your card?" does, which checks no choice of card."""
        seen = any(marks.stances(self.rules, self.subjects[subject].name))
        likelier = self.chances.acts[ACTS.index("yes")] > self.put(subject)
        return bool(likelier or (self.rules.confirms and not seen))

    def only_stated(self, name: str) -> bool:
        asked, *put = marks.stances(self.rules, name)
        return asked < _LIKELY and (any(put) or name in self.rules.claimed("mention"))

    def value(self, subject: int) -> Candidate | None:
        """The words that name the value which the subject is put with."""
        own = self._pointed(subject)
        if sum(chance for _, chance in own) < _LIKELY:
            return None
        return max(own, key=lambda pair: (self._share(pair[0]), pair[1]))[0]

    def claims(self, best: Candidate, force: Force) -> list[Claim]:
        """That value, and as mere mentions those that it might be."""
        name, (value, written) = self._name(best), (best.mention.value, best.mention.written)
        # The same words may be meant for another subject, as a time may be either train's.
        rivals = [
            other
            for other in self.layout.candidates
            if other.subject != best.subject and set(other.tokens) & set(best.tokens)
            if self._chance(other) >= _POSSIBLE
        ]
        lost = any(self._chance(other) > self._chance(best) + _POSSIBLE for other in rivals)
        # Only what the rules see too is sure enough to hold against the agent.
        unbacked = not best.traits.firm and (force != "proposal" or self.about_the_whole)
        yes = self.chances.acts[ACTS.index("yes")] >= _LIKELY and self._chance(best) < _CLEAR
        if lost or unbacked or yes:
            return [Claim({name: value}, "mention", written)]
        if force == "plan" and name in self.rules.claimed("proposal"):
            force = "proposal"
        values = {} if best.traits.alone else {self._name(c): c.mention.value for c in rivals}
        chance = self._chance(best) if best.traits.firm else _LIKELY
        others = [c.mention for c, p in self._pointed(best.subject) if p >= _POSSIBLE]
        return [
            Claim({name: value, **values}, force, written, likely=name, chance=chance),
            *(Claim({name: m.value}, "mention", m.written) for m in others if m.value != value),
        ]

    def _name(self, candidate: Candidate) -> str:
        return self.subjects[candidate.subject].name

    def _pointed(self, subject: int) -> list[tuple[Candidate, float]]:
        pairs = zip(self.layout.candidates, self.chances.values.tolist(), strict=True)
        return [(candidate, chance) for candidate, chance in pairs if candidate.subject == subject]

    def _share(self, one: Candidate) -> float:
        """The chance of its value, which the message may name twice."""
        return sum(p for c, p in self._pointed(one.subject) if c.mention.value == one.mention.value)

    def _chance(self, one: Candidate) -> float:
        return self.put(one.subject) * self._share(one)
